"""What the screens before a game and before a score sheet share: the players, and Start."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import art, theme
from tablekeep_ui.kit.backdrop import COVER_SHAPE, Backdrop
from tablekeep_ui.kit.seat_editor import name_clash
from tablekeep_ui.kit.widgets import (
    STRETCH,
    Emblem,
    button,
    centred,
    column,
    frame,
    label,
    row,
    scrolling,
    title,
)
from tablekeep_ui.shell.seat_list import SeatList

_PLAYERS = 540  # the width of their panel


def illustrated(picture: str, words: str, side: int, tint: str = "") -> QLayout:
    step = row(Emblem(picture, side, tint), label(_(words), 16, wrap=True), gap=20)
    step.setStretch(1, 1)
    return step


class SeatingPage(QWidget):
    back_wanted = Signal()

    def __init__(
        self, heading: str, cover: str, seats: SeatList, start: str, beside: QWidget
    ) -> None:
        super().__init__()
        self._seats, self._cover = seats, cover
        self._backdrop = Backdrop(theme.BACKGROUND)
        self._seats.edited.connect(self._check_names)
        self._clash = label(kind="warning", wrap=True)
        self._start = button(start, self.begin, "primary")
        self._start.setFont(theme.font(17, bold=True))
        self._start.setStyleSheet(f"min-height: {theme.grown(24) + 24}px;")

        home = button(_("Home"), self.back_wanted.emit, picture="previous")
        header = row(home, 8, title(heading, 30), STRETCH)
        self._players = self._players_panel()
        page = frame("clear", column(header, row(self._players, beside, gap=16), gap=14))
        page.setMaximumHeight(theme.grown(760))
        self.setLayout(centred(page, theme.grown(1400), (36, 16)))
        self._check_names()

    def begin(self) -> None:
        raise NotImplementedError

    def take_place_of(self, old: "SeatingPage") -> None:
        self._seats.take_place_of(old._seats)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._start.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.back_wanted.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._players.setFixedWidth(
            max(_PLAYERS, min(theme.grown(_PLAYERS), self.width() * 46 // 100))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, self._draw_cover)

    def _draw_cover(self, painter: QPainter, page: QRectF) -> None:
        if not self._cover:
            return
        width = max(page.width(), page.height() * COVER_SHAPE)
        cover = QRectF(0, 0, width, width / COVER_SHAPE)
        cover.moveCenter(page.center())
        art.draw(painter, self._cover, cover)
        painter.setOpacity(0.72)
        painter.fillRect(page, theme.colour(theme.BACKGROUND))

    def _players_panel(self) -> QWidget:
        heading = column(
            title(_("Players"), 22),
            label(_("In the order that they sit round the table."), 13, "dim", wrap=True),
            gap=0,
        )
        seats = scrolling(column(self._seats))
        layout = column(heading, seats, self._clash, self._start, gap=12, margins=(22, 18))
        layout.setStretchFactor(seats, 1)
        panel = frame("panel", layout)
        panel.setFixedWidth(_PLAYERS)
        return panel

    def _check_names(self) -> None:
        clash = name_clash(self._seats.seats())
        self._clash.setText(clash)
        self._clash.setVisible(bool(clash))
        self._start.setEnabled(not clash)
