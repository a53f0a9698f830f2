"""The two controls that set a value: a switch, and a pick from a list."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QStyledItemDelegate

from tablekeep_ui import art, theme
from tablekeep_ui.shell.style import FADED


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
            painter.setPen(QPen(QColor(theme.TEXT), 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.ACCENT if on else theme.RAISED_HOVER))
            painter.drawRoundedRect(track, 14, 14)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.ON_ACCENT if on else theme.DIM))
            painter.drawEllipse(knob)
            if on:
                art.draw(painter, "ui/check", knob.adjusted(3, 3, -3, -3), theme.ACCENT)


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
            art.draw(painter, "ui/chevron-down", box, theme.DIM if self.isEnabled() else FADED)
