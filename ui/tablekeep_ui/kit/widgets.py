"""The shell's small parts. None of them reads its text as markup, so a name stays a name."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tablekeep_ui import art, theme
from tablekeep_ui.kit.flow import Flow

LONGEST_NAME = 20  # every table is laid out for names of this many letters

STRETCH = None  # in a row or a column: whatever room is left over
Part = QWidget | QLayout | int | None  # a number is a gap of that many pixels


def label(
    text: str = "", size: int = 14, kind: str = "", *, bold: bool = False, wrap: bool = False
) -> QLabel:
    made = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setText(text)
    made.setFont(theme.font(size, bold))
    made.setProperty("kind", kind)
    return made


def title(text: str, size: int) -> QLabel:
    made = label(text)
    made.setFont(theme.font(size, title=True))
    return made


def without_mnemonics(text: str) -> str:
    """Text for a button or a menu, where a lone `&` would mark a shortcut and vanish."""
    return text.replace("&", "&&")


def shorten(text: str, most: int) -> str:
    """Text from a file, which may be of any length, on one line of at most `most` letters."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def icon(name: str, tint: str = theme.TEXT) -> QIcon:
    side = theme.grown(54)  # sharp up to three times the scale
    return QIcon(art.pixmap(f"ui/{name}", side, side, tint))


class _Button(QPushButton):
    """Enter takes it, as on a table. Qt would pass Enter on to the page's main button."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not is_enter or self.property("kind") == "segment":  # the arrows have chosen that
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def button(
    text: str, on_click: Callable[[], object] | None = None, kind: str = "", picture: str = ""
) -> QPushButton:
    """A button. One of the kind "icon" shows only its picture, and `text` is its name."""
    made = _Button(autoDefault=False)
    made.setProperty("kind", kind)
    made.setFont(theme.font(14, bold=True))
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAccessibleName(text)
    if kind != "icon":
        made.setText((" " if picture else "") + without_mnemonics(text))
    else:
        made.setToolTip(text)
    if picture:
        tints = {"icon": theme.SOFT, "quiet": theme.SOFT, "primary": theme.ON_ACCENT}
        made.setIcon(icon(picture, tints.get(kind, theme.TEXT)))
        made.setIconSize(QSize(theme.grown(18), theme.grown(18)))
    if on_click is not None:
        made.clicked.connect(lambda: on_click())
    return made


def row(*parts: Part, gap: int = 10, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, gap, margins)


def column(*parts: Part, gap: int = 10, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, gap, margins)


def flow(*parts: QWidget | None, gap: int = 10, margins: tuple[int, int] = (0, 0)) -> QLayout:
    """A row that wraps. What follows `STRETCH` keeps to the right, and together if it can."""
    layout = Flow(gap)
    layout.setContentsMargins(*margins, *margins)
    for part in parts:
        if part is None:
            layout.right_from = layout.count()
        else:
            layout.addWidget(part)
    return layout


def _fill(
    layout: QBoxLayout, parts: tuple[Part, ...], gap: int, margins: tuple[int, int]
) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(*margins, *margins)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part is STRETCH:
            layout.addStretch(1)
        else:
            layout.addSpacing(part)
    return layout


def frame(kind: str, layout: QLayout | None = None) -> QFrame:
    made = QFrame()
    made.setProperty("kind", kind)
    if layout is not None:
        made.setLayout(layout)
    return made


def centred(content: QWidget, widest: int, margins: tuple[int, int]) -> QBoxLayout:
    """A layout that lets `content` grow only so far, since long lines are hard to read."""
    content.setMaximumWidth(widest)
    layout = row(STRETCH, content, STRETCH, gap=0, margins=margins)
    layout.setStretchFactor(content, 1000)
    return layout


def scrolling(content: QLayout) -> QScrollArea:
    """An area that scrolls up and down, by wheel or by finger."""
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll_by_finger(area)
    area.setWidget(frame("clear", content))
    return area


def scroll_by_finger(area: QAbstractScrollArea) -> None:
    # Wrapping a viewport that Qt made has PySide load every widget class, which takes 50 ms.
    # A text editor must keep its own, though: Qt would go on using it, and crash.
    if not (area.inherits("QPlainTextEdit") or area.inherits("QTextEdit")):
        area.setViewport(frame("clear"))
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def discard(widget: QWidget) -> None:
    """Take a widget off the screen now, and free it once its own handlers have returned."""
    widget.hide()
    widget.deleteLater()


class OneLine(QLabel):
    """A line of text that ends in an ellipsis rather than push its neighbours aside."""

    def __init__(self, text: str, size: int = 14, kind: str = "", *, bold: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(theme.font(size, bold))
        self.setProperty("kind", kind)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Emblem(QWidget):
    """A small square piece of art."""

    def __init__(self, name: str, side: int, tint: str = "") -> None:
        super().__init__()
        self._name, self._tint = name, tint
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.draw(painter, self._name, QRectF(self.rect()), self._tint)
