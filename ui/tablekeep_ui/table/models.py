"""The log and the scores as Qt item models."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from tablekeep.core.game import LogEntry, ScoreLine

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole


def in_words(entry: LogEntry) -> str:
    return f"{entry.text}: {entry.detail}" if entry.detail else entry.text


class LogModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: Sequence[LogEntry] = ()

    def show(self, entries: Sequence[LogEntry]) -> None:
        kept = len(self.entries)
        if len(entries) > kept and entries[:kept] == self.entries:
            self.beginInsertRows(_ROOT, kept, len(entries) - 1)
            self.entries = entries
            self.endInsertRows()
        elif entries != self.entries:
            self.beginResetModel()
            self.entries = entries
            self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: _Index, role: int = _DISPLAY) -> object:
        if not index.isValid() or role != _DISPLAY:
            return None
        return in_words(self.entries[index.row()])


class ScoreModel(QAbstractTableModel):
    """A row for each source of points, and a column for each seat."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.names: Sequence[str] = ()
        self.lines: Sequence[ScoreLine] = ()

    def show(self, names: Sequence[str], lines: Sequence[ScoreLine]) -> None:
        if (names, lines) != (self.names, self.lines):
            self.beginResetModel()
            self.names, self.lines = names, lines
            self.endResetModel()

    def totals(self, rows: int) -> list[int]:
        """Each seat's points from the first `rows` lines."""
        shown = self.lines[:rows]
        return [sum(line.points[seat] for line in shown) for seat in range(len(self.names))]

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.names)

    def data(self, index: _Index, role: int = _DISPLAY) -> object:
        if not index.isValid() or role != _DISPLAY:
            return None
        return self.lines[index.row()].points[index.column()]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if role != _DISPLAY:
            return None
        across = orientation == Qt.Orientation.Horizontal
        return self.names[section] if across else self.lines[section].label
