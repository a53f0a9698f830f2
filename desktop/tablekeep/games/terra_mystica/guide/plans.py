"""A plan: the moves that one click makes, and the ways to pay for them."""

from collections.abc import Sequence

from msgspec import Struct

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.events import Event, Paid
from tablekeep.games.terra_mystica.guide.payments import Payment, ways_to_pay
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.rules import engine
from tablekeep.games.terra_mystica.rules.goods import held
from tablekeep.games.terra_mystica.state import State
from tablekeep.games.terra_mystica.terms import NOTHING, Goods, Resource, Terrain

_PLENTY = 90


class Idea(Struct, frozen=True):
    """Moves that have not been tried yet."""

    label: str
    moves: tuple[Move, ...]
    minor: bool = False  # possible, but seldom what a player is after
    optional: bool = False  # not worth showing unless it can be done
    terrain: Terrain | None = None  # set when a hex is left as something other than home terrain


class Plan(Struct, frozen=True):
    idea: Idea
    payments: tuple[Payment, ...] = ()  # best first
    refusal: str = ""
    cost: Goods = NOTHING  # known only if the rules allow the idea

    def moves(self, payment: int = 0) -> tuple[Move, ...]:
        return self.payments[payment % len(self.payments)].moves + self.idea.moves


def try_moves(state: State, moves: Sequence[Move]) -> tuple[State, list[Event], str]:
    """Play on a copy: the state reached, the events, and the refusal that stopped it, if any."""
    after = state.copy()
    events: list[Event] = []
    for move in moves:
        if reason := engine.refusal(after, move):
            return after, events, reason
        after.events = events
        engine.play(after, move)
        after.events = None
    return after, events, ""


def with_plenty(state: State, seat: int) -> State:
    """The same position with a bottomless purse, which tells "illegal" from "too dear"."""
    rich = state.copy()
    if seat < len(rich.players):
        player = rich.players[seat]
        player.coins = player.workers = player.priests = player.bowl3 = _PLENTY
    return rich


def weigh(state: State, rich: State, idea: Idea) -> Plan:
    """Find out whether an idea can be carried out, converting first if need be."""
    _after, events, reason = try_moves(rich, idea.moves)
    if reason:
        return Plan(idea, refusal=reason)
    seat = idea.moves[0].seat
    cost = sum((event.goods for event in events if isinstance(event, Paid)), NOTHING)
    if not cost:
        reason = try_moves(state, idea.moves)[2]
        return Plan(idea, () if reason else (Payment(),), reason)
    player = state.players[seat]
    payments = ways_to_pay(player, cost)
    if not payments:
        have = {each: held(player, each) for each in Resource}
        have[Resource.POWER] += player.bowl2 // 2
        short = {each: n - have[each] for each, n in cost.items() if n > have[each]}
        if cost.power:
            reason = _("You are {missing} short, even if you burn all that you can.")
        else:
            reason = _("You are {missing} short, and cannot convert enough.")
        if not short:  # the power would do for the action, but not for the rest as well
            return Plan(idea, (), _("You cannot pay for all of that."), cost)
        return Plan(idea, (), reason.format(missing=words.goods(Goods(**short))), cost)
    # All payments leave enough for the idea, so one trial speaks for them all.
    reason = try_moves(state, payments[0].moves + idea.moves)[2]
    return Plan(idea, () if reason else tuple(payments), reason, cost)
