"""A picture that fills a widget, drawn once for each size and sharp on every screen."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tablekeep_ui import art, theme

COVER_SHAPE = 16 / 9  # of every game's cover
GAME_NIGHT = "app/game-night"  # the cover of any other game


def draw_cover(painter: QPainter, name: str, box: QRectF) -> None:
    """Fill `box`, and more: the painter must clip what sticks out."""
    width = max(box.width(), box.height() * COVER_SHAPE)
    height = width / COVER_SHAPE
    # What there is to see lies right of the middle, and below the sky.
    left, top = (box.width() - width) * 0.8, (box.height() - height) * 0.64
    art.draw(painter, name, QRectF(left, top, width, height).translated(box.topLeft()))


def draw_cover_badge(painter: QPainter, name: str, box: QRectF) -> None:
    """A small square of a cover, with round corners."""
    picture = _badge(name, max(1, round(painter.deviceTransform().mapRect(box).width())))
    painter.drawPixmap(box, picture, QRectF(picture.rect()))


@lru_cache(maxsize=24)
def _badge(name: str, side: int) -> QPixmap:
    square, rounded = QPixmap(side, side), QPixmap(side, side)
    square.fill(Qt.GlobalColor.transparent)
    rounded.fill(Qt.GlobalColor.transparent)
    with QPainter(square) as painter:
        draw_cover(painter, name, QRectF(square.rect()))
    with QPainter(rounded) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(square))
        painter.drawRoundedRect(QRectF(0, 0, side, side), side / 5, side / 5)
    return rounded


class Backdrop:
    def __init__(self, colour: str, corner_radius: int = 0) -> None:
        self._colour = theme.colour(colour)
        self._radius = corner_radius
        self._picture = QPixmap()

    def forget(self) -> None:
        self._picture = QPixmap()

    def paint(self, widget: QWidget, draw: Callable[[QPainter, QRectF], None]) -> None:
        """Call from `paintEvent`. `draw` is only asked when the last picture will not do."""
        ratio, box = widget.devicePixelRatioF(), QRectF(widget.rect())
        if self._picture.size() != widget.size() * ratio:
            self._picture = QPixmap(widget.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(self._colour)
            with QPainter(self._picture) as painter:
                draw(painter, box)
        with QPainter(widget) as painter:
            # Filled with a brush, since a clip would leave the corners jagged.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, self._radius > 0)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(self._picture))
            painter.drawRoundedRect(box, self._radius, self._radius)


class Cover(QWidget):
    """As much of a cover as fits the widget's shape."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._backdrop = name, Backdrop(theme.WELL, 9)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, lambda painter, box: draw_cover(painter, self._name, box))
