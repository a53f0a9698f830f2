"""Who sat where, in a match whose seats have changed hands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tablekeep.core.game import LogEntry, Seat
from tablekeep.core.i18n import N_, _

_BOTS = {
    "easy": N_("the easy bot"),
    "medium": N_("the medium bot"),
    "hard": N_("the hard bot"),
    "random": N_("the random bot"),
}


@dataclass(frozen=True)
class SeatChange:
    """A seat passed between a person and a bot, or from one level to another.

    It names who left. Who came is named by the seat's next change, or else sits there now.
    """

    position: int
    seat: int
    was: Seat


def sitter(seats: Sequence[Seat], changes: Sequence[SeatChange], seat: int, move: int) -> Seat:
    """Who had `seat` when the move from position `move` was made."""
    later = (each.was for each in changes if each.seat == seat and each.position > move)
    return next(later, seats[seat])


def main_sitter(sitters: Sequence[Seat]) -> Seat:
    """Whose result it is, given who made each of a seat's moves.

    It is a person's only if people made more than half of them.
    """
    people = [each for each in sitters if each.bot is None]
    bots = [each for each in sitters if each.bot is not None]
    side = people if len(people) > len(bots) else bots
    known_as = [each.bot or each.name for each in side]
    return max(reversed(side), key=lambda each: known_as.count(each.bot or each.name))


def tell(seats: Sequence[Seat], changes: Sequence[SeatChange]) -> Iterator[tuple[int, LogEntry]]:
    """Each change's position, and its entry in the log."""
    for index, change in enumerate(changes):
        came = sitter(seats, changes[index + 1 :], change.seat, -1)
        text = _("{name}’s seat changed hands").format(name=change.was.name)
        detail = _("from {was} to {now}").format(was=_called(change.was), now=_called(came))
        yield change.position, LogEntry(change.seat, text, detail, aside=True)


def _called(seat: Seat) -> str:
    return seat.name if seat.bot is None else _(_BOTS.get(seat.bot, N_("a bot")))
