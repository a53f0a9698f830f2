"""A faction board: the structures still on it, the income that they cover, and their prices."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica.components import Faction, Piece, Row
from tablekeep.games.terra_mystica.terms import Goods, Resource, Structure
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.symbols import Owner
from tablekeep_ui.table import ink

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
    side = min(box.width() + 9, room)
    top = QRectF(box.center().x() - side / 2, box.top() + (room - side) * 0.75, side, side)
    symbols.paint_piece(painter, top, piece, owner)
    caption = box.adjusted(1, box.height() - 15, -1, -1)
    ink.draw(painter, caption, _caption(gives, caption.width()), ink.CENTRE)


def paint_faction_board(
    painter: QPainter,
    box: QRectF,
    faction: Faction,
    pieces: dict[Structure, Piece],
    built: dict[Structure, int],
    owner: Owner,
) -> None:
    x = box.left()
    for structure, (heading, share) in _ROWS.items():
        row, wide = faction.structures[structure], box.width() * share - 9
        ink.draw(painter, QRectF(x, box.top(), wide, 16), ink.text(_(heading), 11, theme.DIM))
        rack = QRectF(x, box.top() + 18, wide, box.height() - 40)
        for index, slot in enumerate(ink.columns(rack, pieces[structure].count, 2)):
            piece = None if index < built.get(structure, 0) else structure
            _paint_slot(painter, slot, row.income.between(index, index + 1), piece, owner)
        ink.draw(painter, QRectF(x, box.bottom() - 20, wide, 20), _price(row))
        x += wide + 9
