"""Lines over time, in a widget or in a picture.

Painted here because a plotting library would bring NumPy, and take longer to import than a
page may take to open.
"""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep_ui import theme
from tablekeep_ui.table import ink

Ticks = Sequence[tuple[float, str]]  # places along the bottom, and what is written there


_MARKERS = 8  # on one line, at most
_ARM = ((-0.34, -1.25), (0.34, -1.25), (0.34, -0.34))
_SHAPES = (
    (),
    ((0, -1.25), (1.25, 0.95), (-1.25, 0.95)),
    ((-0.95, -0.95), (0.95, -0.95), (0.95, 0.95), (-0.95, 0.95)),
    ((0, -1.45), (0.95, 0), (0, 1.45), (-0.95, 0)),
    tuple(
        (c * x - s * y, s * x + c * y)
        for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1))
        for x, y in _ARM
    ),
)


class Series(NamedTuple):
    name: str
    colour: str
    points: Sequence[tuple[float, float]]  # from left to right


def round_steps(low: float, high: float, most: int) -> list[int]:
    """Round whole numbers from at most `low` to at least `high`, about `most` of them."""
    rough = max(1.0, (high - low) / max(1, most - 1))
    power = 10 ** floor(log10(rough))
    step: int = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = floor(low / step)
    return [step * each for each in range(first, max(first + 1, ceil(high / step)) + 1)]


def spread(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Places as near those wanted as may be, in the same order, but at least `gap` apart."""
    gap = min(gap, (high - low) / max(1, len(wanted) - 1))
    order = sorted(range(len(wanted)), key=lambda index: wanted[index])
    placed = list(wanted)
    for index in order:
        placed[index] = low = max(placed[index], low)
        low += gap
    for index in reversed(order):
        placed[index] = high = min(placed[index], high)
        high -= gap
    return placed


def paint_marker(painter: QPainter, at: QPointF, radius: float, index: int, colour: str) -> None:
    """A disc, a triangle, a square, a diamond or a cross; from the sixth on, hollow."""
    corners = _SHAPES[index % len(_SHAPES)]
    is_hollow = index // len(_SHAPES) % 2
    painter.setBrush(theme.colour(theme.PANEL if is_hollow else colour))
    painter.setPen(QPen(theme.colour(colour), radius * 0.34))
    if corners:
        painter.drawPolygon(QPolygonF([at + QPointF(*corner) * radius for corner in corners]))
    else:
        painter.drawEllipse(at, radius * 0.95, radius * 0.95)


def paint_lines(
    painter: QPainter, box: QRectF, series: Sequence[Series], ticks: Ticks = (), size: int = 13
) -> None:
    """Each line is named at its end and has a shape of its own, so none is told by colour alone."""
    series = [each for each in series if each.points]
    if not series:
        return
    xs = [x for each in series for x in (each.points[0][0], each.points[-1][0])]
    ys = [y for each in series for _x, y in each.points]
    steps = round_steps(min(ys), max(ys), max(2, min(7, int(box.height() / (size * 4)))))
    names = [ink.text(each.name, size, bold=True) for each in series]
    left = max(ink.width(ink.text(step, size)) for step in steps) + size * 0.6
    right = min(max(map(ink.width, names)), box.width() * 0.27) + size * 2.3
    plot = box.adjusted(left, size, -right, -size * (2 if ticks else 1))
    first, span = min(xs), max(xs) - min(xs)

    def spot(x: float, y: float) -> QPointF:
        across = (x - first) / span if span else 1
        up = (y - steps[0]) / (steps[-1] - steps[0])
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for step in steps:
        y = spot(first, step).y()
        painter.fillRect(QRectF(plot.left(), y - 0.5, plot.width(), 1), theme.colour(theme.RAISED))
        words = ink.text(step, size, theme.DIM)
        ink.draw(painter, QRectF(box.left(), y, left - size * 0.5, 0), words, ink.RIGHT)
    _paint_ticks(painter, plot, [(spot(x, 0).x(), text) for x, text in ticks], size)

    ends = [spot(*each.points[-1]) for each in series]
    heights = spread([end.y() for end in ends], size * 1.25, plot.top(), plot.bottom())
    for index, (each, name, end, y) in enumerate(zip(series, names, ends, heights, strict=True)):
        colour, anchor = theme.colour(each.colour), QPointF(plot.right() + size, y)
        painter.setPen(QPen(colour, size / 13, Qt.PenStyle.DotLine))
        painter.drawLine(end, anchor)
        pen = QPen(colour, size / 5.5)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        spots = [spot(*point) for point in _thinned(each.points)]
        painter.drawPolyline(QPolygonF(spots))
        every = ceil(len(spots) / _MARKERS)
        for at in (*spots[1 + index % every :: every], anchor + QPointF(size * 0.4, 0)):
            paint_marker(painter, at, size * 0.34, index, each.colour)
        ink.draw(painter, QRectF(anchor.x() + size * 1.2, y, right - size * 2.2, 0), name)
    painter.restore()


def _paint_ticks(painter: QPainter, plot: QRectF, ticks: Ticks, size: int) -> None:
    free = float("-inf")
    for x, text in ticks:
        words = ink.text(text, size, theme.DIM)
        wide = ink.width(words)
        start = max(x - wide / 2, plot.left() - size)
        if start >= free and plot.left() - 1 <= x <= plot.right() + 1:
            painter.fillRect(
                QRectF(x - 0.5, plot.top(), 1, plot.height()), theme.colour(theme.RAISED)
            )
            ink.draw(painter, QRectF(start, plot.bottom() + size * 1.1, wide + 1, 0), words)
            free = start + wide + size


def _thinned(points: Sequence[tuple[float, float]]) -> Sequence[tuple[float, float]]:
    """A wide, smoothed pen is slow over thousands of points, and they could not be seen."""
    return [*points[: -1 : 1 + len(points) // 300], points[-1]]


class LineChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.series: Sequence[Series] = ()
        self._ticks: Ticks = ()
        self.setMinimumSize(200, 140)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_series(self, series: Sequence[Series], ticks: Ticks = ()) -> None:
        self.series, self._ticks = series, ticks
        last = (f"{each.name} {each.points[-1][1]:.0f}" for each in series if each.points)
        self.setAccessibleDescription(", ".join(last))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_lines(painter, QRectF(self.rect()), self.series, self._ticks, theme.grown(13))
