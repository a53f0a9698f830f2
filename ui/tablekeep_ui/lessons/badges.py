"""A lesson's round picture, and the bar of its steps."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablekeep_ui import art, theme
from tablekeep_ui.table import ink


class Badge(QWidget):
    def __init__(self, picture: str, side: int, *, ticked: bool = False) -> None:
        super().__init__()
        self._picture, self._ticked = picture, ticked
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, side = QRectF(self.rect()), self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with theme.on_dark():  # the icons are drawn for the dark table
                ink.plate(painter, box, theme.RAISED, side / 2, theme.LINE, 1.5)
            art.draw(painter, self._picture, ink.inset(box, side * 0.19))
            if self._ticked:
                tick = QRectF(side * 0.58, side * 0.58, side * 0.42, side * 0.42)
                ink.plate(painter, tick, theme.GOOD, tick.width() / 2, theme.PANEL, 2)
                art.draw(painter, "ui/check", ink.inset(tick, tick.width() * 0.17), theme.PANEL)


class Pips(QWidget):
    """One for each step, or each lesson. Those that are done are thicker as well as lit."""

    def __init__(self, done: int = 0, total: int = 0) -> None:
        super().__init__()
        self.setFixedHeight(6)
        self.fill(done, total)

    def fill(self, done: int, total: int) -> None:
        self._done, self._total = done, total
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, box in enumerate(ink.columns(QRectF(self.rect()), self._total, 2)):
                if index < self._done:
                    ink.plate(painter, box, theme.HINT, 2)
                else:
                    ink.plate(painter, ink.inset(box, 0, 2), theme.FADED, 1)
