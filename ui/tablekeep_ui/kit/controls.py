"""Ways to choose: a switch, a pick from a list, a button's menu, and completions."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QFontMetrics, QIcon, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QCompleter,
    QLineEdit,
    QListView,
    QMenu,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tablekeep_ui import art, theme

_HELP = Qt.ItemDataRole.AccessibleDescriptionRole
_INDENT = 42
_Index = QModelIndex | QPersistentModelIndex


class Switch(QAbstractButton):
    """On or off, told by the knob's side and its tick as well as by colour."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setFixedSize(56, 40)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        on, track = self.isChecked(), QRectF(2, 6, 52, 28)
        knob = QRectF(0, 0, 20, 20)
        knob.moveCenter(track.center() + QPointF(12 if on else -12, 0))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            painter.setPen(
                QPen(theme.colour(theme.TEXT), 2) if self.hasFocus() else Qt.PenStyle.NoPen
            )
            painter.setBrush(theme.colour(theme.ACCENT if on else theme.RAISED_HOVER))
            painter.drawRoundedRect(track, 14, 14)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(theme.ON_ACCENT if on else theme.DIM))
            painter.drawEllipse(knob)
            if on:
                art.draw(painter, "ui/check", knob.adjusted(3, 3, -3, -3), theme.ACCENT)


class _ExplainedEntry(QStyledItemDelegate):
    """An icon and a label, with a line of help under it."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        help_width = QFontMetrics(theme.font(13)).horizontalAdvance(index.data(_HELP))
        return QSize(_INDENT + help_width + 18, theme.grown(54))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        box = option.rect
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, theme.colour(theme.RAISED_HOVER))
        picture = QIcon(index.data(Qt.ItemDataRole.DecorationRole))
        picture.paint(painter, QRect(box.left() + 11, box.center().y() - 10, 20, 20))
        for words, font, colour, baseline in (
            (index.data(), theme.font(14, bold=True), theme.TEXT, 23),
            (index.data(_HELP), theme.font(13), theme.SOFT, 42),
        ):
            painter.setFont(font)
            painter.setPen(theme.colour(colour))
            painter.drawText(box.left() + _INDENT, box.top() + theme.grown(baseline), words)
        painter.restore()


class Picker(QComboBox):
    """A drop-down list of values, each with its label."""

    def __init__(self, name: str, entries: Iterable[tuple[object, str]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default ignores style sheets
        for value, text in entries:
            self.addItem(text, value)

    def explain(self, helps: Sequence[str]) -> None:
        """Show these under the entries' labels, while the list is open."""
        for index, words in enumerate(helps):
            self.setItemData(index, words, _HELP)
        self.setItemDelegate(_ExplainedEntry(self))
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0))

    def pick(self, value: object) -> None:
        """Show `value`, or the first entry if it is not among them."""
        values = [self.itemData(index) for index in range(self.count())]
        self.setCurrentIndex(values.index(value) if value in values else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past a picker must not change it

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = QRectF(self.width() - 28, self.height() / 2 - 8, 16, 16)
        with QPainter(self) as painter:
            art.draw(
                painter, "ui/chevron-down", box, theme.DIM if self.isEnabled() else theme.FADED
            )


def drop_down(opener: QPushButton, entries: dict[str, Callable[[], None]]) -> None:
    """A menu under a button's right corner."""
    menu = QMenu(opener)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for text, act in entries.items():
        menu.addAction(text).triggered.connect(lambda _checked, act=act: act())
    corner = QPoint(opener.width() - menu.sizeHint().width(), opener.height() + 4)
    menu.popup(opener.mapToGlobal(corner))


def complete_from(field: QLineEdit, known: Sequence[str]) -> QCompleter:
    """Offer those of `known` that contain what is typed, until it spells one of them."""
    completer, whole = QCompleter(known, field), {each.casefold() for each in known}
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    popup = QListView(uniformItemSizes=True)
    popup.setProperty("kind", "popup")
    completer.setPopup(popup)
    popup.setItemDelegate(QStyledItemDelegate(popup))  # the default ignores style sheets
    field.setCompleter(completer)

    def close_if_whole(text: str) -> None:
        if text.casefold() in whole:  # an open list would swallow the next click
            QTimer.singleShot(0, popup, popup.hide)

    field.textEdited.connect(close_if_whole)
    return completer
