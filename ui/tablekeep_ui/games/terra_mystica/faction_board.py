"""A faction board: the structures still on it, the income that they cover, and their prices."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica.components import Faction, Piece, Row
from tablekeep.games.terra_mystica.terms import Resource, Structure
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


_UNCOVERED = theme.role("#33405a", "#d3e0ec")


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


def _paint_slot(
    painter: QPainter,
    box: QRectF,
    gives: list[tuple[Resource, int]],
    piece: Structure | None,
    owner: Owner,
) -> None:
    """A covered slot shows its piece, and dimly what building it would add to income."""
    ink.plate(painter, box, theme.WELL if piece else _UNCOVERED, 5)
    size, colour = (9, theme.DIM) if piece else (11, theme.TEXT)
    lines = [symbols.amount(resource, count, size, colour) for resource, count in gives]
    if piece is None:
        ink.draw_stack(painter, box, lines, 1)
        return
    side = min(box.width() + 6, box.height() - 14)
    top = QRectF(box.center().x() - side / 2, box.top(), side, side)
    symbols.paint_piece(painter, top, piece, owner)
    line = ink.join(lines, 1)
    if ink.width(line) > box.width() * 1.1:  # two goods in a narrow slot
        line = ink.join([_tight(resource, count) for resource, count in gives], 1)
    ink.draw(painter, box.adjusted(1, box.height() - 15, -1, -1), line, ink.CENTRE)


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
            _paint_slot(painter, slot, row.income.between(index, index + 1).items(), piece, owner)
        ink.draw(painter, QRectF(x, box.bottom() - 20, wide, 20), _price(row))
        x += wide + 9
