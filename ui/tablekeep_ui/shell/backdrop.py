"""A picture that fills a widget, drawn once for each size and sharp on every screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from tablekeep_ui import theme

COVER_SHAPE = 16 / 9  # of every game's cover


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
