"""Clans, as the game contract sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec import to_builtins

from tablekeep.core.game import Game, LogEntry, ScoreLine, Setup
from tablekeep.core.i18n import _
from tablekeep.core.options import Option, Options, Value
from tablekeep.core.own_content import id_of, offering, tidy_name
from tablekeep.games.clans import guide, narration, notation, own, refusals, rules, scoring, words
from tablekeep.games.clans.box import Box, box_of, standard_box
from tablekeep.games.clans.events import Event, Revealed
from tablekeep.games.clans.setup import deal, start
from tablekeep.games.clans.state import State
from tablekeep.games.clans.terms import CLANS, Move, MoveHuts
from tablekeep.games.clans.view import View, imagine, view_of

if TYPE_CHECKING:
    from tablekeep.core.mind import Mind
    from tablekeep.core.rulebook import Facts
    from tablekeep.core.sheet_rules import AnySheetRules


class Clans(Game[State, Move, View, Event]):
    id = "clans"
    title = "Clans"
    seat_counts = range(2, 5)

    def __init__(
        self,
        added: Mapping[tuple[str, Value], own.Content] | None = None,
        options: Sequence[Option] = own.OPTIONS,
    ) -> None:
        """Players' own boards and charts are `added` one apiece, by the option and its value."""
        self._added = added or {}
        self.options = options

    def _picked(self, options: Options) -> list[own.Content]:
        return [self._added[choice] for choice in options.items() if choice in self._added]

    def _box(self, options: Options) -> Box:
        box = standard_box()
        for content in self._picked(options):
            box = box_of(content.board or box.board.map, content.epochs or box.epochs)
        return box

    def deal(self, seats: int, options: Options, rng: Random) -> Setup:
        return deal(self._box(options), seats, rng)

    def start(self, seats: int, options: Options, setup: Setup) -> State:
        return start(self._box(options), seats, setup)

    def copy(self, state: State) -> State:
        return state.copy()

    def decider(self, state: State) -> int | None:
        return state.mover

    def moves(self, state: State) -> list[Move]:
        return rules.legal_moves(state)

    def refusal(self, state: State, move: Move) -> str | None:
        return refusals.refusal(state, move)

    def apply(self, state: State, move: Move, events: list[Event] | None = None) -> None:
        rules.play(state, move, events)

    def between_turns(self, state: State) -> bool:
        return not state.waiting

    def opens_turn(self, state: State, move: Move) -> bool:
        """A record may name the last village after the rules have founded it."""
        return isinstance(move, MoveHuts)

    def automatic_move(self, state: State, preferences: Options) -> Move | None:
        return guide.foregone_founding(state)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return imagine(view, rng)

    def events_for(self, events: Sequence[Event], seat: int | None) -> Sequence[Event]:
        return events

    def reveals(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, Revealed) for event in events)

    def narrate(self, events: Sequence[Event], names: Sequence[str]) -> list[LogEntry]:
        return list(narration.narrate(events, names))

    def progress(self, state: State) -> str:
        if state.mover is None:
            return _("Finished")
        return words.villages(len(state.villages), len(state.box.chips))

    def role(self, state: State, seat: int) -> str:
        return words.clan(state.clans[seat]) if state.mover is None else ""

    def score_lines(self, state: State) -> list[ScoreLine]:
        final = scoring.clan_lines(state.points, state.clans) if state.mover is None else []
        return [scoring.chip_line(state.chips()), *final]

    def all_roles(self) -> list[str]:
        return [words.clan(clan) for clan in CLANS]

    def all_score_labels(self) -> list[str]:
        one, many = (scoring.clan_lines([points] * len(CLANS), ()) for points in (1, 2))
        return [line.label for line in (scoring.chip_line(()), *one, *many)]

    def round_of(self, state: State) -> tuple[int, str]:
        epochs = state.box.epochs
        ends = accumulate(epoch.chips for epoch in epochs[:-1])
        past = sum(end <= len(state.villages) for end in ends)
        return past + 1, _("Epoch {epoch}").format(epoch=epochs[past].name)

    def open_score_lines(self, state: State) -> list[ScoreLine]:
        points = tuple(state.points[clan] for clan in state.clans)
        return [scoring.chip_line(state.chips()), ScoreLine(_("Own clan"), points)]

    def write_move(self, state: State, move: Move) -> str:
        return notation.write_move(move)

    def read_move(self, state: State, text: str) -> Move:
        return notation.read_move(state.box.board, text)

    def mind(self) -> "Mind[Move, View, Event]":
        from tablekeep.games.clans.bot.mind import ClansMind

        return ClansMind()

    def sheet_rules(self) -> "AnySheetRules":
        from tablekeep.games.clans.sheet import RULES

        return RULES

    def rule_facts(self, options: Options, seats: int) -> "Facts":
        from tablekeep.games.clans.reference import facts_of

        return facts_of(self._box(options), self.seat_counts, seats)

    def check_content(self, data: object) -> str | None:
        return own.describe(own.read_content(data)) if own.is_ours(data) else None

    def with_content(self, data: object, name: str = "") -> "Clans":
        content = own.read_content(data)
        name = tidy_name(content.name) or tidy_name(name)
        added, options = dict(self._added), self.options
        if content.board is not None:
            options = offering(options, own.BOARD, name, partial(own.size_of_board, content.board))
            added[own.BOARD, id_of(name)] = own.Content(name, board=content.board)
        if content.epochs is not None:
            options = offering(
                options, own.EPOCHS, name, partial(own.size_of_chart, content.epochs)
            )
            added[own.EPOCHS, id_of(name)] = own.Content(name, epochs=content.epochs)
        return Clans(added, options)

    def content_in_play(self, options: Options) -> list[Mapping[str, Any]]:
        return [to_builtins(content) for content in self._picked(options)]


GAME = Clans()
