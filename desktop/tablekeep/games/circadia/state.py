"""A position: the table that everyone sees, and the secrets beside it.

Piles of cards are tuples, so that a copy shares them all.
"""

from __future__ import annotations

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from tablekeep.games.circadia.box import Back, Rules
from tablekeep.games.circadia.cards import Card, Cards, HabitatCard, HabitatCards, Time, times_after

Row = tuple[HabitatCard | None, ...]  # None where a card has been taken


class Step(Enum):
    PLAY = auto()
    CLAIM = auto()
    DRAW = auto()
    RESHUFFLE = auto()  # the display waits for chance
    DISCARD = auto()  # down to the hand limit
    OVER = auto()


class Ending(Enum):
    GOAL = auto()
    NO_HABITAT_FITS = auto()
    NO_CLAIMS = auto()


class Player(Struct):
    """What everyone knows of a player."""

    sets: tuple[Cards, ...]  # by slot; a free slot is empty
    line: HabitatCards = ()
    grown: int = 0  # a bit for each slot whose set gained a card in the player's latest turn
    known: Cards = ()  # taken from the display, and not seen to leave the hand since

    @property
    def times_due(self) -> tuple[Time, ...]:
        return times_after(self.line)

    @property
    def free_slot(self) -> int | None:
        return self.sets.index(()) if () in self.sets else None

    def has_grown(self, slot: int) -> bool:
        return bool(self.grown >> slot & 1)


class Table(Struct):
    """Everything that is face up, or that everyone saw happen. No secret belongs here."""

    rules: Rules
    back: Back
    stand_in: bool
    open_hands: bool
    players: list[Player]
    rows: tuple[Row, ...]  # by habitat
    display: tuple[Card | None, ...]
    discards: Cards = ()
    seat: int = 0  # on turn
    step: Step = Step.PLAY
    begun: bool = False  # the turn has had a move
    value: int = 0  # played in this turn; 0 before the first card
    draws: int = 0  # still to be taken from the display
    turns: int = 0  # that are finished
    quiet_turns: int = 0  # finished since the last one with a claim
    idle_turns: int = 0  # in a row in which nobody could play or draw
    closer: int | None = None  # who reached the goal first
    ending: Ending | None = None

    @property
    def round(self) -> int:
        return self.turns // len(self.players) + 1

    @property
    def on_display(self) -> int:
        return len(self.display) - self.display.count(None)

    def copy(self) -> Table:
        return replace(self, players=list(map(replace, self.players)))


class State(Struct):
    table: Table
    hands: list[Cards]  # each sorted
    deck: Cards  # the top card first
    habitat_decks: tuple[HabitatCards, ...]
    buried: tuple[HabitatCards, ...]  # by habitat, the faces of the cards claimed face down

    def copy(self) -> State:
        return State(self.table.copy(), self.hands[:], self.deck, self.habitat_decks, self.buried)
