"""A report's rows as a table, sorted by a tap on a heading or by the arrow keys."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from tablekeep.core.i18n import _
from tablekeep.history.roster import fold
from tablekeep.history.statistics import Player
from tablekeep_ui import art, theme
from tablekeep_ui.kit.avatars import draw_player
from tablekeep_ui.kit.widgets import scroll_by_finger
from tablekeep_ui.shell.history.badges import draw_game
from tablekeep_ui.shell.history.rows import ROOT, Index, draw_line
from tablekeep_ui.shell.history.statistics.report import Column, Report

_ROW = 46
_BADGE = 30
_PAD = 12
_ARROW = 14
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class ReportModel(QAbstractTableModel):
    def __init__(self, report: Report[Any], parent: QTableView) -> None:
        super().__init__(parent)
        self.report = report
        self.rows: list[Any] = []
        self.sorted_by = report.order
        self.rising = False

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.report.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in _TEXT_ROLES:
            return None
        return self.report.columns[index.column()].shown(self.rows[index.row()])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role in _TEXT_ROLES and orientation == Qt.Orientation.Horizontal:
            return self.report.columns[section].title
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """In Python, since a proxy model would call `data` for every comparison."""
        self.beginResetModel()
        self.sorted_by, self.rising = column, order == Qt.SortOrder.AscendingOrder
        by, name = self.report.columns[column], self.report.columns[0].value
        rows = sorted(self.report.rows, key=lambda row: name(row).casefold())
        self.rows = [row for row in rows if by.value(row) is not None]
        key = (lambda row: fold(by.value(row))) if by.words else by.value
        self.rows.sort(key=key, reverse=not self.rising)
        self.rows += [row for row in rows if by.value(row) is None]
        self.endResetModel()


class ReportTable(QTableView):
    changed = Signal()  # the order, or the chosen row

    def __init__(self, report: Report[Any]) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.rows = ReportModel(report, self)
        self.setProperty("kind", "clear")
        self.setAccessibleName(report.title)
        self.setAccessibleDescription(
            _("Left and Right sort by another column. Space reverses the order.")
        )
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalHeader(_Headings(self))
        self.setItemDelegate(_Cells(self))
        self.setModel(self.rows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.grown(_ROW - 12) + 12)
        self.verticalScrollBar().setSingleStep(_ROW // 2)
        scroll_by_finger(self)
        self.horizontalHeader().sectionClicked.connect(self._choose_column)
        self.selectionModel().selectionChanged.connect(self.changed)
        self.sort_by(report.order, report.columns[report.order].rising)

    @property
    def chosen(self) -> Any | None:
        selected = self.selectionModel().selectedRows()
        return self.rows.rows[selected[0].row()] if selected else None

    def sort_by(self, column: int, rising: bool) -> None:
        order = Qt.SortOrder.AscendingOrder if rising else Qt.SortOrder.DescendingOrder
        self.rows.sort(column, order)
        self.scrollToTop()
        self.changed.emit()

    def _choose_column(self, column: int) -> None:
        again = column == self.rows.sorted_by
        self.sort_by(
            column, not self.rows.rising if again else self.rows.report.columns[column].rising
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Space: 0, Qt.Key.Key_Right: 1}
        if event.key() in steps:
            self._choose_column(
                (self.rows.sorted_by + steps[event.key()]) % self.rows.columnCount()
            )
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        widths = [self._least_width(column) for column in self.rows.report.columns[1:]]
        # Names take what is left, up to a point: then the figures spread out instead.
        room = self.viewport().width()
        spare = max(0, room - sum(widths) - max(theme.grown(260), room * 2 // 5)) // len(widths)
        widths = [width + spare for width in widths]
        for column, width in enumerate([room - sum(widths), *widths]):
            self.setColumnWidth(column, width)

    def _least_width(self, column: Column[Any]) -> int:
        measure = self.horizontalHeader().fontMetrics().horizontalAdvance
        values = [value for value in map(column.value, self.rows.rows) if value is not None]
        samples = [*values[:20], min(values), max(values)] if values else []
        widest = max((measure(column.text(value)) for value in samples), default=0)
        return min(
            theme.grown(170), max(measure(column.title) + _ARROW, widest * 6 // 5) + _PAD + 4
        )


class _Headings(QHeaderView):
    def __init__(self, table: ReportTable) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._rows = table.rows
        self.setFont(theme.font(13, bold=True))
        self.setFixedHeight(theme.grown(40))
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        column, is_sorted = self._rows.report.columns[section], section == self._rows.sorted_by
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme.colour(theme.LINE))
        painter.setFont(theme.font(13, bold=True))
        painter.setPen(theme.colour(theme.ACCENT if is_sorted else theme.DIM))
        box = QRectF(rect).adjusted(_PAD if column.words else 0, 0, -_PAD, 0)
        align = Qt.AlignmentFlag.AlignVCenter if column.words else _RIGHT
        painter.drawText(box, align, column.title)
        if is_sorted:
            reach = painter.fontMetrics().horizontalAdvance(column.title) + _ARROW / 2 + 2
            painter.translate(
                box.left() + reach if column.words else box.right() - reach, box.center().y()
            )
            painter.rotate(180 if self._rows.rising else 0)
            arrow = QRectF(-_ARROW / 2, -_ARROW / 2, _ARROW, _ARROW)
            art.draw(painter, "ui/chevron-down", arrow, theme.ACCENT)


class _Cells(QStyledItemDelegate):
    def __init__(self, table: ReportTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, box = self._table.rows, QRectF(option.rect)
        row = model.rows[index.row()]
        painter.save()
        painter.setClipRect(box)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_band(painter, option, index)
        text = model.report.columns[index.column()].shown(row)
        if index.column() == 0:
            self._paint_name(painter, box.adjusted(_PAD - 4, 0, 0, 0), row, text)
        else:
            is_sorted = index.column() == model.sorted_by
            painter.setFont(theme.font(15, bold=is_sorted))
            painter.setPen(theme.colour(theme.TEXT if is_sorted else theme.DIM))
            box.adjust(0, 0, -_PAD, 0)
            fitted = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, int(box.width())
            )
            painter.drawText(box, _RIGHT, fitted)
        painter.restore()

    def _paint_band(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """This cell's piece of a rounded band across the whole row."""
        is_chosen = QStyle.StateFlag.State_Selected in option.state
        has_focus = self._table.hasFocus() and index.row() == self._table.currentIndex().row()
        painter.fillRect(option.rect, theme.colour(theme.PANEL))
        painter.setPen(QPen(theme.colour(theme.ACCENT), 2) if has_focus else Qt.PenStyle.NoPen)
        shade = theme.RAISED if is_chosen else theme.WELL if index.row() % 2 else theme.PANEL
        painter.setBrush(theme.colour(shade))
        band = QRectF(
            1, option.rect.top() + 1, self._table.viewport().width() - 2, option.rect.height() - 2
        )
        painter.drawRoundedRect(band, 9, 9)

    def _paint_name(self, painter: QPainter, box: QRectF, row: Any, name: str) -> None:
        report = self._table.rows.report
        subject = report.subject(row)
        badge = QRectF(box.left(), box.center().y() - _BADGE / 2, _BADGE, _BADGE)
        if isinstance(subject, Player):
            draw_player(painter, badge, subject.name, subject.bot)
        else:
            draw_game(painter, badge, subject)
        box.adjust(_BADGE + 10, 0, 0, 0)
        if report.detail is not None:
            draw_line(painter, box.translated(0, theme.grown(9)), report.detail(row), 12, theme.DIM)
            box.translate(0, -theme.grown(8))
        draw_line(painter, box, name, 15, theme.TEXT, bold=True)
