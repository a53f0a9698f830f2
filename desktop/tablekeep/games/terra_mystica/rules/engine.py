"""Who decides, what they may do, and which rule handles each move."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from msgspec import Struct

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.rules import (
    actions,
    bridges,
    building,
    cults,
    digging,
    favors,
    goods,
    leech,
    opening,
    reach,
    rounds,
    tasks,
    towns,
    tracks,
    turns,
)
from tablekeep.games.terra_mystica.state import (
    ACTED,
    CONVERTED,
    DECISIONS,
    NOBODY,
    OPENED,
    Digging,
    KeyDue,
    Player,
    RideDue,
    Stage,
    State,
    Task,
    UpgradeDue,
)


class _When(Enum):
    ACTION = auto()  # uses the turn's action, unless it carries on a task
    TASK = auto()  # settles something that is due
    FREE = auto()  # at any point of one's own turn
    REPLY = auto()  # on turn or not


_ACTION, _TASK, _FREE, _REPLY = _When


class _Rule(Struct, frozen=True):
    when: _When
    refusal: Callable[[State, Player, Any], str | None]
    play: Callable[[State, Player, Any], None]
    carries_on: tuple[type[Task], ...] = ()
    stage: Stage = OPENED
    imported_only: bool = False


_RULES: dict[type[Move], _Rule] = {
    m.Dig: _Rule(_ACTION, digging.dig_refusal, digging.dig, (Digging,)),
    m.Build: _Rule(_ACTION, building.build_refusal, building.build, (Digging, RideDue)),
    m.Upgrade: _Rule(_ACTION, building.upgrade_refusal, building.upgrade, (UpgradeDue,)),
    m.AdvanceShipping: _Rule(_ACTION, tracks.shipping_refusal, tracks.advance_shipping),
    m.AdvanceDigging: _Rule(_ACTION, tracks.digging_refusal, tracks.advance_digging),
    m.SendPriest: _Rule(_ACTION, cults.priest_refusal, cults.send_priest),
    m.UseAction: _Rule(_ACTION, actions.action_refusal, actions.use_action),
    m.Pass: _Rule(_ACTION, turns.pass_refusal, turns.pass_round),
    m.Transform: _Rule(_TASK, digging.transform_refusal, digging.transform),
    m.PlaceBridge: _Rule(_TASK, bridges.bridge_refusal, bridges.place_bridge),
    m.TakeFavor: _Rule(_TASK, favors.favor_refusal, favors.take_favor),
    m.TakeTown: _Rule(_TASK, towns.tile_refusal, towns.take_tile),
    m.UseKey: _Rule(_TASK, cults.key_refusal, cults.use_key),
    m.Trade: _Rule(_TASK, goods.trade_refusal, goods.trade),
    m.Forgo: _Rule(_TASK, tasks.forgo_refusal, tasks.forgo),
    m.EndTurn: _Rule(_TASK, turns.end_refusal, turns.end_turn),
    m.Burn: _Rule(_FREE, goods.burn_refusal, goods.burn),
    m.Convert: _Rule(_FREE, goods.convert_refusal, goods.convert, stage=CONVERTED),
    m.Connect: _Rule(_FREE, towns.connect_refusal, towns.connect),
    m.Answer: _Rule(_REPLY, leech.answer_refusal, leech.answer),
    m.PlaceSteps: _Rule(_REPLY, cults.steps_refusal, cults.place_steps),
    m.StepDown: _Rule(_FREE, cults.step_down_refusal, cults.step_down, imported_only=True),
    m.Discard: _Rule(_FREE, goods.discard_refusal, goods.discard, imported_only=True),
    m.DiscardSpades: _Rule(
        _TASK, digging.discard_refusal, digging.discard_spades, imported_only=True
    ),
    m.Drop: _Rule(_REPLY, turns.drop_refusal, turns.drop, imported_only=True),
}


def is_mid_turn(state: State) -> bool:
    """Whether the seat on turn must finish before anyone else decides anything."""
    return state.stage is ACTED or bool(state.tasks)


def decider(state: State) -> int | None:
    if is_mid_turn(state):
        return state.active
    if state.offers:
        return state.offers[0].seat
    if (owing := rounds.owing_steps(state)) != NOBODY:
        return owing
    if state.agenda:
        return state.agenda[0].seat
    return None if state.over else state.active


# Listing


def legal_moves(state: State) -> list[Move]:
    if not is_mid_turn(state):
        if state.offers:
            return leech.answer_moves(state.offers[0])
        if (owing := rounds.owing_steps(state)) != NOBODY:
            return cults.step_moves(state.players[owing])
        if state.agenda:
            return opening.opening_moves(state, state.agenda[0])
        if state.over:
            return []
    player = state.players[state.active]
    if key := state.task(KeyDue):
        return cults.key_moves(state, player, key)
    if state.tasks:
        moves = tasks.task_moves(state, player)
    elif player.steps:
        moves = cults.step_moves(player)
    elif state.actions_left:
        moves = _action_moves(state, player)
    else:
        moves = [m.EndTurn(player.seat)]
    if state.agenda:  # cult spades allow no conversions
        return moves
    conversions = goods.conversion_moves(player)
    if state.tasks and _must_keep_goods(state, player):
        conversions = [move for move in conversions if not _strands_spades(state, move)]
    return moves + towns.connect_moves(state, player) + conversions


def _action_moves(state: State, player: Player) -> list[Move]:
    nearby = reach.near(state, player)
    return [
        *building.build_moves(state, player, nearby),
        *digging.dig_moves(state, player, None, nearby),
        *building.upgrade_moves(state, player),
        *tracks.advance_moves(player),
        *cults.priest_moves(state, player),
        *actions.action_moves(state, player),
        *turns.pass_moves(state, player),
    ]


def _must_keep_goods(state: State, player: Player) -> bool:
    """Whether spades that must be used still need a tunnel, a carpet or a top-up paid for."""
    task = state.task(Digging)
    if task is None or task.optional:
        return False
    abilities = player.abilities
    if abilities.leap is None and not abilities.fixed_spades:
        return False
    return not digging.transform_moves(state, player, task, paying=False)


def _strands_spades(state: State, move: Move) -> bool:
    after = state.copy()
    play(after, move)
    task = after.task(Digging)
    return task is not None and not digging.can_go_on(after, after.players[move.seat], task)


# Checking


def refusal(state: State, move: Move) -> str | None:
    if state.over:
        return _("The game is over.")
    if not 0 <= move.seat < state.setting.seats:
        return _("There is no such seat in this game.")
    kind = type(move)
    if state.agenda and state.agenda[0].chore in DECISIONS:
        if kind is not m.Drop or move.seat >= len(state.players):
            duty = state.agenda[0]
            if move.seat != duty.seat:
                return _turn_reason(state, move.seat, duty.seat)
            return opening.opening_refusal(state, duty, move)
    elif kind in opening.MOVES:
        return _("The setup is over.")
    rule, player = _RULES[kind], state.players[move.seat]
    if rule.imported_only and not state.setting.tolerant:
        return _("The rules do not allow that: it is only tolerated in imported games.")
    reason = _timing_refusal(state, player, rule, move) or rule.refusal(state, player, move)
    if reason is None and state.tasks and rule.when is _FREE:
        return _stranding_refusal(state, player, move)
    return reason


def _turn_reason(state: State, seat: int, due: int | None) -> str:
    if seat < len(state.players) and state.players[seat].dropped:
        return _("That faction has left the game.")
    if seat < len(state.players) and state.players[seat].passed and not state.agenda:
        return _("The {faction} have passed, and take no more turns this round.").format(
            faction=_(state.players[seat].faction.name)
        )
    return _waiting_reason(state, due)


def _waiting_reason(state: State, due: int | None) -> str:
    if due is None or not 0 <= due < len(state.players):
        return _("It is not your turn.")
    return _("It is not your turn: the {faction} decide now.").format(
        faction=_(state.players[due].faction.name)
    )


def _timing_refusal(state: State, player: Player, rule: _Rule, move: Move) -> str | None:
    seat, on_turn = player.seat, player.seat == state.active
    if not state.setting.tolerant:
        if reason := _order_refusal(state, player, rule, move):
            return reason
    elif rule.when is _REPLY and not on_turn and is_mid_turn(state) and type(move) is not m.Drop:
        return _waiting_reason(state, state.active)
    if rule.when is _REPLY:
        return None
    if not on_turn:
        return _turn_reason(state, seat, decider(state) if state.active == NOBODY else state.active)
    if state.tasks and type(state.tasks[0]) is KeyDue and type(move) is not m.UseKey:
        return tasks.unfinished_reason(state.tasks[0])
    if rule.when is _FREE and state.agenda:
        return _("Nothing can be converted while cult spades are being used.")
    if rule.when is _ACTION and not _carries_on(state, rule):
        if not state.actions_left and all(task.optional for task in state.tasks):
            return _("You have taken your action for this turn.")
        if state.tasks:
            return tasks.unfinished_reason(state.tasks[0])
    return None


def _order_refusal(state: State, player: Player, rule: _Rule, move: Move) -> str | None:
    """At the table, offers and cult steps are settled before play goes on."""
    due = decider(state)
    if player.seat != due and rule.when is _REPLY:  # having passed is no bar to a reply
        return _waiting_reason(state, due)
    if player.seat != due:
        return _turn_reason(state, player.seat, due)
    mid_turn = is_mid_turn(state)
    if state.offers and not mid_turn:
        return None if type(move) is m.Answer else _("First answer the offer of power.")
    if player.steps and not state.tasks and type(move) is not m.PlaceSteps:
        return None if mid_turn and rule.when is _FREE else _("First place your cult step.")
    return None


def _stranding_refusal(state: State, player: Player, move: Move) -> str | None:
    if state.setting.tolerant or not _must_keep_goods(state, player):
        return None
    if _strands_spades(state, move):
        return _("You need that to pay for using your spades.")
    return None


def _carries_on(state: State, rule: _Rule) -> bool:
    return bool(state.tasks) and any(isinstance(task, rule.carries_on) for task in state.tasks)


# Playing


def play(state: State, move: Move) -> None:
    """Play one legal move, and nothing of what follows by itself."""
    rule = _RULES.get(type(move))
    if rule is None:
        opening.play_opening(state, move)
        return
    if rule.when is _ACTION and not _carries_on(state, rule):
        _begin_action(state)
    elif rule.when is not _REPLY and state.stage < rule.stage:
        state.stage = rule.stage
    rule.play(state, state.players[move.seat], move)


def _begin_action(state: State) -> None:
    state.stage = ACTED
    state.actions_left -= 1
    if not state.setting.tolerant:
        state.stalled = ()
    elif state.offers:
        leech.close_offers(state, state.active, declined=True)


def advance(state: State) -> None:
    """Go on to the next decision."""
    while rounds.step(state):
        pass
