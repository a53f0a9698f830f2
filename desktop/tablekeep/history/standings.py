"""Who finished ahead of whom in a play: the one reading that statistics and ratings share."""

from collections.abc import Sequence

from tablekeep.history.plays import Play, PlaySeat


def sides_of(play: Play) -> list[int]:
    """For each seat, the position of the first seat on its team, or else its own."""
    first: dict[str, int] = {}
    return [
        first.setdefault(seat.team, position) if seat.team else position
        for position, seat in enumerate(play.seats)
    ]


def has_result(play: Play) -> bool:
    """Without a winner, only a play against the game itself was decided: it was lost."""
    return play.cooperative or len(play.seats) == 1 or any(seat.winner for seat in play.seats)


def standings_of(play: Play, sides: Sequence[int]) -> list[int] | None:
    """Each seat's place from 1, or None unless two or more sides played each other to a result.

    Winners come first whatever the figures say. Ranks, or else scores, order the others, if
    each side has one and none beats a winner's. Failing that, the others tie.
    """
    seats = play.seats
    winners = {side for side, seat in zip(sides, seats, strict=True) if seat.winner}
    losers = set(sides) - winners
    if play.cooperative or not winners or len(winners) + len(losers) < 2:
        return None
    second = len(winners) + 1
    if len(losers) > 1:
        for marks in (_ranks(seats, sides), _scores(seats, sides, play.game.lowest_wins)):
            if losers <= marks.keys():
                order = sorted([marks[side] for side in losers])
                if all(marks.get(side, order[0]) <= order[0] for side in winners):
                    return [1 if s in winners else second + order.index(marks[s]) for s in sides]
    return [1 if side in winners else second for side in sides]


def _ranks(seats: Sequence[PlaySeat], sides: Sequence[int]) -> dict[int, float]:
    marks: dict[int, float] = {}
    for side, seat in zip(sides, seats, strict=True):
        if seat.rank and (side not in marks or seat.rank < marks[side]):
            marks[side] = seat.rank
    return marks


def _scores(seats: Sequence[PlaySeat], sides: Sequence[int], lowest_wins: bool) -> dict[int, float]:
    """Each side's best score, turned so that lower is better, as with ranks."""
    marks: dict[int, float] = {}
    for side, seat in zip(sides, seats, strict=True):
        if seat.score is not None:
            mark = seat.score if lowest_wins else -seat.score
            if side not in marks or mark < marks[side]:
                marks[side] = mark
    return marks
