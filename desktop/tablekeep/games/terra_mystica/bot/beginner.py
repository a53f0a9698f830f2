"""The easy bot's mistakes, which are those of a first game."""

from collections.abc import Sequence
from random import Random

from tablekeep.games.terra_mystica.bot.plans import Plan
from tablekeep.games.terra_mystica.moves import Burn, Convert, Pass
from tablekeep.games.terra_mystica.state import State

_OVERLOOKED = 0.3  # the share of its plans that it does not notice
_GREED = 0.7  # a point now seems worth this much more than one to come
_RELUCTANCE = 1.5  # to burn or convert, in points
_MISJUDGEMENT = 1.5  # in points


def beginners_choice(state: State, plans: Sequence[Plan], rng: Random) -> Plan:
    """It misses chances, grabs points rather than income, and hates to pay for power."""
    seat = plans[0].moves[0].seat
    if seat >= len(state.players):  # it has no faction yet
        return rng.choice(plans[: len(plans) // 2 + 1])
    vp = state.players[seat].vp

    def appeal(plan: Plan) -> float:
        passes = isinstance(plan.moves[-1], Pass)
        scored = 0 if passes else plan.state.players[seat].vp - vp
        fiddly = any(isinstance(move, Burn | Convert) for move in plan.moves) and not passes
        return plan.worth + _GREED * scored - _RELUCTANCE * fiddly + rng.gauss(0, _MISJUDGEMENT)

    # Nobody overlooks passing, or half of a simple question.
    noticed = [
        plan
        for plan in plans
        if len(plans) <= 2 or isinstance(plan.moves[-1], Pass) or rng.random() > _OVERLOOKED
    ]
    return max(noticed or plans, key=appeal)
