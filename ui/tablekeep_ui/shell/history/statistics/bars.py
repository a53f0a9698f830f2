"""A chart of labelled bars, of which it shows as many as fit."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep_ui import theme
from tablekeep_ui.shell.history.rows import draw_line
from tablekeep_ui.shell.history.statistics.report import Bar
from tablekeep_ui.table import ink

MOST = 16  # bars, on the tallest screen
_LEAST_HEIGHT, _GREATEST_HEIGHT = 44, 64  # of a bar with its label
_KEY = 30
# Fill and edge. The last is hollow, since green and red may look alike.
_SHARES = ((theme.GOOD, ""), (theme.RAISED_HOVER, ""), ("", theme.WARNING))


class BarChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._key: Sequence[str] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_bars(self, name: str, bars: Sequence[Bar], key: Sequence[str] = ()) -> None:
        """With a `key`, each bar is filled by its parts' shares, in the key's order."""
        self.bars, self._key = bars, key
        self.setAccessibleName(name)
        self.setAccessibleDescription("; ".join(f"{bar.label}: {bar.text}" for bar in bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(0, theme.grown(_KEY) if self._key else 0, 0, 0)
        bars = self.bars[: max(0, int(room.height() // theme.grown(_LEAST_HEIGHT)))]
        if not bars:
            return
        height = min(theme.grown(_GREATEST_HEIGHT), room.height() / len(bars))
        values = [0, *(bar.parts[0] for bar in bars)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_key(painter)
            for number, bar in enumerate(bars):
                line = QRectF(0, room.top() + number * height, room.width(), theme.grown(22))
                self._paint_words(painter, line, bar)
                track = QRectF(
                    0, line.bottom() + 2, room.width(), (height - line.height() - 2) * 0.55
                )
                if self._key:
                    _paint_shares(painter, track, bar.parts)
                else:
                    _paint_length(painter, track, bar, min(values), max(values))

    def _paint_key(self, painter: QPainter) -> None:
        left = 0.0
        for word, (fill, edge) in zip(self._key, _SHARES, strict=False):
            line = QRectF(left + 18, 0, theme.grown(120), theme.grown(20))
            ink.plate(painter, QRectF(left, line.center().y() - 6, 12, 12), fill, 4, edge, 2)
            left += 34 + draw_line(painter, line, word, 13, theme.DIM)

    def _paint_words(self, painter: QPainter, line: QRectF, bar: Bar) -> None:
        painter.setFont(theme.font(14, bold=True))
        painter.setPen(theme.colour(theme.TEXT))
        painter.drawText(
            line, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, bar.text
        )
        taken = painter.fontMetrics().horizontalAdvance(bar.text) + 12
        draw_line(painter, line.adjusted(0, 0, -taken, 0), bar.label, 14, theme.TEXT)


def _rounded(box: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, 5, 5)
    return path


def _paint_length(painter: QPainter, track: QRectF, bar: Bar, low: float, high: float) -> None:
    """From nought, which lies further right if any value is negative."""
    painter.fillPath(_rounded(track), theme.colour(theme.WELL))
    if value := bar.parts[0]:
        scale = track.width() / (high - low)
        left = (min(value, 0) - low) * scale
        length = QRectF(left, track.top(), max(3, abs(value) * scale), track.height())
        painter.fillPath(_rounded(length), theme.colour(bar.colour))


def _paint_shares(painter: QPainter, track: QRectF, parts: Sequence[float]) -> None:
    gap, left = 3, 0.0
    for part, (fill, edge) in zip(parts, _SHARES, strict=True):
        width = (track.width() + gap) * part / sum(parts)
        if part:
            piece = QRectF(left, track.top(), max(2, width - gap), track.height())
            ink.plate(painter, piece, fill, 5, edge, 2)
        left += width
