"""Circadia, as the game contract sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec import structs, to_builtins

from tablekeep.core.game import Game, LogEntry, ScoreLine, Setup
from tablekeep.core.i18n import _
from tablekeep.core.options import Option, Options, Value
from tablekeep.core.own_content import id_of, offering, tidy_name
from tablekeep.games.circadia import box, decks, legal, narration, notation, refusals, scoring, turn
from tablekeep.games.circadia.events import Event, shows_a_card
from tablekeep.games.circadia.moves import Move, Reshuffle
from tablekeep.games.circadia.options import OPTIONS
from tablekeep.games.circadia.setup import deal, start
from tablekeep.games.circadia.state import State, Step
from tablekeep.games.circadia.view import View, imagine, shuffled, view_of

if TYPE_CHECKING:
    from tablekeep.core.mind import Mind
    from tablekeep.core.rulebook import Facts
    from tablekeep.core.sheet_rules import AnySheetRules


class Circadia(Game[State, Move, View, Event]):
    id = "circadia"
    title = "Circadia"
    seat_counts = box.SEAT_COUNTS

    def __init__(
        self, own: Mapping[Value, box.CardList] | None = None, options: Sequence[Option] = OPTIONS
    ) -> None:
        """Players' `own` decks, by the value of the option. Only `deal` knows of any deck."""
        self._own = own or {}
        self.options = options

    def deal(self, seats: int, options: Options, rng: Random) -> Setup:
        return deal(self._own.get(options["deck"]) or box.shipped_cards(), rng)

    def start(self, seats: int, options: Options, setup: Setup) -> State:
        return start(seats, options, setup)

    def copy(self, state: State) -> State:
        return state.copy()

    def decider(self, state: State) -> int | None:
        return None if state.table.step is Step.OVER else state.table.seat

    def moves(self, state: State) -> list[Move]:
        return legal.legal_moves(state)

    def refusal(self, state: State, move: Move) -> str | None:
        return refusals.refusal(state, move)

    def apply(self, state: State, move: Move, events: list[Event] | None = None) -> None:
        turn.apply(state, move, events)

    def between_turns(self, state: State) -> bool:
        return not state.table.begun

    def chance_move(self, state: State, rng: Random) -> Move | None:
        if state.table.step is not Step.RESHUFFLE:
            return None
        return Reshuffle(shuffled(state.table.discards, rng))

    def automatic_move(self, state: State, preferences: Options) -> Move | None:
        return legal.forced_move(state)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return imagine(view, rng)

    def events_for(self, events: Sequence[Event], seat: int | None) -> Sequence[Event]:
        # Secrets never enter an event: not a reshuffle's order, nor a face-down card's face.
        return events

    def reveals(self, events: Sequence[Event]) -> bool:
        return any(map(shows_a_card, events))

    def hides_hands(self, options: Options) -> bool:
        return not options["open-hands"]

    def narrate(self, events: Sequence[Event], names: Sequence[str]) -> list[LogEntry]:
        return narration.narrate(events, names)

    def progress(self, state: State) -> str:
        table = state.table
        if table.step is Step.OVER:
            return _("Finished")
        if table.closer is not None:
            return _("Last round")
        return _("Round {number}").format(number=table.round)

    def role(self, state: State, seat: int) -> str:
        return ""

    def score_lines(self, state: State) -> list[ScoreLine]:
        lines = [player.line for player in state.table.players]
        return scoring.score_lines(lines, final=state.table.step is Step.OVER)

    def all_score_labels(self) -> list[str]:
        return scoring.labels()

    def winners(self, state: State) -> list[int]:
        if state.table.step is not Step.OVER:
            return []
        return scoring.winners([player.line for player in state.table.players])

    def round_of(self, state: State) -> tuple[int, str]:
        return state.table.round, _("Round {number}").format(number=state.table.round)

    def write_move(self, state: State, move: Move) -> str:
        return notation.write_move(state.table, move)

    def read_move(self, state: State, text: str) -> Move:
        return notation.read_move(state.table, text)

    def mind(self) -> "Mind[Move, View, Event]":
        from tablekeep.games.circadia.bot.mind import CircadiaMind

        return CircadiaMind()

    def sheet_rules(self) -> "AnySheetRules":
        from tablekeep.games.circadia.sheet import RULES

        return RULES

    def rule_facts(self, options: Options, seats: int) -> "Facts":
        from tablekeep.games.circadia.reference import facts_of

        cards = self._own.get(options.get("deck", "")) or box.shipped_cards()
        return facts_of(box.standard_rules(), cards, seats)

    def check_content(self, data: object) -> str | None:
        return decks.describe(decks.read_deck(data)) if decks.is_ours(data) else None

    def with_content(self, data: object, name: str = "") -> "Circadia":
        cards = decks.read_deck(data)
        cards = structs.replace(cards, name=tidy_name(cards.name) or tidy_name(name))
        options = offering(self.options, "deck", cards.name, partial(decks.about, cards))
        return Circadia({**self._own, id_of(cards.name): cards}, options)

    def content_in_play(self, options: Options) -> list[Mapping[str, Any]]:
        # The setup has every card already. The deck is for its name, and for a rematch.
        cards = self._own.get(options["deck"])
        return [to_builtins(cards)] if cards else []


GAME = Circadia()
