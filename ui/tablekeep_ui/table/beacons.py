"""How a hint marks what it touches: by a bulb as well as by its colour."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from tablekeep_ui import art, theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, look

_BULB = 22
_BEYOND = 2000  # a board's frame may be wider than the board, and clips the rest


@theme.on_dark()
def _paint_bulb(painter: QPainter, box: QRectF) -> None:
    ink.plate(painter, box, theme.HINT, box.width() / 2, theme.ON_HINT, 1.5)
    art.draw(painter, "ui/hint", ink.inset(box, box.width() * 0.16), theme.ON_HINT)


def put_bulb(layer: Layer, key: Hashable, centre: QPointF, side: float = _BULB) -> None:
    layer.put(("bulb", key), ink.around(centre, side), look(_paint_bulb))


@theme.on_dark()
def paint_frame(painter: QPainter, box: QRectF, radius: float = 10) -> None:
    ink.plate(painter, box, "", radius, theme.ON_HINT, 6)
    ink.plate(painter, ink.inset(box, 1), "", radius - 1, theme.HINT, 3.6)


def put_frame(layer: Layer, key: Hashable, box: QRectF) -> None:
    layer.put(("frame", key), ink.inset(box, -3), look(paint_frame))
    put_bulb(layer, key, box.topLeft() + QPointF(5, 5))


def _paint_shade(painter: QPainter, box: QRectF, spared: QPainterPath) -> None:
    shade = QPainterPath(spared)
    shade.addRect(box)
    painter.fillPath(shade, QColor("#780c1016"))


def put_shade(layer: Layer, extent: QRectF, spared: QPainterPath) -> None:
    """Dim a whole board but for the shapes in `spared`, which must not overlap."""
    box = ink.inset(extent, -_BEYOND)
    layer.put("shade", box, look(_paint_shade, spared.translated(-box.topLeft())), cached=False)
