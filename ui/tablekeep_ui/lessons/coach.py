"""The strip above the table in which the coach speaks. It lies beside the table, never on it."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.announcing import announce
from tablekeep_ui.kit.widgets import STRETCH, column, label, row
from tablekeep_ui.lessons.badges import Badge, Pips
from tablekeep_ui.table import ink

_HEADING = 150
_PADDING = 8  # above and below the words
# In a window narrower than these, the badge, and then the heading and buttons, make room for words.
_ROOMY, _CRAMPED = 1300, 1000
_TYPE_SIZES = ((2400, 24), (1800, 19), (1500, 16), (0, 15))  # by width, for a television's sake


def objection(why: str) -> str:
    return _("Not this time. {why}").format(why=why)


def farewell() -> str:
    return _("Well done! In any game, F1 or a long press on a piece, tile or card opens its rule.")


class Coach(QWidget):
    """It is as tall as its longest speech, so that the table keeps its size from step to step."""

    table_wanted = Signal()  # for the focus

    def __init__(
        self,
        heading: str,
        picture: str,
        speeches: Sequence[tuple[str, str]],
        buttons: Sequence[QPushButton],
    ) -> None:
        super().__init__()
        self._speeches = set(speeches)
        self._objects = False
        self.setAccessibleName(_("Coach"))
        self._badge = Badge(picture, 52)
        self._count, self._pips = label("", 12, "dim"), Pips()
        self._name = label(heading, 13, bold=True, wrap=True)
        self._name.setFixedWidth(theme.grown(_HEADING))
        self._say, self._ask = label(wrap=True), label(wrap=True)
        self._ask.setStyleSheet(f"color: {theme.HINT};")
        for each in (self._say, self._ask):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words = column(STRETCH, self._say, self._ask, STRETCH, gap=1)
        where = column(STRETCH, self._name, self._count, 2, self._pips, STRETCH, gap=1)
        half = len(buttons) // 2
        halves = [row(*part, gap=8) for part in (buttons[:half], buttons[half:])]
        for part in halves:
            part.setStretch(0, 1)  # so that they line up when one lies under the other
        self._buttons = row(*halves, gap=8)
        keys = column(STRETCH, self._buttons, STRETCH, gap=0)
        layout = row(self._badge, where, 8, words, 4, keys, gap=8, margins=(16, 0))
        layout.setStretchFactor(words, 1)
        self.setLayout(layout)
        self._say.installEventFilter(self)  # the room for the words is known only from them

    @property
    def words(self) -> str:
        return f"{self._say.text()} {self._ask.text()}".strip()

    def count(self, text: str, done: int, total: int) -> None:
        self._count.setText(text)
        # As wide as it can get, or the words beside it would wrap anew from step to step.
        self._count.setMinimumWidth(self._count.fontMetrics().horizontalAdvance(_widest(text)))
        self._pips.fill(done, total)

    def speak(self, say: str, ask: str = "") -> None:
        self._put(say, ask, objects=False)

    def object_to(self, why: str, ask: str) -> None:
        self._put(objection(why), ask, objects=True)

    def _put(self, say: str, ask: str, objects: bool) -> None:
        """An objection is spoken every time, and anything else only when it is new."""
        is_new = objects or (say, ask) != (self._say.text(), self._ask.text())
        self._objects = objects
        self._say.setText(say)
        self._ask.setText(ask)
        self._ask.setVisible(bool(ask))
        self.setAccessibleDescription(self.words)
        self._fit()
        self.update()
        if is_new:
            announce(self, self.words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = next(size for least, size in _TYPE_SIZES if self.width() >= least)
        self._say.setFont(theme.font(size))
        self._ask.setFont(theme.font(size, bold=True))
        self._badge.setVisible(self.width() >= theme.grown(_ROOMY))
        is_cramped = self.width() < theme.grown(_CRAMPED)
        self._name.setVisible(not is_cramped)
        ways = QBoxLayout.Direction
        self._buttons.setDirection(ways.TopToBottom if is_cramped else ways.LeftToRight)
        self._fit()

    def _fit(self) -> None:
        room, is_cramped = max(200, self._say.width()), self._name.isHidden()
        tallest = max(
            _height(self._say, say, room) + _height(self._ask, ask, room)
            for say, ask in {*self._speeches, (self._say.text(), self._ask.text())}
        )
        heading = self._name.heightForWidth(self._name.width()) + theme.grown(28)
        beside = self._buttons.sizeHint().height() if is_cramped else max(heading, 56)
        self.setFixedHeight(max(tallest + 3, beside) + 2 * _PADDING)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent) and event.size().width() != event.oldSize().width():
            self._fit()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F6:
            self.table_wanted.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge = (
            (theme.ALARM, theme.WARNING) if self._objects else (theme.HINT_WELL, theme.HINT)
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink.plate(painter, QRectF(self.rect()).adjusted(5, 2, -5, -1), fill, 12, edge, 1.2)


def _widest(text: str) -> str:
    return re.sub(r"\d+", "00", text)


def _height(like: QLabel, text: str, room: int) -> int:
    wrapped = Qt.TextFlag.TextWordWrap
    box = QFontMetrics(like.font()).boundingRect(QRect(0, 0, room, 0), wrapped, text)
    return box.height() if text else 0
