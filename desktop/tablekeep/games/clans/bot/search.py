"""Looking ahead in one deal of the clan cards."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from math import inf

from tablekeep.core.mind import IsLate
from tablekeep.games.clans.bot.judge import Judge
from tablekeep.games.clans.bot.position import Position, Turn

FEW_GROUPS = 6  # with no more than this, every turn is tried
_VISIT = 12  # reaching a position takes as long as rating this many moves


class Spent(Exception):
    """The budget has run out in the middle of a search."""


class Budget:
    """It counts rated moves, so that a search stops at the same place on every computer."""

    def __init__(self, moves: int, is_late: IsLate) -> None:
        self.left = moves
        self._is_late = is_late

    def spend(self, moves: int) -> None:
        self.left -= moves
        if self.left < 0 or self._is_late():
            raise Spent


class Player:
    """A seat in a search: it thinks only of the turns that look best to its own judge."""

    def __init__(self, judge: Judge, width: int, budget: Budget) -> None:
        self._judge, self._width, self._budget = judge, width, budget
        self._known: dict[tuple[int, tuple[int, ...]], list[Turn]] = {}

    def turns(self, position: Position) -> list[Turn]:
        key = position.taken, position.groups
        if (turns := self._known.get(key)) is None:
            rated = self._judge.turns(position)
            self._budget.spend(len(rated) + _VISIT)
            width = len(rated) if position.roaming.bit_count() <= FEW_GROUPS else self._width
            turns = self._known[key] = [turn for _gain, turn in nlargest(width, rated)]
        return turns


class Search:
    """Alpha-beta on one seat's lead. Of the turns that suit a rival, it fears the worst."""

    def __init__(self, seat: int, judge: Judge, players: Sequence[Player], budget: Budget) -> None:
        self._seat, self._judge, self._players, self._budget = seat, judge, players, budget
        self._land = judge.land
        self._best: dict[Position, Turn] = {}  # from shallower searches, to be tried first
        self.is_cut_short = False  # whether any line has stopped before the end of the game

    def outcome(self, position: Position, depth: int) -> Position:
        """Where the best play leads in so many turns."""
        return self._search(position, depth, -inf, inf)[1]

    def line(self, position: Position, depth: int) -> Iterator[tuple[Position, Turn]]:
        """The best play as far as it has been searched: each position, and the turn made in it."""
        while depth and position in self._best:
            yield position, self._best[position]
            position, depth = self._land.after(position, self._best[position]), depth - 1

    def _search(
        self, position: Position, depth: int, least: float, most: float
    ) -> tuple[float, Position]:
        is_over = self._land.is_over(position)
        if is_over or not depth:
            self.is_cut_short |= not is_over
            return self._judge.lead(position, self._seat), position
        turns = self._players[position.mover].turns(position)
        if (first := self._best.get(position)) is not None:
            turns = [first, *(turn for turn in turns if turn != first)]
        is_own = position.mover == self._seat
        best = -inf if is_own else inf, position
        for turn in turns:
            self._budget.spend(_VISIT)
            found = self._search(self._land.after(position, turn), depth - 1, least, most)
            if found[0] > best[0] if is_own else found[0] < best[0]:
                best, self._best[position] = found, turn
                if is_own:
                    least = max(least, best[0])
                else:
                    most = min(most, best[0])
                if least >= most:
                    break
        return best
