"""Scenery that keeps up with a zoom: it is stretched at once, and sharpened a little later.

Painting it all afresh takes several frames, and a wheel or a pinch asks for many steps in a row.
"""

from collections.abc import Iterable
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from tablekeep_ui.table.sprites import Layer, Look, look

_REST_MS = 120  # without a step of zoom, before the sharpening begins
_AT_ONCE = 6  # pieces sharpened between two looks at the input
_LARGE = 200_000  # in square units


class _Kept(NamedTuple):
    scale: float  # pixels to a unit
    key: QPixmapCache.Key


class Stretching:
    def __init__(self, layer: Layer, pieces: Iterable[tuple[QRectF, Look]]) -> None:
        """The pieces must look the same in every theme and language."""
        self._layer = layer
        self._kept: dict[int, _Kept] = {}
        self._scale = 0.0  # of the last painting
        self._stretched: dict[int, None] = {}  # in the order in which they were painted
        self._timer = QTimer(layer.root.scene(), singleShot=True)
        self._timer.destroyed.connect(partial(_forget, self._kept))
        self._timer.timeout.connect(self._sharpen)
        for index, (box, shown) in enumerate(pieces):
            # Qt keeps only as much of a large piece as can be seen.
            is_large = box.width() * box.height() > _LARGE
            shown = shown if is_large else look(self._paint, index, shown)
            layer.put(index, box, shown, cached=is_large)
        layer.sweep()

    @property
    def is_sharp(self) -> bool:
        return not self._stretched

    def _paint(self, painter: QPainter, box: QRectF, index: int, shown: Look) -> None:
        device = painter.deviceTransform()
        scale, picture, kept = device.m11(), QPixmap(), self._kept.get(index)
        if kept is None or not QPixmapCache.find(kept.key, picture):
            picture = _picture(box, shown, scale)
            kept = self._kept[index] = _Kept(scale, QPixmapCache.insert(picture))
        if kept.scale == scale:  # pixel for pixel
            painter.save()
            painter.setWorldTransform(device.inverted()[0] * painter.worldTransform())
            painter.drawPixmap(round(device.dx()), round(device.dy()), picture)
            painter.restore()
        else:
            painter.drawPixmap(
                QRectF(QPointF(), picture.size().toSizeF() / kept.scale), picture, picture.rect()
            )
            self._stretched[index] = None
            if scale != self._scale or not self._timer.isActive():
                self._timer.start(_REST_MS)
        self._scale = scale

    def _sharpen(self) -> None:
        for index in list(self._stretched)[:_AT_ONCE]:
            del self._stretched[index]
            QPixmapCache.remove(self._kept[index].key)
            if sprite := self._layer.get(index):
                sprite.update()
        if self._stretched:
            self._timer.start(1)


def _forget(kept: dict[int, _Kept], *_sender: object) -> None:
    for each in kept.values():
        QPixmapCache.remove(each.key)


def _picture(box: QRectF, shown: Look, scale: float) -> QPixmap:
    picture = QPixmap(ceil(box.width() * scale), ceil(box.height() * scale))
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        shown(painter, box)
    return picture
