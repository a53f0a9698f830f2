"""The map under the brush: painted by mouse, finger or keys."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import LETTERS, Board, cells_of
from tablekeep.games.terra_mystica.terms import Terrain
from tablekeep_ui import art, theme
from tablekeep_ui.games.terra_mystica import land
from tablekeep_ui.games.terra_mystica.symbols import CREAM, polygon
from tablekeep_ui.table import ink

_Key = Qt.Key
_TALL = 68.0  # a hex, in the units in which the table draws it
_WIDE = _TALL / 2 * math.sqrt(3)
_MARGIN = 10
_BRIDGE = 36  # the furthest that a site's mark lies outside a hex that makes it one
_LARGEST = 1.8
_FOR_FINGERS = 1.25
# The river's `~` is a dead key on many keyboards.
TYPED = {letter.replace("~", "R"): terrain for letter, terrain in LETTERS.items()}
_STEPS = {
    _Key.Key_Left: (-2, 0),
    _Key.Key_Right: (2, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}


class Canvas(QWidget):
    stroked = Signal(object, bool)  # cells for the brush, and whether they go on with a stroke
    brush_picked = Signal(object)  # a `Terrain`
    cursor_moved = Signal(QPointF)

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self._faulty = self._doubtful = self._cursor = 0
        self._shows_cursor = False
        self._pointed: int | None = None
        self._last_point: QPointF | None = None  # while a stroke goes on
        self.setAccessibleName(_("Map"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMouseTracking(True)

    def show_map(self, board: Board, faulty: int, doubtful: int) -> None:
        """`faulty` and `doubtful` are the cells of which the warnings and the advice speak."""
        old, marks = self.board, (self._faulty ^ faulty) | (self._doubtful ^ doubtful)
        self.board, self._faulty, self._doubtful = board, faulty, doubtful
        if old.places == board.places:
            hexes = (zip(each.terrain, each.names, strict=True) for each in (old, board))
            changed = (n for n, (was, now) in enumerate(zip(*hexes, strict=True)) if was != now)
            self._redraw(*changed, *cells_of(marks))
        else:
            self._cursor, self._pointed = self._nearest(*old.places[self._cursor]), None
            self.update()
        self._describe()

    def _redraw(self, *cells: int | None) -> None:
        """Only these and their bridge sites, since a large map takes too long for each move."""
        view = self._view()
        for cell in cells:
            if cell is not None:
                self.update(view.mapRect(ink.inset(self._box(cell), -_BRIDGE)).toAlignedRect())

    # Geometry

    def _box(self, cell: int) -> QRectF:
        x, y = self.board.places[cell]
        return QRectF(x * _WIDE / 2, y * _TALL * 0.75, _WIDE, _TALL)

    def _extent(self) -> QRectF:
        across = max(self.board.places)[0] * _WIDE / 2 + _WIDE
        return ink.inset(QRectF(0, 0, across, self._box(-1).bottom()), -_MARGIN)

    def full_size(self) -> QSize:
        """At which every hex is as large as a finger needs."""
        return (self._extent().size() * _FOR_FINGERS).toSize()

    def _view(self) -> QTransform:
        extent = self._extent()
        scale = min(self.width() / extent.width(), self.height() / extent.height(), _LARGEST)
        shift = QRectF(self.rect()).center() - extent.center() * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def centre_of(self, cell: int) -> QPointF:
        return self._view().map(self._box(cell).center())

    def _nearest(self, x: float, y: float) -> int:
        places = self.board.places
        return min(
            range(len(places)), key=lambda n: (places[n][0] - x) ** 2 + 3 * (places[n][1] - y) ** 2
        )

    def _cell_at(self, point: QPointF) -> int | None:
        at = self._view().inverted()[0].map(point)
        cell = self._nearest(2 * at.x() / _WIDE - 1, (at.y() - _TALL / 2) / (_TALL * 0.75))
        return cell if QLineF(at, self._box(cell).center()).length() <= _TALL / 2 else None

    # Mouse and finger

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._shows_cursor, self._last_point = False, event.position()
            self._stroke([event.position()], goes_on=False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._last_point is not None:
            # A quick hand skips hexes between two events.
            line, self._last_point = QLineF(self._last_point, point), point
            steps = math.ceil(line.length() / (self._view().m11() * _WIDE / 3)) or 1
            self._stroke([line.pointAt(n / steps) for n in range(1, steps + 1)], goes_on=True)
        elif (cell := self._cell_at(point)) != self._pointed:
            self._redraw(self._pointed, cell)
            self._pointed = cell

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._last_point = None

    def leaveEvent(self, event: QEvent) -> None:
        self._redraw(self._pointed)
        self._pointed = None

    def _stroke(self, points: Sequence[QPointF], goes_on: bool) -> None:
        cells = [cell for cell in map(self._cell_at, points) if cell is not None]
        self._redraw(self._pointed, self._cursor)
        self._cursor, self._pointed = cells[-1] if cells else self._cursor, None
        self.stroked.emit(cells, goes_on)

    # Keys

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, here = _Key(event.key()), self._cursor
        if terrain := (TYPED | LETTERS).get(event.text().upper()):
            self.brush_picked.emit(terrain)
            self.stroked.emit([here], False)
            self._go_to(min(here + 1, len(self.board.places) - 1))
        elif key in _STEPS:
            self._go_to(self._neighbour(*_STEPS[key]))
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.stroked.emit([here, self._cursor], False)
        elif key in (_Key.Key_Space, _Key.Key_Return, _Key.Key_Enter):
            self.stroked.emit([here], False)
            self._go_to(here)
        elif key is _Key.Key_Backspace:
            self._go_to(max(0, here - 1))
        else:
            super().keyPressEvent(event)

    def _neighbour(self, across: int, down: int) -> int:
        """Up and down zigzag, and so keep to one column."""
        x, y = self.board.places[self._cursor]
        if not 0 <= y + down < len(self.board.map.rows):
            return self._cursor
        return self._nearest(x + across + abs(down) * (-1 if x % 2 else 1), y + down)

    def _go_to(self, cell: int) -> None:
        self._redraw(self._cursor, cell)
        self._cursor, self._shows_cursor = cell, True
        self._describe()
        self.cursor_moved.emit(self.centre_of(cell))

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_key = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self._shows_cursor |= event.reason() in by_key
        super().focusInEvent(event)

    def _describe(self) -> None:
        name, terrain = self.board.names[self._cursor], self.board.terrain[self._cursor]
        self.setAccessibleDescription(f"{name} {words.terrain(terrain)}")

    # Drawing

    @theme.on_dark()
    def paintEvent(self, event: QPaintEvent) -> None:
        board = self.board
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            land.paint_water(painter, QRectF(self.rect()))
            painter.setTransform(view := self._view())
            for cell, terrain in enumerate(board.terrain):
                if not event.region().intersects(view.mapRect(self._box(cell)).toAlignedRect()):
                    continue
                land.paint_hex(painter, self._box(cell), terrain, board.names[cell])
                if terrain is Terrain.RIVER:  # the table hardly shows where one ends
                    _paint_edge(painter, self._box(cell))
            for one, other in board.sites:
                _paint_site(painter, QLineF(self._box(one).center(), self._box(other).center()))
            for cell in cells_of(self._doubtful & ~self._faulty):
                land.paint_ring(painter, self._box(cell), theme.ACCENT, 2.6, dashed=True)
            for cell in cells_of(self._faulty):
                _paint_warning(painter, self._box(cell))
            if self._pointed is not None:
                land.paint_ring(painter, self._box(self._pointed), CREAM, 2)
            if self._shows_cursor and self.hasFocus():
                land.paint_ring(painter, self._box(self._cursor), theme.TEXT, 5)


def _paint_edge(painter: QPainter, box: QRectF) -> None:
    painter.save()
    painter.setOpacity(0.14)
    painter.setPen(theme.colour(CREAM))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(polygon(box.center(), box.height() / 2 - 1.5, 6))
    painter.restore()


def _paint_site(painter: QPainter, between: QLineF) -> None:
    painter.save()
    painter.translate(between.center())
    painter.rotate(-between.angle())
    art.draw(painter, "terra_mystica/structure/bridge", ink.around(QPointF(), 32, 12), CREAM)
    painter.restore()


def _paint_warning(painter: QPainter, box: QRectF) -> None:
    land.paint_ring(painter, box, theme.WARNING, 3.4)
    badge = ink.around(box.center() - QPointF(0, 4), 26)
    ink.plate(painter, badge, theme.ALARM, 13)
    art.draw(painter, "ui/warning", ink.inset(badge, 4), theme.WARNING)
