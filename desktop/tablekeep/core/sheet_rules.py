"""The contract between a game's score sheet and the scorekeeper."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from tablekeep.core.game import LogEntry, ScoreLine

P = TypeVar("P")  # position: all that follows from the entries so far
N = TypeVar("N", bound="Entry")


class Entry(Struct, frozen=True, tag_field="entry", forbid_unknown_fields=True, omit_defaults=True):
    """Something that happened on the cardboard, setup included. Each kind has its own `tag`.

    It holds what people saw, never the points that followed, so a correction can change those.
    Its tag, fields and defaults are the file format, and cannot change once released.
    """


class Track(NamedTuple):
    """A running score, as the scoreboard and the chart show it."""

    name: str  # a player's or, where scores are nobody's until the end, a colour's
    points: int
    note: str = ""  # a few words under the name: "Witches, passed"
    key: str = ""  # tells the game's page how to mark it: a faction or a colour


class SheetRules(ABC, Generic[P, N]):
    """How one game is scored from entries. Like a `Game`, it has no files, clock or state."""

    id: str
    title: str
    seat_counts: range
    entry_type: Any  # the union of its kinds of `Entry`

    @abstractmethod
    def start(self, names: Sequence[str]) -> P:
        """An empty sheet for these players, in the order that they sit."""

    def copy(self, position: P) -> P:
        return deepcopy(position)

    @abstractmethod
    def enter(self, position: P, entry: N) -> LogEntry:
        """Work `entry` into `position`, and say what it was and where its points came from.

        An impossible entry raises `IllegalMoveError` with the reason, and the position is thrown
        away. Entries also come from files, so every seat and number in one must be checked.
        """

    def clash(self, position: P) -> str:
        """What is wrong with the entry that led to `position`, though it could be scored.

        A new entry is refused for it. One that a correction has made wrong is flagged and still
        counts, or a slip in an early round would undo all the rounds after it.
        """
        return ""

    @abstractmethod
    def describe(self, position: P, entry: N) -> str:
        """A few words for an entry that was refused in this position, however wrong it is."""

    @abstractmethod
    def tracks(self, position: P) -> list[Track]:
        """As many in every position, and in the same order."""

    @abstractmethod
    def progress(self, position: P) -> str:
        """A few words on how far the game is: "Round 3 of 6"."""

    def stage(self, position: P) -> str:
        """A word for the chart's axis: "Round 3". What comes before the first is left off."""
        return ""

    def notice(self, position: P) -> str:
        """What the whole table should know now: a reminder or, at the end, how a tie fell."""
        return ""

    # The result, by seat

    @abstractmethod
    def is_over(self, position: P) -> bool: ...

    @abstractmethod
    def score_lines(self, position: P) -> list[ScoreLine]:
        """The scores by source. They add up to `scores`."""

    def scores(self, position: P, seats: int) -> list[int]:
        lines = self.score_lines(position)
        return [sum(line.points[seat] for line in lines) for seat in range(seats)]

    def ranks(self, position: P, seats: int) -> list[int]:
        """Each seat's place from 1, after any tie-break. Equal places are shared: 1, 1, 3."""
        sign = -1 if self.lowest_wins(position) else 1
        return places([sign * score for score in self.scores(position, seats)])

    def lowest_wins(self, position: P) -> bool:
        return False

    def role(self, position: P, seat: int) -> str:
        """What a seat plays as, in the words of `Game.role`. May be empty."""
        return ""

    def starter(self, position: P) -> int | None:
        """The seat that began the game."""
        return 0

    def seat_key(self, position: P, seat: int) -> str:
        """The `Track.key` that marks a seat in the result."""
        return self.tracks(position)[seat].key

    def game_name(self, position: P) -> str:
        return self.title

    def variant(self, position: P) -> str:
        """What was unusual about this game's rules, for the history."""
        return ""

    def variant_words(self) -> list[str]:
        """All that `variant` can say besides the game's options, for the history to translate."""
        return []

    def rematch(self, position: P) -> list[N]:
        """The entries that another game of the same kind starts with."""
        return []


AnySheetRules = SheetRules[Any, Any]


def places(merits: Sequence[Any]) -> list[int]:
    """The place of each, from 1 for the highest."""
    return [1 + sum(other > merit for other in merits) for merit in merits]
