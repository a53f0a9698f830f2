"""A scene that turns the mouse, or a finger, into clicks and drags on sprites."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSceneMouseEvent, QGraphicsSceneWheelEvent

from tablekeep_ui.table.sprites import Look, Sprite, Touch

_SLOP = 8  # a press that wanders less than this is still a click
_LONG_PRESS_MS = 500
_NOWHERE = QPointF(-1e6, -1e6)


class PointerScene(QGraphicsScene):
    # F1 or a long press asks about the sprites at one spot, the topmost first. There may be none.
    explanation_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        # Sprites come and go too often for an index to pay.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._pressed_at: QPointF | None = None
        self._pressed: Sprite | None = None
        self._pressed_touch: Touch | None = None
        self._dragging = False
        self.by_finger = False  # of the last press
        # Paints a look in a sprite's place, where a picture of it may be at hand.
        self.stamp: Callable[[QPainter, QRectF, Look], object] | None = None
        self._long_press = QTimer(self, singleShot=True, interval=_LONG_PRESS_MS)
        self._long_press.timeout.connect(self._explain_pressed)

    def point_at(self, sprite: Sprite | None) -> None:
        """The pointer is over this sprite."""

    def click(self, sprite: Sprite | None) -> None:
        """This sprite was clicked, or the bare table."""

    def begin_drag(self) -> None:
        """A press has become a drag."""

    def is_slip(self) -> bool:
        """Whether the second half of a double click would land on something not yet read."""
        return False

    def sprites_at(self, at: QPointF) -> Iterator[Sprite]:
        """The topmost first, whether or not they take the pointer."""
        for item in self.items(at, Qt.ItemSelectionMode.IntersectsItemBoundingRect):
            if isinstance(item, Sprite):
                if item.isClipped() and not item.clipPath().contains(item.mapFromScene(at)):
                    continue
                contains = item.touch.contains if item.touch else None
                if contains is None or contains(item.rect(), item.mapFromScene(at)):
                    yield item

    def _under(self, at: QPointF) -> Iterator[tuple[Sprite, Touch]]:
        return ((sprite, sprite.touch) for sprite in self.sprites_at(at) if sprite.touch)

    def sprite_at(self, at: QPointF) -> Sprite | None:
        return next((sprite for sprite, _touch in self._under(at)), None)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self.by_finger = event.source() != Qt.MouseEventSource.MouseEventNotSynthesized
        at = event.scenePos()
        self._pressed_at, self._dragging = at, False
        self._pressed = self.sprite_at(at)
        touch = self._pressed_touch = self._pressed.touch if self._pressed else None
        if touch and touch.drag and not (touch.click or touch.subject):
            touch.drag(at, QPointF())  # a slider, on which the pointer may well rest
        elif not (touch and (touch.hold or touch.off)):
            self._long_press.start()
        if touch and touch.hold:
            touch.hold(True)
        event.accept()

    def _explain_pressed(self) -> None:
        """The press ends here, so that its release clicks nothing."""
        at, self._pressed_at = self._pressed_at, None
        self._pressed = self._pressed_touch = None
        if at is not None:
            self.explanation_wanted.emit(list(self.sprites_at(at)))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The release may never come, and what shows while held must not stay."""
        self._long_press.stop()
        touch, self._pressed_touch, self._pressed_at = self._pressed_touch, None, None
        if touch and touch.hold:
            touch.hold(False)
        elif touch and touch.drop and self._dragging:
            touch.drop(_NOWHERE)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if not self.is_slip():
            self.mousePressEvent(event)
        event.accept()

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        at, touch = event.scenePos(), self._pressed_touch
        if self._pressed_at is None or not event.buttons() & Qt.MouseButton.LeftButton:
            self.point_at(self.sprite_at(at))
            return
        has_wandered = (at - self._pressed_at).manhattanLength() > _SLOP
        if has_wandered:
            self._long_press.stop()
        if touch and touch.drag:
            if has_wandered and not self._dragging:
                self._dragging = True
                self.begin_drag()
            if self._dragging:
                touch.drag(at, at - self._pressed_at)
                self._pressed_at = at

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        event.accept()
        if event.button() != Qt.MouseButton.LeftButton or self._pressed_at is None:
            return
        self._long_press.stop()
        pressed, self._pressed, self._pressed_at = self._pressed, None, None
        touch, self._pressed_touch = self._pressed_touch, None
        if touch and touch.drop and self._dragging:
            touch.drop(event.scenePos())
        if touch and touch.hold:
            touch.hold(False)
        elif not self._dragging and self.sprite_at(event.scenePos()) is pressed:
            self.click(pressed)

    def wheelEvent(self, event: QGraphicsSceneWheelEvent) -> None:
        for _sprite, touch in self._under(event.scenePos()):
            if touch.wheel:
                touch.wheel(event.scenePos(), event.delta() / 120)
            break
        event.accept()
