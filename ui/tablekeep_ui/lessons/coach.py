"""The strip above the table in which the coach speaks. It lies beside the table, never on it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.announcing import announce
from tablekeep_ui.lessons.badges import Badge, Pips
from tablekeep_ui.lessons.keys import enter_clicks
from tablekeep_ui.shell.widgets import STRETCH, column, label, row
from tablekeep_ui.table import ink

_HEADING = 150
_PADDING = 8  # above and below the words
_ROOMY = 1300  # in a narrower window, the badge gives its room to the words
_TYPE_SIZES = ((2400, 24), (1800, 19), (1500, 16), (0, 15))  # by width, for a television's sake


def objection(why: str) -> str:
    return _("Not this time. {why}").format(why=why)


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
        self._words = column(STRETCH, self._say, self._ask, STRETCH, gap=1)
        where = column(STRETCH, self._name, self._count, 2, self._pips, STRETCH, gap=1)
        layout = row(self._badge, where, 8, self._words, 4, *buttons, gap=8, margins=(12, 0))
        layout.setStretchFactor(self._words, 1)
        self.setLayout(layout)

    @property
    def words(self) -> str:
        return f"{self._say.text()} {self._ask.text()}".strip()

    def count(self, text: str, done: int, total: int) -> None:
        self._count.setText(text)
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

    def _fit(self) -> None:
        size = next(size for least, size in _TYPE_SIZES if self.width() >= least)
        self._say.setFont(theme.font(size))
        self._ask.setFont(theme.font(size, bold=True))
        self._badge.setVisible(self.width() >= theme.grown(_ROOMY))
        if (layout := self.layout()) is not None:
            layout.setGeometry(self.rect())
        room = max(200, self._words.geometry().width())
        tallest = max(
            _height(self._say, say, room) + _height(self._ask, ask, room)
            for say, ask in {*self._speeches, (self._say.text(), self._ask.text())}
        )
        heading = self._name.heightForWidth(self._name.width()) + theme.grown(28)
        self.setFixedHeight(max(tallest + 3, heading, 56) + 2 * _PADDING)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F6:
            self.table_wanted.emit()
        elif not enter_clicks(self, event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge = (
            (theme.ALARM, theme.WARNING) if self._objects else (theme.HINT_WELL, theme.HINT)
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink.plate(painter, QRectF(self.rect()).adjusted(5, 2, -5, -1), fill, 12, edge, 1.2)


def _height(like: QLabel, text: str, room: int) -> int:
    wrapped = Qt.TextFlag.TextWordWrap
    box = QFontMetrics(like.font()).boundingRect(QRect(0, 0, room, 0), wrapped, text)
    return box.height() if text else 0
