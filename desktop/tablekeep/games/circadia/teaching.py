"""What the lessons of Circadia may quote and point at."""

from collections.abc import Mapping, Sequence

from tablekeep.games.circadia import scoring, words
from tablekeep.games.circadia.events import Event
from tablekeep.games.circadia.state import State


def figures(state: State, seat: int) -> Mapping[str, object]:
    table = state.table
    return {
        "goal": table.rules.goal,
        "sets": table.rules.sets,
        "hand_limit": table.rules.hand_limit,
        "back_needs": words.count_cards(table.back.needs),
        "back_points": words.count_points(table.back.points),
        "points": words.count_points(scoring.points(table.players[seat].line)),
    }


def places(state: State) -> list[str]:
    seats = range(1, len(state.table.players) + 1)
    return [
        *("sets", "display", "habitats", "line"),
        *(f"{kind} {seat}" for kind in ("player", "score") for seat in seats),
    ]


def moments(state: State, events: Sequence[Event], seat: int) -> Mapping[str, bool]:
    """Its one lesson covers the whole game, so no tip waits for anything."""
    return {}
