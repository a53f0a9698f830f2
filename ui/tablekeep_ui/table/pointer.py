"""A scene that turns the mouse, or a finger, into clicks and drags on sprites."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSceneMouseEvent, QGraphicsSceneWheelEvent

from tablekeep_ui.table.sprites import Sprite, Touch

_SLOP = 8  # a press that wanders less than this is still a click
_NOWHERE = QPointF(-1e6, -1e6)


class PointerScene(QGraphicsScene):
    def __init__(self) -> None:
        super().__init__()
        # Sprites come and go too often for an index to pay.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._pressed_at: QPointF | None = None
        self._pressed: Sprite | None = None
        self._pressed_touch: Touch | None = None
        self._dragging = False
        self.by_finger = False  # of the last press

    def point_at(self, sprite: Sprite | None) -> None:
        """The pointer is over this sprite."""

    def click(self, sprite: Sprite | None) -> None:
        """This sprite was clicked, or the bare table."""

    def begin_drag(self) -> None:
        """A press has become a drag."""

    def is_slip(self) -> bool:
        """Whether the second half of a double click would land on something not yet read."""
        return False

    def _under(self, at: QPointF) -> Iterator[tuple[Sprite, Touch]]:
        for item in self.items(at, Qt.ItemSelectionMode.IntersectsItemBoundingRect):
            if isinstance(item, Sprite) and (touch := item.touch) is not None:
                if item.isClipped() and not item.clipPath().contains(item.mapFromScene(at)):
                    continue
                if touch.contains is None or touch.contains(item.rect(), item.mapFromScene(at)):
                    yield item, touch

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
            touch.drag(at, QPointF())
        if touch and touch.hold:
            touch.hold(True)
        event.accept()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The release may never come, and what shows while held must not stay."""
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
        elif touch and touch.drag:
            if not self._dragging and (at - self._pressed_at).manhattanLength() > _SLOP:
                self._dragging = True
                self.begin_drag()
            if self._dragging:
                touch.drag(at, at - self._pressed_at)
                self._pressed_at = at

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        event.accept()
        if event.button() != Qt.MouseButton.LeftButton or self._pressed_at is None:
            return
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
