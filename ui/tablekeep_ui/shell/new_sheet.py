"""The screen before a score sheet, which asks only who plays."""

from collections.abc import Sequence
from random import randrange

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import N_, _
from tablekeep.core.sheet_rules import AnySheetRules
from tablekeep.scorekeeper.sheet import AnySheet, Sheet
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.backdrop import GAME_NIGHT, Cover
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.kit.widgets import column, frame, scrolling, title
from tablekeep_ui.shell import last_table
from tablekeep_ui.shell.chronicle import Chronicle
from tablekeep_ui.shell.names import KnownPlayers
from tablekeep_ui.shell.seat_list import SeatList
from tablekeep_ui.shell.seating import SeatingPage, illustrated

_MOST_NAMES = 12
_PROMISES = (
    ("ui/sheet", N_("You play on the cardboard, and Tablekeep does the arithmetic.")),
    ("ui/pencil", N_("Every entry is saved at once, and any of them can be corrected later.")),
    ("ui/tv", N_("The scoreboard fills a television, while you keep score on this screen.")),
    ("ui/history", N_("The result goes into the history, which remembers your players.")),
)


def sheet_rematch(sheet: AnySheet) -> AnySheet:
    """The same players, with the next one starting."""
    return Sheet(
        sheet.rules, [*sheet.names[1:], sheet.names[0]], sheet.rules.rematch(sheet.position)
    )


class NewSheetPage(SeatingPage):
    opened = Signal(object)  # the new `Sheet`

    def __init__(self, rules: AnySheetRules, settings: Settings, chronicle: Chronicle) -> None:
        known = chronicle.known_names()
        seated = last_table.seats_for_sheet(settings, rules.seat_counts, chronicle)
        seats = SeatList(seated, rules.seat_counts, known, people_only=True)
        face = FACES.get(rules.id)
        heading = _("Keep score for {game}") if face else _("Keep score for any game")
        super().__init__(
            heading.format(game=rules.title),
            face.cover if face else "",
            seats,
            _("Start scoring"),
            _side_panel(seats, known, face.cover if face else GAME_NIGHT),
        )
        self._rules, self._settings = rules, settings

    def begin(self) -> None:
        seats, starter = self._seats.seats(), self._seats.starter()
        last_table.note_sheet(self._settings, seats)
        names = [seat.name for seat in seats]
        first = randrange(len(names)) if starter is None else starter
        self.opened.emit(Sheet(self._rules, [*names[first:], *names[:first]]))


def _side_panel(seats: SeatList, known: Sequence[str], cover: str) -> QWidget:
    """The cover takes whatever room the words leave."""
    picture = Cover(cover)
    picture.setMinimumHeight(90)
    body = column(picture, 2, gap=12, margins=(16, 0))
    body.setStretchFactor(picture, 1)
    if known:
        players = KnownPlayers(known[:_MOST_NAMES])
        seats.offer(players)
        body.addLayout(column(title(_("Played before"), 22), players, 4, gap=8))
    body.addWidget(title(_("How it works"), 22))
    for sign, words in _PROMISES:
        body.addLayout(illustrated(sign, words, 26, theme.ACCENT))
    return frame("panel", column(scrolling(body), margins=(6, 22)))
