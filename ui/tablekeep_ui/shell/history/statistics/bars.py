"""A chart of labelled bars, of which it shows as many as fit."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep_ui import theme
from tablekeep_ui.shell.history.rows import draw_line
from tablekeep_ui.shell.history.statistics.report import Bar

MOST = 16  # bars, on the tallest screen

_LEAST_HEIGHT, _GREATEST_HEIGHT = 44, 64  # of a bar with its label
_KEY = 30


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
        room = QRectF(self.rect()).adjusted(0, _KEY if self._key else 0, 0, 0)
        bars = self.bars[: max(0, int(room.height() // _LEAST_HEIGHT))]
        if not bars:
            return
        height = min(_GREATEST_HEIGHT, room.height() / len(bars))
        values = [0, *(bar.parts[0] for bar in bars)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_key(painter)
            for number, bar in enumerate(bars):
                line = QRectF(0, room.top() + number * height, room.width(), 22)
                self._paint_words(painter, line, bar)
                track = QRectF(0, line.bottom() + 2, room.width(), (height - 24) * 0.55)
                if self._key:
                    _paint_shares(painter, track, bar.parts)
                else:
                    _paint_length(painter, track, bar.parts[0], min(values), max(values))

    def _paint_key(self, painter: QPainter) -> None:
        left = 0.0
        for word, colour in zip(self._key, _share_colours(), strict=False):
            painter.fillPath(_rounded(QRectF(left, 4, 12, 12)), theme.colour(colour))
            left += 34 + draw_line(painter, QRectF(left + 18, 0, 120, 20), word, 13, theme.DIM)

    def _paint_words(self, painter: QPainter, line: QRectF, bar: Bar) -> None:
        painter.setFont(theme.font(14, bold=True))
        painter.setPen(theme.colour(theme.TEXT))
        painter.drawText(
            line, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, bar.text
        )
        taken = painter.fontMetrics().horizontalAdvance(bar.text) + 12
        draw_line(painter, line.adjusted(0, 0, -taken, 0), bar.label, 14, theme.TEXT)


def _share_colours() -> tuple[str, ...]:
    return theme.GOOD, theme.RAISED_HOVER, theme.WARNING


def _rounded(box: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, 5, 5)
    return path


def _paint_length(painter: QPainter, track: QRectF, value: float, low: float, high: float) -> None:
    """From nought, which lies further right if any value is negative."""
    painter.fillPath(_rounded(track), theme.colour(theme.WELL))
    if value:
        scale = track.width() / (high - low)
        left = (min(value, 0) - low) * scale
        bar = QRectF(left, track.top(), max(3, abs(value) * scale), track.height())
        painter.fillPath(_rounded(bar), theme.colour(theme.ACCENT))


def _paint_shares(painter: QPainter, track: QRectF, parts: Sequence[float]) -> None:
    gap, left = 3, 0.0
    for part, colour in zip(parts, _share_colours(), strict=True):
        width = (track.width() + gap) * part / sum(parts)
        if part:
            piece = QRectF(left, track.top(), max(2, width - gap), track.height())
            painter.fillPath(_rounded(piece), theme.colour(colour))
        left += width
