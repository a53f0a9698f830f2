"""Every entry so far with the points that it gave, and the way to mend any of them."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from tablekeep.core.i18n import _, signed
from tablekeep.scorekeeper.sheet import AnySheet, Row
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import button, column, row, scroll_by_finger
from tablekeep_ui.sheet.boards import track_marks
from tablekeep_ui.sheet.marks import Mark
from tablekeep_ui.table import ink

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PAD, _GAIN, _GAIN_HEIGHT, _LEAST_LINE = 10, 60, 24, 130
_NARROWEST = 298  # the least width that the page gives the list


class _Entries(QAbstractListModel):
    def __init__(self, sheet: AnySheet, parent: QWidget) -> None:
        super().__init__(parent)
        self._sheet = sheet
        self.rows: Sequence[Row[Any, Any]] = ()
        self.marks: Sequence[Mark] = ()

    def refresh(self) -> bool:
        """Whether the last row is another than before."""
        rows, old = list(self._sheet.rows), self.rows
        self.beginResetModel()
        self.rows, self.marks = rows, track_marks(self._sheet)
        self.endResetModel()
        return [each.entry for each in rows[-1:]] != [each.entry for each in old[-1:]] or (
            len(rows) > len(old) and all(a is b for a, b in zip(rows, old, strict=False))
        )

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        shown = self.rows[index.row()]
        pairs = zip(shown.tracks, shown.gains, strict=True)
        gains = [f"{track.name} {signed(gain)}" for track, gain in pairs if gain]
        words = (
            self.who(shown),
            shown.told.text,
            shown.problem or shown.clash or shown.told.detail,
            *gains,
        )
        return ", ".join(filter(None, words))

    def who(self, shown: Row[Any, Any]) -> str:
        """The player's name, unless the entry's own words have it."""
        seat = shown.told.seat
        name = "" if seat is None else self._sheet.names[seat]
        return "" if name in shown.told.text else name


class _Painter(QStyledItemDelegate):
    def __init__(self, entries: _Entries, view: QListView) -> None:
        super().__init__(view)
        self._entries, self._view = entries, view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        shown, wide = self._entries.rows[index.row()], self._view.viewport().width()
        room = wide / theme.appearance().text_scale - 2 * _PAD
        gains = sum(map(bool, shown.gains))
        is_beside = _is_beside(gains, room)
        tall = ink.paragraphs_height(self._words(shown), room - _GAIN * is_beside)
        if not is_beside:
            tall += _GAIN_HEIGHT * -(-gains // max(1, int(room // _GAIN)))
        return QSize(wide, theme.grown(max(44, tall + 14)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        shown, box = self._entries.rows[index.row()], QRectF(option.rect).adjusted(0, 1, 0, -1)
        is_chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        edge = theme.ACCENT if is_chosen else theme.WARNING if shown.problem or shown.clash else ""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ink.plate(painter, box, theme.PROMPT if is_chosen else theme.WELL, 9, edge, 2)
        with ink.scaled(painter, box, theme.appearance().text_scale) as inside, ink.exactly():
            self._paint_entry(painter, ink.inset(inside, _PAD, 7), shown)

    def _paint_entry(self, painter: QPainter, box: QRectF, shown: Row[Any, Any]) -> None:
        pairs = zip(self._entries.marks, shown.gains, strict=True)
        gains = [(mark, gain) for mark, gain in pairs if gain]
        words = self._words(shown)
        if _is_beside(len(gains), box.width()):
            ink.draw_paragraphs(painter, box.adjusted(0, 0, -_GAIN, 0), words)
            place = QRectF(box.right() - _GAIN + 6, box.center().y() - 12, _GAIN, _GAIN_HEIGHT)
            _paint_gain(painter, place, *gains[0])
        else:
            top = box.top() + ink.draw_paragraphs(painter, box, words)
            for number, gain in enumerate(gains):
                down, across = divmod(number, max(1, int(box.width() // _GAIN)))
                place = QRectF(box.left(), top, _GAIN, _GAIN_HEIGHT)
                _paint_gain(painter, place.translated(across * _GAIN, down * _GAIN_HEIGHT), *gain)

    def _words(self, shown: Row[Any, Any]) -> list[ink.Line]:
        who = self._entries.who(shown)
        text = _("{name}: {entry}").format(name=who, entry=shown.told.text) if who else ""
        first = ink.text(text or shown.told.text, 14, bold=True)
        if shown.problem:
            why = _("Does not count. {reason}").format(reason=shown.problem)
            return [first, ink.text(why, 12, theme.WARNING)]
        why = _("Clash: {reason} It still counts.").format(reason=shown.clash)
        clash = [ink.text(why, 12, theme.WARNING)] if shown.clash else []
        return [
            first,
            *clash,
            *(ink.text(line, 12, theme.DIM) for line in shown.told.detail.splitlines()),
        ]


def _is_beside(gains: int, room: float) -> bool:
    """A lone gain stands beside the words, unless that leaves them a word or two to a line."""
    return gains == 1 and room - _GAIN >= _LEAST_LINE


def _paint_gain(painter: QPainter, box: QRectF, mark: Mark, gain: int) -> None:
    mark.paint(painter, QRectF(box.left(), box.center().y() - 9, 18, 18))
    ink.draw(painter, box.adjusted(22, 0, -6, 0), ink.text(signed(gain), 15, bold=True))


class _View(QListView):
    def __init__(self, keys: dict[int, Callable[[], object]]) -> None:
        self._keys = keys
        super().__init__()
        self.setAccessibleName(_("Entries"))
        self.setStyleSheet(f"""
            QListView {{ background: transparent; border: 2px solid transparent; outline: none; }}
            QListView:focus {{ border-color: {theme.TEXT}; border-radius: 10px; }}
        """)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()  # it keeps its room, or the rows would wrap anew
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda low, high: bar.setEnabled(high > low))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        scroll_by_finger(self)

    def event(self, event: QEvent) -> bool:
        is_offer = event.type() == QEvent.Type.ShortcutOverride
        if is_offer and isinstance(event, QKeyEvent) and event.key() in self._keys:
            event.accept()  # or the pad's own Enter would take it
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in self._keys:
            self._keys[event.key()]()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            hint = _("Entries are listed here. Tap any of them later to correct it.")
            box = ink.inset(QRectF(self.viewport().rect()), 24, 40)
            with QPainter(self.viewport()) as painter:
                ink.draw_wrapped(
                    painter, box, ink.text(hint, theme.grown(14), theme.DIM), ink.CENTRE
                )


class EntryList(QWidget):
    correction_wanted = Signal(int)  # each carries the row
    insertion_wanted = Signal(int)
    removal_wanted = Signal(int)

    def __init__(self, sheet: AnySheet) -> None:
        super().__init__()
        correct = button(_("Correct"), lambda: self.correction_wanted.emit(self._chosen), "primary")
        insert = button(_("Insert above"), lambda: self.insertion_wanted.emit(self._chosen))
        remove = button(_("Remove"), lambda: self.removal_wanted.emit(self._chosen))
        self._buttons = (correct, insert, remove)
        for each in self._buttons:
            each.setStyleSheet("padding: 0 8px; min-height: 42px;")
        keys = Qt.Key
        self._view = _View(
            {
                keys.Key_Return: correct.click,
                keys.Key_Enter: correct.click,
                keys.Key_Insert: insert.click,
                keys.Key_Delete: remove.click,
            }
        )
        self._entries = _Entries(sheet, self)
        self._view.setModel(self._entries)
        self._view.setItemDelegate(_Painter(self._entries, self._view))
        self._view.selectionModel().selectionChanged.connect(self._enable_buttons)
        self._view.doubleClicked.connect(correct.click)
        # Larger text or a wordier language puts the longest of them on a row of its own.
        is_tight = sum(each.sizeHint().width() + 6 for each in self._buttons) > _NARROWEST
        rows = [(correct, remove), (insert,)] if is_tight else [self._buttons]
        self.setLayout(column(self._view, *(row(*each, gap=6) for each in rows), gap=6))
        self.setFocusProxy(self._view)
        self._enable_buttons()

    def present(self) -> None:
        bar = self._view.verticalScrollBar()
        scrolled = bar.value()
        has_grown = self._entries.refresh()
        self._view.doItemsLayout()
        bar.setValue(bar.maximum() if has_grown else scrolled)
        self._enable_buttons()

    def choose(self, index: int) -> None:
        self._view.setCurrentIndex(self._entries.index(index))

    def in_words(self, index: int) -> str:
        return str(self._entries.index(index).data() or "")

    def show_foot(self) -> None:
        self._view.scrollToBottom()

    @property
    def _chosen(self) -> int:
        return self._view.currentIndex().row()

    def _enable_buttons(self) -> None:
        for each in self._buttons:
            each.setEnabled(self._view.selectionModel().hasSelection())
