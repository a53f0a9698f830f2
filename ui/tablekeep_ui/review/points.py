"""Every player's points by source, at the cursor."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.review.chart import Livery
from tablekeep_ui.table import ink

_HEAD, _ROW, _TOTAL = 26, 20, 30
_LABELS, _WIDEST = 112, 64  # the least for the sources' names, and the most for a seat's column


class Points(QWidget):
    """It has a row for each source that the game comes to, so that none moves with the cursor."""

    def __init__(self, seats: Sequence[Livery], last: Sequence[ScoreLine]) -> None:
        super().__init__()
        self._seats, self._labels = seats, [line.label for line in last if any(line.points)]
        self._points: dict[str, Sequence[int]] = {}
        self.setAccessibleName(_("Points by source"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_lines(self, lines: Sequence[ScoreLine]) -> None:
        points: dict[str, Sequence[int]] = {line.label: line.points for line in lines}
        if points != self._points:
            self._points = points
            scored = (label for label, each in points.items() if any(each))
            self._labels = list(dict.fromkeys([*self._labels, *scored]))
            self.setFixedHeight(theme.grown(_HEAD + _ROW * len(self._labels) + _TOTAL + 4))
            self.setAccessibleDescription(" ".join(map(self._told, range(len(self._seats)))))
            self.update()

    def _total(self, seat: int) -> int:
        return sum(points[seat] for points in self._points.values())

    def _told(self, seat: int) -> str:
        parts = [f"{label} {each[seat]}" for label, each in self._points.items() if each[seat]]
        text = _("{name} has {total}: {sources}.") if parts else _("{name} has no points.")
        name = self._seats[seat].name
        return text.format(name=name, total=self._total(seat), sources=", ".join(parts))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, ink.exactly():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with ink.scaled(painter, QRectF(self.rect()), theme.appearance().text_scale) as box:
                self._paint(painter, ink.inset(box, 2))
                if self.hasFocus():
                    ink.plate(painter, box, "", 8, theme.TEXT, 2)

    def _cells(self, strip: QRectF) -> list[QRectF]:
        count = len(self._seats)
        left = max(_LABELS, strip.width() - _WIDEST * count)
        return ink.columns(strip.adjusted(left, 0, 0, 0), count, 0)

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        strip = QRectF(box.left(), box.top(), box.width(), _HEAD)
        for seat, cell in zip(self._seats, self._cells(strip), strict=True):
            seat.mark(painter, ink.around(cell.center() - QPointF(0, 1), 19))
        strip = QRectF(box.left(), strip.bottom(), box.width(), _ROW)
        for index, label in enumerate(self._labels):
            if index % 2 == 0:
                ink.plate(painter, strip, theme.STRIPE, 4)
            points = self._points.get(label, [0] * len(self._seats))
            name = ink.text(label, 12, theme.SOFT if any(points) else theme.DIM)
            self._paint_row(painter, strip, name, points, 12)
            strip.translate(0, _ROW)
        strip = QRectF(box.left(), strip.top() + 3, box.width(), _TOTAL - 3)
        ink.plate(painter, strip, theme.WELL, 6)
        totals = [self._total(seat) for seat in range(len(self._seats))]
        self._paint_row(painter, strip, ink.text(_("Total"), 13, bold=True), totals, 14)

    def _paint_row(
        self, painter: QPainter, strip: QRectF, name: ink.Line, points: Sequence[int], size: int
    ) -> None:
        cells = self._cells(strip)
        ink.draw(painter, QRectF(strip.topLeft() + QPointF(6, 0), cells[0].bottomLeft()), name)
        for each, cell in zip(points, cells, strict=True):
            leads = each == max(points) > max(0, min(points))
            colour = theme.ACCENT if leads else theme.TEXT if each else theme.DIM
            ink.draw(painter, cell, ink.text(each or "–", size, colour, leads), ink.CENTRE)
