"""The plain sheet's grid: totals above its rows, and cells that take sums as they are typed."""

from PySide6.QtCore import (
    QModelIndex,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QHeaderView,
    QTableView,
    QWidget,
)

from tablekeep.core.i18n import _, figure
from tablekeep.history.exchange.values import read_sum
from tablekeep.scorekeeper.plain import Points
from tablekeep_ui import art, theme
from tablekeep_ui.kit.widgets import scroll_by_finger
from tablekeep_ui.sheet.marks import initial_mark
from tablekeep_ui.sheet.plain_rows import PlainDesk, Rows
from tablekeep_ui.sheet.track_card import paint_track
from tablekeep_ui.table import ink

_LONGEST_SUM = 200  # letters
_LABEL_WIDTH, _NARROW_LABEL, _USUAL_WIDTH = 170, 104, 104

ERASE = "\b"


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
        leaders = self._desk.sheet.position.leaders
        has_room = box.width() > theme.grown(32) * len(figure(track.points)) + 60
        if section - 1 in leaders and len(leaders) < len(self._desk.names) and has_room:
            corner = QRectF(box.right() - 28, box.bottom() - 28, 20, 20)
            art.draw(painter, "ui/trophy", corner, theme.ACCENT)
        mark = initial_mark(track.name, section - 1)
        if rect.width() >= _USUAL_WIDTH:
            paint_track(painter, ink.inset(box, 6), track, mark)
            return
        mark.paint(painter, QRectF(box.center().x() - 12, box.top() + 6, 24, 24))
        name = ink.cut_short(ink.text(track.name, 12, bold=True), box.width() - 4)
        lines = [name, ink.text(figure(track.points), 26, bold=True)]
        ink.draw_stack(painter, box.adjusted(2, 31, -2, -2), lines, 0)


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
        self._share_width()
        self.viewport().update()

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
        total = read_sum(typed.rstrip("+-"))
        points[column - 1] = None if total is None else round(total)
        if len(typed) > _LONGEST_SUM and sign in "+-":
            typed = f"{points[column - 1]}{sign}"
        self.rows.typed, self._is_typing = (row, column, typed), True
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
        self.rows.is_narrow = each < _USUAL_WIDTH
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
        self.rows.put(row, Points(points, entry.label))

    def _edit_label(self, index: QModelIndex) -> None:
        if not index.column() and self.state() != QAbstractItemView.State.EditingState:
            self.edit(index)

    def _end_sum(self) -> None:
        self._is_fraction = False
        self.rows.typed = None
        self.viewport().update()
