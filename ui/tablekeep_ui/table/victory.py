"""The headline over a result, at a table and on a score sheet alike."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep_ui import art, theme
from tablekeep_ui.table import ink


@ink.exactly()
def paint_victory(painter: QPainter, box: QRectF, headline: str, size: int) -> None:
    words = ink.icon("ui/trophy", size + 2, theme.ACCENT) + ink.gap(14)
    words += ink.title(headline, size, theme.ACCENT)
    ink.draw(painter, box, words, ink.CENTRE)
    _paint_confetti(painter, box, ink.width(words))


def _paint_confetti(painter: QPainter, line: QRectF, taken: float) -> None:
    """On both sides of the words in the middle, if they leave room."""
    spray = QRectF(taken / 2 + 18, 0, line.height() * 10 / 3, line.height())
    if spray.right() <= line.width() / 2:
        for side in (1, -1):
            painter.save()
            painter.translate(line.center().x(), line.top())
            painter.scale(side, 1)
            art.draw(painter, "app/confetti", spray)
            painter.restore()
