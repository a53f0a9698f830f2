"""A turn that was played, weighed against the hard bot's own in one search."""

from collections.abc import Sequence
from random import Random

from tablekeep.core.i18n import _, decimal
from tablekeep.core.mind import IsLate, Objection
from tablekeep.games.clans.bot.advice import advice, summary
from tablekeep.games.clans.bot.hard import Choice, Thinker
from tablekeep.games.clans.bot.position import Turn
from tablekeep.games.clans.terms import Found, Move, MoveHuts

_CHANCE = 0.02  # of winning: a turn is let pass unless it loses this much,
_POINTS = 1.0  # or this much of the lead


def objection(
    thinker: Thinker, played: Sequence[Move], rng: Random, is_late: IsLate
) -> Objection[Move] | None:
    move = played[0]
    if not isinstance(move, MoveHuts):  # a record may name a village after it was founded
        return None
    turn = _turn(thinker, move, [each.territory for each in played if isinstance(each, Found)])
    choices = thinker.choices(rng, is_late, also=turn)
    best, own = choices[0], next(choice for choice in choices if choice.turn == turn)
    if best.chance - own.chance < _CHANCE and best.lead - own.lead < _POINTS:
        return None
    loss = best.worth - own.worth
    return Objection(summary(thinker, turn), advice(thinker, [best])[0], loss, _cost(best, own))


def _turn(thinker: Thinker, move: MoveHuts, named: Sequence[int]) -> Turn:
    """The rules found the last village unnamed, and none once the chips have run out."""
    land, position = thinker.land, thinker.position
    order = dict.fromkeys([*named, *land.cut_off(position, move.source)])
    return move.source, move.target, tuple(order)[: land.chips - position.taken]


def _cost(best: Choice, own: Choice) -> str:
    points = best.lead - own.lead
    if best.chance - own.chance < _CHANCE:
        text = _("Loses about {points} points against the best rival")
    elif points < _POINTS / 2:
        text = _("The chance to win falls from {best:.0%} to {own:.0%}")
    else:
        text = _(
            "Loses about {points} points: the chance to win falls from {best:.0%} to {own:.0%}"
        )
    return text.format(points=decimal(points), best=best.chance, own=own.chance)
