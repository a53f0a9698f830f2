"""The public position in a form that is quick to search. A test holds it to the real rules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from operator import add

from msgspec import Struct

from tablekeep.games.clans.board import mask_of, numbers_in
from tablekeep.games.clans.bot.memo import Memo
from tablekeep.games.clans.box import Box
from tablekeep.games.clans.state import masks_for
from tablekeep.games.clans.terms import CLANS, Clan, Found, Huts, Move, MoveHuts, Terrain
from tablekeep.games.clans.view import View
from tablekeep.games.clans.villages import Epoch, score_village

# A group is one number, so that merging is adding: five bits a clan, and its size above them.
# The largest board has 30 huts of a clan.
Group = int
_BITS = 5
SIZE = _BITS * len(CLANS)  # shift a group by this for its size

# The source, the target, and the villages in the order of their founding.
Turn = tuple[int, int, tuple[int, ...]]
STAY = 0  # the source and target of a turn whose huts have already moved


def pack(huts: Huts) -> Group:
    return sum(count << _BITS * clan for clan, count in enumerate(huts)) + (sum(huts) << SIZE)


@lru_cache(maxsize=1 << 14)
def unpack(group: Group) -> Huts:
    return tuple(group >> _BITS * clan & (1 << _BITS) - 1 for clan in range(len(CLANS)))


class Position(Struct, frozen=True):
    groups: tuple[Group, ...]  # by territory; a village's huts are taken off
    roaming: int  # as in `State`
    huts: int  # how many are not yet in a village
    taken: int  # chips
    mover: int
    points: tuple[int, ...]  # by clan
    chips: tuple[int, ...]  # by seat


def position_of(view: View) -> Position:
    roaming, _large = masks_for(view.box, list(view.huts))
    in_play = roaming | mask_of(view.waiting)
    groups = tuple(pack(huts) if in_play >> n & 1 else 0 for n, huts in enumerate(view.huts))
    huts, taken = sum(group >> SIZE for group in groups), len(view.villages)
    return Position(groups, roaming, huts, taken, view.mover or 0, view.points, view.chips)


def _harvest(terrain: Terrain, epoch: Epoch, group: Group) -> tuple[int, ...]:
    village = score_village(unpack(group), terrain, epoch)
    return tuple(village.value if count else 0 for count in village.huts)


class Land:
    """A box's board and chart as tables. Get one from `land_of`."""

    def __init__(self, box: Box) -> None:
        board = box.board
        self.box = box
        self.chips = len(box.chips)
        self.ways = [
            (number, board.neighbours[number], Memo(lambda mask: tuple(numbers_in(mask))))
            for number in sorted(board.territories)
        ]
        self._neighbours = board.neighbours
        # By epoch and terrain, then by group: what each clan scores for such a village.
        self.harvests = [
            {terrain: Memo(partial(_harvest, terrain, epoch)) for terrain in Terrain}
            for epoch in box.epochs
        ]
        self.epoch_of_chip = [n for n, epoch in enumerate(box.epochs) for _ in range(epoch.chips)]

    def is_over(self, position: Position) -> bool:
        return position.taken == self.chips or not position.huts

    def harvest(self, group: Group, territory: int, chip: int) -> tuple[int, ...]:
        return self.harvests[self.epoch_of_chip[chip]][self.box.board.terrain[territory]][group]

    def after(self, position: Position, turn: Turn) -> Position:
        source, target, villages = turn
        groups, roaming = list(position.groups), position.roaming & ~(1 << source)
        groups[target] += groups[source]
        groups[source] = 0
        huts, taken, seat = position.huts, position.taken, position.mover
        points, chips = position.points, position.chips
        if villages:
            for territory in villages:
                group, groups[territory] = groups[territory], 0
                points = tuple(map(add, points, self.harvest(group, territory, taken)))
                roaming &= ~(1 << territory)
                huts -= group >> SIZE
                taken += 1
            chips = (*chips[:seat], chips[seat] + len(villages), *chips[seat + 1 :])
        return Position(tuple(groups), roaming, huts, taken, (seat + 1) % len(chips), points, chips)

    def cut_off(self, position: Position, source: int) -> Sequence[int]:
        """The villages that wait once this territory is left."""
        roaming = position.roaming & ~(1 << source)
        return [
            number
            for number, group in enumerate(position.groups)
            if group and number != source and not self._neighbours[number] & roaming
        ]

    def founded(self, position: Position, turn: Turn) -> list[tuple[int, Group]]:
        """The turn's villages in order: each territory, and the huts that gather there."""
        source, target, villages = turn
        groups = position.groups
        return [(n, groups[n] + groups[source] * (n == target)) for n in villages]

    def moves(self, position: Position, turn: Turn) -> tuple[Move, ...]:
        """The turn as the rules take it. They found the last waiting village by themselves."""
        source, target, villages = turn
        named = map(Found, villages[: max(len(self.cut_off(position, source)) - 1, 0)])
        return tuple(named) if source == STAY else (MoveHuts(source, target), *named)


@cache
def land_of(box: Box) -> Land:
    return Land(box)


def seat_and_clan(view: View) -> tuple[int, Clan]:
    """The mover's, from the mover's own view."""
    assert view.mover is not None
    clan = view.clans[view.mover]
    assert clan is not None
    return view.mover, clan
