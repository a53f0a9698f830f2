"""Animation, as decoration on a picture that is already right.

Time is counted in animations, whose length in milliseconds is the player's setting.
With reduced motion nothing moves: what has changed is framed for a moment instead.
"""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QLineF, QObject, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Look, Sprite, look

_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)
_LINGER = 2.5  # how long a passing remark stays
_HELD, _KEPT = 2.0, 7.0  # how long still marks hold the next move back, and stay if none comes


class Motion(QObject):
    """Runs any number of effects on one clock. `finish_now` leaves the plain picture."""

    def __init__(self, parent: QObject, stage: QGraphicsItem) -> None:
        super().__init__(parent)
        self._effects: list[Callable[[float], None]] = []
        self._passing = Layer(stage)
        self.length = 0.0
        self.clock = QVariantAnimation(self)
        self.clock.setStartValue(0.0)
        self.clock.setEndValue(1.0)
        self.clock.valueChanged.connect(self._show)
        self.clock.finished.connect(self.finish_now)

    @property
    def is_running(self) -> bool:
        return bool(self._effects)

    @property
    def is_still(self) -> bool:
        return theme.appearance().still

    def start(self, milliseconds: int) -> float:
        """Run the effects that have been added, and say how long they take."""
        self._passing.sweep()
        if self._effects:
            self._show(0.0)
            self.clock.setDuration(round(milliseconds * (_KEPT if self.is_still else self.length)))
            self.clock.start()
        return self.length

    def finish_now(self) -> None:
        self.clock.stop()
        self._show(1.0)
        self._effects.clear()
        self._passing.sweep()
        self.length = 0.0

    def _show(self, share: float) -> None:
        for effect in self._effects:
            effect(share * self.length)

    # What effects are made of

    def run(self, effect: Callable[[float], object], delay: float = 0, length: float = 1) -> None:
        """Call `effect` with its progress: 0 until `delay` is up, and at last with 1."""
        if self.is_still:
            return
        shown = -1.0

        def step(time: float) -> None:
            nonlocal shown
            progress = 1.0 if time >= delay + length else max(0.0, (time - delay) / length)
            if progress != shown:
                shown = progress
                effect(progress)

        self._effects.append(step)
        self.length = max(self.length, delay + length)

    def ease(self, effect: Callable[[float], object], delay: float = 0) -> None:
        self.run(lambda t: effect(t if t in (0, 1) else _EASE.valueForProgress(t)), delay)

    def extra(self, box: QRectF, shown: Look) -> Sprite:
        """A sprite above the table, in the scene's units, that goes when the motion ends."""
        return self._passing.put(object(), box, shown)

    def hold(self, sprite: Sprite) -> None:
        """Show a sprite as it is, for as long as still marks stay."""
        self._effects.append(lambda time: sprite.setVisible(time < _HELD))
        self.length = _HELD

    def frame(self, sprite: Sprite) -> None:
        """With reduced motion, mark something that has come or changed."""
        if self.is_still and not (sprite.isClipped() and sprite.clipPath().isEmpty()):
            edge = sprite.sceneTransform().map(QLineF(0, 0, 1, 0))
            size = sprite.rect().size() * edge.length()
            centre = sprite.sceneBoundingRect().center()
            box = ink.around(centre, size.width() + 8, size.height() + 8)
            corners = self.extra(box, look(_paint_corners))
            corners.setTransformOriginPoint(corners.rect().center())
            corners.setRotation(-edge.angle())
            self.hold(corners)

    # Effects

    def glide(self, sprite: Sprite, delay: float = 0) -> None:
        """From where the sprite was in the drawing before."""
        if sprite.came_from is not None and sprite.came_from.topLeft() != sprite.box.topLeft():
            start = sprite.came_from.topLeft()
            self.ease(lambda t: sprite.setPos(between(start, sprite.box.topLeft(), t)), delay)

    def fly(self, sprite: Sprite, start: QPointF, delay: float = 0) -> None:
        """From a point of the scene. A double flies, since the sprite may be in a clipped area."""
        if self.is_still:
            self.frame(sprite)
            return
        end = sprite.sceneBoundingRect()
        double = self.extra(sprite.rect(), sprite.look)
        double.setScale(end.width() / sprite.rect().width())

        def travel(t: float) -> None:
            double.setPos(between(start, end.center(), t) + end.topLeft() - end.center())
            double.setVisible(0 < t < 1)
            sprite.setOpacity(1 if t == 1 else 0)

        self.ease(travel, delay)

    def melt(self, sprite: Sprite, before: Look, delay: float = 0) -> None:
        """The sprite's earlier look melts away into its present one."""
        self.frame(sprite)
        after = sprite.look

        def blend(t: float) -> None:
            sprite.show_as(after if t == 1 else look(_blend, after, before, 1 - t))

        self.ease(blend, delay)

    def count(
        self, sprite: Sprite, start: int, end: int, shown: Callable[[int], Look], delay: float = 0
    ) -> None:
        self.frame(sprite)
        self.ease(lambda t: sprite.show_as(shown(round(start + (end - start) * t))), delay)

    def remark(self, box: QRectF, shown: Look, delay: float = 0) -> None:
        """Something that rises a little, lingers and goes."""
        sprite = self.extra(box, shown)
        if self.is_still:
            self.hold(sprite)

        def rise(t: float) -> None:
            sprite.setY(box.top() - 14 * _EASE.valueForProgress(t))
            sprite.setOpacity(min(1.0, 7 * t, 5 * (1 - t)))

        self.run(rise, delay, _LINGER)


def between(start: QPointF, end: QPointF, t: float) -> QPointF:
    return start + (end - start) * t


@theme.on_dark()
def _paint_corners(painter: QPainter, box: QRectF) -> None:
    """Pale inside dark, which stands out on any ground. A whole ring would mean the focus."""
    inner, path = ink.inset(box, 3), QPainterPath()
    arm = min(16, inner.width() * 0.3, inner.height() * 0.3)
    for x, across in ((inner.left(), arm), (inner.right(), -arm)):
        for y, down in ((inner.top(), arm), (inner.bottom(), -arm)):
            path.moveTo(x + across, y)
            path.lineTo(x, y)
            path.lineTo(x, y + down)
    for colour, weight in ((theme.CARD, 6), (theme.TEXT, 3)):
        pen = QPen(
            theme.colour(colour), weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin
        )
        painter.strokePath(path, pen)


def _blend(painter: QPainter, box: QRectF, under: Look, over: Look, opacity: float) -> None:
    under(painter, box)
    painter.setOpacity(opacity)
    over(painter, box)
