"""Bots against each other, with every deal played in every rotation of the seats."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from random import Random
from time import process_time
from typing import Any

from tablekeep import games
from tablekeep.bots.levels import choose, find_level
from tablekeep.core.game import AnyGame, Playthrough, Seat, Setup
from tablekeep.core.i18n import _
from tablekeep.core.match import Match
from tablekeep.core.mind import Sight
from tablekeep.core.options import Options
from tablekeep.core.record import write_record

_MOST_JOBS = 61  # Windows can wait for no more processes than this


def cores() -> int:
    """How many games this process may have played at once."""
    allowed = getattr(os, "sched_getaffinity", None)  # a container may get only some of the cores
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, _MOST_JOBS)


@dataclass(frozen=True)
class Outcome:
    """One game. Every sequence is by seat, and every time is CPU time."""

    deal: int  # games of one deal come in a row
    levels: Sequence[str]
    roles: Sequence[str]
    scores: Sequence[int]
    winners: Sequence[int]
    turn_seconds: Sequence[Sequence[float]]
    answer_seconds: Sequence[Sequence[float]]  # out of turn
    decisions: int
    cpu_seconds: float
    record: str | None = None


@dataclass(frozen=True)
class Arena:
    game_id: str
    levels: tuple[str, ...]  # by seat in a deal's first game; each later one moves them on by one
    options: Options  # settled
    seed: int
    keep_records: bool = False
    content: Sequence[object] = ()  # players' own, as far as the options use it
    setups: Sequence[Setup] = ()  # played in turn, over and over, in place of dealing

    @property
    def seatings(self) -> list[tuple[str, ...]]:
        """The rotations that differ: only one if all the levels are the same."""
        levels = self.levels
        return list(dict.fromkeys(levels[-n:] + levels[:-n] for n in range(len(levels))))

    def outcomes(self, count: int, jobs: int = 1) -> Generator[Outcome]:
        """The first `count` games, in order. They are the same for any number of jobs."""
        jobs = min(jobs, count, cores())
        if jobs <= 1:
            yield from map(self.play, range(count))
            return
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import active_children

        from tablekeep.bots.processes import SPAWN, follow_parent

        others, size = set(active_children()), 1 + count // 10_000
        with ProcessPoolExecutor(jobs, SPAWN, follow_parent) as pool:
            try:
                batches = (range(count)[first : first + size] for first in range(0, count, size))
                coming = deque(pool.submit(self._play_all, batch) for batch in batches)
                while coming:
                    yield from coming.popleft().result()
            except BaseException:
                # Ctrl-C must not wait for the games under way, which may take minutes.
                for process in set(active_children()) - others:
                    process.kill()
                raise

    def _play_all(self, numbers: range) -> list[Outcome]:
        return [self.play(number) for number in numbers]

    def play(self, number: int) -> Outcome:
        """Game `number`, from 0, which depends on no other game."""
        game = games.find_game(self.game_id)
        for each in self.content:
            game = game.with_content(each)
        deal, rotation = divmod(number, len(self.seatings))
        levels = self.seatings[rotation]
        chance = Random(f"{self.seed} {deal} deal")
        if self.setups:
            setup = self.setups[deal % len(self.setups)]
        else:
            setup = game.deal(len(levels), self.options, chance)
        table = _Table(game, levels, game.start(len(levels), self.options, setup))
        began = process_time()
        table.play(chance, Random(f"{self.seed} {number} play"))  # the deal's holds secrets
        cpu_seconds = process_time() - began

        state, record = table.state, None
        if self.keep_records:
            seats = [Seat(name, level) for name, level in zip(table.names, levels, strict=True)]
            played = Playthrough(game, seats, self.options, setup, table.moves, state)
            record = write_record(Match.of(played))
        return Outcome(
            deal=deal,
            levels=levels,
            roles=[game.role(state, seat) for seat in range(len(levels))],
            scores=game.scores(state),
            winners=game.winners(state),
            turn_seconds=table.turn_seconds,
            answer_seconds=table.answer_seconds,
            decisions=table.decisions,
            cpu_seconds=cpu_seconds,
            record=record,
        )


class _Table:
    """One game under way."""

    def __init__(self, game: AnyGame, levels: Sequence[str], state: Any) -> None:
        self._game, self._levels, self.state = game, levels, state
        self._thinks = [find_level(level).skill is not None for level in levels]
        # Random play is a test of the rules' speed, which events would halve.
        self._events: list[Any] | None = [] if any(self._thinks) else None
        self.names = [_("Player {number}").format(number=n + 1) for n in range(len(levels))]
        self.moves: list[Any] = []
        self.decisions = 0
        self.turn_seconds: list[list[float]] = [[] for _level in levels]
        self.answer_seconds: list[list[float]] = [[] for _level in levels]

    def play(self, chance: Random, rng: Random) -> None:
        game, state = self._game, self.state
        while (seat := game.decider(state)) is not None:
            first_event, decisions, seconds = len(self._events or ()), self.decisions, 0.0
            while True:
                if (move := game.chance_move(state, chance)) is not None:
                    self._apply(move)
                else:
                    seconds += self._decide(seat, rng)
                if game.between_turns(state) or game.decider(state) != seat:
                    break
            if self.decisions > decisions:
                own = self._was_own_turn(seat, first_event)
                (self.turn_seconds if own else self.answer_seconds)[seat].append(seconds)

    def _decide(self, seat: int, rng: Random) -> float:
        """Play the seat's next moves, and return the time that it took to choose them."""
        game, state, level = self._game, self.state, self._levels[seat]
        asked = process_time()
        if self._thinks[seat]:
            sight = Sight(game.view(state, seat), game.events_for(self._events or (), seat))
            chosen = choose(game, level, sight, rng.getrandbits(32))
        else:  # the view decides the legal moves, and takes longer to make than they do
            chosen = (rng.choice(game.moves(state)),)
        seconds = process_time() - asked
        if not chosen:
            raise RuntimeError(f"the {level} bot chose no move")
        for move in chosen:
            if self._thinks[seat]:  # `apply` checks nothing, and a foul must not pass for strength
                foul = game.refusal(state, move) if game.decider(state) == seat else "Out of turn."
                if foul:
                    raise RuntimeError(f"the {level} bot chose {move!r}: {foul}")
            self._apply(move)
        self.decisions += len(chosen)
        return seconds

    def _apply(self, move: object) -> None:
        self._game.apply(self.state, move, self._events)
        self.moves.append(move)

    def _was_own_turn(self, seat: int, first_event: int) -> bool:
        """The log knows: it tells an answer out of turn as an aside."""
        if self._events is None:
            return True
        events = self._game.events_for(self._events[first_event:], seat)
        entries = self._game.narrate(events, self.names)
        return any(entry.seat == seat and not entry.aside for entry in entries)
