"""Terra Mystica, as the game contract sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from tablekeep.core.game import Game, LogEntry, ScoreLine, Setup
from tablekeep.core.i18n import _, language
from tablekeep.core.options import Fixed, Option, Options
from tablekeep.games.terra_mystica import autopilot, narration, notation, words
from tablekeep.games.terra_mystica.box import Box, Content, standard_box
from tablekeep.games.terra_mystica.events import Event
from tablekeep.games.terra_mystica.ledger.format import Ledger
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.options import (
    OWN_FACTIONS,
    PREFERENCES,
    fixed_options,
    options_for,
)
from tablekeep.games.terra_mystica.own import offer
from tablekeep.games.terra_mystica.rules import engine, scoring
from tablekeep.games.terra_mystica.setup import deal, start
from tablekeep.games.terra_mystica.state import FRESH, State

if TYPE_CHECKING:
    from tablekeep.core.mind import Mind
    from tablekeep.core.rulebook import Facts
    from tablekeep.core.sheet_rules import AnySheetRules

# Nothing is hidden, so every seat's view is a copy of the whole state.
View = State


class TerraMystica(Game[State, Move, View, Event]):
    id = "terra-mystica"
    title = "Terra Mystica"
    seat_counts = range(2, 6)
    preferences = PREFERENCES

    def __init__(self, box: Box | None = None, own: Content | None = None) -> None:
        """`own` is the part of the box that players have made."""
        self._box, self._own = box, own
        self._options: dict[str, Sequence[Option]] = {}  # by language: some help is worked out
        self.formats = (Ledger(self, lambda: self.box),)

    @cached_property
    def box(self) -> Box:
        """The standard box is not read until a game needs it."""
        return self._box or standard_box()

    @property
    def options(self) -> Sequence[Option]:  # type: ignore[override]
        if language() not in self._options:
            usual = options_for(self.box)
            self._options[language()] = offer.marked(usual, self._own) if self._own else usual
        return self._options[language()]

    def fixed_options(self, options: Options) -> Mapping[str, Fixed]:
        fixed = fixed_options(self.box, options)
        if self._own or options.get(OWN_FACTIONS):
            return offer.barred_factions(self.box, options) | fixed
        return fixed

    def deal(self, seats: int, options: Options, rng: Random) -> Setup:
        return deal(self.box, seats, options, rng)

    def start(self, seats: int, options: Options, setup: Setup) -> State:
        return start(self.box, seats, options, setup)

    def copy(self, state: State) -> State:
        return state.copy()

    def decider(self, state: State) -> int | None:
        return engine.decider(state)

    def moves(self, state: State) -> list[Move]:
        return engine.legal_moves(state)

    def refusal(self, state: State, move: Move) -> str | None:
        return engine.refusal(state, move)

    def apply(self, state: State, move: Move, events: list[Event] | None = None) -> None:
        if events is not None:
            events.append(narration.played(state, move))
        state.events = events
        engine.play(state, move)
        engine.advance(state)
        state.events = None

    def between_turns(self, state: State) -> bool:
        return state.stage is FRESH

    def automatic_move(self, state: State, preferences: Options) -> Move | None:
        return autopilot.automatic_move(state, preferences)

    def view(self, state: State, seat: int | None) -> View:
        return state.copy()

    def imagine(self, view: View, rng: Random) -> State:
        return view.copy()

    def events_for(self, events: Sequence[Event], seat: int | None) -> Sequence[Event]:
        return events

    def narrate(self, events: Sequence[Event], names: Sequence[str]) -> list[LogEntry]:
        return narration.narrate(self.box, events, names)

    def progress(self, state: State) -> str:
        if state.over:
            return _("Finished")
        if not state.round:
            return _("Setting up")
        return _("Round {number} of {rounds}").format(number=state.round, rounds=state.rules.rounds)

    def role(self, state: State, seat: int) -> str:
        return _(state.players[seat].faction.name) if seat < len(state.players) else ""

    def score_lines(self, state: State) -> list[ScoreLine]:
        return scoring.lines_in_play(state) + (scoring.final_lines(state) if state.over else [])

    def all_roles(self) -> list[str]:
        return [_(faction.name) for faction in self.box.factions.values()]

    def all_score_labels(self) -> list[str]:
        return words.score_labels(self.box)

    def round_of(self, state: State) -> tuple[int, str]:
        name = _("Round {number}").format(number=state.round) if state.round else _("Setup")
        return state.round, name

    def author(self, state: State, move: Move) -> int:
        return move.seat

    def write_move(self, state: State, move: Move) -> str:
        return notation.write_move(state, move)

    def read_move(self, state: State, text: str) -> Move:
        return notation.read_move(state, text)

    def mind(self) -> "Mind[Move, View, Event]":
        from tablekeep.games.terra_mystica.bot import mind, network  # they load NumPy

        return mind.TerraMysticaMind(network.trained_network())

    def sheet_rules(self) -> "AnySheetRules":
        from tablekeep.games.terra_mystica.sheet.rules import RULES  # a table never needs it

        return RULES

    def rule_facts(self, options: Options, seats: int) -> "Facts":
        from tablekeep.games.terra_mystica.reference.facts import facts_of

        return facts_of(self.box, self.options, options, seats)

    def check_content(self, data: object) -> str | None:
        from tablekeep.games.terra_mystica.own import files  # a standard game never needs it

        return files.check(data, self._own)

    def with_content(self, data: object, name: str = "") -> "TerraMystica":
        from tablekeep.games.terra_mystica.own import files

        return TerraMystica(*files.add(data, name, self._own))

    def own_extras(self) -> Mapping[str, str]:
        return {each.id: each.name for each in self._own.factions} if self._own else {}

    def content_in_play(self, options: Options) -> list[Mapping[str, Any]]:
        return offer.in_play(self._own, options) if self._own else []


GAME = TerraMystica()
