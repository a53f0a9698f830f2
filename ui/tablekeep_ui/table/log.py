"""The log: newest at the bottom, with what happened since your turn brought out."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from tablekeep.core.game import LogEntry
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_row
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.models import LogModel
from tablekeep_ui.table.sprites import Layer, Look, Touch, look

_INDENT = 22
_ROW = 44  # about an entry's height: how far a drag goes to scroll by one


def width(usual: float) -> int:
    """Of the log's column. Half of the growth of its text comes from the board."""
    return round((usual + theme.grown(usual)) / 2)


def _lines(entry: LogEntry, fresh: bool) -> tuple[ink.Line, ink.Line]:
    return (
        ink.text(entry.text, 12, theme.TEXT if fresh else theme.SOFT),
        ink.text(entry.detail, 11, theme.DIM) if entry.detail else (),
    )


def _paint_entry(painter: QPainter, box: QRectF, entry: LogEntry, fresh: bool, mark: Look) -> None:
    mark(painter, QRectF(1, 1, 15, 15))
    body = box.adjusted(_INDENT, 0, 0, 0)
    for line in _lines(entry, fresh):
        body.setTop(body.top() + ink.draw_wrapped(painter, body, line))


def _paint_heading(painter: QPainter, box: QRectF, words: str, colour: str) -> None:
    line = ink.text(words, 11, colour, True)
    ink.draw_wrapped(painter, box.translated(0, 1.5), line)
    left = ink.width(line) + 8
    ink.plate(painter, QRectF(left, 9, max(0, box.width() - left), 1), theme.LINE, 0)


def _heading(key: str, words: str, colour: str, room: float) -> tuple[str, float, Look]:
    tall = ink.wrapped_height(ink.text(words, 11, colour, True), room) + 7
    return key, tall, look(_paint_heading, words, colour)


class LogPanel:
    def __init__(self, model: LogModel, parent: QGraphicsItem, redraw: Callable[[], None]) -> None:
        self._model = model
        self._redraw = redraw
        self._frame = Layer(parent)
        self._rows = Layer(parent)
        self._hidden = 0.0  # how many of the newest entries are scrolled out of sight
        self._at_start = True
        model.rowsInserted.connect(self._show_newest)
        model.modelReset.connect(self._show_newest)

    def _show_newest(self) -> None:
        self._hidden = 0

    def _scroll(self, entries: float) -> None:
        if entries < 0 or not self._at_start:
            self._hidden = max(0, min(self._hidden + entries, self._model.rowCount() - 1))
            self._redraw()

    def draw(self, box: QRectF, viewer: int | None, marks: Sequence[Look]) -> None:
        touch = Touch(
            _("Log"),
            drag=lambda at, step: self._scroll(step.y() / _ROW),
            wheel=lambda at, notches: self._scroll(notches),
            glow=None,
        )
        frame = Magnified(self._frame)
        box = frame.small(box)
        frame.put("panel", box, look(ink.plate, theme.PANEL, 10), touch, cached=False)
        head = QRectF(box.left() + 12, box.top() + 5, box.width() - 18, 26)
        unseen = self._put_entries(box.adjusted(11, 35, -9, -4), viewer, marks)
        title = ink.text(_("Log"), 12, theme.DIM, True)
        if unseen:
            title = ink.text(_("{n} more new").format(n=unseen), 11, theme.ACCENT, True)
        earlier = Button(_("Earlier"), lambda: self._scroll(3), enabled=not self._at_start)
        later = Button(_("Later"), lambda: self._scroll(-3), enabled=self._hidden >= 1)
        longest = ink.width(ink.text(_("{n} more new").format(n=9), 11, bold=True))
        if earlier.width() + later.width() + longest + 10 > head.width():
            earlier = earlier._replace(icon="ui/chevron-up", worded=False)
            later = later._replace(icon="ui/chevron-down", worded=False)
        is_empty = not self._model.entries
        if is_empty:
            note = ink.text(_("Each move will be listed here."), 12, theme.DIM)
            frame.put("empty", box.adjusted(12, 35, -9, -4), look(ink.draw_wrapped, note))
        taken = put_row(frame, head, [] if is_empty else [earlier, later])
        frame.put("title", head.adjusted(0, 0, -taken - 4, 0), look(ink.draw, title))
        self._frame.sweep()
        self._rows.sweep()

    def _put_entries(self, area: QRectF, viewer: int | None, marks: Sequence[Look]) -> int:
        """Returns how many entries since the viewer's turn lie above those shown."""
        entries = self._model.entries
        last_own = -1 if viewer is None else last_turn_of(entries, viewer)
        rows: list[tuple[object, float, Look]] = []
        used = 0.0
        index = len(entries) - 1 - int(self._hidden)
        while index >= 0:
            entry = entries[index]
            added = []
            if (
                index == last_own
                and any(later.seat is not None for later in entries[index + 1 :])
                and rows
            ):
                added.append(_heading("since", _("Since your turn"), theme.ACCENT, area.width()))
            if entry.seat is None:
                added.append(_heading(str(index), entry.text, theme.DIM, area.width()))
            else:
                fresh = index > last_own or index == len(entries) - 1
                lines = _lines(entry, fresh)
                tall = sum(ink.wrapped_height(line, area.width() - _INDENT) for line in lines) + 7
                added.append(
                    (str(index), tall, look(_paint_entry, entry, fresh, marks[entry.seat]))
                )
            used += sum(row[1] for row in added)
            if used > area.height() + 5 and rows:
                break
            rows += added
            index -= 1
        self._at_start = index < 0
        layer = Magnified(self._rows)
        self._rows.clip_to(layer.large(area))
        y = area.top()
        for key, tall, shown in reversed(rows):
            layer.put(key, QRectF(area.left(), round(y), area.width(), tall), shown)
            y += tall
        return max(0, index - last_own) if last_own >= 0 else 0


def last_turn_of(entries: Sequence[LogEntry], seat: int) -> int:
    """The index of the last entry from one of this seat's own turns, or -1."""
    latest_first = reversed(range(len(entries)))
    return next((n for n in latest_first if entries[n].seat == seat and not entries[n].aside), -1)
