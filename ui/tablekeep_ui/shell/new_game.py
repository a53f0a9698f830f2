"""The screen before a game: who plays, and by which options."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeep.content import Stocked
from tablekeep.core.game import AnyGame, Seat
from tablekeep.core.i18n import _, ngettext
from tablekeep.core.match import AnyMatch, Match
from tablekeep.core.options import Options
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.kit.widgets import (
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
from tablekeep_ui.shell import last_table
from tablekeep_ui.shell.chronicle import Chronicle
from tablekeep_ui.shell.content.defaults import Defaults
from tablekeep_ui.shell.names import KnownPlayers
from tablekeep_ui.shell.option_list import OptionList
from tablekeep_ui.shell.seat_list import SeatList
from tablekeep_ui.shell.seating import SeatingPage, illustrated

_MOST_NAMES = 8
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
            seated = last_table.seats_for_game(settings, game, chronicle)
            seats = SeatList(seated, game.seat_counts, known)
        if known:
            seats.offer_below(KnownPlayers(known[:_MOST_NAMES]))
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
        last_table.note_game(self._settings, self._game, seats)
        self._settings.put(self._game.id, options=options)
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
    has_options = any(option.offered for option in game.options)
    if outline := FACES[game.id].outline:
        if has_options:
            body.addWidget(title(_("How it is played"), 22))
        for picture, words in outline:
            body.addLayout(illustrated(picture, words, 76))
    body.addStretch()
    heading = title(_("Options") if has_options or not outline else _("How it is played"), 22)
    own = button(_("Your content"), show_content, "quiet", "pencil")
    header = flow(heading, STRETCH, own, gap=0, margins=(16, 0))
    if has_options:
        restore = partial(options.set_values, defaults)
        header.addWidget(button(_("Restore defaults"), restore, "quiet", "undo"))
    return frame("panel", column(header, scrolling(body), gap=0, margins=(6, 14)))
