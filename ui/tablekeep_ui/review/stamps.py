"""Pictures of the looks that keep coming back in a review, such as cards and hexes.

A sprite keeps only its present look, and a far jump changes most of them. Stamping one that has
been seen before saves a third of the jump.
"""

from collections import OrderedDict
from collections.abc import Hashable
from math import ceil, floor

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from tablekeep_ui.table.sprites import Look

_PHASES = 2  # places within a pixel, each with a picture of its own
_MARGIN = 1  # in pixels, for smoothed edges


class Stamps:
    """Good for one theme and language. Those used longest ago make room for new ones."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self._room = 0  # in pixels

    def start_afresh(self, pixels: int) -> None:
        self._kept.clear()
        self._room = pixels

    def __call__(self, painter: QPainter, box: QRectF, look: Look) -> None:
        """Paint `look` into a box at the origin."""
        device = painter.deviceTransform()
        x, y = (round(each * _PHASES) / _PHASES for each in (device.dx(), device.dy()))
        fit = (device.m11(), 0, 0, device.m22(), x % 1 + _MARGIN, y % 1 + _MARGIN)
        key = (look.paint, look.args, *look.kwargs.items(), box.width(), box.height(), fit)
        if device.isRotating() or min(device.m11(), device.m22()) <= 0 or not _is_hashable(key):
            look(painter, box)
            return
        stamp = self._kept.pop(key, None) or self._cut(look, box, QTransform(*fit))
        self._kept[key] = stamp
        painter.save()
        painter.setWorldTransform(device.inverted()[0] * painter.worldTransform())
        painter.drawPixmap(floor(x) - _MARGIN, floor(y) - _MARGIN, stamp)
        painter.restore()

    def _cut(self, look: Look, box: QRectF, fit: QTransform) -> QPixmap:
        corner = fit.map(box.bottomRight())
        stamp = QPixmap(ceil(corner.x()) + _MARGIN, ceil(corner.y()) + _MARGIN)
        stamp.fill(Qt.GlobalColor.transparent)
        with QPainter(stamp) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(fit)
            look(painter, box)
        self._room -= stamp.width() * stamp.height()
        while self._room < 0 and self._kept:
            _key, old = self._kept.popitem(last=False)
            self._room += old.width() * old.height()
        return stamp


def _is_hashable(key: Hashable) -> bool:
    """A look may hold a whole player, which would seldom come back in any case."""
    try:
        hash(key)
    except TypeError:
        return False
    return True
