"""The hard bot: try the likeliest turns on deals that fit what was seen, and keep the best."""

from dataclasses import dataclass
from math import ceil, exp, log2
from random import Random

from tablekeep.core.mind import IsLate
from tablekeep.games.circadia import scoring, turn
from tablekeep.games.circadia.bot.evaluation import Evaluation, holding_of
from tablekeep.games.circadia.bot.plans import Plan, Planner
from tablekeep.games.circadia.moves import Move, Reshuffle
from tablekeep.games.circadia.state import State, Step
from tablekeep.games.circadia.view import View, imagine, shuffled

NODES, CANDIDATES, ROUNDS = 160, 8, 1


@dataclass
class Candidate:
    plan: Plan
    moves: list[Move]
    wins: float = 0.0
    trials: int = 0

    @property
    def chance(self) -> float:
        return self.wins / (self.trials or 1)


def play(state: State, moves: list[Move], rng: Random) -> None:
    table = state.table
    for move in moves:
        turn.apply(state, move, None)
        while table.step is Step.RESHUFFLE:
            turn.apply(state, Reshuffle(shuffled(table.discards, rng)), None)
        if table.step is Step.OVER:
            return


def _trial(
    evaluation: Evaluation, state: State, moves: list[Move], rng: Random
) -> tuple[float, int]:
    table, seat, nodes = state.table, state.table.seat, 1
    play(state, moves, rng)
    while table.step is not Step.OVER and (
        nodes <= ROUNDS * len(state.hands) or table.closer is not None
    ):
        planner = Planner(evaluation, state)
        play(state, planner.moves(planner.plans(1)[0]), rng)
        nodes += 1
    if table.step is Step.OVER:
        winners = scoring.winners([player.line for player in table.players])
        return (seat in winners) / len(winners), nodes
    holdings = [holding_of(evaluation.deck, state, each) for each in range(len(state.hands))]
    worths = [each.points + evaluation.promise(each) for each in holdings]
    odds = [exp(0.4 * (worth - max(worths))) for worth in worths]
    return odds[seat] / sum(odds), nodes


def search(evaluation: Evaluation, view: View, rng: Random, is_late: IsLate) -> list[Candidate]:
    planner = Planner(evaluation, imagine(view, rng))
    ranked = [Candidate(plan, planner.moves(plan)) for plan in planner.plans(4, 2)[:CANDIDATES]]
    left, stages = len(ranked), ceil(log2(len(ranked)))
    for _stage in range(stages):
        nodes = NODES // stages
        while nodes > 0 and not is_late():
            deal = imagine(view, rng)
            for candidate in ranked[:left]:
                chance, spent = _trial(evaluation, deal.copy(), candidate.moves, rng)
                candidate.wins += chance
                candidate.trials += 1
                nodes -= spent
        ranked[:left] = sorted(
            ranked[:left], key=lambda each: -each.chance - 0.03 * each.plan.worth
        )
        left = ceil(left / 2)
    return ranked
