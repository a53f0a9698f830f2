"""The screen before a score sheet, which asks only who plays."""

from collections.abc import Sequence
from random import randrange

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeep.core.game import Seat
from tablekeep.core.i18n import N_, _
from tablekeep.core.sheet_rules import AnySheetRules
from tablekeep.scorekeeper.sheet import AnySheet, Sheet
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.shell.chronicle import Chronicle
from tablekeep_ui.shell.names import KnownPlayers
from tablekeep_ui.shell.seat_editor import default_name
from tablekeep_ui.shell.seat_list import SeatList
from tablekeep_ui.shell.seating import SeatingPage, illustrated
from tablekeep_ui.shell.settings import APP, Settings
from tablekeep_ui.shell.widgets import LONGEST_NAME, column, frame, scrolling, title

_USUAL_SEATS = 3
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


def _remembered_seats(seat_counts: range, settings: Settings, chronicle: Chronicle) -> list[Seat]:
    """Whoever was on the last sheet, of whichever game: it is likely the same evening."""
    stored: list[object] = settings.get(APP, "sheet_players", [])
    names = [name[:LONGEST_NAME] for name in stored if isinstance(name, str) and name.isprintable()]
    names = chronicle.present_names(names[: seat_counts[-1]])
    wanted = max(len(names) or min(_USUAL_SEATS, seat_counts[-1]), seat_counts[0])
    return [Seat(name) for name in (*names, *map(default_name, range(len(names), wanted)))]


class NewSheetPage(SeatingPage):
    opened = Signal(object)  # the new `Sheet`

    def __init__(self, rules: AnySheetRules, settings: Settings, chronicle: Chronicle) -> None:
        known = chronicle.known_names()
        seated = _remembered_seats(rules.seat_counts, settings, chronicle)
        seats = SeatList(seated, rules.seat_counts, known, people_only=True)
        face = FACES.get(rules.id)
        heading = _("Keep score for {game}") if face else _("Keep score for any game")
        super().__init__(
            heading.format(game=rules.title),
            face.cover if face else "",
            seats,
            _("Start scoring"),
            _side_panel(seats, known),
        )
        self._rules, self._settings = rules, settings

    def begin(self) -> None:
        names, starter = [seat.name for seat in self._seats.seats()], self._seats.starter()
        self._settings.put(APP, sheet_players=names)
        first = randrange(len(names)) if starter is None else starter
        self.opened.emit(Sheet(self._rules, [*names[first:], *names[:first]]))


def _side_panel(seats: SeatList, known: Sequence[str]) -> QWidget:
    body = column(gap=16, margins=(16, 0))
    if known:
        players = KnownPlayers(known, columns=3, rows=4, longest=LONGEST_NAME)
        players.setStyleSheet(f"QPushButton {{ min-height: {theme.grown(24) + 22}px; }}")
        seats.offer(players)
        body.addWidget(title(_("Played before"), 22))
        body.addWidget(players)
    body.addWidget(title(_("How it works"), 22))
    for picture, words in _PROMISES:
        body.addLayout(illustrated(picture, words, 36, theme.ACCENT))
    body.addStretch()
    return frame("panel", column(scrolling(body), margins=(6, 18)))
