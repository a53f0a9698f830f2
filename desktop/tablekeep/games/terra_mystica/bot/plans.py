"""Whole turns, each with the position that it leads to and what that is worth."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct

from tablekeep.games.terra_mystica.bot.judge import Judge
from tablekeep.games.terra_mystica.bot.paying import Step
from tablekeep.games.terra_mystica.bot.steps import next_steps
from tablekeep.games.terra_mystica.moves import EndTurn, Move
from tablekeep.games.terra_mystica.rules import engine
from tablekeep.games.terra_mystica.state import State

by_worth = attrgetter("worth")

_TOO_MANY = 400  # positions. A player's own faction may chain choices far beyond any printed one.


class Plan(Struct):
    moves: tuple[Move, ...]
    state: State  # after the moves, and before anyone answers
    steps: Sequence[Step] = ()  # what is still to choose, while the plan is being made
    row: bytes = b""  # the survey of that position, once it is weighed
    worth: float = 0.0  # the final score to expect


class Planner:
    """Lists one seat's plans. Of the choices within an action, it follows up only the best."""

    def __init__(self, judge: Judge, thorough: bool = False) -> None:
        self.judge = judge
        self._thorough = thorough
        self._breadth = 3 if thorough else 2

    def plans(self, state: State) -> list[Plan]:
        """Best first."""
        seat = self.judge.seat
        if not engine.is_mid_turn(state) and (state.offers or not state.round):
            return self.weighed(state, [(move,) for move in engine.legal_moves(state)])
        found: list[Plan] = []
        favourites: dict[object, list[Step]] = {}
        for step in next_steps(state, state.players[seat], self._thorough):
            self._finish(self._after(state, (), step), found, favourites)
        self._weigh([plan for plan in found if not plan.row])
        found.sort(key=by_worth, reverse=True)
        return found

    def weighed(self, state: State, steps: Sequence[Step]) -> list[Plan]:
        """Each step as a plan by itself, best first."""
        plans = []
        for step in steps:
            plans.append(Plan(step, state.copy()))
            for move in step:
                engine.play(plans[-1].state, move)
        self._weigh(plans)
        return sorted(plans, key=by_worth, reverse=True)

    def _after(self, state: State, moves: Step, step: Step) -> Plan:
        """Take the step, and any that follow without a choice."""
        seat = self.judge.seat
        state = state.copy_for(seat)
        player = state.players[seat]
        while True:
            for move in step:
                engine.play(state, move)
            moves += step
            if type(step[-1]) is EndTurn:
                return Plan(moves, state)
            steps = next_steps(state, player, self._thorough)
            if len(steps) != 1:
                return Plan(moves, state, steps)
            step = steps[0]

    def _finish(self, plan: Plan, found: list[Plan], favourites: dict[object, list[Step]]) -> None:
        if not plan.steps:
            found.append(plan)
            return
        steps, key = plan.steps, None
        breadth = self._breadth if self.judge.positions < _TOO_MANY else 1
        if len(steps) > breadth:
            # The best favor tile is much the same wherever the temple stands.
            player = plan.state.players[self.judge.seat]
            key = (*steps, *player.built.values(), player.town_cells, player.favors)
            if key in favourites:
                steps, key = favourites[key][:breadth], None
        children = [self._after(plan.state, plan.moves, step) for step in steps]
        if key is not None:
            self._weigh(children)
            ranked = sorted(zip(children, steps, strict=True), key=lambda two: -two[0].worth)
            favourites[key] = [step for _child, step in ranked[:breadth]]
            children = [
                child
                for place, (child, _step) in enumerate(ranked)
                if place < breadth or not child.steps
            ]
        for child in children:
            self._finish(child, found, favourites)

    def _weigh(self, plans: Sequence[Plan]) -> None:
        if plans:
            rows, worths = self.judge.weigh([plan.state for plan in plans])
            for plan, row, worth in zip(plans, rows, worths, strict=True):
                plan.row, plan.worth = row, worth
