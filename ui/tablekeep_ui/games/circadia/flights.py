"""Cards in the air: doubles that travel, turn and flip while the real sprites wait unseen."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from tablekeep_ui.games.circadia.faces import CARD, LAND
from tablekeep_ui.games.circadia.places import Pose
from tablekeep_ui.table import ink
from tablekeep_ui.table.motion import Motion, between
from tablekeep_ui.table.sprites import Look, Sprite, look

_EASE = QEasingCurve(QEasingCurve.Type.InOutCubic)
_SHARPNESS = 1.5  # pixels to a unit of the art


@lru_cache(maxsize=64)
def _picture(paint: Callable[..., object], args: tuple[Hashable, ...], is_flat: bool) -> QPixmap:
    size = (LAND if is_flat else CARD) * _SHARPNESS
    picture = QPixmap(size.toSize())
    picture.fill(Qt.GlobalColor.transparent)
    painter = QPainter(picture)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint(painter, QRectF(picture.rect()), *args)
    painter.end()
    return picture


def _paint_double(painter: QPainter, box: QRectF, shown: Look, is_flat: bool) -> None:
    """From one picture, since drawing the art afresh at every size would cost frames."""
    picture = _picture(shown.paint, shown.args, is_flat)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(box, picture, QRectF(picture.rect()))


class _Stop(NamedTuple):
    leaves: float  # when the card sets out for it
    pose: Pose
    shown: Look


class Flight:
    """One card's journey. A leg takes one animation, and the card flips where its look changes."""

    def __init__(self, pose: Pose, shown: Look, *, waits: bool = False) -> None:
        """A card that `waits` is seen at its start until it leaves."""
        self._stops = [_Stop(-1, pose, shown)]
        self._waits = waits
        self._is_flat = pose.box.width() > pose.box.height()

    @property
    def lands(self) -> float:
        return self._stops[-1].leaves + 1

    def to(self, pose: Pose, time: float, shown: Look | None = None) -> "Flight":
        self._stops.append(_Stop(max(time, self.lands), pose, shown or self._stops[-1].shown))
        return self

    def run(self, motion: Motion, real: Sprite | None, until: float = 0) -> None:
        """The double gives way to `real` on landing, or stays `until` that time."""
        if motion.is_still:
            if real is not None:
                motion.frame(real)
            return
        start, end = self._stops[0], max(self.lands, until)
        double = motion.extra(start.pose.box, start.shown)
        double.setCacheMode(QGraphicsItem.CacheMode.NoCache)

        def show(share: float) -> None:
            time = share * end
            double.setVisible(share < 1 and (self._waits or time > self._stops[1].leaves))
            if real is not None:
                real.setOpacity(share == 1)
            self._pose(double, time)

        motion.run(show, 0, end)

    def _pose(self, double: Sprite, time: float) -> None:
        index = max(1, sum(stop.leaves <= time for stop in self._stops) - 1)
        old, new = self._stops[index - 1], self._stops[index]
        t = _EASE.valueForProgress(max(0, min(1, time - new.leaves)))
        a, b = old.pose.box, new.pose.box
        size = a.size() * (1 - t) + b.size() * t
        turned = abs(1 - 2 * t) if old.shown != new.shown else 1
        box = ink.around(between(a.center(), b.center(), t), size.width() * turned, size.height())
        # In the air it is above every card that lies still, and it lands on top of earlier ones.
        double.place(box, round(100 * (new if t else old).leaves) + 10_000 * (0 < t < 1) + 100)
        double.setTransformOriginPoint(double.rect().center())
        double.setRotation(old.pose.angle + (new.pose.angle - old.pose.angle) * t)
        double.show_as(look(_paint_double, (old if t < 0.5 else new).shown, self._is_flat))
