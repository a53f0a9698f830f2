"""The screen before a game: who plays, and by which options."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeep.bots.levels import LEVELS, STAND_IN
from tablekeep.content import Stocked
from tablekeep.core.game import AnyGame, Seat
from tablekeep.core.i18n import _, ngettext
from tablekeep.core.match import AnyMatch, Match
from tablekeep.core.options import Options
from tablekeep_ui.games import FACES
from tablekeep_ui.shell.chronicle import Chronicle
from tablekeep_ui.shell.content.defaults import Defaults
from tablekeep_ui.shell.names import KnownPlayers
from tablekeep_ui.shell.option_list import OptionList
from tablekeep_ui.shell.seat_editor import default_name
from tablekeep_ui.shell.seat_list import SeatList
from tablekeep_ui.shell.seating import SeatingPage, illustrated
from tablekeep_ui.shell.settings import Settings
from tablekeep_ui.shell.widgets import (
    LONGEST_NAME,
    STRETCH,
    button,
    column,
    flow,
    frame,
    label,
    scrolling,
    shorten,
    title,
)

_USUAL_SEATS = 3
_MOST_PROBLEMS = 3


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


def _remembered_seats(game: AnyGame, settings: Settings, chronicle: Chronicle) -> list[Seat]:
    """Last time's players or, the first time, one person among bots."""
    stored: list[object] = settings.get(game.id, "seats", [])
    seats = []
    for entry in stored:
        match entry:
            case {"name": str(name), "bot": str() | None as bot} if name.isprintable():
                level = bot if bot is None or bot in LEVELS else STAND_IN
                seats.append(Seat(name[:LONGEST_NAME], level))
    if len(seats) in game.seat_counts:
        names = chronicle.present_names([seat.name for seat in seats])
        return [Seat(name, seat.bot) for name, seat in zip(names, seats, strict=True)]
    count = min(game.seat_counts, key=lambda count: abs(count - _USUAL_SEATS))
    return [Seat(default_name(index), STAND_IN if index else None) for index in range(count)]


@dataclass(frozen=True)
class Form:
    """The screen as it was filled in, kept while its players look at their content."""

    game_id: str
    seats: Sequence[Seat]
    starter: int | None
    options: Options
    defaults: Mapping[str, object]  # to tell which have been made since

    def options_under(self, defaults: Mapping[str, object]) -> dict[str, object]:
        made_since = {key: new for key, new in defaults.items() if new != self.defaults.get(key)}
        return {**self.options, **made_since}


class NewGamePage(SeatingPage):
    dealt = Signal(object)  # the new `Match`
    content_wanted = Signal()

    def __init__(
        self,
        stocked: Stocked,
        settings: Settings,
        chronicle: Chronicle,
        chosen: Options,
        form: Form | None = None,
    ) -> None:
        """Of another game's `form` only the players are kept, if this game seats as many."""
        game, known = stocked.game, chronicle.known_names()
        if form is not None and len(form.seats) in game.seat_counts:
            seats = SeatList(form.seats, game.seat_counts, known)
            seats.set_starter(form.starter)
        else:
            seats = SeatList(_remembered_seats(game, settings, chronicle), game.seat_counts, known)
        if known:
            seats.offer_below(KnownPlayers(known, columns=4, rows=2, longest=11))
        remembered: dict[str, object] = settings.get(game.id, "options", {})
        defaults = Defaults(settings, game.id).values
        kept = form.options_under(defaults) if form and form.game_id == game.id else {}
        given, painters = remembered | defaults | kept, FACES[game.id].painters(game)
        options = OptionList(game.options, given, game.fixed_options, painters)
        options.insist_on(chosen)
        super().__init__(
            _("New game of {game}").format(game=game.title),
            FACES[game.id].cover,
            seats,
            _("Start game"),
            _options_panel(stocked, options, defaults, lambda: self.content_wanted.emit()),
        )
        self._game, self._settings, self._options = game, settings, options
        self._defaults = defaults

    def form(self) -> Form:
        seats, options = self._seats, self._options.wanted()
        return Form(self._game.id, seats.seats(), seats.starter(), options, self._defaults)

    def take_place_of(self, old: SeatingPage) -> None:
        super().take_place_of(old)
        if isinstance(old, NewGamePage):
            self._options.set_values(old._options.wanted())

    def begin(self) -> None:
        seats, options = self._seats.seats(), self._options.values()
        remembered = [{"name": seat.name, "bot": seat.bot} for seat in seats]
        self._settings.put(self._game.id, seats=remembered, options=options)
        self.dealt.emit(deal(self._game, seats, options, self._seats.starter()))


def _options_panel(
    stocked: Stocked,
    options: OptionList,
    defaults: Mapping[str, object],
    show_content: Callable[[], object],
) -> QWidget:
    game, body = stocked.game, column(margins=(16, 0))
    for problem in stocked.problems[:_MOST_PROBLEMS]:
        where = shorten(", ".join(filter(None, (Path(problem.file).name, problem.place))), 100)
        words = _("Left out: {file}. {cause}").format(file=where, cause=problem.cause)
        body.addWidget(label(words, 13, "warning", wrap=True))
    if more := len(stocked.problems[_MOST_PROBLEMS:]):
        words = ngettext(
            "And {n} more file is left out. “Your content” lists them all.",
            "And {n} more files are left out. “Your content” lists them all.",
            more,
        )
        body.addWidget(label(words.format(n=more), 13, "warning", bold=True, wrap=True))
    body.addWidget(options)
    if not any(option.offered for option in game.options):
        words = _("This game has none until you add content of your own.")
        body.addWidget(label(words, 13, "dim", wrap=True))
    if outline := FACES[game.id].outline:
        body.addWidget(title(_("How it is played"), 22))
        for picture, words in outline:
            body.addLayout(illustrated(picture, words, 76))
    body.addStretch()
    own = button(_("Your content"), show_content, "tab", "pencil")
    header = flow(title(_("Options"), 22), STRETCH, own, gap=0, margins=(16, 0))
    if any(option.offered for option in game.options):
        header.addWidget(button(_("Restore defaults"), lambda: options.set_values(defaults), "tab"))
    return frame("panel", column(header, scrolling(body), gap=0, margins=(6, 14)))
