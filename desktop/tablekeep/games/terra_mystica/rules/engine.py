"""Who decides, and what they may do."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.rules import (
    actions,
    building,
    conversions,
    cults,
    digging,
    eruptions,
    leech,
    opening,
    questions,
    reach,
    rounds,
    tasks,
    towns,
    tracks,
    turns,
)
from tablekeep.games.terra_mystica.rules.handlers import ACTION, FREE, REPLY, RULES, Rule
from tablekeep.games.terra_mystica.state import (
    ACTED,
    DECISIONS,
    NOBODY,
    Digging,
    KeyDue,
    LevelsDue,
    Player,
    State,
    Task,
    TokensDue,
)

# Tasks that come before all else, and the move that settles each.
_URGENT: dict[type[Task], type[Move]] = {
    KeyDue: m.UseKey,
    TokensDue: m.RemoveTokens,
    LevelsDue: m.PayLevels,
}


def is_mid_turn(state: State) -> bool:
    """Whether the seat on turn must finish before anyone else decides anything."""
    return state.stage is ACTED or bool(state.tasks)


def decider(state: State) -> int | None:
    if is_mid_turn(state):
        return state.active
    if state.offers:
        return state.offers[0].seat
    if (owing := rounds.owing_reply(state)) != NOBODY:
        return owing
    if state.agenda:
        return state.agenda[0].seat
    return None if state.over else state.active


# Listing


def legal_moves(state: State) -> list[Move]:
    if not is_mid_turn(state):
        if state.offers:
            return leech.answer_moves(state.offers[0])
        if (owing := rounds.owing_reply(state)) != NOBODY:
            return _reply_moves(state, state.players[owing])
        if state.agenda:
            return opening.opening_moves(state)
        if state.over:
            return []
    player = state.players[state.active]
    if state.tasks:
        if type(state.tasks[0]) in _URGENT:
            return tasks.moves_for(state, player, state.tasks[0])
        moves = tasks.task_moves(state, player)
        if player.steps or state.asked:
            moves += _reply_moves(state, player)
    elif player.steps or (state.asked and questions.open_to(state, player.seat)):
        moves = _reply_moves(state, player)
    elif state.actions_left:
        moves = _action_moves(state, player)
    else:
        moves = [m.EndTurn(player.seat)]
    if state.agenda:  # cult spades allow no conversions
        return moves
    free = conversions.conversion_moves(player)
    if state.tasks and _must_keep_goods(state, player):
        free = [move for move in free if not _strands_spades(state, move)]
    return moves + towns.connect_moves(state, player) + free


def _reply_moves(state: State, player: Player) -> list[Move]:
    return cults.step_moves(player) + questions.question_moves(state, player)


def _action_moves(state: State, player: Player) -> list[Move]:
    nearby = reach.near(state, player)
    return [
        *building.build_moves(state, player, nearby),
        *digging.dig_moves(state, player, None, nearby),
        *(eruptions.erupt_moves(state, player, nearby) if player.abilities.eruption else ()),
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
            return opening.opening_refusal(state, move)
    elif kind in opening.MOVES:
        return _("The setup is over.")
    rule, player = RULES[kind], state.players[move.seat]
    if rule.imported_only and not state.setting.tolerant:
        return _("The rules do not allow that: it is only tolerated in imported games.")
    reason = _timing_refusal(state, player, rule, move) or rule.refusal(state, player, move)
    if reason is None and state.tasks and rule.when is FREE:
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


def _timing_refusal(state: State, player: Player, rule: Rule, move: Move) -> str | None:
    seat, on_turn = player.seat, player.seat == state.active
    if not state.setting.tolerant:
        if reason := _order_refusal(state, player, rule, move):
            return reason
    elif rule.when is REPLY and not on_turn and _bars_replies(state) and type(move) is not m.Drop:
        return _waiting_reason(state, state.active)
    if on_turn and state.tasks and _must_wait(state, state.tasks[0], move):
        return tasks.unfinished_reason(state.tasks[0])
    if rule.when is REPLY:
        return None
    if not on_turn:
        return _turn_reason(state, seat, decider(state) if state.active == NOBODY else state.active)
    if rule.when is FREE and state.agenda:
        return _("Nothing can be converted while cult spades are being used.")
    if rule.when is ACTION and not _carries_on(state, rule):
        if not state.actions_left and all(task.optional for task in state.tasks):
            return _("You have taken your action for this turn.")
        if state.tasks:
            return tasks.unfinished_reason(state.tasks[0])
    return None


def _bars_replies(state: State) -> bool:
    """In an imported game others may reply at any time but during an action."""
    return is_mid_turn(state) and not state.agenda


def _must_wait(state: State, task: Task, move: Move) -> bool:
    if type(task) not in _URGENT or type(move) in (_URGENT[type(task)], m.Drop):
        return False
    # In a ledger, the cult levels that pay for a hex may follow its dwelling.
    return not (state.setting.tolerant and type(task) is LevelsDue)


def _order_refusal(state: State, player: Player, rule: Rule, move: Move) -> str | None:
    """At the table, offers, cult steps and questions are settled before play goes on."""
    due = decider(state)
    if player.seat != due and rule.when is REPLY:  # having passed is no bar to a reply
        return _waiting_reason(state, due)
    if player.seat != due:
        return _turn_reason(state, player.seat, due)
    mid_turn = is_mid_turn(state)
    if state.offers and not mid_turn:
        return None if type(move) is m.Answer else _("First answer the offer of power.")
    is_reply = rule.when is REPLY and type(move) is not m.Answer
    if state.tasks or is_reply or (mid_turn and rule.when is FREE):
        return None
    if player.steps:
        return _("First place your cult step.")
    asked = questions.open_to(state, player.seat)
    return questions.unanswered_reason(asked[0]) if asked else None


def _stranding_refusal(state: State, player: Player, move: Move) -> str | None:
    if state.setting.tolerant or not _must_keep_goods(state, player):
        return None
    if _strands_spades(state, move):
        return _("You need that to pay for using your spades.")
    return None


def _carries_on(state: State, rule: Rule) -> bool:
    return bool(state.tasks) and any(isinstance(task, rule.carries_on) for task in state.tasks)


# Playing


def play(state: State, move: Move) -> None:
    """Play one legal move, and nothing of what follows by itself."""
    if not state.round and type(move) is not m.Drop:
        opening.play_opening(state, move)
        return
    rule = RULES[type(move)]
    if rule.when is ACTION and not _carries_on(state, rule):
        _begin_action(state)
    elif rule.when is not REPLY and state.stage < rule.stage:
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
