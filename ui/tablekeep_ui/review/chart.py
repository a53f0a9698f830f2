"""The picture behind the timeline: the rounds side by side, and every player's score over them."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from tablekeep.core.i18n import signed
from tablekeep.review.course import Course
from tablekeep_ui import theme
from tablekeep_ui.charts import round_steps, spread
from tablekeep_ui.kit.widgets import LONGEST_NAME, shorten
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Look

_RAIL, _AXIS, _KEY, _MARK, _FLAG = 22, 32, 44, 14, 20
_LEAST_PLOT = 40  # with less room than this there is only the rail
_FAINT = 0.3  # a line whose lightness is this near the ground's gets an outline


class Livery(NamedTuple):
    """How a seat is told from the others."""

    name: str
    colour: str
    mark: Look


class Chart:
    """Laid out for one box. `by_lead` takes the average off, which parts close scores."""

    def __init__(self, course: Course, seats: Sequence[Livery], box: QRectF, by_lead: bool) -> None:
        self._course, self._seats, self.box, self._by_lead = course, seats, box, by_lead
        self._names = [ink.text(shorten(seat.name, LONGEST_NAME), 11, bold=True) for seat in seats]
        self.has_plot = box.height() >= _RAIL + _LEAST_PLOT
        if self.has_plot:
            key = min(_KEY + max(map(ink.width, self._names)), box.width() * 0.25)
            inner = box.adjusted(_AXIS, 10, -key, -5)
            self.rail = inner.adjusted(0, inner.height() - _RAIL, 0, 0)
        else:
            inner = self.rail = ink.around(box.center(), box.width() - 24, _RAIL)
        self.plot = inner.adjusted(0, 0, 0, -_RAIL - 4)
        self._timed = [(stop, self._heights(stop)) for stop in course.stops]
        heights = [each for _stop, heights in self._timed for each in heights]
        # A low chart has no room to waste on reaching a round figure.
        self._low, self._high = min(heights), max(*heights, min(heights) + 1)
        self._steps = round_steps(self._low, self._high, 2 + int(self.plot.height() / 22))

    def _heights(self, position: int) -> list[float]:
        """The setup is drawn level, since players get their starting points one after another."""
        totals = self._course.totals_at(max(position, self._course.begun))
        ground = fmean(totals) if self._by_lead else 0
        return [total - ground for total in totals]

    def x_of(self, position: float) -> float:
        return self.rail.left() + self.rail.width() * position / max(1, self._course.length)

    def position_at(self, x: float) -> float:
        return (x - self.rail.left()) / max(1, self.rail.width()) * self._course.length

    def spot(self, position: float, score: float) -> QPointF:
        share = max(0, min(score, self._high) - self._low) / (self._high - self._low)
        return QPointF(self.x_of(position), self.plot.bottom() - share * self.plot.height())

    def paint(self, painter: QPainter) -> None:
        """All that does not move with the cursor."""
        ink.plate(painter, self.box, theme.WELL, 10)
        self._paint_rounds(painter)
        if self.has_plot:
            self._paint_rules(painter)
            self._paint_lines(painter)
            self._paint_key(painter)

    def _paint_rounds(self, painter: QPainter) -> None:
        course, rail = self._course, self.rail
        edges = [*(self.x_of(each.start) for each in course.rounds), rail.right()]
        for index, each in enumerate(course.rounds):
            part = QRectF(edges[index], rail.top(), edges[index + 1] - edges[index], _RAIL)
            if self.has_plot and index % 2:
                band = QRectF(part.left(), self.plot.top() - 6, part.width(), 0)
                band.setBottom(rail.top() - 2)
                ink.plate(painter, band, theme.STRIPE, 4)
            ink.plate(painter, ink.inset(part, 1, 0), theme.RAISED, 5)
            numeral = each.name.rpartition(" ")[2]  # an epoch's is Roman
            names = (each.name, numeral, each.number or "")
            lines = (ink.text(words, 11, theme.SOFT, True) for words in names)
            if line := next((line for line in lines if ink.width(line) + 5 < part.width()), None):
                ink.draw(painter, part, line, ink.CENTRE)

    def _paint_rules(self, painter: QPainter) -> None:
        plot = self.plot
        for step in (step for step in self._steps if self._low <= step <= self._high):
            y = self.spot(0, step).y()
            ink.plate(painter, QRectF(plot.left(), y - 0.5, plot.width(), 1), theme.RAISED, 0)
            where = QRectF(self.box.left(), y, _AXIS - 5, 0)
            figure = signed(step) if self._by_lead and step else step
            ink.draw(painter, where, ink.text(figure, 11, theme.DIM), ink.RIGHT)

    def _paint_lines(self, painter: QPainter) -> None:
        ground = theme.colour(theme.WELL).lightnessF()
        by_seat = [
            [self.spot(stop, totals[seat]) for stop, totals in self._timed]
            for seat in range(len(self._seats))
        ]
        for seat, points in zip(self._seats, by_seat, strict=True):
            colour = theme.colour(seat.colour)
            strokes = [(colour, 2.0)]
            if abs(colour.lightnessF() - ground) < _FAINT:
                strokes.insert(0, (theme.colour(theme.DIM), 3.4))
            for shade, weight in strokes:
                painter.setPen(QPen(shade, weight, j=Qt.PenJoinStyle.RoundJoin))
                painter.drawPolyline(QPolygonF(points))
        # Each line carries its mark, away from the others', so that colour is never all there is.
        for index, (seat, points) in enumerate(zip(self._seats, by_seat, strict=True)):
            at = points[int(len(points) * (0.5 + 0.45 * index / len(by_seat)))]
            seat.mark(painter, ink.around(at, _MARK))

    def _paint_key(self, painter: QPainter) -> None:
        course, box = self._course, self.box
        ends = [self.spot(course.length, score) for score in self._timed[-1][1]]
        heights = spread([end.y() for end in ends], _MARK + 4, box.top() + 11, box.bottom() - 13)
        for seat, name, end, y in zip(self._seats, self._names, ends, heights, strict=True):
            mark = ink.around(QPointF(end.x() + 22, y), _MARK)
            painter.setPen(QPen(theme.colour(theme.DIM), 1, Qt.PenStyle.DotLine))
            painter.drawLine(end, QPointF(mark.left(), y))
            seat.mark(painter, mark)
            where = QRectF(mark.right() + 4, y, box.right() - mark.right() - 8, 0)
            ink.draw(painter, where, ink.cut_short(name, where.width()))

    def paint_cursor(self, painter: QPainter, position: int) -> None:
        x, rail = self.x_of(position), self.rail
        ink.plate(painter, QRectF(rail.left(), rail.bottom() - 3, x - rail.left(), 3), theme.ACCENT)
        top = self.plot.top() - 6 if self.has_plot else rail.top()
        ink.plate(painter, QRectF(x - 1, top, 2, rail.top() - top), theme.ACCENT, 1)
        handle = ink.around(QPointF(x, rail.center().y()), 10, _RAIL + 6)
        ink.plate(painter, handle, theme.ACCENT, 5, theme.WELL, 1.5)
        if self.has_plot:
            for seat, score in zip(self._seats, self._heights(position), strict=True):
                dot = ink.around(self.spot(position, score), 9)
                ink.plate(painter, dot, seat.colour, 4.5, theme.TEXT, 1.2)

    def flag_boxes(self, positions: Sequence[int]) -> dict[int, QRectF]:
        """Those of turns that are close together stand side by side."""
        y, rail = self.plot.top() + 3 if self.has_plot else self.rail.top() + 2, self.rail
        xs = spread([self.x_of(each) for each in positions], _FLAG, rail.left(), rail.right())
        return {n: ink.around(QPointF(x, y), _FLAG) for n, x in zip(positions, xs, strict=True)}

    def paint_flags(self, painter: QPainter, positions: Sequence[int]) -> None:
        flags = self.flag_boxes(positions)
        painter.setPen(QPen(theme.colour(theme.HINT), 1.5, Qt.PenStyle.DashLine))
        for position, flag in flags.items():
            x = self.x_of(position)
            bend = QPointF(x, min(flag.bottom() + 8, self.rail.bottom()))
            painter.drawPolyline(QPolygonF([flag.center(), bend, QPointF(x, self.rail.bottom())]))
        for number, flag in enumerate(flags.values(), start=1):
            ink.plate(painter, flag, theme.HINT, _FLAG / 2, theme.WELL, 1.5)
            ink.draw(painter, flag, ink.text(number, 12, theme.ON_HINT, True), ink.CENTRE)
