"""Settling what an action leaves open."""

from collections.abc import Callable
from typing import Any

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica.moves import Forgo, Move
from tablekeep.games.terra_mystica.rules import (
    bridges,
    building,
    conversions,
    cults,
    digging,
    favors,
    homelands,
    reach,
    sacrifices,
    towns,
)
from tablekeep.games.terra_mystica.state import (
    BridgeDue,
    Digging,
    FavorDue,
    KeyDue,
    LevelsDue,
    Player,
    RideDue,
    ShiftDue,
    State,
    Task,
    TokensDue,
    TownDue,
    TradeDue,
    UpgradeDue,
)


def _digging_moves(state: State, player: Player, task: Digging) -> list[Move]:
    moves = digging.transform_moves(state, player, task)
    if task.dug:
        return moves + building.settle_moves(state, player, task)
    return moves + digging.dig_moves(state, player, task, reach.near(state, player))


_MOVES: dict[type[Task], Callable[[State, Player, Any], list[Move]]] = {
    Digging: _digging_moves,
    FavorDue: favors.favor_moves,
    TownDue: towns.tile_moves,
    KeyDue: cults.key_moves,
    BridgeDue: bridges.bridge_moves,
    RideDue: building.ride_moves,
    UpgradeDue: building.free_upgrade_moves,
    TradeDue: conversions.trade_moves,
    ShiftDue: homelands.shift_moves,
    TokensDue: sacrifices.token_moves,
    LevelsDue: sacrifices.level_moves,
}
_UNFINISHED: dict[type[Task], str] = {
    Digging: N_("The action is not finished: a hex is still to be transformed or built on."),
    FavorDue: N_("The action is not finished: a favor tile is still to be taken."),
    TownDue: N_("The action is not finished: a town tile is still to be taken."),
    KeyDue: N_("The action is not finished: choose the cult track that gets your key."),
    BridgeDue: N_("The action is not finished: the bridge is still to be placed."),
    RideDue: N_("The action is not finished: the free dwelling is still to be placed."),
    UpgradeDue: N_("The action is not finished: a dwelling is still to be upgraded."),
    TradeDue: N_("The action is not finished: make the stronghold's exchange, or forgo it."),
    ShiftDue: N_("The action is not finished: name your new home terrain."),
    TokensDue: N_("The action is not finished: choose the power tokens that pay for it."),
    LevelsDue: N_("The action is not finished: choose the cult track that pays for it."),
}


def moves_for(state: State, player: Player, task: Task) -> list[Move]:
    return _MOVES[type(task)](state, player, task)


def task_moves(state: State, player: Player) -> list[Move]:
    one_of_each = {type(task): task for task in reversed(state.tasks)}
    moves = [move for task in one_of_each.values() for move in moves_for(state, player, task)]
    # An imported game can hold a benefit that cannot be carried out.
    if any(task.optional for task in state.tasks) or (not moves and forgoable(state)):
        moves.append(Forgo(player.seat))
    return moves


def unfinished_reason(task: Task) -> str:
    if isinstance(task, Digging) and task.bought and task.spades:
        return digging.unused_spades_reason()
    return _(_UNFINISHED[type(task)])


def forgoable(state: State) -> Task | None:
    # The referee lets any benefit on the map be forgone, a special action's too.
    tolerated = (Digging, BridgeDue, RideDue, UpgradeDue) if state.setting.tolerant else ()
    return next((t for t in state.tasks if t.optional or isinstance(t, tolerated)), None)


def forgo_refusal(state: State, player: Player, move: Forgo) -> str | None:
    if forgoable(state):
        return None
    return unfinished_reason(state.tasks[0]) if state.tasks else _("There is nothing to forgo.")


def forgo(state: State, player: Player, move: Forgo) -> None:
    task = forgoable(state)
    assert task is not None
    state.tasks.remove(task)
    if isinstance(task, Digging):
        digging.waste_spades(state, player, task.spades)
