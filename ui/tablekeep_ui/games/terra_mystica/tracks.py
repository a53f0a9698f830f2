"""The two boxes beside a faction board: how a player reaches land, and makes it their own."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.guide.targets import Spot
from tablekeep.games.terra_mystica.rules import digging, homelands
from tablekeep.games.terra_mystica.state import Player
from tablekeep.games.terra_mystica.terms import DWELLING, WHEEL, Terrain
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.table import ink


def track_lines(player: Player) -> list[tuple[Spot, ink.Line, ink.Line]]:
    """For each box: how things stand, and what the next level costs."""
    return [(Spot.SHIPPING, *_reach(player)), (Spot.DIGGING, *_land(player))]


def digging_name(player: Player) -> str:
    if player.faction.digging.spade:
        return _("Digging")
    return _("Erupting") if player.abilities.eruption else _("Your terrains")


def _captioned(caption: str, line: ink.Line) -> ink.Line:
    return ink.text(caption, 10, theme.DIM) + ink.gap(4) + line


def _dim(text: str) -> ink.Line:
    return ink.text(text, 11, theme.DIM)


def _reach(player: Player) -> tuple[ink.Line, ink.Line]:
    ship, leap = player.faction.shipping, player.abilities.leap
    if ship is not None:
        level = _("Shipping {level} of {top}").format(level=player.shipping, top=ship.top)
        sails = ink.join([symbols.icon("ship"), ink.text(level, 11, bold=True)], 4)
        if player.shipping < ship.top:
            return sails, _captioned(_("Advance"), symbols.goods(ship.cost, 11))
        return sails, _dim(_("at its best"))
    if leap is not None:
        skips = ink.text(words.capital(words.thing(leap.kind)), 11, bold=True)
        each = _captioned(_("Each use"), symbols.goods(leap.cost, 11))
        return ink.join([symbols.icon(leap.kind), skips], 4), each
    return _dim(_("No shipping")), ()


def _land(player: Player) -> tuple[ink.Line, ink.Line]:
    dig, eruption = player.faction.digging, player.abilities.eruption
    if dig.spade:
        price = symbols.goods(digging.spade_price(player), 11)
        spade = ink.join([symbols.icon("spade"), ink.text(_("Spade"), 11, bold=True), price], 4)
        if player.digging < dig.top:
            return spade, _captioned(_("Advance"), ink.join(symbols.amounts(dig.cost, 11), 2))
        return spade, _dim(_("at its best"))
    if eruption is not None:
        name, price = ink.text(_("Erupt"), 11, bold=True), symbols.sacrifice(eruption.price, 11)
        home = symbols.terrain(player.home) if player.home is not Terrain.VARIABLE else ()
        dear = _captioned(_("Rivals’ homes"), symbols.sacrifice(eruption.opponent_price, 11))
        return ink.join([home, name, price], 4), dear
    if player.start_terrain not in WHEEL or player.abilities.unlocking is None:
        return _dim(_("No spades to buy")), ()
    open_to_build = [symbols.terrain(each, 18) for each in homelands.building_terrains(player)]
    locked = [symbols.terrain(each, 18) for each in player.locked]
    return (
        ink.join([symbols.thing(DWELLING, 14), *open_to_build], 0),
        ink.join([symbols.icon("lock", 15), *locked], 0) if locked else _dim(_("all unlocked")),
    )
