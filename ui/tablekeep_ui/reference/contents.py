"""The list beside the page: the table of contents or, during a search, what it found."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tablekeep.core.i18n import _
from tablekeep.core.rulebook import Entry, Picture
from tablekeep.reference.book import Book
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import scroll_by_finger
from tablekeep_ui.reference.drawings import Drawing
from tablekeep_ui.table import ink

_Index = QModelIndex | QPersistentModelIndex
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
_PAD = 7


class Contents(QListWidget):
    browsed = Signal(str)  # an entry was reached by the arrow keys or the pointer
    chosen = Signal()  # and now it is to be read

    def __init__(self, draw: Callable[[Picture], Drawing]) -> None:
        super().__init__()
        self.draw = draw
        self.entries: list[Entry] = []
        self.is_found = False  # these are the results of a search
        self.setProperty("kind", "clear")
        self.setAccessibleName(_("Contents"))
        self.setItemDelegate(_Row(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_by_finger(self)
        self.currentRowChanged.connect(lambda at: self.browsed.emit(self.entries[at].id))

    def show_book(self, book: Book, current: Entry) -> None:
        """Every chapter, and the entries of the one that is being read."""
        entries = []
        for chapter in book.chapters:
            entries.append(chapter)
            entries += book.contents[chapter.id] if chapter.id == current.chapter else []
        self._fill(entries, current, is_found=False)

    def show_found(self, found: Sequence[Entry], current: Entry) -> None:
        self._fill(found, current, is_found=True)

    def step(self, by: int) -> None:
        if self.entries:
            self.setCurrentRow(max(0, min(self.currentRow() + by, len(self.entries) - 1)))

    def _fill(self, entries: Iterable[Entry], current: Entry, *, is_found: bool) -> None:
        self.blockSignals(True)
        if (listed := list(entries)) != self.entries or is_found != self.is_found:
            self.clear()
            self.entries, self.is_found = listed, is_found
            for entry in listed:
                self.addItem(QListWidgetItem(entry.title))
        self.setCurrentRow(listed.index(current) if current in listed else -1)
        self.blockSignals(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Right):
            self.chosen.emit()
        else:
            super().keyPressEvent(event)


class _Row(QStyledItemDelegate):
    """A chapter or a result has its picture. An entry of a chapter stands indented below it."""

    def __init__(self, contents: Contents) -> None:
        super().__init__(contents)
        self._list = contents

    def _is_major(self, entry: Entry) -> bool:
        return self._list.is_found or entry.id == entry.chapter

    def _room_for_words(self, row: QRect) -> QRect:
        return row.adjusted(theme.grown(30) + 2 * _PAD + 2, _PAD, -_PAD, -_PAD)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        entry = self._list.entries[index.row()]
        wide = self._list.width() - self._list.verticalScrollBar().sizeHint().width()
        room = self._room_for_words(QRect(0, 0, wide, 1000))
        metrics = QFontMetrics(theme.font(14, self._is_major(entry)))
        tall = metrics.boundingRect(room, _WRAPPED, entry.title).height()
        return QSize(wide, max(tall, theme.grown(30) * self._is_major(entry)) + 2 * _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        entry, box = self._list.entries[index.row()], QRectF(option.rect)
        is_current = bool(option.state & QStyle.StateFlag.State_Selected)
        is_major = self._is_major(entry)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = theme.TEXT if option.state & QStyle.StateFlag.State_HasFocus else ""
        ink.plate(painter, box, theme.PROMPT if is_current else "", 8, edge, 2)
        side = theme.grown(30)
        picture = QRectF(box.left() + _PAD, box.center().y() - side / 2, side, side)
        if is_major and entry.picture:
            self._list.draw(entry.picture).paint(painter, picture)
        elif not is_major:
            thread = QRectF(picture.center().x() - 1, box.top(), 2, box.height())
            painter.fillRect(thread, theme.colour(theme.ACCENT if is_current else theme.LINE))
        painter.setFont(theme.font(14, is_major))
        usual = theme.TEXT if is_major else theme.SOFT
        painter.setPen(theme.colour(theme.ACCENT if is_current else usual))
        painter.drawText(self._room_for_words(option.rect), _WRAPPED, entry.title)
        painter.restore()
