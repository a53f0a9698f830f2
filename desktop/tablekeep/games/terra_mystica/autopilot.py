"""The decisions that a person would rather not be asked about."""

from collections.abc import Sequence

from tablekeep.core.options import Options
from tablekeep.games.terra_mystica.guide.payments import ways_to_pay
from tablekeep.games.terra_mystica.moves import (
    Answer,
    DeclineReward,
    EndTurn,
    Forgo,
    Move,
    TakePriest,
)
from tablekeep.games.terra_mystica.rules import (
    building,
    engine,
    leech,
    questions,
    sacrifices,
    tasks,
    towns,
)
from tablekeep.games.terra_mystica.state import (
    Digging,
    LevelsDue,
    Offer,
    Player,
    State,
    TokensDue,
    TradeDue,
)
from tablekeep.games.terra_mystica.terms import DWELLING

# With less room than this, the next offer of power may be partly lost.
_CRAMPED = 3


def automatic_move(state: State, preferences: Options) -> Move | None:
    if state.asked and (reply := _foregone_reply(state)):
        return reply
    if not engine.is_mid_turn(state):
        return _answer(state, state.offers[0], str(preferences["leech"])) if state.offers else None
    player = state.players[state.active]
    if state.tasks and isinstance(state.tasks[0], TokensDue | LevelsDue):
        return _only_way_to_pay(state, player, state.tasks[0])
    if state.tasks:
        return Forgo(player.seat) if _is_spent(state, player) else None
    if questions.open_to(state, player.seat):
        return None
    if player.steps or state.actions_left or not preferences["end-turn"]:
        return None
    if could_make_room(state, player) or towns.connect_moves(state, player):
        return None
    return EndTurn(player.seat)


def could_make_room(state: State, player: Player) -> bool:
    """Any other conversion can wait for the next turn and lose nothing."""
    others_play_on = any(not other.passed for other in state.players if other is not player)
    return others_play_on and player.bowl3 > 0 and player.room < _CRAMPED


def _foregone_reply(state: State) -> Move | None:
    """The one possible answer to a question, unless converting could open another."""
    moves = engine.legal_moves(state)
    if len(moves) == 1 and isinstance(moves[0], TakePriest | DeclineReward):
        return moves[0]
    taking = (move for move in moves if isinstance(move, TakePriest))
    return next((move for move in taking if not state.players[move.seat].locked), None)


def _only_way_to_pay(state: State, player: Player, task: TokensDue | LevelsDue) -> Move | None:
    if isinstance(task, TokensDue):
        ways: Sequence[Move] = sacrifices.ways_to_remove(player, task.count)
    else:
        ways = sacrifices.level_moves(state, player, task)
    return ways[0] if len(ways) == 1 else None


def _answer(state: State, offer: Offer, policy: str) -> Move | None:
    power = leech.gain_from(state.players[offer.seat], offer.amount)
    if offer.stale or not power:
        return Answer(offer.seat, False, offer.builder, offer.amount)
    if policy == "ask" or (policy == "free" and offer.live):
        return None
    if leech.price_of(power) <= (0 if policy == "free" else int(policy)):
        return Answer(offer.seat, True, offer.builder, offer.amount)
    return None


def _is_spent(state: State, player: Player) -> bool:
    """Whether all that is left is a benefit that cannot be used, even after converting."""
    if tasks.task_moves(state, player) != [Forgo(player.seat)]:
        return False
    task = state.tasks[0]
    if isinstance(task, TradeDue):
        return not player.bowl3 + player.bowl2 // 2
    if not isinstance(task, Digging) or task.cult_bonus:
        return True
    if not task.dug:
        return False
    if not task.settled or not building.in_stock(state, player, DWELLING):
        return True
    return not ways_to_pay(player, player.faction.structures[DWELLING].cost)
