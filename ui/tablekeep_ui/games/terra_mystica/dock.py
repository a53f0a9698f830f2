"""The strip under the map: a faction board, a supply of tiles, or the factions to choose from."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.rules import digging, favors, towns
from tablekeep.games.terra_mystica.state import NOBODY, Player
from tablekeep.games.terra_mystica.terms import WHEEL
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols, tiles
from tablekeep_ui.games.terra_mystica.faction_board import paint_faction_board
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import SOLID, Layer, Touch, look

_RAIL = 70
_TRACKS = 136


class Tab(Enum):
    BOARD = N_("Board")
    FAVORS = N_("Favors")
    TOWNS = N_("Towns")


_SPOTS = {Tab.FAVORS: Spot.FAVOR, Tab.TOWNS: Spot.TOWN}


def _is_due(table: Table, tab: Tab) -> bool:
    return any(target.spot is _SPOTS.get(tab) for target in table.lit)


def due_tab(table: Table) -> Tab:
    return next((tab for tab in _SPOTS if _is_due(table, tab)), Tab.BOARD)


def _paint_tab(painter: QPainter, box: QRectF, name: str, chosen: bool, due: bool) -> None:
    ink.plate(painter, box, theme.RAISED if chosen else theme.WELL, 7, theme.ACCENT * due, 1.5)
    colour = theme.ACCENT if due else theme.TEXT if chosen else theme.DIM
    ink.draw(painter, ink.inset(box, 3, 0), ink.text(name, 12, colour, True), ink.CENTRE)


def _paint_track(painter: QPainter, box: QRectF, head: ink.Line, step: ink.Line, lit: bool) -> None:
    ink.plate(painter, box, theme.RAISED if lit else theme.WELL, 8, theme.ACCENT * lit, 2)
    ink.draw_stack(painter, ink.inset(box, 5, 0), [head, step], 2)


def _paint_faction(
    painter: QPainter, box: QRectF, faction: Faction, lit: bool, faded: bool
) -> None:
    ink.plate(painter, box, theme.WELL, 8, theme.ACCENT * lit, 1.5)
    painter.setOpacity(0.3 if faded else 1)
    side = box.height() - 10
    symbols.paint_emblem(painter, QRectF(4, 5, side, side), faction.id)
    name = ink.text(_(faction.name), 11, bold=True)
    room = box.adjusted(side + 7, 0, -2, 0)
    rows = ink.wrap(name, room.width())
    ink.draw_wrapped(painter, room.adjusted(0, (box.height() - 15 * len(rows)) / 2, 0, 0), name)


def _paint_lot(
    painter: QPainter, box: QRectF, faction: Faction, vp: int, holder: str, lit: bool
) -> None:
    ink.plate(painter, box, theme.WELL, 8, theme.ACCENT * lit, 1.5)
    symbols.paint_emblem(painter, QRectF(box.center().x() - 22, 5, 44, 44), faction.id)
    standing = ink.join([symbols.counted(symbols.icon("vp"), vp), ink.text(holder, 11, theme.DIM)])
    lines = [ink.text(_(faction.name), 13, bold=True), standing]
    ink.draw_stack(painter, box.adjusted(5, 48, -5, -2), lines, 0)


def put_dock(
    layer: Layer,
    box: QRectF,
    table: Table,
    tab: Tab,
    choose: Callable[[Tab], None],
    show: Callable[[int], None],
) -> None:
    layer.put("dock", box, look(ink.plate, theme.PANEL, 10), SOLID, cached=False)
    rail = QRectF(box.left() + 6, box.top() + 6, _RAIL, (box.height() - 12 - 8) / len(Tab))
    choosing = len(table.view.players) < len(table.seats)
    for index, each in enumerate(Tab):
        name = _("Factions") if choosing and each is Tab.BOARD else _(each.value)
        shown = look(_paint_tab, name, each is tab, _is_due(table, each))
        spot = rail.translated(0, index * (rail.height() + 4))
        layer.put(each, spot, shown, Touch(name, partial(choose, each)))
    area = box.adjusted(_RAIL + 16, 6, -6, -6)
    if tab is Tab.FAVORS:
        _put_favors(layer, area, table)
    elif tab is Tab.TOWNS:
        _put_towns(layer, area, table)
    elif not choosing:
        _put_board(layer, area, table, table.view.players[table.focus], show)
    elif len(table.view.lots) == len(table.seats):
        _put_lots(layer, area, table)
    else:
        _put_factions(layer, area, table)


def _put_board(
    layer: Layer, box: QRectF, table: Table, player: Player, show: Callable[[int], None]
) -> None:
    faction, pieces = player.faction, table.view.rules.structures
    shown = look(paint_faction_board, faction, pieces, player.built, table.owner(player.seat))
    touch = Touch(_("Faction board"), partial(show, player.seat), glow=None)
    layer.put("board", box.adjusted(0, 0, -_TRACKS, 0), shown, touch)
    tall = (box.height() - 4) / 2
    for index, (spot, head, step) in enumerate(track_lines(player)):
        target = Target(spot)
        place = QRectF(box.right() - _TRACKS, box.top() + index * (tall + 4), _TRACKS, tall)
        name = _("Shipping") if spot is Spot.SHIPPING else _("Digging")
        layer.put(
            target,
            place,
            look(_paint_track, head, step, target in table.lit),
            Touch(name, subject=target),
        )


def track_lines(player: Player) -> list[tuple[Spot, ink.Line, ink.Line]]:
    """For shipping and digging: how things stand, and what the next level costs."""
    ship, dig, leap = player.faction.shipping, player.faction.digging, player.abilities.leap
    up = ink.text(_("Advance"), 10, theme.DIM) + ink.gap(4)
    top = ink.text(_("at its best"), 11, theme.DIM)
    if ship is not None:
        level = _("Shipping {level} of {top}").format(level=player.shipping, top=ship.top)
        sails = ink.join([symbols.icon("ship"), ink.text(level, 11, bold=True)], 4)
        further = up + symbols.goods(ship.cost, 11) if player.shipping < ship.top else top
    elif leap is not None:
        skips = words.capital(words.thing(leap.kind))
        sails = ink.join([symbols.icon(leap.kind), ink.text(skips, 11, bold=True)], 4)
        further = ink.text(_("Each use"), 10, theme.DIM) + ink.gap(4) + symbols.goods(leap.cost, 11)
    else:
        sails, further = ink.text(_("No shipping"), 11, theme.DIM), ()
    price = symbols.goods(digging.spade_price(player), 11)
    spade = ink.join([symbols.icon("spade"), ink.text(_("Spade"), 11, bold=True), price], 4)
    cheaper = up + ink.join(symbols.amounts(dig.cost, 11), 2) if player.digging < dig.top else top
    return [(Spot.SHIPPING, sails, further), (Spot.DIGGING, spade, cheaper)]


def _put_favors(layer: Layer, box: QRectF, table: Table) -> None:
    view = table.view
    supply = list(view.box.favors.values())
    for tile, place in zip(supply, ink.columns(box, len(supply), 0), strict=True):
        target = Target(Spot.FAVOR, tile.id)
        shown = look(
            tiles.paint_favor,
            tile,
            favors.tiles_left(view, tile.id),
            target in table.lit,
            _is_due(table, Tab.FAVORS),
        )
        layer.put(target, place, shown, Touch(words.favor(tile), subject=target))


def _put_towns(layer: Layer, box: QRectF, table: Table) -> None:
    view = table.view
    supply = [view.box.towns[tile] for tile in view.setting.town_tiles]
    for tile, place in zip(supply, ink.columns(box, len(supply), 4, 104), strict=True):
        target = Target(Spot.TOWN, tile.id)
        shown = look(tiles.paint_town, tile, towns.tiles_left(view, tile.id), target in table.lit)
        layer.put(target, place, shown, Touch(words.town(tile), subject=target))


def _put_factions(layer: Layer, box: QRectF, table: Table) -> None:
    """A column for each board, with its two sides."""
    view = table.view
    taken = {player.home for player in view.players}
    taken |= {view.box.factions[lot.faction].home for lot in view.lots}
    for home, column in zip(WHEEL, ink.columns(box, len(WHEEL), 4), strict=True):
        sides = [faction for faction in view.box.factions.values() if faction.home is home]
        tall = (column.height() + 4) / max(1, len(sides))
        for index, faction in enumerate(sides):
            target = Target(Spot.FACTION, faction.id)
            lit = target in table.lit
            faded = home in taken or (bool(table.lit) and not lit)
            place = QRectF(column.left(), column.top() + index * tall, column.width(), tall - 4)
            shown = look(_paint_faction, faction, lit, faded)
            layer.put(target, place, shown, Touch(_(faction.name), subject=target))


def _put_lots(layer: Layer, box: QRectF, table: Table) -> None:
    view = table.view
    for lot, place in zip(view.lots, ink.columns(box, len(view.lots), 6, 200), strict=True):
        faction, target = view.box.factions[lot.faction], Target(Spot.FACTION, lot.faction)
        holder = _("unclaimed") if lot.holder == NOBODY else table.seats[lot.holder].name
        shown = look(_paint_lot, faction, lot.vp, holder, target in table.lit)
        layer.put(target, place, shown, Touch(_(faction.name), subject=target))
