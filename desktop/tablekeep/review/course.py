"""The course of a game: where its turns and rounds begin, and how the scores went."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from tablekeep.core.game import ScoreLine
from tablekeep.core.match import AnyMatch


class Round(NamedTuple):
    start: int  # a position
    number: int
    name: str


def _stop_beyond(stops: Sequence[int], position: int, forward: bool) -> int:
    if forward:
        return stops[min(bisect_right(stops, position), len(stops) - 1)]
    return stops[max(bisect_left(stops, position) - 1, 0)]


class Course:
    """For a match that takes no more moves. Unless it is over, this holds only what is public."""

    def __init__(self, match: AnyMatch) -> None:
        self._match, game = match, match.game
        self.length = match.length
        last = match.state_at(self.length)
        self.is_finished = game.decider(last) is None
        onlookers = game.view(last, None)
        # Someone may yet win or lose by what the others do not know.
        self.keeps_secrets = not self.is_finished and any(
            game.view(last, seat) != onlookers for seat in range(len(match.seats))
        )
        self.stops = sorted(set(match.turn_starts()))
        self._totals: dict[int, list[int]] = {}  # the chart wants them all, at every new size
        self.rounds: list[Round] = []
        for stop in self.stops[:-1] or self.stops:
            number, name = game.round_of(match.state_at(stop))
            if not self.rounds or number != self.rounds[-1].number:
                self.rounds.append(Round(stop, number, name))
        self.begun = next((each.start for each in self.rounds if each.number), 0)  # after the setup

    def lines_at(self, position: int) -> list[ScoreLine]:
        """The points by source."""
        game, state = self._match.game, self._match.state_at(position)
        return game.open_score_lines(state) if self.is_finished else game.score_lines(state)

    def totals_at(self, position: int) -> Sequence[int]:
        if position not in self._totals:
            lines, seats = self.lines_at(position), range(len(self._match.seats))
            self._totals[position] = [sum(line.points[seat] for line in lines) for seat in seats]
        return self._totals[position]

    def round_at(self, position: int) -> Round:
        return self.rounds[bisect_right(self.rounds, position, key=lambda each: each.start) - 1]

    def next_round(self, position: int, forward: bool) -> int:
        """Backwards, that is first the start of the round under way."""
        return _stop_beyond([*(each.start for each in self.rounds), self.length], position, forward)

    def nearest_stop(self, position: float) -> int:
        return min(self.stops, key=lambda stop: abs(stop - position))
