"""A list to tick off while setting up the cardboard game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QLabel, QWidget

from tablekeep.core.i18n import _
from tablekeep.core.rulebook import Words, spoken
from tablekeep_ui import art, theme
from tablekeep_ui.kit.widgets import STRETCH, button, column, label, row
from tablekeep_ui.reference.prose import prose
from tablekeep_ui.table import ink


class Tick(QCheckBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFixedSize(theme.grown(34), theme.grown(34))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        box = ink.inset(whole, 5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked():
                ink.plate(painter, box, theme.ACCENT, 6)
                art.draw(painter, "ui/check", ink.inset(box, 3), theme.ON_ACCENT)
            else:
                ink.plate(painter, box, "", 6, theme.DIM, 2)
            if self.hasFocus():
                ink.plate(painter, whole, "", 9, theme.TEXT, 2)


class _Line(QFrame):
    """A finger may hit the words as well as the box."""

    def __init__(self, tick: Tick, words: QLabel) -> None:
        super().__init__()
        self._tick = tick
        self.setProperty("kind", "well")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        layout = row(tick, words, margins=(10, 8))
        layout.setStretchFactor(words, 1)
        self.setLayout(layout)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.rect().contains(event.position().toPoint()):
            self._tick.toggle()


class ChecklistView(QWidget):
    def __init__(
        self, items: Sequence[Words], done: set[int], follow: Callable[[str], object]
    ) -> None:
        """`done` is kept up to date, so the ticks outlast the page."""
        super().__init__()
        self._done = done
        self._ticks = [Tick(spoken(words)) for words in items]
        self._count = label("", 14, "accent", bold=True)
        lines = []
        for index, (tick, words) in enumerate(zip(self._ticks, items, strict=True)):
            tick.setChecked(index in done)
            tick.toggled.connect(partial(self._note, index))
            lines.append(_Line(tick, prose(words, follow, 15)))
        foot = row(self._count, STRETCH, button(_("Clear the ticks"), self._clear))
        self.setLayout(column(*lines, 4, foot, gap=6))
        self._recount()

    def _note(self, index: int, is_done: bool) -> None:
        (self._done.add if is_done else self._done.discard)(index)
        self._recount()

    def _clear(self) -> None:
        for tick in self._ticks:
            tick.setChecked(False)

    def _recount(self) -> None:
        done, steps = len(self._done), len(self._ticks)
        text = _("Ready to play!") if done == steps else _("{done} of {steps} done")
        self._count.setText(text.format(done=done, steps=steps))
