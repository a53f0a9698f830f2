"""The hard bot: try the likeliest turns on deals that fit what was seen, and keep the best."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, log2
from random import Random

from tablekeep.core.mind import IsLate
from tablekeep.games.circadia import scoring, turn
from tablekeep.games.circadia.bot.evaluation import Evaluation
from tablekeep.games.circadia.bot.learned import RACE
from tablekeep.games.circadia.bot.plans import Plan, Planner
from tablekeep.games.circadia.bot.race import chances, race_features
from tablekeep.games.circadia.moves import Move, Reshuffle
from tablekeep.games.circadia.state import State, Step
from tablekeep.games.circadia.view import View, imagine, shuffled

CANDIDATES = 10
FINISHES = 3  # of them, the most that reach the goal
MARGIN = 2.0  # in cards: a turn that is worth so much less than the best is not tried
NODES = 6  # turns played out, for each candidate and each seat
FIRST_LOOK = 0.25  # the weight of a trial's first position, which has the least luck in it


@dataclass
class Candidate:
    plan: Plan
    moves: list[Move]
    wins: float = 0.0
    trials: int = 0

    @property
    def chance(self) -> float:
        return self.wins / (self.trials or 1)


class Search:
    def __init__(self, evaluation: Evaluation, view: View, rng: Random, is_late: IsLate) -> None:
        self.evaluation, self._view, self._rng, self._is_late = evaluation, view, rng, is_late
        self.state = imagine(view, rng)  # any deal will do for listing turns
        self._planner = Planner(evaluation, self.state)

    def ranked(self) -> list[Candidate]:
        """Best first. The worse half drops out at each stage, and leaves its nodes to the rest."""
        finishes, others = self.choices()
        margin = MARGIN * self.evaluation.deck.rate
        close = [plan for plan in others if plan.worth >= others[0].worth - margin]
        ranked = list(map(self.candidate, (finishes[:FINISHES] + close)[:CANDIDATES]))
        left, stages = len(ranked), ceil(log2(len(ranked)))
        for _stage in range(stages):
            self.compare(ranked[:left], NODES * len(ranked) // stages)
            ranked[:left] = sorted(ranked[:left], key=lambda each: -each.chance)
            left = ceil(left / 2)
        return ranked

    def choices(self) -> tuple[list[Plan], list[Plan]]:
        """The turns that would be the seat's last, and the others: each best first at a glance."""
        table = self.state.table
        goal = table.rules.goal if table.closer is None else 0
        endings = 3 if table.step is Step.PLAY else CANDIDATES
        plans = self._planner.plans(5, endings)
        finishes: dict[object, Plan] = {}
        for plan in plans:
            if plan.holding.points >= goal:  # nothing but its claims can matter any more
                finishes.setdefault(frozenset(prize for *_by, prize in plan.opening.claims), plan)
        if finishes:  # they crowd out the turns that wait for a better ending
            plans = Planner(self.evaluation, self.state, patient=True).plans(5, endings)
        return list(finishes.values()), [plan for plan in plans if plan.holding.points < goal]

    def candidate(self, plan: Plan) -> Candidate:
        return Candidate(plan, self._planner.moves(plan))

    def compare(self, candidates: Sequence[Candidate], nodes_a_seat: int) -> None:
        """Try them all on the same deals, so that luck favours none."""
        nodes = nodes_a_seat * len(self.state.hands)
        while nodes > 0 and not self._is_late():
            deal = imagine(self._view, self._rng)
            for candidate in candidates:
                nodes -= self._try(candidate, deal.copy())

    def _try(self, candidate: Candidate, state: State) -> int:
        """Play on for a round, or to the end if that is near. Returns the number of turns."""
        table, seat, turns = state.table, state.table.seat, 1
        play(state, candidate.moves, self._rng)
        first = self._chance(state, seat) if table.closer is None else None
        while table.step is not Step.OVER:
            if turns > len(state.hands) and table.closer is None:
                break
            planner = Planner(self.evaluation, state)
            play(state, planner.moves(planner.plans(1)[0]), self._rng)
            turns += 1
        chance = self._chance(state, seat)
        candidate.wins += chance if first is None else chance + FIRST_LOOK * (first - chance)
        candidate.trials += 1
        return turns

    def _chance(self, state: State, seat: int) -> float:
        if state.table.step is Step.OVER:
            winners = scoring.winners([player.line for player in state.table.players])
            return (seat in winners) / len(winners)
        return chances(race_features(self.evaluation, state), RACE)[seat]


def play(state: State, moves: list[Move], rng: Random) -> None:
    """A whole turn, by the real rules, with any reshuffle that it brings."""
    table = state.table
    for move in moves:
        turn.apply(state, move, None)
        while table.step is Step.RESHUFFLE:
            turn.apply(state, Reshuffle(shuffled(table.discards, rng)), None)
        if table.step is Step.OVER:
            return
