"""A turn: move a group of huts, and found the villages that this cuts off."""

from operator import add

from tablekeep.games.clans.board import mask_of, numbers_in
from tablekeep.games.clans.events import EpochBegan, Event, Founded, Moved, Revealed
from tablekeep.games.clans.state import State
from tablekeep.games.clans.terms import LARGE_GROUP, NO_HUTS, Found, Move, MoveHuts
from tablekeep.games.clans.villages import score_village


def legal_moves(state: State) -> list[Move]:
    if state.mover is None:
        return []
    if state.waiting:
        return [Found(number) for number in numbers_in(state.waiting)]
    board, roaming, large = state.box.board, state.roaming, state.large
    small = roaming & ~large
    moves: list[Move] = []
    # Most territories hold a small group, so trying them all beats picking out the bits.
    for bit, neighbours, exits in board.ways_out:
        if bit & small:
            moves += exits[neighbours & roaming]
    for source in numbers_in(large):
        moves += board.exits[source][_as_large_as(state, source)]
    return moves


def _as_large_as(state: State, source: int) -> int:
    size, beside = sum(state.huts[source]), state.box.board.neighbours[source] & state.large
    return mask_of(number for number in numbers_in(beside) if sum(state.huts[number]) >= size)


def play(state: State, move: Move, events: list[Event] | None = None) -> None:
    seat = state.mover
    is_named_late = isinstance(move, Found) and move.territory == state.unnamed
    state.unnamed = 0
    if seat is None or is_named_late:
        return
    if isinstance(move, MoveHuts):
        _move_huts(state, seat, move, events)
    else:
        _found(state, seat, move.territory, events)
    if state.waiting.bit_count() == 1 and _has_chips(state):
        state.unnamed = state.waiting.bit_length() - 1
        _found(state, seat, state.unnamed, events)
    # Of two neighbouring groups the smaller can always move, so any roaming huts mean a move.
    if not _has_chips(state) or not state.roaming | state.waiting:
        state.mover, state.waiting = None, 0
        if events is not None:
            events.append(Revealed(state.clans, out_of_moves=_has_chips(state)))
    elif not state.waiting:
        state.mover = (seat + 1) % len(state.clans)


def _has_chips(state: State) -> bool:
    return len(state.villages) < len(state.box.chips)


def _move_huts(state: State, seat: int, move: MoveHuts, events: list[Event] | None) -> None:
    source, target, huts = move.source, move.target, state.huts
    if events is not None:
        terrain = state.box.board.terrain
        terrains = terrain[source], terrain[target]
        events.append(Moved(seat, source, target, huts[source], huts[target], terrains))
    huts[target] = tuple(map(add, huts[source], huts[target]))
    huts[source] = NO_HUTS
    if sum(huts[target]) >= LARGE_GROUP:
        state.large |= 1 << target
    # Only the source has been emptied, so only its neighbours can have been cut off.
    neighbours, roaming = state.box.board.neighbours, state.roaming ^ 1 << source
    for number in numbers_in(neighbours[source] & roaming):
        if not neighbours[number] & roaming:
            state.waiting |= 1 << number
    state.roaming = roaming & ~state.waiting
    state.large &= state.roaming


def _found(state: State, seat: int, territory: int, events: list[Event] | None) -> None:
    box, taken = state.box, len(state.villages)
    village = score_village(state.huts[territory], box.board.terrain[territory], box.chips[taken])
    founded = Founded(seat, territory, taken + 1, village)
    state.villages += (founded,)
    state.waiting ^= 1 << territory
    state.huts[territory] = village.huts
    value = village.value
    for clan in village.scorers:
        state.points[clan] += value
    if events is not None:
        events.append(founded)
        goes_on = _has_chips(state) and state.roaming | state.waiting
        if goes_on and box.chips[taken + 1] != village.epoch:
            events.append(EpochBegan(box.chips[taken + 1]))
