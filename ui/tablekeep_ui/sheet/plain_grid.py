"""The plain sheet's grid, whose cells take sums as they are typed."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QAbstractItemView, QTableView, QWidget

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, figure
from tablekeep.history.exchange.values import read_sum
from tablekeep.scorekeeper.plain import Points
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import scroll_by_finger
from tablekeep_ui.sheet.plain_rows import PlainDesk, Rows
from tablekeep_ui.sheet.plain_totals import USUAL_WIDTH, Totals
from tablekeep_ui.table import ink

_LONGEST_SUM = 200  # letters
_LABEL_WIDTH, _NARROW_LABEL = 170, 104
_DIGITS, _OPERATORS = "0123456789", "+-×"
_OTHER_SPELLINGS = str.maketrans("*xX−=", "×××- ")

ERASE = "\b"


class _Start(NamedTuple):
    """A row as it was before the sum that is being typed."""

    entry: Points
    is_new: bool


class Grid(QTableView):
    def __init__(self, desk: PlainDesk) -> None:
        super().__init__()
        self._desk, self.rows = desk, Rows(desk)
        self.rows.setParent(self)
        self._is_typing = False
        self._is_refused = False  # until Enter
        self._has_gap = False  # a space after a number
        self._start: _Start | None = None  # once the sum has changed the sheet
        self.setModel(self.rows)
        self.setHorizontalHeader(Totals(desk))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.grown(38) + 16)
        self.setAccessibleName(_("Score sheet"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)  # or Tab could never leave the grid
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setStyleSheet(f"""
            QTableView, QHeaderView {{ background: {theme.PANEL}; border: none; outline: none; }}
            QTableView {{ selection-background-color: transparent; }}
            QTableView::item {{
                background: {theme.WELL}; border: 2px solid transparent; border-radius: 9px;
                margin: 2px; padding: 0 4px;
            }}
            QTableView::item:selected {{
                background: {theme.PROMPT}; border-color: {theme.ACCENT}; color: {theme.TEXT};
            }}
        """)
        scroll_by_finger(self)
        self.clicked.connect(self._edit_label)
        self.selectionModel().currentChanged.connect(self._end_sum)

    def present(self) -> None:
        if not self._is_typing:
            self.rows.typed = None
        self.rows.refresh()
        self._share_width()
        self.viewport().update()

    def go_to(self, row: int, column: int = 1) -> None:
        self.setCurrentIndex(self.rows.index(min(row, self.rows.rowCount() - 1), column))

    def take(self, sign: str) -> None:
        """A digit, an operator or `ERASE`. The first digit replaces what the cell held."""
        self._is_refused = self._has_gap = False
        if self.currentIndex().column() < 1:
            self.go_to(max(0, self.currentIndex().row()))
        row, column = self.currentIndex().row(), self.currentIndex().column()
        entry, before = self.rows.entry(row), self.rows.typed
        points = list(entry.points)
        if before is None:
            self._start = None
            is_kept = not sign.isdigit() and points[column - 1] is not None
            typed = _extended(str(points[column - 1]) if is_kept else "", sign)
        else:
            typed = _extended(before[2], sign)
        try:
            total = read_sum(typed.rstrip(_OPERATORS))
        except InputError as error:
            self._refuse_sum(error.cause)
            return
        points[column - 1] = None if total is None else round(total)
        if len(typed) > _LONGEST_SUM and sign in "+-" and typed[-2].isdigit():
            typed = f"{points[column - 1]}{sign}"
        self.rows.typed, self._is_typing = (row, column, typed), True
        changed, start = Points(tuple(points), entry.label), _Start(entry, self.rows.is_new(row))
        if changed != entry:
            if self.rows.put(row, changed, joined=self._start is not None):
                self._start = self._start or start
            else:
                self.rows.typed = before
        self._is_typing = False
        self.rows.refresh()

    def advance(self) -> None:
        """To the next player, and from the last to the row below."""
        row, column = max(0, self.currentIndex().row()), self.currentIndex().column() + 1
        self._end_sum()
        if column < self.rows.columnCount():
            self.go_to(row, max(1, column))
        else:
            self.go_to(row + 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_cell, sign = self.currentIndex().column() > 0, event.text()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self._is_refused:
                self._is_refused = False  # it stays in the cell, for another try
            elif self.state() != QAbstractItemView.State.EditingState:  # see `closeEditor`
                self.advance()
        elif is_cell and event.key() == Qt.Key.Key_Backspace:
            self.take(ERASE)
        elif is_cell and event.key() == Qt.Key.Key_Delete:
            self._clear()
        elif not (is_cell and len(sign) == 1 and sign.isprintable()):
            super().keyPressEvent(event)
        elif sign.isalpha() and not (self.rows.typed or self._is_refused):
            self.go_to(self.currentIndex().row(), 0)  # a word can only be the row's name
            super().keyPressEvent(event)
        elif not self._is_refused:
            self._type(sign.translate(_OTHER_SPELLINGS))

    def _type(self, sign: str) -> None:
        """No key is passed over, or 10/2 would become 102."""
        if sign.isspace():
            self._has_gap = bool(self.rows.typed and self.rows.typed[2][-1:].isdigit())
        elif sign in ".,":
            self._refuse_sum(
                _("This sheet takes whole points, with no point or comma. Double any halves.")
            )
        elif sign in _OPERATORS or (sign in _DIGITS and not self._has_gap):
            self.take(sign)
        else:
            self._refuse_sum(_("A cell takes numbers with +, − or × between them, such as 12+3×4."))

    def _refuse_sum(self, reason: str) -> None:
        """The cell gets back what it held, and the rest of the sum is not taken for a new one."""
        if self.rows.typed and self._start:
            self.rows.put_back(self.rows.typed[0], *self._start)
        self._end_sum()
        self._is_refused = True
        self._desk.refuse(reason)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:  # by Enter
            self.advance()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Like a paper pad, it is ruled to the foot."""
        super().paintEvent(event)
        last = self.rows.rowCount() - 1
        tall = self.rowHeight(last)
        first = self.rowViewportPosition(last) + tall
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, top in enumerate(range(first, self.viewport().height() - tall, tall)):
                painter.setOpacity(max(0.25, 0.6 - 0.08 * number))
                for column in range(self.rows.columnCount()):
                    left, wide = self.columnViewportPosition(column), self.columnWidth(column)
                    ink.plate(painter, ink.inset(QRectF(left, top, wide, tall), 2), theme.WELL, 9)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()
        super().resizeEvent(event)

    def _share_width(self) -> None:
        """Many players get smaller figures, and the grid scrolls only if even those do not fit."""
        seats, room = self.rows.columnCount() - 1, self.viewport().width()
        each, label = min(300, (room - _LABEL_WIDTH) // seats), _LABEL_WIDTH
        self.rows.is_narrow = each < USUAL_WIDTH
        if self.rows.is_narrow:
            cells = (points or 0 for row in self._desk.sheet.position.rows for points in row.points)
            digits = max([3, *(len(figure(points)) for points in cells)])
            label = theme.grown(_NARROW_LABEL)
            each = max((room - label) // seats, theme.grown(12) * digits + 26)
        self.setColumnWidth(0, max(label, room - each * seats))
        for column in range(1, seats + 1):
            self.setColumnWidth(column, each)

    def _clear(self) -> None:
        row, seat = self.currentIndex().row(), self.currentIndex().column() - 1
        entry = self.rows.entry(row)
        points = (*entry.points[:seat], None, *entry.points[seat + 1 :])
        self._end_sum()
        self.rows.put(row, Points(points, entry.label))

    def _edit_label(self, index: QModelIndex) -> None:
        if not index.column() and self.state() != QAbstractItemView.State.EditingState:
            self.edit(index)

    def _end_sum(self) -> None:
        self._is_refused = self._has_gap = False
        self.rows.typed = None
        self.viewport().update()


def _extended(typed: str, sign: str) -> str:
    """One operator takes the place of another, except for the minus of a negative factor."""
    if sign == ERASE:
        return typed[:-1]
    if sign.isdigit() or (sign == "-" and typed.endswith("×")):
        return typed + sign
    return typed.rstrip(_OPERATORS) + sign
