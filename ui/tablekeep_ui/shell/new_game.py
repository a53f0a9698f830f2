"""The screen before a game: who plays, and by which options."""

from collections.abc import Mapping, Sequence
from random import Random

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablekeep.bots.levels import LEVELS, STAND_IN
from tablekeep.core.game import AnyGame, Seat
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch, Match
from tablekeep_ui import art, theme
from tablekeep_ui.games import FACES
from tablekeep_ui.shell.backdrop import COVER_SHAPE, Backdrop
from tablekeep_ui.shell.option_list import OptionList
from tablekeep_ui.shell.seat_editor import default_name, name_clash
from tablekeep_ui.shell.seat_list import SeatList
from tablekeep_ui.shell.settings import Settings
from tablekeep_ui.shell.widgets import (
    LONGEST_NAME,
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

_USUAL_SEATS = 3


def deal(
    game: AnyGame, seats: Sequence[Seat], options: Mapping[str, object], starter: int | None
) -> AnyMatch:
    """A new match that `starter`, or a random seat, begins. Everyone keeps their neighbours."""
    rng = Random()
    first = rng.randrange(len(seats)) if starter is None else starter
    return Match.deal(game, [*seats[first:], *seats[:first]], options, rng)


def rematch(match: AnyMatch) -> AnyMatch:
    """The same players and options in a new setup, with the next player starting."""
    game = match.game
    # Options that only files carry describe how that one game was played elsewhere.
    options = {each.key: match.options[each.key] for each in game.options if each.offered}
    fixed = game.fixed_options({each.key: each.default for each in game.options} | options)
    free = {key: value for key, value in options.items() if key not in fixed}
    return deal(game, match.seats, free, starter=1 % len(match.seats))


def _remembered_seats(game: AnyGame, settings: Settings) -> list[Seat]:
    """Last time's players or, the first time, one person among bots."""
    stored: list[object] = settings.get(game.id, "seats", [])
    seats = []
    for entry in stored:
        match entry:
            case {"name": str(name), "bot": str() | None as bot} if name.isprintable():
                level = bot if bot is None or bot in LEVELS else STAND_IN
                seats.append(Seat(name[:LONGEST_NAME], level))
    if len(seats) in game.seat_counts:
        return seats
    count = min(game.seat_counts, key=lambda count: abs(count - _USUAL_SEATS))
    return [Seat(default_name(index), STAND_IN if index else None) for index in range(count)]


class NewGamePage(QWidget):
    back_wanted = Signal()
    dealt = Signal(object)  # the new `Match`

    def __init__(self, game: AnyGame, settings: Settings) -> None:
        super().__init__()
        self._game, self._settings = game, settings
        self._backdrop = Backdrop(theme.BACKGROUND)
        self._seats = SeatList(_remembered_seats(game, settings), game.seat_counts)
        self._seats.edited.connect(self._check_names)
        remembered: dict[str, object] = settings.get(game.id, "options", {})
        self._options = OptionList(game.options, remembered, game.fixed_options)
        self._clash = label(kind="warning", wrap=True)
        self._start = button(_("Start game"), self._deal, "primary")
        self._start.setFont(theme.font(17, bold=True))
        self._start.setStyleSheet("min-height: 48px;")

        header = row(
            button(_("Home"), self.back_wanted.emit, picture="previous"),
            8,
            title(_("New game of {game}").format(game=game.title), 30),
            STRETCH,
        )
        panels = row(self._players_panel(), self._options_panel(), gap=16)
        page = frame("clear", column(header, panels, gap=14))
        page.setMaximumHeight(730)
        self.setLayout(centred(page, 1400, (36, 16)))
        self._check_names()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._start.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.back_wanted.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, self._draw_cover)

    def _draw_cover(self, painter: QPainter, page: QRectF) -> None:
        width = max(page.width(), page.height() * COVER_SHAPE)
        cover = QRectF(0, 0, width, width / COVER_SHAPE)
        cover.moveCenter(page.center())
        art.draw(painter, FACES[self._game.id].cover, cover)
        painter.setOpacity(0.72)
        painter.fillRect(page, theme.BACKGROUND)

    def _players_panel(self) -> QWidget:
        heading = column(
            title(_("Players"), 22),
            label(_("In the order that they sit round the table."), 13, "dim"),
            gap=0,
        )
        layout = column(heading, self._seats, self._clash, self._start, gap=12, margins=(22, 18))
        layout.setStretchFactor(self._seats, 1)
        panel = frame("panel", layout)
        panel.setFixedWidth(540)
        return panel

    def _options_panel(self) -> QWidget:
        reset = button(_("Restore defaults"), lambda: self._options.set_values({}), "tab")
        heading = row(title(_("Options"), 22), STRETCH, reset, margins=(16, 0))
        body = column(self._options, margins=(16, 0))
        if outline := FACES[self._game.id].outline:
            body.addWidget(title(_("How it is played"), 22))
            for picture, words in outline:
                step = row(Emblem(picture, 76), label(_(words), 16, wrap=True), gap=20)
                step.setStretch(1, 1)
                body.addLayout(step)
        body.addStretch()
        layout = column(scrolling(body), gap=0, margins=(6, 14))
        if any(option.offered for option in self._game.options):
            layout.insertLayout(0, heading)
        return frame("panel", layout)

    def _check_names(self) -> None:
        clash = name_clash(self._seats.seats())
        self._clash.setText(clash)
        self._clash.setVisible(bool(clash))
        self._start.setEnabled(not clash)

    def _deal(self) -> None:
        seats, options = self._seats.seats(), self._options.values()
        remembered = [{"name": seat.name, "bot": seat.bot} for seat in seats]
        self._settings.put(self._game.id, seats=remembered, options=options)
        self.dealt.emit(deal(self._game, seats, options, self._seats.starter()))
