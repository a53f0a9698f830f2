"""The board: as printed, and as masks for the rules. Bit n of a mask is territory n."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import Annotated

from msgspec import Meta, Struct

from tablekeep.games.clans.terms import MoveHuts, Terrain

Percent = Annotated[float, Meta(ge=0, le=100)]
Ring = Annotated[tuple[int, ...], Meta(min_length=4)]  # territories in order round something
Border = tuple[int, int]  # two neighbours, the lower number first


class Territory(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    region: Annotated[int, Meta(ge=1)]
    terrain: Terrain
    x: Percent
    y: Percent
    neighbours: Annotated[tuple[int, ...], Meta(max_length=10)]


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    territories: Annotated[tuple[Territory, ...], Meta(min_length=1, max_length=150)]
    # `survey` works these two out where a player's file leaves them out.
    lakes: tuple[Ring, ...] = ()
    edge: tuple[int, ...] = ()

    def borders(self) -> list[Border]:
        return [(t.number, n) for t in self.territories for n in t.neighbours if t.number < n]

    def corners(self) -> list[tuple[int, int, int]]:
        """Three territories that are all neighbours meet at a corner."""
        borders = set(self.borders())
        return [
            (territory.number, *pair)
            for territory in self.territories
            for pair in combinations(sorted(territory.neighbours), 2)
            if territory.number < pair[0] and pair in borders
        ]


def borders_round(ring: Sequence[int]) -> list[Border]:
    return [(min(pair), max(pair)) for pair in zip(ring, (*ring[1:], ring[0]), strict=True)]


def mask_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def numbers_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Board:
    """What the rules look up, by territory number. Get one from `board_of`."""

    def __init__(self, printed: Map) -> None:
        self.map = printed
        self.territories = {territory.number: territory for territory in printed.territories}
        self.terrain = {t.number: t.terrain for t in printed.territories}
        self.neighbours = {t.number: mask_of(t.neighbours) for t in printed.territories}
        self.regions = [
            [t.number for t in printed.territories if t.region == region]
            for region in sorted({t.region for t in printed.territories})
        ]
        # A territory's moves for each set of its neighbours, so that search builds none.
        self.exits = {t.number: _exits(t) for t in printed.territories}
        self.ways_out = [(1 << n, self.neighbours[n], self.exits[n]) for n in self.territories]

    def share_a_lake(self, one: int, other: int) -> bool:
        return any(one in lake and other in lake for lake in self.map.lakes)

    def __reduce__(self) -> tuple[Callable[[Map], Board], tuple[Map]]:
        """A bot's process is sent the map alone, and works out the rest once."""
        return board_of, (self.map,)


def _exits(territory: Territory) -> dict[int, tuple[MoveHuts, ...]]:
    exits: dict[int, tuple[MoveHuts, ...]] = {0: ()}
    for target in sorted(territory.neighbours):
        move = MoveHuts(territory.number, target)
        exits |= {mask | 1 << target: (*moves, move) for mask, moves in exits.items()}
    return exits


@cache
def board_of(printed: Map) -> Board:
    return Board(printed)
