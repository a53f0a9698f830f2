"""The plain sheet's grid: a model of its rows, and a view that takes sums as they are typed."""

import re
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QHeaderView,
    QTableView,
    QWidget,
)

from tablekeep.core.i18n import _
from tablekeep.scorekeeper.plain import LONGEST_LABEL, End, PlainEntry, Points, Position, row_label
from tablekeep_ui import theme
from tablekeep_ui.sheet.desk import Desk
from tablekeep_ui.sheet.marks import initial_mark
from tablekeep_ui.sheet.track_card import figure, paint_track
from tablekeep_ui.shell.widgets import scroll_by_finger, shorten
from tablekeep_ui.table import ink

Index = QModelIndex | QPersistentModelIndex
PlainDesk = Desk[Position, PlainEntry]
_Role = Qt.ItemDataRole
_TERM = re.compile(r"[+-]?\d+")
_LABEL_WIDTH, _LEAST_WIDTH = 170, 104

ERASE = "\b"


class Rows(QAbstractTableModel):
    """A column of names and one for each player. The last row is always an empty one."""

    def __init__(self, desk: PlainDesk) -> None:
        super().__init__()
        self._desk = desk
        self.places: list[int] = []  # of the rows, among the sheet's entries
        self.typed: tuple[int, int, str] | None = None  # a row, a column, and the sum so far

    def refresh(self) -> None:
        """Rows come and go at the foot, so that the view keeps its place."""
        entries, old = self._desk.sheet.entries, len(self.places)
        places = [index for index, entry in enumerate(entries) if isinstance(entry, Points)]
        if len(places) > old:
            self.beginInsertRows(QModelIndex(), old + 1, len(places))
            self.places = places
            self.endInsertRows()
        elif len(places) < old:
            self.beginRemoveRows(QModelIndex(), len(places) + 1, old)
            self.places = places
            self.endRemoveRows()
        self.places = places
        self.dataChanged.emit(self.index(0, 0), self.index(len(places), len(self._desk.names)))
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self._desk.names))

    def entry(self, row: int) -> Points:
        entries = self._desk.sheet.entries
        found = entries[self.places[row]] if row < len(self.places) else None
        blank = (None,) * len(self._desk.names)
        if not isinstance(found, Points):
            return Points(blank)
        return Points((*found.points, *blank)[: len(blank)], found.label)

    def put(self, row: int, entry: Points, *, joined: bool = False) -> bool:
        if row < len(self.places):
            return self._desk.put(self.places[row], self.places[row] + 1, [entry], joined=joined)
        if entry == self.entry(row):
            return True
        entries = self._desk.sheet.entries
        foot = next((n for n, each in enumerate(entries) if isinstance(each, End)), len(entries))
        return self._desk.put(foot, foot, [entry])

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.places) + 1

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._desk.names) + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        usual = super().flags(index)
        return usual if index.column() else usual | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (_("Row"), *self._desk.names)[section]
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        entry = self.entry(row)
        match role:
            case _Role.DisplayRole if not column:
                return row_label(entry, row)
            case _Role.DisplayRole if self.typed and self.typed[:2] == (row, column):
                return self.typed[2].replace("-", "−")
            case _Role.DisplayRole:
                points = entry.points[column - 1]
                return "" if points is None else figure(points)
            case _Role.AccessibleTextRole if column:
                name, shown = self._desk.names[column - 1], self.data(index) or _("empty")
                return f"{row_label(entry, row)}, {name}: {shown}"
            case _Role.EditRole:
                return entry.label
            case _Role.FontRole:
                return theme.font(26 if column else 16, bold=bool(column or entry.label))
            case _Role.ForegroundRole if not (column or entry.label):
                return theme.colour(theme.DIM)
            case _Role.TextAlignmentRole if column:
                return Qt.AlignmentFlag.AlignCenter
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        label = shorten(str(value), LONGEST_LABEL)
        return self.put(index.row(), Points(self.entry(index.row()).points, label))


class _Totals(QHeaderView):
    def __init__(self, desk: PlainDesk) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._desk = desk
        self.setFixedHeight(theme.grown(48) + 48)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, theme.colour(theme.PANEL))
        box = QRectF(rect).adjusted(2, 0, -2, -6)
        if not section:
            ink.draw(painter, ink.inset(box, 10), ink.title(_("Total"), 22))
            return
        track = self._desk.sheet.tracks[section - 1]
        ink.plate(painter, box, theme.RAISED, 12)
        paint_track(painter, ink.inset(box, 6), track, initial_mark(track.name, section - 1))


class Grid(QTableView):
    def __init__(self, desk: PlainDesk) -> None:
        super().__init__()
        self._desk, self.rows = desk, Rows(desk)
        self.rows.setParent(self)
        self._is_typing = False
        self._is_fraction = False  # the rest of its digits must not make a number of their own
        self._has_written = False  # for the sum that is being typed
        self.setModel(self.rows)
        self.setHorizontalHeader(_Totals(desk))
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

    def go_to(self, row: int, column: int = 1) -> None:
        self.setCurrentIndex(self.rows.index(min(row, self.rows.rowCount() - 1), column))

    def take(self, sign: str) -> None:
        """A digit, a plus, a minus or `ERASE`. The first digit replaces what the cell held."""
        self._is_fraction = False
        if self.currentIndex().column() < 1:
            self.go_to(max(0, self.currentIndex().row()))
        row, column = self.currentIndex().row(), self.currentIndex().column()
        entry, before = self.rows.entry(row), self.rows.typed
        points = list(entry.points)
        if before is None:
            self._has_written = False
            is_kept = not sign.isdigit() and points[column - 1] is not None
            typed = str(points[column - 1]) if is_kept else ""
        else:
            typed = before[2]
        if sign == ERASE:
            typed = typed[:-1]
        else:
            typed = (typed if sign.isdigit() else typed.rstrip("+-")) + sign
        terms = [int(term) for term in _TERM.findall(typed)]
        points[column - 1] = sum(terms) if terms else None
        self.rows.typed, self._is_typing = (row, column, typed[-200:]), True
        changed = Points(tuple(points), entry.label)
        if changed != entry:
            if self.rows.put(row, changed, joined=self._has_written):
                self._has_written = True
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
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if self._is_fraction and (is_enter or sign.isdigit()):
            self._is_fraction = not is_enter  # Enter stays in the cell, for another try
        elif is_enter:
            if self.state() != QAbstractItemView.State.EditingState:  # see `closeEditor`
                self.advance()
        elif is_cell and event.key() == Qt.Key.Key_Backspace:
            self.take(ERASE)
        elif is_cell and event.key() == Qt.Key.Key_Delete:
            self._clear()
        elif is_cell and len(sign) == 1 and sign in "0123456789+-":
            self.take(sign)
        elif is_cell and sign.isalpha():  # a word can only be the row's name
            self.go_to(self.currentIndex().row(), 0)
            super().keyPressEvent(event)
        elif is_cell and sign in (".", ","):
            self._clear()
            self._is_fraction = True
            self._desk.refuse(
                _("This sheet takes whole points, with no point or comma. Double any halves.")
            )
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:  # by Enter
            self.advance()

    def resizeEvent(self, event: QResizeEvent) -> None:
        seats = self.rows.columnCount() - 1
        each = max(_LEAST_WIDTH, min(300, (event.size().width() - _LABEL_WIDTH) // seats))
        self.setColumnWidth(0, max(_LABEL_WIDTH, event.size().width() - each * seats))
        for column in range(1, seats + 1):
            self.setColumnWidth(column, each)
        super().resizeEvent(event)

    def _clear(self) -> None:
        row, seat = self.currentIndex().row(), self.currentIndex().column() - 1
        entry = self.rows.entry(row)
        points = (*entry.points[:seat], None, *entry.points[seat + 1 :])
        self.rows.put(row, Points(points, entry.label))

    def _edit_label(self, index: QModelIndex) -> None:
        if not index.column() and self.state() != QAbstractItemView.State.EditingState:
            self.edit(index)

    def _end_sum(self) -> None:
        self._is_fraction = False
        self.rows.typed = None
        self.viewport().update()
