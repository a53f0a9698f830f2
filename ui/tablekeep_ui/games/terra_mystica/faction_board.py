"""A faction board: the structures still on it, the income that they cover, and their prices."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica.components import Faction, Piece, Row, Slots
from tablekeep.games.terra_mystica.state import Player
from tablekeep.games.terra_mystica.terms import Goods, Resource, Structure
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.symbols import Owner
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Look, Touch, look

_Pieces = dict[Structure, Piece]
_SPACE, _OVERHANG = 9, 4.5  # between two racks, and of a piece beyond its slot

# Each row's heading, and its share of the board's width.
_ROWS = {
    Structure.DWELLING: (N_("Dwellings"), 0.335),
    Structure.TRADING_HOUSE: (N_("Trading houses"), 0.245),
    Structure.TEMPLE: (N_("Temples"), 0.17),
    Structure.STRONGHOLD: (N_("Stronghold"), 0.125),
    Structure.SANCTUARY: (N_("Sanctuary"), 0.125),
}


def _price(row: Row) -> ink.Line:
    """Where a neighbour makes it cheaper, both prices: beside one, and alone."""
    near = row.neighbour_cost or row.cost
    amounts = [
        symbols.amount(kind, n if near.amount(kind) == n else f"{near.amount(kind)}/{n}", 12)
        for kind, n in row.cost.items()
    ]
    return ink.join(amounts, 5)


def _tight(resource: Resource, count: int) -> ink.Line:
    picture, _gap, figure = symbols.amount(resource, count, 9, theme.DIM)
    return picture._replace(size=9), figure


@lru_cache(maxsize=256)
def _caption(gives: Goods, room: float) -> ink.Line:
    line = ink.join(symbols.amounts(gives, 10, theme.DIM), 2)
    if ink.width(line) > room:  # two goods in a narrow slot
        return ink.join([_tight(resource, count) for resource, count in gives.items()], 1)
    return line


def _paint_slot(
    painter: QPainter, box: QRectF, gives: Goods, piece: Structure | None, owner: Owner
) -> None:
    """A covered slot shows its piece, and dimly what building it would add to income."""
    ink.plate(painter, box, theme.WELL if piece else symbols.wash(owner), 5)
    if piece is None:
        is_narrow = box.width() < 30  # then a figure stands under its picture
        lines = symbols.amounts(gives, 12)
        parts = [part for line in lines for part in ((line[:1], line[2:]) if is_narrow else [line])]
        ink.draw_stack(painter, box, parts, 1)
        return
    room = box.height() - 14
    side = min(box.width() + 2 * _OVERHANG, room)
    top = QRectF(box.center().x() - side / 2, box.top() + (room - side) * 0.75, side, side)
    symbols.paint_piece(painter, top, piece, owner)
    caption = box.adjusted(1, box.height() - 15, -1, -1)
    ink.draw(painter, caption, _caption(gives, caption.width()), ink.CENTRE)


def _columns(box: QRectF) -> Iterator[tuple[Structure, QRectF]]:
    x = box.left()
    for structure, (_heading, share) in _ROWS.items():
        yield structure, QRectF(x, box.top(), box.width() * share - _SPACE, box.height())
        x += box.width() * share


def _paint_print(painter: QPainter, box: QRectF, faction: Faction) -> None:
    """The headings and the prices, which never change."""
    for structure, column in _columns(box):
        heading = ink.text(_(_ROWS[structure][0]), 11, theme.DIM)
        ink.draw(painter, column.adjusted(0, 0, 0, 16 - column.height()), heading)
        price = _price(faction.structures[structure])
        ink.draw(painter, column.adjusted(0, column.height() - 20, 0, 0), price)


def _paint_rack(
    painter: QPainter,
    box: QRectF,
    kind: Structure,
    gives: Sequence[Goods],
    built: int,
    owner: Owner,
) -> None:
    for index, slot in enumerate(ink.columns(ink.inset(box, _OVERHANG, 0), len(gives), 2)):
        _paint_slot(painter, slot, gives[index], None if index < built else kind, owner)


def _racks(
    box: QRectF, faction: Faction, pieces: _Pieces, built: dict[Structure, int], owner: Owner
) -> Iterator[tuple[QRectF, Look]]:
    for kind, column in _columns(box):
        gives = _gifts(faction.structures[kind].income, pieces[kind].count)
        shown = look(_paint_rack, kind, gives, built.get(kind, 0), owner)
        yield column.adjusted(-_OVERHANG, 18, _OVERHANG, -22), shown


@lru_cache(maxsize=128)
def _gifts(income: Slots, slots: int) -> tuple[Goods, ...]:
    return tuple(income.between(slot, slot + 1) for slot in range(slots))


def paint_faction_board(
    painter: QPainter,
    box: QRectF,
    faction: Faction,
    pieces: _Pieces,
    built: dict[Structure, int],
    owner: Owner,
) -> None:
    _paint_print(painter, box, faction)
    for place, rack in _racks(box, faction, pieces, built, owner):
        rack(painter, place)


def put_faction_board(
    layer: Layer, box: QRectF, table: Table, player: Player, touch: Touch
) -> None:
    """Each rack is a sprite of its own, so that a move repaints only the two that it changes."""
    layer.put("board", box, look(_paint_print, player.faction), touch)
    pieces, owner = table.view.rules.structures, table.owner(player.seat)
    for index, (place, rack) in enumerate(_racks(box, player.faction, pieces, player.built, owner)):
        layer.put(("rack", index), place, rack)
