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
_SMALL = 7000  # in the table's square units: a hex or a tile, which come back far more often


class _Shelf:
    """Those used longest ago make room for new ones."""

    def __init__(self, pixels: int) -> None:
        # Each look is kept too, so that no id in its key can pass to another object.
        self._kept: OrderedDict[Hashable, tuple[QPixmap, Look]] = OrderedDict()
        self._room = pixels

    def stamp(self, look: Look, box: QRectF, fit: tuple[float, ...]) -> QPixmap:
        key = (look.paint, _frozen(look.args), _frozen(look.kwargs), box.width(), box.height(), fit)
        kept = self._kept.pop(key, None) or (self._cut(look, box, QTransform(*fit)), look)
        self._kept[key] = kept
        return kept[0]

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
            _key, (old, _look) = self._kept.popitem(last=False)
            self._room += old.width() * old.height()
        return stamp


class Stamps:
    """Good for one theme and language. Large ones are kept apart, lest they crowd out the rest."""

    def __init__(self) -> None:
        self.start_afresh(0)

    def start_afresh(self, pixels: int) -> None:
        self._small, self._large = _Shelf(pixels // 2), _Shelf(pixels // 2)

    def __call__(self, painter: QPainter, box: QRectF, look: Look) -> None:
        """Paint `look` into a box at the origin."""
        device = painter.deviceTransform()
        x, y = (round(each * _PHASES) / _PHASES for each in (device.dx(), device.dy()))
        fit = (device.m11(), 0, 0, device.m22(), x % 1 + _MARGIN, y % 1 + _MARGIN)
        if device.isRotating() or min(device.m11(), device.m22()) <= 0:
            look(painter, box)
            return
        shelf = self._small if box.width() * box.height() < _SMALL else self._large
        stamp = shelf.stamp(look, box, fit)
        painter.save()
        painter.setWorldTransform(device.inverted()[0] * painter.worldTransform())
        painter.drawPixmap(floor(x) - _MARGIN, floor(y) - _MARGIN, stamp)
        painter.restore()


def _frozen(value: object) -> Hashable:
    """What cannot be hashed is known by its id, since a look's arguments never change."""
    if isinstance(value, dict):
        return tuple(map(_frozen, value.items()))
    try:
        hash(value)
    except TypeError:
        return tuple(map(_frozen, value)) if isinstance(value, tuple | list) else (id, id(value))
    return value
