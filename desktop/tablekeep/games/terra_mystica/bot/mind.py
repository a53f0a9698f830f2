"""The three levels. All share one value: they differ in how far they look, and how carefully."""

from collections.abc import Sequence
from random import Random

from tablekeep.core.mind import Advice, IsLate, Mind, Objection, Sight, Skill
from tablekeep.games.terra_mystica.bot import advice, hindsight, opening
from tablekeep.games.terra_mystica.bot.beginner import beginners_choice
from tablekeep.games.terra_mystica.bot.foresight import Foresight, play
from tablekeep.games.terra_mystica.bot.network import Network
from tablekeep.games.terra_mystica.bot.paying import Step
from tablekeep.games.terra_mystica.bot.search import Effort, Line, Search
from tablekeep.games.terra_mystica.events import Event
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.rules import engine
from tablekeep.games.terra_mystica.state import State

_SETUPS_TRIED = 3  # by the hard bot, for each faction or terrain


class TerraMysticaMind(Mind[Move, State, Event]):
    def __init__(self, network: Network, effort: Effort | None = None) -> None:
        self._network, self._effort = network, effort or Effort()

    def choose(
        self, skill: Skill, sight: Sight[State, Event], rng: Random, is_late: IsLate
    ) -> Sequence[Move]:
        state = sight.view
        if skill is Skill.HARD:
            return _playable(state, self._lines(state, rng, is_late)[0].plan.moves)
        foresight = Foresight(self._network, state)
        if opening.is_before_the_map(state):
            plans = opening.early_plans(foresight, state, 1, rng, is_late)
        else:
            plans = foresight.plans(state, thorough=True)
        plan = beginners_choice(state, plans, rng) if skill is Skill.EASY else plans[0]
        return _playable(state, plan.moves)

    def advise(
        self, sight: Sight[State, Event], rng: Random, is_late: IsLate
    ) -> Sequence[Advice[Move]]:
        lines = self._lines(sight.view, rng, is_late)
        for line in lines:
            line.plan.moves = _playable(sight.view, line.plan.moves)
        return advice.explained(self._network, sight.view, lines)

    def weigh(
        self, sight: Sight[State, Event], played: Sequence[Move], rng: Random, is_late: IsLate
    ) -> Objection[Move] | None:
        return hindsight.objection(self._network, self._effort, sight.view, played, is_late)

    def _lines(self, state: State, rng: Random, is_late: IsLate) -> list[Line]:
        foresight, seat = Foresight(self._network, state), engine.decider(state)
        assert seat is not None
        if opening.is_before_the_map(state):
            plans = opening.early_plans(foresight, state, _SETUPS_TRIED, rng, is_late)
        elif state.offers and not engine.is_mid_turn(state):
            plans = foresight.plans(state)
        else:
            return Search(foresight, seat, self._effort, is_late).lines(state)
        return [Line(plan, {}, plan.worth, worth=plan.worth) for plan in plans]


def _playable(state: State, moves: Step) -> Step:
    """A plan stops short where another seat must first answer something."""
    return moves[: play(state.copy(), moves)]
