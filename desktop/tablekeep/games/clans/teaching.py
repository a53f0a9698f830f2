"""What the lessons of Clans may quote and point at."""

from collections.abc import Mapping, Sequence

from tablekeep.games.clans import words
from tablekeep.games.clans.events import Event
from tablekeep.games.clans.state import State
from tablekeep.games.clans.terms import LARGE_GROUP


def figures(state: State, seat: int) -> Mapping[str, object]:
    """`value`, `huts` and `bonus` are those of the latest village."""
    box = state.box
    found: dict[str, object] = {
        "large": LARGE_GROUP,
        "villages": len(box.chips),
        "chips": words.chips(state.chips()[seat]),
        "points": words.points(state.points[state.clans[seat]]),
    }
    if state.villages:
        village = state.villages[-1].village
        found["value"], found["huts"] = words.points(village.value), words.huts(sum(village.huts))
        found["bonus"] = village.bonus
    return found


def places(state: State) -> list[str]:
    return [
        *("epochs", "track", "secret"),
        *(f"epoch {number + 1}" for number in range(len(state.box.epochs))),
        *(f"player {seat + 1}" for seat in range(len(state.clans))),
        *(f"territory {number}" for number in state.box.board.territories),
    ]


def moments(state: State, events: Sequence[Event], seat: int) -> Mapping[str, bool]:
    """Its one lesson covers the whole game, so no tip waits for anything."""
    return {}
