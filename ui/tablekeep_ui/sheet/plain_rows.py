"""The plain sheet's rows, as a model for its grid."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)

from tablekeep.core.i18n import _, figure
from tablekeep.scorekeeper.plain import LONGEST_LABEL, End, PlainEntry, Points, Position, row_label
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import shorten
from tablekeep_ui.sheet.desk import Desk

Index = QModelIndex | QPersistentModelIndex
PlainDesk = Desk[Position, PlainEntry]
_Role = Qt.ItemDataRole


class Rows(QAbstractTableModel):
    """A column of names and one for each player. The last row is always an empty one."""

    def __init__(self, desk: PlainDesk) -> None:
        super().__init__()
        self._desk = desk
        self.is_narrow = False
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
        found = None if self.is_new(row) else entries[self.places[row]]
        blank = (None,) * len(self._desk.names)
        if not isinstance(found, Points):
            return Points(blank)
        return Points((*found.points, *blank)[: len(blank)], found.label)

    def is_new(self, row: int) -> bool:
        """Whether it is the empty one at the foot."""
        return row >= len(self.places)

    def put_back(self, row: int, entry: Points, was_new: bool) -> None:
        """As part of the last change, so that undo does not bring that back."""
        place = self.places[row]
        self._desk.put(place, place + 1, [] if was_new else [entry], joined=True)

    def put(self, row: int, entry: Points, *, joined: bool = False) -> bool:
        if not self.is_new(row):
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
                return figure(self.typed[2])
            case _Role.DisplayRole:
                points = entry.points[column - 1]
                return "" if points is None else figure(points)
            case _Role.AccessibleTextRole if column:
                name, shown = self._desk.names[column - 1], self.data(index) or _("empty")
                return f"{row_label(entry, row)}, {name}: {shown}"
            case _Role.EditRole:
                return entry.label
            case _Role.FontRole:
                cell, label = (18, 14) if self.is_narrow else (26, 16)
                return theme.font(cell if column else label, bold=bool(column or entry.label))
            case _Role.ForegroundRole if not (column or entry.label):
                return theme.colour(theme.DIM)
            case _Role.TextAlignmentRole if column:
                return Qt.AlignmentFlag.AlignCenter
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        label = shorten(str(value), LONGEST_LABEL)
        return self.put(index.row(), Points(self.entry(index.row()).points, label))
