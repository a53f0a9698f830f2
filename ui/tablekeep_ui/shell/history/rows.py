"""What the lists of plays and of players share: painted rows, chosen by finger or by key."""

from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractItemModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import scroll_by_finger

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
PaintRow = Callable[[QPainter, QRectF, int], None]  # is given the row's number


def draw_line(
    painter: QPainter, box: QRectF, text: str, size: int, colour: str, bold: bool = False
) -> float:
    """One line from the left of `box`, cut short if need be. Gives the width that it took."""
    painter.setFont(theme.font(size, bold))
    painter.setPen(theme.colour(colour))
    line = " ".join(text[:300].split())
    shown = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
    return painter.fontMetrics().horizontalAdvance(shown)


class _Painted(QStyledItemDelegate):
    def __init__(self, view: "RowList", paint_row: PaintRow) -> None:
        super().__init__(view)
        self._paint_row = paint_row

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box = QRectF(option.rect).adjusted(1, 1, -3, -5)
        is_chosen = QStyle.StateFlag.State_Selected in option.state
        has_focus = QStyle.StateFlag.State_HasFocus in option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = QPen(theme.colour(theme.ACCENT if has_focus else theme.DIM), 2 if has_focus else 1)
        painter.setPen(edge if is_chosen else Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(theme.RAISED if is_chosen else theme.PANEL))
        painter.drawRoundedRect(box, 12, 12)
        self._paint_row(painter, box.adjusted(10, 0, -14, 0), index.row())
        painter.restore()


class RowList(QTableView):
    """A table of one column, since a list view would visit every row to lay itself out."""

    chosen = Signal()  # another row is the current one
    open_wanted = Signal()
    delete_wanted = Signal()

    def __init__(
        self,
        name: str,
        model: QAbstractItemModel,
        paint_row: PaintRow,
        row_height: int,
        search: QLineEdit,
    ) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self._search = search
        self.setProperty("kind", "rows")
        self.setAccessibleName(name)
        self.setItemDelegate(_Painted(self, paint_row))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        row_height = theme.grown(row_height - 20) + 20
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.verticalScrollBar().setSingleStep(row_height // 2)
        self.setModel(model)
        scroll_by_finger(self)
        self.selectionModel().currentChanged.connect(self.chosen)
        search.returnPressed.connect(self.setFocus)
        self.doubleClicked.connect(self.open_wanted)

    @property
    def row(self) -> int:
        """The chosen row, or -1."""
        return self.currentIndex().row()

    def choose(self, row: int) -> None:
        """Choose the row that is nearest to `row`, and bring it into view."""
        index = self.model().index(max(0, min(row, self.model().rowCount() - 1)), 0)
        self.doItemsLayout()  # after a reset, the scroll bar would not yet reach that far
        self.setCurrentIndex(index)
        self.scrollTo(index)

    def keyboardSearch(self, search: str) -> None:
        """Letters go to the search field, where Qt would read every row to look for them."""
        if search.strip() and search.isprintable():
            self._search.setFocus()
            self._search.setText(search)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Return: self.open_wanted.emit,
            Qt.Key.Key_Enter: self.open_wanted.emit,
            Qt.Key.Key_F2: self.open_wanted.emit,
            Qt.Key.Key_Delete: self.delete_wanted.emit,
            Qt.Key.Key_Home: lambda: self.choose(0),
            Qt.Key.Key_End: lambda: self.choose(self.model().rowCount()),
        }
        if event.key() not in actions:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # a key that is held must not delete play after play
            actions[event.key()]()
