"""Who is likely to win, judged between turns while nobody has reached the goal."""

from collections.abc import Sequence
from math import exp
from operator import mul
from typing import NamedTuple

from tablekeep.games.circadia.bot.evaluation import Evaluation, holding_of
from tablekeep.games.circadia.state import State


class RaceFeatures(NamedTuple):
    """Of one player. Each `late_` figure grows as the leader nears the goal."""

    points: float = 0
    promise: float = 0
    on_table: float = 0  # the promise of the sets alone
    threat: float = 0  # the most that one claim could score in the next turn
    wait: float = 0  # until that turn, as a share of a round
    late_points: float = 0
    late_promise: float = 0
    late_on_table: float = 0
    late_threat: float = 0
    late_wait: float = 0
    can_finish: float = 0  # that claim would reach the goal
    beyond_goal: float = 0  # and by how much
    waits_to_finish: float = 0
    far_promise: float = 0  # promise counts for less with only a few points to go


def race_features(evaluation: Evaluation, state: State) -> list[RaceFeatures]:
    table, seats, goal = state.table, len(state.hands), state.table.rules.goal
    holdings = [holding_of(evaluation.deck, state, seat) for seat in range(seats)]
    threats = list(map(evaluation.threat, holdings))
    soon = [holding.points + threat for holding, threat in zip(holdings, threats, strict=True)]
    late = min(1, max(soon) / goal) ** 2
    found = []
    for seat, holding in enumerate(holdings):
        points, promise, threat = holding.points, evaluation.promise(holding), threats[seat]
        on_table = evaluation.promise(holding._replace(hand=(0, 0, 0)))
        wait, can_finish = (seat - table.seat) % seats / seats, soon[seat] >= goal
        found.append(
            RaceFeatures(
                points,
                promise,
                on_table,
                threat,
                wait,
                late * points,
                late * promise,
                late * on_table,
                late * threat,
                late * wait,
                can_finish,
                can_finish * (soon[seat] - goal),
                can_finish * wait,
                promise * (1 - points / goal),
            )
        )
    return found


def chances(features: Sequence[RaceFeatures], weights: RaceFeatures) -> list[float]:
    strengths: list[float] = [sum(map(mul, each, weights)) for each in features]
    best = max(strengths)
    odds = [exp(strength - best) for strength in strengths]
    return [each / sum(odds) for each in odds]
