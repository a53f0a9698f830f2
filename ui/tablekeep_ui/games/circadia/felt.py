"""The evening sky on which the middle of the table and the handover lie."""

from itertools import pairwise
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath

from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Touch, look
from tablekeep_ui.table.zoom import STEP, ZoomArea

_SKY = (
    theme.role("#1c2540", "#d3e0ee"),
    theme.role("#252b47", "#e9e1e8"),
    theme.role("#372f4a", "#f9dfc4"),
)
_STARS = theme.role("#fff3cf", "#ffffff")
_HILLS = (theme.role("#302a47", "#f3d3bb"), theme.role("#29243e", "#ecc8b2"))  # far and near
_RIM = theme.role("#353e5e", "#c6bab4")


def put_felt(layer: Layer, box: QRectF, area: ZoomArea) -> None:
    """It pans and zooms what lies on it."""
    touch = Touch(
        drag=lambda at, step: area.pan(step),
        wheel=lambda at, notches: area.zoom(STEP**notches, at),
        glow=None,
    )
    layer.put("felt", box, look(paint_felt), touch)


def paint_felt(painter: QPainter, box: QRectF) -> None:
    """Between the day and the night: dusk in the dark theme, and dawn in the light."""
    sky = QLinearGradient(box.topLeft(), box.bottomLeft())
    sky.setColorAt(0, theme.colour(_SKY[0]))
    sky.setColorAt(0.7, theme.colour(_SKY[1]))
    sky.setColorAt(1, theme.colour(_SKY[2]))
    frame, rng = QPainterPath(), Random(0)
    frame.addRoundedRect(ink.inset(box, 0.5), 10, 10)
    painter.fillPath(frame, sky)
    painter.save()
    painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
    for depth, colour in enumerate(_HILLS):
        painter.fillPath(_hills(box, 0.3 - 0.14 * depth, rng), theme.colour(colour))
    for _star in range(round(box.width() / 9)):
        height, size = rng.random() ** 1.6, rng.uniform(1, 2.4)
        at = box.topLeft() + QPointF(rng.random() * box.width(), height * box.height() * 0.65)
        painter.setOpacity(0.22 * (1 - height) + 0.06)
        ink.plate(painter, ink.around(at, size), _STARS, size)
    painter.restore()
    painter.strokePath(frame, theme.colour(_RIM))


def _hills(box: QRectF, share: float, rng: Random) -> QPainterPath:
    """A skyline that takes up to this share of the height."""
    count = max(2, round(box.width() / 130))
    step = box.width() / count
    heights = [
        box.bottom() - box.height() * share * rng.uniform(0.45, 1) for _n in range(count + 1)
    ]
    path = QPainterPath(box.bottomLeft())
    path.lineTo(box.left(), heights[0])
    for index, (before, after) in enumerate(pairwise(heights)):
        middle = box.left() + (index + 0.5) * step
        path.cubicTo(middle, before, middle, after, middle + step / 2, after)
    path.lineTo(box.bottomRight())
    return path
