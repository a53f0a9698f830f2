"""One player's turns, as the hard bot is asked about them, and the worst of them."""

from collections.abc import Iterable
from heapq import nlargest
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from tablekeep.core.match import AnyMatch
from tablekeep.core.mind import Objection

MARKS = 3


class Turn(NamedTuple):
    position: int  # before it
    seat: int
    moves: tuple[Any, ...]  # the seat's own


class Mark(NamedTuple):
    turn: Turn
    objection: Objection[Any]


def turns_of(match: AnyMatch, seat: int) -> list[Turn]:
    """Only those that were played to their end. Chance's moves may be secrets, and are left out."""
    game, rng, turns = match.game, Random(0), []

    def is_own(position: int) -> bool:
        state = match.state_at(position)
        is_chosen = game.chance_move(state, rng) is None
        return is_chosen and game.author(state, match.move_at(position)) == seat

    for start, end in pairwise(match.turn_starts()):
        after = match.state_at(end)
        if start < end and is_own(start) and game.between_turns(after):
            moves = tuple(match.move_at(each) for each in range(start, end) if is_own(each))
            turns.append(Turn(start, seat, moves))
    return turns


def worst(marks: Iterable[Mark]) -> list[Mark]:
    """The greatest disagreement first."""
    return nlargest(MARKS, marks, key=lambda mark: mark.objection.loss)
