"""Drawing by description.

A table says afresh what goes where each time it is drawn. A `Layer` keeps one item for each key,
and repaints only those whose look has changed.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import Any, Concatenate, NamedTuple, ParamSpec

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.faults import reported

_P = ParamSpec("_P")


class Look(NamedTuple):
    """A painting function and its arguments, which must not change afterwards."""

    paint: Callable[..., object]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def __call__(self, painter: QPainter, box: QRectF) -> None:
        self.paint(painter, box, *self.args, **self.kwargs)


def look(
    paint: Callable[Concatenate[QPainter, QRectF, _P], object], *args: _P.args, **kwargs: _P.kwargs
) -> Look:
    return Look(paint, args, kwargs)


BLANK = look(lambda painter, box: None)
SHEEN = look(ink.plate, theme.SHEEN)


class Touch(NamedTuple):
    """How a sprite takes the pointer and the keys. Without one, they go to whatever lies below."""

    name: str = ""
    click: Callable[[], object] | None = None
    subject: Hashable = None  # pointing at it shows this subject's card
    drag: Callable[[QPointF, QPointF], object] | None = None  # gets the position and the step
    drop: Callable[[QPointF], object] | None = None  # where a drag ended
    hold: Callable[[bool], object] | None = None  # True on the press, False on the release
    wheel: Callable[[QPointF, float], object] | None = None  # gets the position and the notches
    glow: Look | None = SHEEN  # painted over it while it is pointed at or picked
    contains: Callable[[QRectF, QPointF], bool] | None = None
    hotkey: str = ""  # a capital letter that picks it, or holds it
    primary: bool = False  # the keyboard's focus is drawn to it
    off: str = ""  # the name of a button that is disabled, and so has no `name`


SOLID = Touch(glow=None)


class Sprite(QGraphicsRectItem):
    def __init__(self, parent: QGraphicsItem, key: Hashable) -> None:
        super().__init__(parent)
        self.key = key
        self.setPen(Qt.PenStyle.NoPen)
        self.look = BLANK
        self.touch: Touch | None = None
        self.box = QRectF()
        self.came_from: QRectF | None = None  # where the drawing before had it; None if it is new
        self._glowing = False
        self._order = -1

    def show_as(self, new: Look) -> None:
        if new != self.look:
            self.look = new
            self.update()

    def set_glowing(self, glowing: bool) -> None:
        if glowing != self._glowing:
            self._glowing = glowing
            self.update()

    def place(self, box: QRectF, order: int) -> None:
        if box != self.box:
            self.box = box
            self.setRect(0, 0, box.width(), box.height())
            self.setPos(box.topLeft())
        if order != self._order:
            self._order = order
            self.setZValue(order)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with reported():
            stamp = getattr(self.scene(), "stamp", None)
            if stamp is None or self.cacheMode() == QGraphicsItem.CacheMode.NoCache:
                self.look(painter, self.rect())
            else:
                stamp(painter, self.rect(), self.look)
            if self._glowing and self.touch is not None and self.touch.glow is not None:
                self.touch.glow(painter, self.rect())


class Layer:
    """Sprites stacked in the order in which they are put. `sweep` ends a drawing."""

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        self.root = QGraphicsRectItem(parent)
        self.root.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self._shown: dict[Hashable, Sprite] = {}
        self._put: dict[Hashable, Sprite] = {}

    def put(
        self,
        key: Hashable,
        box: QRectF,
        shown: Look,
        touch: Touch | None = None,
        *,
        cached: bool = True,
    ) -> Sprite:
        """Large plain areas are quicker to paint than to keep: put those with `cached=False`."""
        sprite = self._shown.pop(key, None)
        if sprite is None:
            sprite = Sprite(self.root, key)
            if cached and shown is not BLANK:
                sprite.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        else:
            sprite.came_from = sprite.box
        sprite.place(box, len(self._put))
        sprite.show_as(shown)
        sprite.touch = touch
        self._put[key] = sprite
        return sprite

    def sweep(self) -> None:
        for sprite in self._shown.values():
            sprite.touch = None
            if (scene := sprite.scene()) is not None:
                scene.removeItem(sprite)
        self._shown, self._put = self._put, {}

    def clip_to(self, box: QRectF) -> None:
        self.root.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.root.setPen(Qt.PenStyle.NoPen)
        self.root.setRect(box)

    def get(self, key: Hashable) -> Sprite | None:
        return self._shown.get(key)

    def __iter__(self) -> Iterator[Sprite]:
        return iter(self._shown.values())
