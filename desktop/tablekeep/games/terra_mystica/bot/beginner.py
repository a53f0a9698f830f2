"""The easy bot's mistakes, which are those of a first game.

It errs over what to do, and far less over how: noise on every plan alike would have it buy a
bridge and not build it, which no beginner does.
"""

from collections.abc import Hashable, Sequence
from random import Random

from tablekeep.games.terra_mystica.bot.plans import Plan
from tablekeep.games.terra_mystica.moves import (
    Answer,
    Burn,
    Convert,
    Forgo,
    Pass,
    SendPriest,
    Upgrade,
    UseAction,
)
from tablekeep.games.terra_mystica.state import State

_OVERLOOKED = 0.5  # the share of its ideas that do not occur to it
_GREED = 1.0  # a point now seems worth this much more than one to come
_RELUCTANCE = 8.0  # to burn or convert, in points
_WHIM, _MISJUDGEMENT = 10.0, 3.0  # its error over an idea, and over each way of carrying it out
_HASTE = 6.0  # how much better doing something looks than passing


def beginners_choice(state: State, plans: Sequence[Plan], rng: Random) -> Plan:
    """It misses chances, grabs points rather than income, and hates to pay for power."""
    seat = plans[0].moves[0].seat
    if seat >= len(state.players):  # it has no faction yet
        return rng.choice(plans[: len(plans) // 2 + 1])
    vp = state.players[seat].vp
    if isinstance(plans[0].moves[0], Answer):
        return max(plans, key=lambda plan: (plan.state.players[seat].vp, plan.worth))

    plans = [plan for plan in plans if not _has(plan, Forgo)] or plans
    whims = {_idea(state, plan): 0.0 for plan in plans}
    whims = {idea: rng.gauss(0, _WHIM) for idea in whims if rng.random() > _OVERLOOKED}

    def appeal(plan: Plan) -> float:
        worth = plan.worth + rng.gauss(0, _MISJUDGEMENT)
        if _has(plan, Pass):
            return worth - _HASTE
        scored = plan.state.players[seat].vp - vp
        fiddly = _has(plan, Burn, Convert)
        return worth + whims.get(_idea(state, plan), 0.0) + _GREED * scored - _RELUCTANCE * fiddly

    noticed = [plan for plan in plans if _idea(state, plan) in whims or _has(plan, Pass)]
    return max(noticed or plans, key=appeal)


def _has(plan: Plan, *kinds: type) -> bool:
    return any(isinstance(move, kinds) for move in plan.moves)


def _idea(state: State, plan: Plan) -> Hashable:
    """What a player would say that they mean to do, before they think where."""
    for move in plan.moves:
        match move:
            case Burn() | Convert():
                continue
            case Upgrade():
                return move.structure
            case UseAction():
                return move.action
            case SendPriest():
                return move.cult
        return type(move) if state.round else move
    return None
