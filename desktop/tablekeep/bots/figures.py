"""What an arena's games add up to. The sample is the deal: its games and seats share its luck."""

from __future__ import annotations

import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

from tablekeep.bots.arena import Outcome


@dataclass(frozen=True)
class Standing:
    """How a level, a faction or a seat did, in the games that it took part in."""

    games: int
    mean_score: float
    score_error: float  # errors are standard errors
    win_share: float  # with ties split
    win_error: float


@dataclass(frozen=True)
class Strength(Standing):
    turn_seconds_mean: float
    turn_seconds_p95: float
    answer_seconds_mean: float


@dataclass(frozen=True)
class Summary:
    games: int
    deals: int
    decisions: int
    cpu_seconds: float
    bots: dict[str, Strength]
    factions: dict[str, Standing]  # by `Game.role`, best first
    seats: list[Standing]


class _Mean:
    """A mean over samples of unequal size, with the standard error of a ratio estimator."""

    def __init__(self) -> None:
        self._totals, self._sizes = array("d"), array("I")

    def add(self, total: float, size: int) -> None:
        self._totals.append(total)
        self._sizes.append(size)

    @property
    def size(self) -> int:
        return sum(self._sizes)

    def with_error(self) -> tuple[float, float]:
        mean, count = math.fsum(self._totals) / self.size, len(self._sizes)
        samples = zip(self._totals, self._sizes, strict=True)
        squares = math.fsum((total - mean * size) ** 2 for total, size in samples)
        return mean, math.sqrt(squares * count / (count - 1)) / self.size if count > 1 else 0.0


_Entrant = tuple[str, str | int]  # a level, a faction or a seat, after the word for which it is


class _Tally:
    def __init__(self) -> None:
        self._scores, self._wins = _Mean(), _Mean()

    def add_deal(self, games: Sequence[tuple[Outcome, Sequence[int]]]) -> None:
        """Each game comes with the seats that count."""
        scores = [game.scores[seat] for game, seats in games for seat in seats]
        self._scores.add(sum(scores), len(scores))
        wins = (
            sum(seat in game.winners for seat in seats) / max(1, len(game.winners))
            for game, seats in games
        )
        self._wins.add(sum(wins), len(games))

    def standing(self) -> Standing:
        return Standing(self._wins.size, *self._scores.with_error(), *self._wins.with_error())


def _seats_by_entrant(game: Outcome) -> dict[_Entrant, list[int]]:
    seats: dict[_Entrant, list[int]] = defaultdict(list)
    for seat, (level, role) in enumerate(zip(game.levels, game.roles, strict=True)):
        seats["level", level].append(seat)
        seats["seat", seat].append(seat)
        if role:
            seats["faction", role].append(seat)
    return seats


def _strength(standing: Standing, turns: Sequence[float], answers: Sequence[float]) -> Strength:
    turns = sorted(turns) or [0.0]
    return Strength(
        **vars(standing),
        turn_seconds_mean=fmean(turns),
        turn_seconds_p95=turns[math.ceil(0.95 * len(turns)) - 1],
        answer_seconds_mean=fmean(answers or [0.0]),
    )


def summarise(outcomes: Iterable[Outcome]) -> Summary:
    tallies: dict[_Entrant, _Tally] = defaultdict(_Tally)
    turns: dict[str, array[float]] = defaultdict(lambda: array("d"))
    answers: dict[str, array[float]] = defaultdict(lambda: array("d"))
    games, deals, decisions, cpu_seconds = 0, 0, 0, 0.0
    for _deal, of_deal in groupby(outcomes, lambda game: game.deal):
        deals += 1
        entered: dict[_Entrant, list[tuple[Outcome, list[int]]]] = defaultdict(list)
        for game in of_deal:
            games += 1
            decisions += game.decisions
            cpu_seconds += game.cpu_seconds
            for entrant, seats in _seats_by_entrant(game).items():
                entered[entrant].append((game, seats))
            for seat, level in enumerate(game.levels):
                turns[level].extend(game.turn_seconds[seat])
                answers[level].extend(game.answer_seconds[seat])
        for entrant, its_games in entered.items():
            tallies[entrant].add_deal(its_games)

    def standings(kind: str) -> dict[str, Standing]:
        return {str(name): tally.standing() for (of, name), tally in tallies.items() if of == kind}

    bots = {
        level: _strength(standing, turns[level], answers[level])
        for level, standing in standings("level").items()
    }
    factions = dict(sorted(standings("faction").items(), key=lambda each: -each[1].mean_score))
    by_seat = list(standings("seat").values())
    return Summary(games, deals, decisions, cpu_seconds, bots, factions, by_seat)
