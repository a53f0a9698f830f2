"""The moves of a match as they were made, and the log that is told from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic

from tablekeep.core.game import E, Game, LogEntry, M


@dataclass(frozen=True, slots=True)
class Step(Generic[M, E]):
    seat: int | None
    move: M
    text: str
    events: Sequence[E]
    opens_turn: bool
    chosen: bool  # a person's own click began here, so undo stops here


def events_of(steps: Iterable[Step[Any, E]]) -> list[E]:
    """Unfiltered, and so with every secret."""
    return [event for step in steps for event in step.events]


def turn_starts(steps: Sequence[Step[Any, Any]]) -> list[int]:
    """The positions between turns, with the first and the last."""
    return [*(n for n, step in enumerate(steps) if step.opens_turn or n == 0), len(steps)]


class Narrator(Generic[E]):
    """Tells each turn only once, since the whole log is asked for after every move."""

    def __init__(self, game: Game[Any, Any, Any, E]) -> None:
        self._game = game
        self._told: dict[tuple[object, ...], list[LogEntry]] = {}

    def forget(self) -> None:
        """Turns that have been told are now other ones, or need other words."""
        self._told.clear()

    def log(
        self,
        steps: Sequence[Step[Any, E]],
        notes: Sequence[tuple[int, LogEntry]],
        seat: int | None,
        names: tuple[str, ...],
    ) -> list[LogEntry]:
        """The turns as `seat` may know them, each followed by the notes at its positions."""
        entries = [note for at, note in notes if at == 0]
        for start, end in pairwise(turn_starts(steps)):
            entries += self._tell(steps, start, end, seat, names)
            entries += [note for at, note in notes if start < at <= end]
        return entries

    def _tell(
        self,
        steps: Sequence[Step[Any, E]],
        start: int,
        end: int,
        seat: int | None,
        names: tuple[str, ...],
    ) -> list[LogEntry]:
        """A turn that holds no secret from a seat is narrated once, for them all."""
        key = (start, end, seat, names)
        if key not in self._told:
            events = events_of(steps[start:end])
            seen = self._game.events_for(events, seat)
            if seat is not None and seen == self._game.events_for(events, None):
                self._told[key] = self._tell(steps, start, end, None, names)
            else:
                self._told[key] = self._game.narrate(seen, names)
        return self._told[key]
