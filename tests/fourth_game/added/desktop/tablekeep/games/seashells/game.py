"""The rules. Nothing is hidden, so a view is a copy of the state."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from msgspec import Struct

from tablekeep.core.errors import InputError
from tablekeep.core.game import Game, LogEntry, ScoreLine, Setup
from tablekeep.core.i18n import _
from tablekeep.core.options import Options
from tablekeep.core.sheet_rules import AnySheetRules
from tablekeep.core.yaml_files import convert
from tablekeep.games.seashells import shells


class End(StrEnum):
    """A move: the end of the row from which a shell is taken."""

    LEFT = "left"
    RIGHT = "right"


class Took(NamedTuple):
    seat: int
    shell: str


class State(Struct):
    row: list[str]
    baskets: list[shells.Basket]


class _Deal(Struct, forbid_unknown_fields=True):
    row: list[str]


class Seashells(Game[State, End, State, Took]):
    id = "seashells"
    title = "Seashells"
    seat_counts = range(2, 5)

    def deal(self, seats: int, options: Options, rng: Random) -> Setup:
        row = shells.all_shells()
        rng.shuffle(row)
        return {"row": row}

    def start(self, seats: int, options: Options, setup: Setup) -> State:
        row = convert(setup, _Deal).row
        if sorted(row) != sorted(shells.all_shells()):
            raise InputError(_("The row must hold exactly the shells of the box."), "row")
        return State(list(row), [()] * seats)

    def copy(self, state: State) -> State:
        return State(list(state.row), list(state.baskets))

    def decider(self, state: State) -> int | None:
        return shells.on_turn(state.baskets)

    def moves(self, state: State) -> list[End]:
        return list(End) if state.row else []

    def refusal(self, state: State, move: End) -> str | None:
        return None if state.row else _("The beach is empty.")

    def apply(self, state: State, move: End, events: list[Took] | None = None) -> None:
        seat = self.decider(state)
        assert seat is not None
        shell = state.row.pop(0 if move is End.LEFT else -1)
        state.baskets[seat] += (shell,)
        if events is not None:
            events.append(Took(seat, shell))

    def between_turns(self, state: State) -> bool:
        return True

    def view(self, state: State, seat: int | None) -> State:
        return self.copy(state)

    def imagine(self, view: State, rng: Random) -> State:
        return self.copy(view)

    def events_for(self, events: Sequence[Took], seat: int | None) -> Sequence[Took]:
        return events

    def narrate(self, events: Sequence[Took], names: Sequence[str]) -> list[LogEntry]:
        return [LogEntry(seat, shells.taking(names[seat], shell)) for seat, shell in events]

    def progress(self, state: State) -> str:
        return shells.progress(state.baskets)

    def role(self, state: State, seat: int) -> str:
        return ""

    def score_lines(self, state: State) -> list[ScoreLine]:
        return shells.score_lines(state.baskets)

    def all_score_labels(self) -> list[str]:
        return [_(shells.SHELLS), _(shells.MOST)]

    def write_move(self, state: State, move: End) -> str:
        return move.value

    def read_move(self, state: State, text: str) -> End:
        try:
            return End(text.strip().lower())
        except ValueError:
            raise InputError(_("A move is “left” or “right”.")) from None

    def sheet_rules(self) -> AnySheetRules:
        from tablekeep.games.seashells.sheet import RULES

        return RULES


GAME = Seashells()
