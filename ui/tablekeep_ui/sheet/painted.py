"""Parts of a pad that a game's own painters draw, and that grow with the window."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.core.sheet_rules import P
from tablekeep_ui import announcing, theme
from tablekeep_ui.sheet.desk import Desk
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import BLANK, Look, look

Room = tuple[int, int]  # the least width and height that a look is painted in, in its own units
_LARGEST = 1.7


def _paint_scaled(painter: QPainter, box: QRectF, shown: Look, room: Room) -> None:
    scale = min(box.width() / room[0], box.height() / room[1], _LARGEST)
    with ink.scaled(painter, box, scale) as inside:
        shown(painter, inside)


class Painted(QWidget):
    def __init__(self, name: str, room: Room) -> None:
        super().__init__()
        self._room, self._look = room, BLANK
        self.setAccessibleName(name)
        self.setMinimumSize(self.sizeHint() * 0.65)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_as(self, shown: Look, in_words: str) -> None:
        self._look = shown
        self.setAccessibleDescription(in_words)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(*self._room)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _paint_scaled(painter, QRectF(self.rect()), self._look, self._room)


class PaintedKey(Key):
    def __init__(
        self, name: str, on_press: Callable[[], object] | None, hotkey: str, room: Room
    ) -> None:
        super().__init__(name, on_press, hotkey=hotkey)
        self._room, self._look = room, BLANK

    def show_as(self, shown: Look, in_words: str = "", *, picked: bool | None = None) -> None:
        """A key that is told whether it is `picked` shows so, whatever a click has toggled."""
        self._look = shown
        if picked is not None:
            self.setCheckable(True)
            self.setChecked(picked)
        self.say(self.name, in_words)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        _paint_scaled(painter, box, self._look, self._room)


class Preview(Painted):
    """What the entry in the making would do, or what it still lacks."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name or _("Preview"), (480, 84))

    def say(self, title: str, detail: str = "", warning: str = "") -> None:
        in_words = " ".join(filter(None, (title, warning, detail)))
        if in_words != self.accessibleDescription() and self.isVisible():
            announcing.announce(self, in_words)
        self.show_as(look(_paint_preview, title, detail, warning), in_words)

    def foretell(self, desk: Desk[P, Any], final: P, warning: str = "") -> None:
        """Who would win in the `final` position, and how a tie would fall."""
        rules, names = desk.sheet.rules, desk.names
        ranks = rules.ranks(final, len(names))
        winners = [name for name, rank in zip(names, ranks, strict=True) if rank == 1]
        title = ngettext("{players} wins", "{players} share the win", len(winners))
        self.say(title.format(players=join_words(winners)), rules.notice(final), warning)


def _paint_preview(painter: QPainter, box: QRectF, title: str, detail: str, warning: str) -> None:
    edge = theme.WARNING if warning else theme.LINE
    ink.plate(painter, box, theme.WELL, 12, edge, 1.5)
    room = ink.inset(box, 14, 5)
    for size in range(theme.grown(16), 9, -1):
        lines = [ink.text(title, size + 2, theme.ACCENT, True)]
        lines += [ink.text(warning, size, theme.WARNING), ink.text(detail, size)]
        lines = [line for line in lines if line[0].text]
        spare = room.height() - ink.paragraphs_height(lines, room.width())
        if spare >= 0:
            break
    ink.draw_paragraphs(painter, room.translated(0, max(0, spare) / 2), lines)


def shares(layout: QBoxLayout, *parts: tuple[QWidget | QLayout, int]) -> QBoxLayout:
    """Fill a row or a column, in which each part takes its share of the room."""
    for part, share in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part, share)
        else:
            layout.addLayout(part, share)
    return layout
