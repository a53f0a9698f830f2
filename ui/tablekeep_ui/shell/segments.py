"""One of a few values, all in sight: a row of buttons, of which Tab stops at the chosen one."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QFrame, QSizePolicy

from tablekeep_ui import art, theme
from tablekeep_ui.kit.widgets import button, row
from tablekeep_ui.table import ink

_PICTURE = 74  # the height of a theme's


class Segments(QFrame):
    chosen = Signal(object)

    def __init__(
        self, name: str, entries: Mapping[Any, str | QAbstractButton], value: object
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._values = list(entries)
        self._group = QButtonGroup(self)
        for number, entry in enumerate(entries.values()):
            made = button(entry, kind="segment") if isinstance(entry, str) else entry
            made.setCheckable(True)
            made.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            made.setAccessibleDescription(name)
            self._group.addButton(made, number)
        if all(isinstance(entry, str) for entry in entries.values()):
            self.setProperty("kind", "well")
            self.setLayout(row(*self._group.buttons(), gap=2, margins=(3, 3)))
        else:
            self.setLayout(row(*self._group.buttons(), gap=8))
        self.setFocusProxy(self._group.button(0))
        self.show_value(value)
        self._group.idToggled.connect(self._on_toggled)

    def show_value(self, value: object) -> None:
        """Without `chosen`."""
        if value in self._values:
            shown = self._group.button(self._values.index(value))
            with QSignalBlocker(self):
                shown.setChecked(True)
            self.setFocusProxy(shown)

    def _on_toggled(self, number: int, is_on: bool) -> None:
        if is_on:
            self.setFocusProxy(self._group.button(number))
            self.chosen.emit(self._values[number])


def _paint_table(painter: QPainter, box: QRectF, light: bool) -> None:
    """A table in miniature, in either theme."""

    def plate(x: float, y: float, wide: float, tall: float, role: str, radius: float = 3) -> None:
        across, down = box.width() / 100, box.height() / 100
        part = QRectF(box.left() + x * across, box.top() + y * down, wide * across, tall * down)
        ink.plate(painter, part, theme.shade(role, light), radius)

    plate(0, 0, 100, 100, theme.BACKGROUND, 7)
    for top in (9, 52):
        plate(6, top, 27, 39, theme.PANEL)
        plate(10, top + 9, 15, 5, theme.TEXT, 2)
        plate(10, top + 22, 19, 4, theme.DIM, 2)
    plate(37, 9, 57, 58, theme.PANEL)
    plate(37, 72, 57, 19, theme.PROMPT)
    plate(41, 79, 26, 5, theme.TEXT, 2)
    plate(75, 76, 16, 11, theme.ACCENT, 2)
    for index, series in enumerate(theme.SERIES[:4]):
        tall = (22, 38, 28, 16)[index]
        plate(44 + 11.5 * index, 58 - tall, 8, tall, series, 2)


class ThemeTile(QAbstractButton):
    """A theme by its picture. The system's shows half of each."""

    def __init__(self, name: str, scheme: str) -> None:
        super().__init__()
        self._scheme = scheme
        self.setText(name)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.grown(92), _PICTURE + 14 + theme.grown(24))

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, on = QRectF(self.rect()), self.isChecked()
        picture = QRectF(6, 6, whole.width() - 12, _PICTURE)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = theme.TEXT if self.hasFocus() else theme.ACCENT if on else ""
            ink.plate(painter, whole, theme.PROMPT if on else theme.WELL, 11, edge, 2)
            _paint_table(painter, picture, self._scheme == "light")
            if self._scheme not in ("dark", "light"):
                half = QPainterPath()
                corners = [picture.topRight(), picture.bottomRight(), picture.bottomLeft()]
                half.addPolygon(QPolygonF(corners))
                painter.setClipPath(half)
                _paint_table(painter, picture, light=True)
                painter.setClipping(False)
            ink.plate(painter, picture, "", 7, theme.LINE)
            words = ink.text(self.text(), 14, theme.ACCENT if on else theme.TEXT, True)
            ink.draw(painter, whole.adjusted(4, picture.bottom() + 2, -4, -2), words, ink.CENTRE)
            if on:
                tick = ink.around(picture.topRight() + QPointF(-12, 12), 18)
                ink.plate(painter, tick, theme.ACCENT, 9)
                art.draw(painter, "ui/check", ink.inset(tick, 3), theme.ON_ACCENT)
