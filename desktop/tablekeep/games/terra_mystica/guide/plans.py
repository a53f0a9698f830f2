"""A plan: the moves that one click makes, and the ways to pay for them."""

from collections.abc import Sequence

from msgspec import Struct

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.events import Event, Paid
from tablekeep.games.terra_mystica.guide.payments import (
    Payment,
    can_raise,
    spare_after,
    ways_to_pay,
    ways_to_sacrifice,
)
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.rules import engine
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import NOTHING, Goods, Terrain

_PLENTY = 90
_OWED = (
    m.PlaceDwelling,
    m.TakeCard,
    m.TakeFavor,
    m.TakeTown,
    m.PlaceBridge,
    m.PlaceSteps,
    m.UseKey,
)


class Idea(Struct, frozen=True):
    """Moves that have not been tried yet."""

    label: str
    moves: tuple[Move, ...]
    minor: bool = False  # possible, but seldom what a player is after
    optional: bool = False  # not worth showing unless it can be done
    terrain: Terrain | None = None  # set when a hex is left as something other than home terrain
    sacrifices: bool = False  # the first move costs tokens or cult levels

    @property
    def is_owed(self) -> bool:
        """It only says where or which, for something that is due and costs nothing."""
        return len(self.moves) == 1 and isinstance(self.moves[0], _OWED)


class Plan(Struct, frozen=True):
    idea: Idea
    payments: tuple[Payment, ...] = ()  # best first
    refusal: str = ""
    cost: Goods = NOTHING  # known only if the rules allow the idea

    def payment(self, index: int = 0) -> Payment:
        return self.payments[index % len(self.payments)]

    def moves(self, payment: int = 0, sacrifice: int = 0) -> tuple[Move, ...]:
        return _joined(self.idea, self.payment(payment), sacrifice)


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


def can_begin_with(state: State, rich: State, move: Move) -> bool:
    """If not, no idea that begins with this move is worth weighing."""
    _after, events, reason = try_moves(rich, [move])
    return not reason and (not (cost := _cost(events)) or can_raise(state.players[move.seat], cost))


def _cost(events: Sequence[Event]) -> Goods:
    return sum((event.goods for event in events if isinstance(event, Paid)), NOTHING)


def weigh(state: State, rich: State, idea: Idea) -> Plan:
    """Find out whether an idea can be carried out, converting first if need be."""
    _after, events, reason = try_moves(rich, _joined(idea, _completed(rich, idea, Payment())))
    if reason:
        return Plan(idea, refusal=reason)
    cost, payments = _cost(events), [Payment()]
    if cost:
        player = state.players[idea.moves[0].seat]
        payments = ways_to_pay(player, cost)
        if not payments:
            return Plan(idea, (), _shortfall(player, cost), cost)
        if state.asked and payments[0].moves and engine.refusal(state, payments[0].moves[0]):
            return Plan(idea, (), _("You cannot pay for that, and cannot convert just now."), cost)
    if idea.sacrifices:
        payments = [_completed(state, idea, payment) for payment in payments]
        # Burning may take the very tokens that the sacrifice needs.
        payments = [each for each in payments if each.sacrifices[0]] or payments
    # All payments leave enough for the idea, so one trial speaks for them all.
    reason = try_moves(state, _joined(idea, payments[0]))[2]
    return Plan(idea, () if reason else tuple(payments), reason, cost)


def _joined(idea: Idea, payment: Payment, sacrifice: int = 0) -> tuple[Move, ...]:
    given = payment.sacrifices[sacrifice % len(payment.sacrifices)]
    return payment.moves + idea.moves[:1] + given + idea.moves[1:]


def _completed(state: State, idea: Idea, payment: Payment) -> Payment:
    """With its sacrifices, which depend on where converting has left the tokens."""
    if not idea.sacrifices:
        return payment
    after, _events, reason = try_moves(state, payment.moves + idea.moves[:1])
    if reason:
        return payment
    return Payment(payment.moves, ways_to_sacrifice(after, after.players[idea.moves[0].seat]))


def _shortfall(player: Player, cost: Goods) -> str:
    short = {each: -n for each, n in spare_after(player, cost).items() if n < 0}
    if not short:  # the power would do for the action, but not for the rest as well
        return _("You cannot pay for all of that.")
    if cost.power:
        reason = _("You are {missing} short, even if you burn all that you can.")
    else:
        reason = _("You are {missing} short, and cannot convert enough.")
    return reason.format(missing=words.goods(Goods(**short)))
