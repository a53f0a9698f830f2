"""Why a move is not allowed, in a player's words."""

from tablekeep.core.i18n import _, join_words
from tablekeep.games.clans.board import numbers_in
from tablekeep.games.clans.state import State
from tablekeep.games.clans.terms import LARGE_GROUP, Found, Move, MoveHuts


def refusal(state: State, move: Move) -> str | None:
    if isinstance(move, Found) and move.territory == state.unnamed != 0:
        return None
    if state.mover is None:
        return _("The game is already over.")
    named = (move.territory,) if isinstance(move, Found) else (move.source, move.target)
    for number in named:
        if number not in state.box.board.territories:
            return _("There is no territory {number}.").format(number=number)
    if isinstance(move, Found):
        return _why_not_found(state, move.territory)
    return why_stuck(state, move.source) or _why_not_onto(state, move)


def why_stuck(state: State, source: int) -> str | None:
    """Why nothing can leave this territory, whatever the target."""
    if state.waiting:
        return _("First choose which village is founded next: {waiting}.").format(
            waiting=_waiting(state)
        )
    if not any(state.huts[source]):
        return _("Territory {number} has no huts to move.").format(number=source)
    if not state.roaming >> source & 1:
        return _("Territory {number} is a village, and its huts stay.").format(number=source)
    size, beside = sum(state.huts[source]), numbers_in(state.box.board.neighbours[source])
    if size >= LARGE_GROUP and all(sum(state.huts[number]) < size for number in beside):
        return _too_large(size)
    return None


def _why_not_onto(state: State, move: MoveHuts) -> str | None:
    board, source, target = state.box.board, move.source, move.target
    if source == target:
        return _("Huts must move to another territory.")
    if not board.neighbours[source] >> target & 1:
        if board.share_a_lake(source, target):
            cause = _("A lake lies between territories {source} and {target}.")
        else:
            cause = _("Territories {source} and {target} are not neighbours.")
        return cause.format(source=source, target=target)
    if not any(state.huts[target]):
        cause = _("Territory {number} is empty, and huts move only to other huts.")
        return cause.format(number=target)
    size = sum(state.huts[source])
    if size >= LARGE_GROUP and sum(state.huts[target]) < size:
        return _too_large(size)
    return None


def _too_large(size: int) -> str:
    return _(
        "A group of {large} or more huts moves only onto one at least as large. "
        "This one has {size}."
    ).format(large=LARGE_GROUP, size=size)


def _why_not_found(state: State, territory: int) -> str | None:
    if state.waiting >> territory & 1:
        return None
    if not state.waiting:
        return _("No village is waiting to be founded.")
    return _("Territory {number} is not one of the villages that wait: {waiting}.").format(
        number=territory, waiting=_waiting(state)
    )


def _waiting(state: State) -> str:
    return join_words([str(number) for number in numbers_in(state.waiting)])
