"""What a lesson taught, in a few lines: over the table at its end, and in the list."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from tablekeep.core.i18n import _
from tablekeep.lessons.shapes import Lesson
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import (
    STRETCH,
    Emblem,
    centred,
    column,
    flow,
    frame,
    label,
    row,
    scrolling,
    title,
)
from tablekeep_ui.lessons.badges import Badge


def ticked(line: str, size: int = 16, margins: tuple[int, int] = (0, 0)) -> QLayout:
    made = row(Emblem("ui/check", 20, theme.GOOD), label(line, size, wrap=True), margins=margins)
    made.setStretch(1, 1)
    return made


class Recap(QWidget):
    def __init__(
        self, lesson: Lesson, lines: Sequence[str], buttons: Sequence[QPushButton]
    ) -> None:
        super().__init__()
        self.setAccessibleName(_("Lesson finished"))
        self.setAccessibleDescription(" ".join(lines))
        name = title(_(lesson.title), 28)
        name.setWordWrap(True)
        words = column(label(_("Lesson finished"), 14, "accent", bold=True), name, gap=0)
        head = row(Badge(lesson.picture, 68, ticked=True), words, gap=16)
        head.setStretch(1, 1)
        parts = (
            head,
            frame("rule"),
            column(*map(ticked, lines), gap=12),
            4,
            flow(STRETCH, *buttons),
        )
        card = frame("panel", column(*parts, gap=16, margins=(28, 24)))
        middle = centred(card, theme.grown(720), (16, 12))
        area = scrolling(column(STRETCH, middle, STRETCH, gap=0))
        self.setLayout(column(area))
        self.setFocusProxy(buttons[-1])
        # In a small window, the way on must be in sight.
        bar = area.verticalScrollBar()
        bar.rangeChanged.connect(lambda _least, most: bar.setValue(most))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour(theme.VEIL))
