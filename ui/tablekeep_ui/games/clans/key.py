"""The rules in brief, and what the table's symbols mean."""

from tablekeep.core.i18n import _
from tablekeep.games.clans.terms import LARGE_GROUP, Clan
from tablekeep_ui.games.clans import symbols
from tablekeep_ui.table.key import Meaning, Section
from tablekeep_ui.table.sprites import look


def aim(chips: int) -> str:
    return _(
        "One of the five clans is secretly yours. The game ends with village {chips}, or when no "
        "move is left. Your clan’s points and your chips then make your score."
    ).format(chips=chips)


def _pictured(picture: str, name: str, text: str) -> Meaning:
    return Meaning(look(symbols.paint_picture, picture), name, text)


def sections() -> list[Section]:
    large = _("With {large} or more huts, a group moves only onto one at least as large.")
    moving = [
        Meaning(
            look(symbols.paint_hut, Clan.RED),
            _("Huts."),
            _("Move all those of one territory, of any clans, onto a neighbour that has huts."),
        ),
        _pictured("motif/waves", _("Water."), _("Huts cross rivers, but never lakes.")),
        Meaning(
            look(symbols.paint_count, LARGE_GROUP),
            _("Large group."),
            large.format(large=LARGE_GROUP),
        ),
        Meaning(
            look(symbols.paint_totem, 0),
            _("Totem."),
            _("It marks a player and their last move, and says nothing of their clan."),
        ),
    ]
    founding = [
        _pictured("icon/village", _("Village."), _("Huts with only empty neighbours become one.")),
        _pictured(
            "icon/chip", _("Chip."), _("The mover takes one for each village. It is worth 1 point.")
        ),
        _pictured(
            "icon/strife",
            _("Strife."),
            _("Where all five clans meet, each that has just one hut loses it."),
        ),
    ]
    scoring = [
        _pictured(
            "icon/point",
            _("Points."),
            _("Every clan in a village scores 1 for each hut there, its own or not."),
        ),
        _pictured(
            "terrain/forest", _("Favoured terrain."), _("It adds the bonus of the village’s epoch.")
        ),
        _pictured(
            "icon/destroyed",
            _("Hostile terrain."),
            _("The village is destroyed and no clan scores, but the chip is still taken."),
        ),
    ]
    return [(_("Moving"), moving), (_("Founding"), founding), (_("Scoring"), scoring)]
