"""Animation, as decoration on a picture that is already right."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from tablekeep_ui.table.sprites import Layer, Look, Sprite, look

_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)
_LINGER = 2.5  # in animations: how long a passing remark stays


class Motion(QObject):
    """Runs any number of effects on one clock. `finish_now` leaves the plain picture."""

    def __init__(self, parent: QObject, stage: QGraphicsItem) -> None:
        super().__init__(parent)
        self._effects: list[Callable[[float], None]] = []
        self._passing = Layer(stage)
        self.clock = QVariantAnimation(self)
        self.clock.setStartValue(0.0)
        self.clock.setEndValue(_LINGER)
        self.clock.valueChanged.connect(self._show)
        self.clock.finished.connect(self.finish_now)

    @property
    def is_running(self) -> bool:
        return bool(self._effects)

    def start(self, milliseconds: int) -> None:
        self._passing.sweep()
        if self._effects:
            self._show(0.0)
            self.clock.setDuration(round(milliseconds * _LINGER))
            self.clock.start()

    def finish_now(self) -> None:
        self.clock.stop()
        self._show(_LINGER)
        self._effects.clear()
        self._passing.sweep()

    def _show(self, time: float) -> None:
        for effect in self._effects:
            effect(time)

    def _ease(self, effect: Callable[[float], object]) -> None:
        done = False

        def eased(time: float) -> None:
            nonlocal done
            if not done:
                done = time >= 1
                effect(1.0 if done else _EASE.valueForProgress(time))

        self._effects.append(eased)

    def glide(self, sprite: Sprite) -> None:
        """From where the sprite was in the drawing before."""
        if sprite.came_from is not None and sprite.came_from.topLeft() != sprite.box.topLeft():
            start = sprite.came_from.topLeft()
            self._ease(lambda t: sprite.setPos(_between(start, sprite.box.topLeft(), t)))

    def fly(self, sprite: Sprite, start: QPointF) -> None:
        """From a point of the scene. A double flies, since the sprite may be in a clipped area."""
        end = sprite.sceneBoundingRect()
        double = self._passing.put(object(), sprite.rect(), sprite.look)
        double.setScale(end.width() / sprite.rect().width())

        def travel(t: float) -> None:
            double.setPos(_between(start, end.center(), t) + end.topLeft() - end.center())
            double.setVisible(t < 1)
            sprite.setOpacity(1 if t == 1 else 0)

        self._ease(travel)

    def melt(self, sprite: Sprite, before: Look) -> None:
        """The sprite's earlier look melts away into its present one."""
        after = sprite.look
        self._ease(
            lambda t: sprite.show_as(after if t == 1 else look(_blend, after, before, 1 - t))
        )

    def count(self, sprite: Sprite, start: int, end: int, shown: Callable[[int], Look]) -> None:
        self._ease(lambda t: sprite.show_as(shown(round(start + (end - start) * t))))

    def remark(self, box: QRectF, shown: Look) -> None:
        """Something that rises a little, lingers and goes."""
        sprite = self._passing.put(object(), box, shown)

        def rise(time: float) -> None:
            sprite.setY(box.top() - 14 * _EASE.valueForProgress(time / _LINGER))
            sprite.setOpacity(max(0.0, min(1.0, 3 * time, 2 * (_LINGER - time))))

        self._effects.append(rise)


def _between(start: QPointF, end: QPointF, t: float) -> QPointF:
    return start + (end - start) * t


def _blend(painter: QPainter, box: QRectF, under: Look, over: Look, opacity: float) -> None:
    under(painter, box)
    painter.setOpacity(opacity)
    over(painter, box)
