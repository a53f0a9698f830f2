"""Power actions and special actions."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.moves import Move, UseAction
from tablekeep.games.terra_mystica.powers import Action, Power, SpecialAction
from tablekeep.games.terra_mystica.rules import benefits, tasks
from tablekeep.games.terra_mystica.rules.goods import can_pay, pay, payment_refusal
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import Origin, Source

_ACTION = Source(Origin.ACTION)


def actions_in(powers: tuple[Power, ...]) -> list[Action]:
    return [power.action for power in powers if isinstance(power, SpecialAction)]


def find_action(state: State, player: Player, action: str) -> Action | None:
    return state.box.power_actions.get(action) or player.abilities.actions.get(action)


def _can_be_carried_out(state: State, player: Player, action: Action) -> bool:
    due = benefits.tasks_of(action.benefit, optional=False)
    return all(tasks.moves_for(state, player, task) for task in due)


def action_moves(state: State, player: Player) -> list[Move]:
    moves: list[Move] = [
        UseAction(player.seat, action.id)
        for action in state.rules.power_actions
        if player.bowl3 >= action.cost.power and action.id not in state.closed
        if can_pay(player, action.cost)
    ]
    for action in player.abilities.actions.values():
        is_open = action.id not in player.used and can_pay(player, action.cost)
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
    if action.id in state.closed:
        return _("That power action has been taken this round.")
    if action.id in player.used:
        return _("You have used that action this round.")
    reason = payment_refusal(player, action.cost)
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
    if shared:
        state.closed += (action.id,)
    elif not action.repeatable:
        player.used += (action.id,)
    pay(state, player, action.cost)
    benefits.give(state, player, action.benefit, _ACTION, optional=shared)
