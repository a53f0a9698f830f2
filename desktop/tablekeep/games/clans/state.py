"""A whole position, secrets included."""

from __future__ import annotations

from msgspec import Struct

from tablekeep.games.clans.board import mask_of, numbers_in
from tablekeep.games.clans.box import Box
from tablekeep.games.clans.events import Founded
from tablekeep.games.clans.terms import LARGE_GROUP, Clan, Huts


class State(Struct):
    box: Box
    clans: tuple[Clan, ...]  # by seat: the game's only secret
    huts: list[Huts]  # by territory number, so the first is always empty
    roaming: int  # a mask of the territories whose huts still have a neighbour
    large: int  # a mask of those among them that hold a large group
    points: list[int]  # by clan
    villages: tuple[Founded, ...] = ()
    waiting: int = 0  # a mask of the villages that the mover has yet to put in order
    unnamed: int = 0  # the village just founded without being named, which a record may still do
    mover: int | None = 0  # None once the game is over

    def copy(self) -> State:
        return State(
            self.box,
            self.clans,
            self.huts.copy(),
            self.roaming,
            self.large,
            self.points.copy(),
            self.villages,
            self.waiting,
            self.unnamed,
            self.mover,
        )

    def chips(self) -> tuple[int, ...]:
        """By seat."""
        founders = [founded.seat for founded in self.villages]
        return tuple(map(founders.count, range(len(self.clans))))


def masks_for(box: Box, huts: list[Huts]) -> tuple[int, int]:
    """`roaming` and `large`, worked out afresh. The rules keep them up to date move by move."""
    held = mask_of(number for number, group in enumerate(huts) if any(group))
    roaming = [number for number in numbers_in(held) if box.board.neighbours[number] & held]
    return mask_of(roaming), mask_of(n for n in roaming if sum(huts[n]) >= LARGE_GROUP)
