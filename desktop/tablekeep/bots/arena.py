"""Bots against each other, with rotated seats, and the figures that compare them."""

from __future__ import annotations

import math
import statistics
from array import array
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from time import perf_counter, process_time
from typing import Any

from tablekeep import games
from tablekeep.bots.levels import choose, find_level
from tablekeep.core.game import Playthrough, Seat
from tablekeep.core.i18n import _
from tablekeep.core.match import Match
from tablekeep.core.mind import Sight
from tablekeep.core.options import Options
from tablekeep.core.record import write_record


@dataclass(frozen=True)
class Outcome:
    """One game. Every sequence is by seat."""

    levels: Sequence[str]
    scores: Sequence[int]
    winners: Sequence[int]
    turn_seconds: Sequence[Sequence[float]]
    decisions: int
    cpu_seconds: float
    record: str | None = None


@dataclass(frozen=True)
class Arena:
    game_id: str
    levels: tuple[str, ...]  # by seat in the first game; each later game moves them on by one
    options: Options  # settled
    seed: int
    keep_records: bool = False
    content: Sequence[object] = ()  # players' own, as far as the options use it

    def outcomes(self, count: int, jobs: int = 1) -> Generator[Outcome]:
        """The first `count` games, in order. They are the same for any number of jobs."""
        if jobs == 1:
            yield from map(self.play, range(count))
            return
        from concurrent.futures import ProcessPoolExecutor

        from tablekeep.bots.processes import SPAWN, follow_parent

        pool = ProcessPoolExecutor(jobs, SPAWN, follow_parent)
        try:
            yield from pool.map(self.play, range(count), chunksize=1 + count // 10_000)
        finally:
            pool.shutdown(cancel_futures=True)

    def play(self, number: int) -> Outcome:
        """Game `number`, from 0, which depends on no other game."""
        game = games.find_game(self.game_id)
        for each in self.content:
            game = game.with_content(each)
        shift = number % len(self.levels)
        levels = self.levels[-shift:] + self.levels[:-shift]
        thinks = [find_level(level).skill is not None for level in levels]
        chance = Random(f"{self.seed} {number} deal")
        setup = game.deal(len(levels), self.options, chance)
        state = game.start(len(levels), self.options, setup)
        rng = Random(f"{self.seed} {number} play")  # apart from the deal's, which holds secrets

        moves: list[Any] = []
        events: list[Any] | None = [] if any(thinks) else None
        turns: list[list[float]] = [[] for _level in levels]
        last_seat, decisions = None, 0
        began = process_time()
        while (seat := game.decider(state)) is not None:
            if (move := game.chance_move(state, chance)) is not None:
                game.apply(state, move, events)
                moves.append(move)
                continue
            if seat != last_seat or game.between_turns(state):
                turns[seat].append(0.0)
            asked = perf_counter()
            if thinks[seat]:
                sight = Sight(game.view(state, seat), game.events_for(events or (), seat))
                chosen = choose(game, levels[seat], sight, rng.getrandbits(32))
            else:  # the view decides the legal moves, and takes longer to make than they do
                chosen = (rng.choice(game.moves(state)),)
            turns[seat][-1] += perf_counter() - asked
            for move in chosen:
                game.apply(state, move, events)
            moves += chosen
            last_seat, decisions = seat, decisions + len(chosen)
        cpu_seconds = process_time() - began

        record = None
        if self.keep_records:
            name = _("Player {number}")
            seats = [Seat(name.format(number=n), level) for n, level in enumerate(levels, 1)]
            played = Playthrough(game, seats, self.options, setup, moves, state)
            record = write_record(Match.of(played))
        scores, winners = game.scores(state), game.winners(state)
        return Outcome(levels, scores, winners, turns, decisions, cpu_seconds, record)


@dataclass(frozen=True)
class Strength:
    mean_score: float
    score_error: float  # the standard error of that mean
    win_share: float  # of all games, with ties split
    turn_seconds_mean: float
    turn_seconds_p95: float


@dataclass(frozen=True)
class Summary:
    games: int
    decisions: int
    cpu_seconds: float
    bots: dict[str, Strength]


@dataclass
class _Tally:
    # One score a game: seats at the same table are not independent samples.
    scores: list[float] = field(default_factory=list)
    wins: float = 0.0
    turn_seconds: array[float] = field(default_factory=lambda: array("d"))

    def add(self, outcome: Outcome, seats: Sequence[int]) -> None:
        self.scores.append(statistics.fmean(outcome.scores[seat] for seat in seats))
        if outcome.winners:
            self.wins += sum(seat in outcome.winners for seat in seats) / len(outcome.winners)
        for seat in seats:
            self.turn_seconds.extend(outcome.turn_seconds[seat])

    def strength(self) -> Strength:
        count, turns = len(self.scores), sorted(self.turn_seconds) or [0.0]
        return Strength(
            mean_score=statistics.fmean(self.scores),
            score_error=statistics.stdev(self.scores) / math.sqrt(count) if count > 1 else 0.0,
            win_share=self.wins / count,
            turn_seconds_mean=statistics.fmean(turns),
            turn_seconds_p95=turns[math.ceil(0.95 * len(turns)) - 1],
        )


def summarise(outcomes: Iterable[Outcome]) -> Summary:
    tallies: dict[str, _Tally] = {}
    count, decisions, cpu_seconds = 0, 0, 0.0
    for outcome in outcomes:
        count += 1
        decisions += outcome.decisions
        cpu_seconds += outcome.cpu_seconds
        for level in dict.fromkeys(outcome.levels):
            seats = [seat for seat, each in enumerate(outcome.levels) if each == level]
            tallies.setdefault(level, _Tally()).add(outcome, seats)
    strengths = {level: tally.strength() for level, tally in tallies.items()}
    return Summary(count, decisions, cpu_seconds, strengths)
