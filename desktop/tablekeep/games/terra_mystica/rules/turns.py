"""Ending a turn, passing, and leaving the game."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.moves import Drop, EndTurn, Move, Pass
from tablekeep.games.terra_mystica.rules import leech, tasks
from tablekeep.games.terra_mystica.rules.goods import gain
from tablekeep.games.terra_mystica.rules.holdings import pass_points, refresh_abilities
from tablekeep.games.terra_mystica.state import DECISIONS, FRESH, NOBODY, Player, State
from tablekeep.games.terra_mystica.terms import Goods, Origin, Source


def give_turn(state: State, candidates: tuple[int, ...]) -> None:
    """The first of `candidates` that has not passed is on turn."""
    state.active, state.actions_left = NOBODY, 0
    for seat in candidates:
        if not state.players[seat].passed:
            state.active, state.actions_left = seat, 1
            break
    state.stage = FRESH
    state.stalled = ()


def _next_turn(state: State) -> None:
    after = state.order.index(state.active) + 1
    give_turn(state, state.order[after:] + state.order[:after])


def end_refusal(state: State, player: Player, move: EndTurn) -> str | None:
    if state.tasks:
        return tasks.unfinished_reason(state.tasks[0])
    if state.actions_left:
        return _("You still have an action to take. Passing is one.")
    return None


def end_turn(state: State, player: Player, move: EndTurn) -> None:
    _next_turn(state)


# Bonus cards and passing


def card_refusal(state: State, player: Player, card: str) -> str | None:
    if card in state.cards:
        return None
    if card == player.card:
        return _("You cannot keep your bonus card: take one of the others.")
    for other in state.players:
        if other.card == card:
            return _("The {faction} hold that bonus card.").format(faction=_(other.faction.name))
    return _("That bonus card is not in this game.")


def swap_card(state: State, player: Player, card: str | None) -> None:
    if card is not None and (coins := state.cards.pop(card)):
        gain(state, player, Goods(coins=coins), Source(Origin.CARD, card))
    if player.card is not None:
        state.cards[player.card] = 0
    player.card = card
    refresh_abilities(state, player)


def pass_moves(state: State, player: Player) -> list[Move]:
    if state.round == state.rules.rounds:
        return [Pass(player.seat, None)]
    return [Pass(player.seat, card) for card in state.cards]


def pass_refusal(state: State, player: Player, move: Pass) -> str | None:
    if state.round == state.rules.rounds:
        return None if move.card is None else _("No bonus card is taken in the last round.")
    if move.card is None:
        return _("Passing means taking a new bonus card: choose one.")
    return card_refusal(state, player, move.card)


def pass_round(state: State, player: Player, move: Pass) -> None:
    for vp, source in pass_points(player):
        gain(state, player, Goods(vp=vp), source)
    swap_card(state, player, move.card)
    player.passed = True
    state.passed += (player.seat,)
    _next_turn(state)


def drop_refusal(state: State, player: Player, move: Drop) -> str | None:
    return _("That faction has left the game already.") if player.dropped else None


def drop(state: State, player: Player, move: Drop) -> None:
    player.dropped = player.passed = True
    swap_card(state, player, None)
    leech.close_offers(state, player.seat, declined=False)
    state.asked = tuple(each for each in state.asked if each.seat != player.seat)
    state.agenda = [
        duty for duty in state.agenda if duty.seat != player.seat or duty.chore not in DECISIONS
    ]
    if state.active == player.seat:
        state.tasks.clear()
        if not state.agenda:
            _next_turn(state)
