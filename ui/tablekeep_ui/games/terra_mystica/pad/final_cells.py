"""The cells of final scoring: what each holds, and the entry that a number in it makes."""

from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.sheet import final
from tablekeep.games.terra_mystica.sheet.entries import Count, Leftovers, TerraEntry
from tablekeep.games.terra_mystica.sheet.position import Position
from tablekeep.games.terra_mystica.terms import CULTS
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.pad import faces
from tablekeep_ui.sheet.marks import Paint
from tablekeep_ui.table import ink


class Column(NamedTuple):
    key: str  # a line of a `Count`, or a field of `Leftovers`
    name: str
    picture: ink.Line
    is_leftover: bool = False

    def value(self, position: Position, seat: int) -> int | None:
        if self.is_leftover:
            return getattr(position.leftovers.get(seat), self.key, None) or None
        return position.counted[self.key][seat] if self.key in position.counted else None

    def entry(self, position: Position, seat: int, value: int | None) -> Count | Leftovers:
        if self.is_leftover:
            return replace(position.leftovers.get(seat, Leftovers(seat)), **{self.key: value or 0})
        values = [self.value(position, each.seat) for each in position.players]
        values[seat] = value
        return Count(self.key, tuple(values))

    def is_in(self, entry: TerraEntry, seat: int) -> bool:
        """Whether that entry holds this column's number for the seat."""
        if self.is_leftover:
            return isinstance(entry, Leftovers) and entry.seat == seat
        return isinstance(entry, Count) and entry.line == self.key


def columns_of(position: Position) -> list[Column]:
    headings = {str(cult): (words.cult(cult), symbols.cult_icon(cult, 24)) for cult in CULTS}
    headings[final.NETWORK] = (_("Network"), symbols.thing("dwelling", 21))
    if position.final_tile:
        headings[final.EXTRA] = (_("Extra"), faces.final_picture(position.final_tile, 24))
    found = [Column(final.VP, _("Points"), symbols.icon("vp", 24))]
    found += [Column(line, *headings[line]) for line in final.contests(position)]
    leftovers = (
        ("coins", _("Coins"), "coin"),
        ("workers", _("Workers"), "worker"),
        ("priests", _("Priests"), "priest"),
        ("bowl2", _("Bowl II"), "power"),
        ("bowl3", _("Bowl III"), "power"),
    )
    return found + [Column(key, name, symbols.icon(art, 24), True) for key, name, art in leftovers]


def paint_cell(
    painter: QPainter, box: QRectF, number: str, colour: str, points: str, refused: bool
) -> None:
    if refused:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(theme.colour(theme.WARNING), 2, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(ink.inset(box, -2, 0), 8, 8)
    lines = [ink.text(number, 22, colour, bold=True)]
    if points:
        lines.append(ink.text(points, 14, theme.GOOD, bold=True))
    with faces.magnified(painter, ink.inset(box, -4), 50, 48) as area:
        ink.draw_stack(painter, area, lines, -4)


def paint_player(painter: QPainter, box: QRectF, mark: Paint, name: str, role: str) -> None:
    with faces.magnified(painter, box, 130, 40) as area:
        middle = area.center().y()
        mark(painter, QRectF(0, middle - 16, 32, 32))
        room = area.width() - 38
        ink.draw(painter, QRectF(38, middle - 18, room - 12, 20), ink.text(name, 15, bold=True))
        ink.draw(painter, QRectF(38, middle + 2, room, 16), ink.text(role, 12, theme.DIM))
