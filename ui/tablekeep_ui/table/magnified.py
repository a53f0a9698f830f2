"""Whatever is read as text on a table is laid out small, and shown at the player's size of text."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Look, Sprite, Touch, look


def _paint(painter: QPainter, box: QRectF, shown: Look, scale: float) -> None:
    with ink.scaled(painter, box, scale) as small, ink.exactly():
        shown(painter, small)


class Magnified(Layer):
    """Stands in for a layer, and puts everything on it `scale` times as large.

    Lay out inside `small(box)`. Sprites keep their boxes in the scene's units.
    """

    def __init__(self, layer: Layer, scale: float | None = None) -> None:
        self._layer = layer
        self.scale = theme.appearance().text_scale if scale is None else scale

    def __getattr__(self, name: str) -> Any:
        return getattr(self._layer, name)

    def small(self, box: QRectF) -> QRectF:
        return QTransform.fromScale(1 / self.scale, 1 / self.scale).mapRect(box)

    def large(self, box: QRectF) -> QRectF:
        return QTransform.fromScale(self.scale, self.scale).mapRect(box)

    def put(
        self,
        key: Hashable,
        box: QRectF,
        shown: Look,
        touch: Touch | None = None,
        *,
        cached: bool = True,
    ) -> Sprite:
        if theme.appearance().text_scale == self.scale == 1:
            return self._layer.put(key, box, shown, touch, cached=cached)
        if touch is not None and touch.drag is not None:
            touch = touch._replace(drag=self._in_small_units(touch.drag))
        shown = look(_paint, shown, self.scale)
        return self._layer.put(key, self.large(box), shown, touch, cached=cached)

    def _in_small_units(
        self, drag: Callable[[QPointF, QPointF], object]
    ) -> Callable[[QPointF, QPointF], object]:
        return lambda at, step: drag(at / self.scale, step / self.scale)

    def sweep(self) -> None:
        self._layer.sweep()
