"""Power actions and special actions."""

from msgspec.structs import replace

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Action
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.moves import Move, UseAction
from tablekeep.games.terra_mystica.powers import Power, SpecialAction
from tablekeep.games.terra_mystica.rules import benefits, sacrifices, tasks
from tablekeep.games.terra_mystica.rules.goods import can_pay, pay, payment_refusal
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import Goods, Origin, Source

_ACTION = Source(Origin.ACTION)


def actions_in(powers: tuple[Power, ...]) -> list[Action]:
    return [power.action for power in powers if isinstance(power, SpecialAction)]


def find_action(state: State, player: Player, action: str) -> Action | None:
    return state.box.power_actions.get(action) or player.abilities.actions.get(action)


def cost_of(state: State, player: Player, action: Action) -> Goods:
    less = player.abilities.action_discount
    if not less or action.id not in state.box.power_actions:
        return action.cost
    return replace(action.cost, power=max(0, action.cost.power - less))


def closed_to(state: State, player: Player) -> tuple[str, ...]:
    """The power actions that this player may not take again this round."""
    return () if player.abilities.reuses_actions else state.closed


def _can_take(state: State, player: Player, action: Action) -> bool:
    return (
        can_pay(player, cost_of(state, player, action))
        and not (action.benefit.spades and player.abilities.no_spades)
        and (action.sacrifice is None or sacrifices.can_make(player, action.sacrifice))
    )


def _can_be_carried_out(state: State, player: Player, action: Action) -> bool:
    if action.benefit.spades and action.cost:  # what is left may have to pay for using them
        player = player.copy()
        pay(state, player, action.cost)
    due = benefits.tasks_of(player, action.benefit, optional=False)
    return all(tasks.moves_for(state, player, task) for task in due)


def action_moves(state: State, player: Player) -> list[Move]:
    power, closed = player.bowl3 + player.abilities.action_discount, closed_to(state, player)
    moves: list[Move] = [
        UseAction(player.seat, action.id)
        for action in state.rules.power_actions
        if power >= action.cost.power and action.id not in closed
        if _can_take(state, player, action)
    ]
    for action in player.abilities.actions.values():
        is_open = action.id not in player.used and _can_take(state, player, action)
        if is_open and _can_be_carried_out(state, player, action):
            moves.append(UseAction(player.seat, action.id))
    return moves


def _not_owned_reason(box: Box, player: Player, action: str) -> str:
    def gives(powers: tuple[Power, ...]) -> bool:
        return any(each.id == action for each in actions_in(powers))

    if gives(player.faction.stronghold.powers):
        return _("That action comes with your stronghold, which is not built yet.")
    for faction in box.factions.values():
        if gives(faction.powers + faction.stronghold.powers):
            return _("That action belongs to the {faction}.").format(faction=_(faction.name))
    holders = [(_(card.name), card.powers) for card in box.cards.values()]
    holders += [(words.favor(tile), tile.powers) for tile in box.favors.values()]
    for name, powers in holders:
        if gives(powers):
            return _("That action is on the {tile}, which you do not hold.").format(tile=name)
    return _("There is no such action in this game.")


def action_refusal(state: State, player: Player, move: UseAction) -> str | None:
    action = find_action(state, player, move.action)
    if action is None:
        return _not_owned_reason(state.box, player, move.action)
    if action.benefit.spades and player.abilities.no_spades:
        return _("The {faction} never have spades.").format(faction=_(player.faction.name))
    if action.id in closed_to(state, player):
        return _("That power action has been taken this round.")
    if action.id in player.used:
        return _("You have used that action this round.")
    reason = payment_refusal(player, cost_of(state, player, action))
    if action.sacrifice:
        reason = reason or sacrifices.sacrifice_refusal(player, action.sacrifice)
    # Only a power action may be taken for nothing, to deny it to others.
    if reason or action.id in state.box.power_actions or state.setting.tolerant:
        return reason
    if not _can_be_carried_out(state, player, action):
        return _("You could not carry that action out: it has no hex to act on, or no piece left.")
    return None


def use_action(state: State, player: Player, move: UseAction) -> None:
    action = find_action(state, player, move.action)
    assert action is not None
    shared = action.id in state.box.power_actions
    if shared and action.id not in state.closed:
        state.closed += (action.id,)
    elif not shared and not action.repeatable:
        player.used += (action.id,)
    pay(state, player, cost_of(state, player, action))
    if action.sacrifice:
        sacrifices.owe(state, action.sacrifice)
    benefits.give(state, player, action.benefit, _ACTION, optional=shared)
