"""The cult tracks: steps, priests, keys and the top level."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.events import CultMoved, Wasted
from tablekeep.games.terra_mystica.moves import (
    Move,
    PayLevels,
    PlaceSteps,
    SendPriest,
    StepDown,
    UseKey,
)
from tablekeep.games.terra_mystica.rules.goods import gain, pay
from tablekeep.games.terra_mystica.state import NOBODY, KeyDue, Player, State
from tablekeep.games.terra_mystica.terms import CULTS, Cult, Goods, Origin, Source

_TRACK = Source(Origin.CULT_TRACK)
_ONE_PRIEST = Goods(priests=1)


def _move_to(state: State, player: Player, cult: Cult, level: int) -> None:
    before = player.cults[cult]
    if level == before:
        return
    player.cults[cult] = level
    if state.events is not None:
        state.events.append(CultMoved(player.seat, cult, before, level))
    power = 0
    for threshold, gift in state.rules.cults.power.items():
        if before < threshold <= level:
            power += gift
    if power:
        gain(state, player, Goods(power=power), _TRACK)


def _enter_top(state: State, player: Player, cult: Cult) -> None:
    player.keys -= 1
    state.stalled = tuple(each for each in state.stalled if each is not cult)
    _move_to(state, player, cult, state.rules.cults.top)


def top_is_free(state: State, cult: Cult) -> bool:
    top = state.rules.cults.top
    return all(player.cults[cult] < top for player in state.players)


def advance(
    state: State, player: Player, cults: tuple[Cult, ...], steps: int, *, by_tile: bool = False
) -> None:
    """Go up on each of `cults`, entering the top level as far as the keys last."""
    top = state.rules.cults.top
    knocking: tuple[Cult, ...] = ()
    lost = 0
    for cult in cults:
        level = player.cults[cult]
        if level + steps >= top and top_is_free(state, cult):
            knocking += (cult,)
        stop = max(level, min(level + steps, top - 1))
        lost += level + steps - stop
        _move_to(state, player, cult, stop)
    lost -= min(len(knocking), player.keys)
    if lost and state.events is not None:
        state.events.append(Wasted(player.seat, steps=lost))
    if not knocking:
        return
    # A tile's steps may still use a key from the same action. The referee waits all turn.
    if by_tile or (state.setting.tolerant and player.seat == state.active):
        state.stalled += tuple(cult for cult in knocking if cult not in state.stalled)
    _use_keys(state, player, knocking)


def _use_keys(state: State, player: Player, cults: tuple[Cult, ...]) -> None:
    if player.keys >= len(cults):
        for cult in cults:
            _enter_top(state, player, cult)
    elif player.keys:
        state.tasks.insert(0, KeyDue(cults))


def gain_keys(state: State, player: Player, keys: int) -> None:
    player.keys += keys
    # The referee revives stalled tracks only when there are keys for them all.
    if not state.setting.tolerant or player.keys >= len(state.stalled):
        _use_keys(state, player, state.stalled)


def key_moves(state: State, player: Player, task: KeyDue) -> list[Move]:
    return [UseKey(player.seat, cult) for cult in task.cults]


def key_refusal(state: State, player: Player, move: UseKey) -> str | None:
    task = state.task(KeyDue)
    if task is None or move.cult not in task.cults:
        return _("Your {cult} marker is not waiting for a key.").format(cult=words.cult(move.cult))
    return None


def use_key(state: State, player: Player, move: UseKey) -> None:
    _enter_top(state, player, move.cult)
    waiting = {cult for task in state.tasks if isinstance(task, KeyDue) for cult in task.cults}
    state.tasks = [task for task in state.tasks if not isinstance(task, KeyDue)]
    _use_keys(state, player, tuple(c for c in CULTS if c in waiting and c is not move.cult))


# Priests


def priest_options(state: State, cult: Cult) -> list[int]:
    """The steps that a priest could make here, best first. The last returns it to the reserve."""
    board = state.rules.cults
    options = []
    for steps, seat in zip(board.priest_spaces, state.priest_spaces[cult], strict=True):
        if seat == NOBODY and steps not in options:
            options.append(steps)
    return [*options, board.returned_priest]


def priest_moves(state: State, player: Player) -> list[Move]:
    if not player.priests:
        return []
    seat = player.seat
    return [SendPriest(seat, cult, n) for cult in CULTS for n in priest_options(state, cult)]


def priest_refusal(state: State, player: Player, move: SendPriest) -> str | None:
    if move.steps not in priest_options(state, move.cult):
        return _("No space worth {steps} is free under the {cult} track.").format(
            steps=words.steps(move.steps), cult=words.cult(move.cult)
        )
    return None if player.priests else _("You have no priest to send.")


def send_priest(state: State, player: Player, move: SendPriest) -> None:
    pay(state, player, _ONE_PRIEST)
    seats = list(state.priest_spaces[move.cult])
    for space, steps in enumerate(state.rules.cults.priest_spaces):
        if steps == move.steps and seats[space] == NOBODY:
            seats[space] = player.seat
            state.priest_spaces[move.cult] = tuple(seats)
            player.priests_placed += 1
            break
    advance(state, player, (move.cult,), move.steps + player.abilities.extra_priest_steps)


# Steps that are owed


def step_moves(player: Player) -> list[Move]:
    return [PlaceSteps(player.seat, c, n) for n in dict.fromkeys(player.steps) for c in CULTS]


def steps_refusal(state: State, player: Player, move: PlaceSteps) -> str | None:
    if move.steps in player.steps:
        return None
    if not player.steps:
        return _("You have no cult step to place.")
    if move.steps < player.steps[0]:
        return _("These {steps} cannot be split: they go on one track.").format(
            steps=words.steps(player.steps[0])
        )
    return _("You have only {steps} to place.").format(steps=words.steps(player.steps[0]))


def place_steps(state: State, player: Player, move: PlaceSteps) -> None:
    index = player.steps.index(move.steps)
    player.steps = player.steps[:index] + player.steps[index + 1 :]
    advance(state, player, (move.cult,), move.steps)


def step_down_refusal(state: State, player: Player, move: StepDown | PayLevels) -> str | None:
    if not 1 <= move.steps <= player.cults[move.cult]:
        return _("Your {cult} marker stands only at {level}.").format(
            cult=words.cult(move.cult), level=player.cults[move.cult]
        )
    return None


def step_down(state: State, player: Player, move: StepDown | PayLevels) -> None:
    level = player.cults[move.cult]
    if level == state.rules.cults.top:
        player.keys += 1
    state.stalled = tuple(cult for cult in state.stalled if cult is not move.cult)
    _move_to(state, player, move.cult, level - move.steps)
