"""A table whose cells wrap, and may hold a picture and a link."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeep.core.rulebook import Picture, Span, Table
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import label, row
from tablekeep_ui.reference.drawings import Drawing, Thumbnail
from tablekeep_ui.reference.prose import prose
from tablekeep_ui.table import ink

_ROW_GAP = 12


class TableView(QWidget):
    def __init__(
        self, table: Table, draw: Callable[[Picture], Drawing], follow: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._first_row = int(bool(table.head))
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(14, _ROW_GAP // 2 + 1, 14, _ROW_GAP // 2 + 1)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(_ROW_GAP)
        longest = dict(enumerate(map(len, table.head)))
        for x, heading in enumerate(table.head):
            grid.addWidget(label(heading, 13, "dim", bold=True, wrap=True), 0, x)
        for y, cells in enumerate(table.rows, self._first_row):
            for x, cell in enumerate(cells):
                words = prose((Span(cell.text, link=cell.link),), follow, 14)
                side = theme.grown(30)
                if cell.picture is None:
                    grid.addWidget(words, y, x)
                else:
                    both = row(Thumbnail(draw(cell.picture), side, side), words, gap=8)
                    both.setStretchFactor(words, 1)
                    grid.addLayout(both, y, x)
                length = max(map(len, cell.text.split("\n"))) + 5 * bool(cell.picture)
                longest[x] = max(longest.get(x, 0), length)
        for x, length in longest.items():
            grid.setColumnStretch(x, min(length, 48) + 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for y in range(self._first_row, self._grid.rowCount(), 2):
                cells = QRect()  # `cellRect` is empty where heights follow from widths
                for x in range(self._grid.columnCount()):
                    if item := self._grid.itemAtPosition(y, x):
                        cells |= item.geometry()
                stripe = QRectF(0, cells.top(), self.width(), cells.height())
                ink.plate(painter, ink.inset(stripe, 0, -_ROW_GAP / 2), theme.WELL, 7)
