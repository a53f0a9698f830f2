"""What the coach lays on the table: shade, outlines, an arrow and a diagram."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from tablekeep_ui import theme
from tablekeep_ui.reference.drawings import Drawing
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, look

_SHADE = theme.role("#660c1016", "#4c2b2317")
_MARGIN = 14  # round an outline or an arrow, for the width of the pen
_HEAD = 15
_MOUNT = 16  # round a diagram
_GRID = 12  # between the places that are tried for one


def frame(box: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, 10, 10)
    return path


def put_shade(layer: Layer, bounds: QRectF, holes: Iterable[QPainterPath]) -> None:
    shade = QPainterPath()
    shade.addRect(bounds)
    for hole in holes:
        shade = shade.subtracted(hole)
    layer.put("shade", bounds, look(_paint_shade, shade), cached=False)


def put_outlines(layer: Layer, outlines: Sequence[QPainterPath]) -> None:
    for index, path in enumerate(outlines):
        box = ink.inset(path.boundingRect(), -_MARGIN)
        layer.put(("outline", index), box, look(_paint_outline, path.translated(-box.topLeft())))


def put_arrow(layer: Layer, start: QPainterPath, end: QPainterPath) -> None:
    """From edge to edge, so that it hides neither of them."""
    whole = QLineF(start.boundingRect().center(), end.boundingRect().center())
    shares = [step / 50 for step in range(51)]
    leaves = next((at for at in shares if not start.contains(whole.pointAt(at))), 0.5)
    enters = next((at for at in shares if end.contains(whole.pointAt(at))), 0.5)
    # Between neighbours there is no gap, so there it reaches a little way into both.
    overlap = max(0, _HEAD / max(1, whole.length()) - (enters - leaves) / 2)
    line = QLineF(whole.pointAt(leaves - overlap), whole.pointAt(enters + overlap))
    box = ink.inset(QRectF(line.p1(), line.p2()).normalized(), -_MARGIN - _HEAD)
    layer.put("arrow", box, look(_paint_arrow, line.translated(-box.topLeft())))


def put_figure(layer: Layer, bounds: QRectF, figure: Drawing, avoided: Sequence[QRectF]) -> None:
    """Clear of what is `avoided`, as large as it can be there, and then as near the middle."""
    kept_clear = [ink.inset(box, -_MARGIN) for box in avoided]
    own = QSizeF(figure.width, figure.height)
    sizes = [own * (percent / 100) for percent in (theme.grown(100), 100, 80)]
    places = (place for size in sizes for place in _places(bounds, size))
    clear = (place for place in places if not any(map(place.intersects, kept_clear)))
    if box := next(clear, None):
        layer.put("figure", box, look(_paint_figure, figure))


def _places(bounds: QRectF, size: QSizeF) -> Iterator[QRectF]:
    """From the middle outwards."""
    middle = ink.inset(ink.around(bounds.center(), size.width(), size.height()), -_MOUNT)
    across, down = round(middle.left() / _GRID), round(middle.top() / _GRID)
    shifts = product(range(1 - across, across), range(1 - down, down))
    for x, y in sorted(shifts, key=lambda shift: math.hypot(*shift)):
        yield middle.translated(x * _GRID, y * _GRID)


def _pen(colour: str, width: float) -> QPen:
    round_cap, round_join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(theme.colour(colour), width, Qt.PenStyle.SolidLine, round_cap, round_join)


def _paint_shade(painter: QPainter, box: QRectF, shade: QPainterPath) -> None:
    painter.fillPath(shade, theme.colour(_SHADE))


@theme.on_dark()
def _paint_outline(painter: QPainter, box: QRectF, path: QPainterPath) -> None:
    """Light on dark, so that it shows on any terrain and to any eyes."""
    painter.strokePath(path, _pen(theme.ON_HINT, 7.5))
    painter.strokePath(path, _pen(theme.HINT, 4))


@theme.on_dark()
def _paint_arrow(painter: QPainter, box: QRectF, line: QLineF) -> None:
    unit = line.unitVector()
    along = QPointF(unit.dx(), unit.dy()) * _HEAD
    across, neck = QPointF(-along.y(), along.x()) * 0.62, line.p2() - along
    head = QPolygonF([line.p2(), neck + across, neck - across])
    for colour, edge in ((theme.ON_HINT, 4.0), (theme.HINT, 0.0)):
        painter.setPen(_pen(colour, 5 + edge))
        painter.drawLine(line.p1(), neck)
        painter.setPen(_pen(colour, 1 + edge))
        painter.setBrush(theme.colour(colour))
        painter.drawPolygon(head)


def _paint_figure(painter: QPainter, box: QRectF, figure: Drawing) -> None:
    ink.plate(painter, box, theme.CARD, 14, theme.HINT, 2)
    figure.paint(painter, ink.inset(box, _MOUNT))
