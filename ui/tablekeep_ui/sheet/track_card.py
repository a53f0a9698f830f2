"""A running score, large enough to read across the table."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import figure, signed
from tablekeep.core.sheet_rules import Track
from tablekeep_ui import theme
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.marks import Mark, initial_mark
from tablekeep_ui.table import ink


def paint_track(painter: QPainter, box: QRectF, track: Track, mark: Mark, gain: int = 0) -> None:
    """The mark and the name, the points, and the note. It grows with the box."""
    scale = max(1.0, min(box.height() / 104, box.width() / 150, 1.7))
    with ink.scaled(painter, box, scale) as inside, ink.exactly():
        _paint_usual_track(painter, inside.width(), inside.height(), track, mark, gain)


def _paint_usual_track(
    painter: QPainter, wide: float, tall: float, track: Track, mark: Mark, gain: int
) -> None:
    name = ink.text(track.name, 16, bold=True)
    head = min(wide - 16 * (wide > 120), 30 + ink.width(name))  # a hotkey sits in the corner
    left = min((wide - head) / 2, wide - head - 16 * (wide > 120))
    mark.paint(painter, QRectF(left, 1, 24, 24))
    place = QRectF(left + 30, 1, head - 30, 24)
    if ink.width(name) > place.width() * 1.3:
        lines = ink.wrap(ink.text(track.name, 12, bold=True), place.width())
        fitted = [ink.cut_short(line, place.width() * 1.15) for line in lines]
        ink.draw_stack(painter, ink.inset(place, 0, -3), fitted, -3)
    else:
        ink.draw(painter, place, name)
    foot = 18 if track.note else 0
    size = max(12, min(52, round((tall - 26 - foot) * 0.9)))
    points = ink.text(figure(track.points), size, bold=True)
    if gain:
        colour = theme.GOOD if gain > 0 else theme.WARNING
        points += ink.gap(4) + ink.text(signed(gain), max(12, size // 2), colour, bold=True)
    ink.draw(painter, QRectF(0, 26, wide, tall - 26 - foot), points, ink.CENTRE)
    note = ink.text(track.note, 13, theme.DIM)
    ink.draw(painter, QRectF(0, tall - foot, wide, foot), note, ink.CENTRE)


class TrackCard(Key):
    """A key that shows a track. Make it checkable where a player is picked by it."""

    def __init__(self, on_press: Callable[[], object] | None = None, hotkey: str = "") -> None:
        super().__init__("", on_press, hotkey=hotkey)
        self.track, self._mark, self._gain = Track("", 0), initial_mark("", 0), 0
        self.setMinimumHeight(84)

    def show_track(self, track: Track, mark: Mark, gain: int = 0) -> None:
        """`gain` is what an entry has just brought, or would bring."""
        self.track, self._mark, self._gain = track, mark, gain
        self.say(track.name, f"{track.points} {track.note}".strip())

    def sizeHint(self) -> QSize:
        return QSize(150, 112)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        paint_track(painter, box, self.track, self._mark, self._gain)
