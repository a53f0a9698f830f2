"""The factions of a setup, and what some of them choose before round 1."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.i18n import _, ngettext
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.rules import homelands, opening
from tablekeep.games.terra_mystica.sheet.entries import Setup
from tablekeep.games.terra_mystica.sheet.position import Position, refuse
from tablekeep.games.terra_mystica.terms import WHEEL


def line_up(entry: Setup) -> list[str]:
    return [each for each in entry.auction or entry.factions if each]


def names_terrain(faction: Faction) -> bool:
    return faction.home not in WHEEL


def pruned(entry: Setup) -> Setup:
    """Without the choices of factions that are no longer in it."""
    playing = line_up(entry)
    return replace(
        entry,
        terrains={id_: kind for id_, kind in entry.terrains.items() if id_ in playing},
        first_favors={id_: tiles for id_, tiles in entry.first_favors.items() if id_ in playing},
    )


def factions(position: Position, entry: Setup, ids: Sequence[str]) -> dict[str, Faction]:
    """These factions, if they and their choices can be in one game."""
    box, chosen = position.box, dict[str, Faction]()
    for id_ in ids:
        if id_ in box.left_out:
            cause = _("The {faction} belong to a part of the expansion that is switched off.")
            raise IllegalMoveError(cause.format(faction=_(box.left_out[id_])))
        if id_ not in box.factions:
            raise IllegalMoveError(_("There is no such faction in this game."))
        refuse(opening.clash_refusal(box.factions[id_], list(chosen.values())))
        chosen[id_] = box.factions[id_]
    if not {*entry.terrains, *entry.first_favors} <= set(chosen):
        raise IllegalMoveError(_("Only a faction in this game has a starting terrain or favor."))
    _check_terrains(entry, chosen)
    for id_, tiles in entry.first_favors.items():
        _check_favors(position, chosen[id_], tiles)
    return chosen


def _check_terrains(entry: Setup, chosen: dict[str, Faction]) -> None:
    claims = {faction.home: faction for faction in chosen.values()}
    for id_, terrain in entry.terrains.items():
        name = _(chosen[id_].name)
        if not names_terrain(chosen[id_]):
            raise IllegalMoveError(_("The {faction} name no terrain.").format(faction=name))
        refuse(homelands.claim_refusal(chosen[id_], terrain, claims))
        claims[terrain] = chosen[id_]


def _check_favors(position: Position, faction: Faction, tiles: Sequence[str]) -> None:
    due = faction.start.favors
    if len(tiles) > due:
        cause = ngettext(
            "The {faction} start with {n} favor tile.",
            "The {faction} start with {n} favor tiles.",
            due,
        )
        raise IllegalMoveError(cause.format(faction=_(faction.name), n=due))
    if not set(tiles) <= set(position.box.favors):
        raise IllegalMoveError(_("That favor tile is not in this game."))
