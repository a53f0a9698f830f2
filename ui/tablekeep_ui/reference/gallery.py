"""Entries as cards to pick from, in as many columns as there is room for."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from tablekeep.core.rulebook import Entry
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import STRETCH, Part, column, label, row
from tablekeep_ui.reference.drawings import Drawing, Thumbnail
from tablekeep_ui.table import ink

_GAP = 10


class EntryCard(QAbstractButton):
    def __init__(self, entry: Entry, drawing: Drawing | None, *, with_lead: bool) -> None:
        super().__init__()
        self.entry = entry
        self.setAccessibleName(entry.title)
        self.setAccessibleDescription(entry.lead)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        lines = [label(entry.title, 15 if with_lead else 14, bold=True, wrap=True)]
        if with_lead and entry.lead:
            lines.append(label(entry.lead, 13, "dim", wrap=True))
        side = theme.grown(76 if with_lead else 58)
        picture: Part = 0
        if drawing is not None:
            is_wide = drawing.width > 1.3 * drawing.height
            picture = Thumbnail(drawing, round(side * 1.4) if is_wide else side, side)
        words = column(STRETCH, *lines, STRETCH, gap=3)
        layout = row(picture, words, gap=12, margins=(12, 9))
        layout.setStretchFactor(words, 1)
        self.setLayout(layout)

    def sizeHint(self) -> QSize:
        layout = self.layout()
        return layout.sizeHint() if layout else QSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill = theme.RAISED if self.underMouse() else theme.WELL
        edge, weight = (theme.TEXT, 2) if self.hasFocus() else (theme.LINE, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink.plate(painter, QRectF(self.rect()), fill, 10, edge, weight)


class Shelf(QWidget):
    def __init__(self, cards: Sequence[EntryCard], narrowest: int) -> None:
        super().__init__()
        self._cards, self._across = cards, 0
        # No card is narrower than its longest word needs.
        needs = (card.minimumSizeHint().width() for card in cards)
        self._narrowest = max((theme.grown(narrowest), *needs))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)
        self._arrange(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(max(1, (self.width() + _GAP) // (self._narrowest + _GAP)))

    def _arrange(self, across: int) -> None:
        if across == self._across:
            return
        for index in range(max(across, self._across)):
            self._grid.setColumnStretch(index, int(index < across))
        self._across = across
        for index, card in enumerate(self._cards):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(index, across))
