"""The geometry of one player's structures, whatever the terrain around them."""

from __future__ import annotations

from typing import NamedTuple

from tablekeep.games.terra_mystica.board import cells_of, spread
from tablekeep.games.terra_mystica.rules import towns
from tablekeep.games.terra_mystica.state import Player, State


class Group(NamedTuple):
    cells: int
    members: list[int]
    around: int  # the cells that are directly adjacent
    across: int  # those that a bridge, or a town across the river, would make so


class Outline(NamedTuple):
    groups: list[Group]
    adjacent: int
    near: int  # in reach for good, without a bonus card
    one_ship_more: int
    two_ships_more: int
    far: int  # by tunnel or carpet
    network: int  # the size of the largest
    network_one_more: int  # the same, with more shipping
    network_two_more: int


class Outlines:
    """Remembers the outlines of one game, since most plans leave them as they are."""

    def __init__(self, state: State) -> None:
        self._known: dict[object, Outline] = {}
        self._groups: dict[object, Group] = {}
        self._sailed: dict[tuple[int, int], int] = {}
        self._board = state.board
        self._bridgeable = [0] * len(state.terrain)
        for one, other in state.board.sites:
            self._bridgeable[one] |= 1 << other
            self._bridgeable[other] |= 1 << one

    def of(self, state: State, player: Player) -> Outline:
        leap = player.abilities.leap
        leaps = leap.range + player.extra_range if leap else 0
        key = (
            player.faction.id,
            player.structures,
            player.shipping,
            leaps,
            player.bridges,
            player.river_links,
        )
        if (found := self._known.get(key)) is None:
            found = self._known[key] = self._draw(state, player, leaps)
        return found

    def _group(self, state: State, player: Player, cells: int) -> Group:
        key = (cells, player.bridges, player.abilities.river_towns)
        if (found := self._groups.get(key)) is None:
            spans = self._board.by_ship(1) if player.abilities.river_towns else self._bridgeable
            around, across = spread(cells, state.neighbours), spread(cells, spans)
            found = self._groups[key] = Group(cells, cells_of(cells), around, across & ~around)
        return found

    def _reached(self, cells: int, level: int) -> int:
        """By shipping at `level` or, if that is negative, by leaping so far."""
        if (found := self._sailed.get((cells, level))) is None:
            links = self._board.by_ship(level) if level >= 0 else self._board.by_leap(-level)
            found = self._sailed[cells, level] = spread(cells, links)
        return found

    def _draw(self, state: State, player: Player, leaps: int) -> Outline:
        groups = [self._group(state, player, cells) for cells in towns.groups(state, player)]
        track = player.faction.shipping
        adjacent = far = 0
        leapt = []
        for group in groups:
            adjacent |= group.around
            leapt.append(self._reached(group.cells, -leaps) if leaps else 0)
            far |= leapt[-1]
        zones, sizes = [], []
        for more in range(3):
            level = min(player.shipping + more, track.top) if track else 0
            reaches = [self._reached(group.cells, level) for group in groups]
            zone = 0 if player.abilities.river_reach else adjacent
            for reached in reaches:
                zone |= reached
            zones.append(zone)
            sizes.append(_largest(groups, [a | b for a, b in zip(reaches, leapt, strict=True)]))
        near, one_more, two_more = zones
        return Outline(
            groups, adjacent, near, one_more & ~near, two_more & ~one_more, far & ~near, *sizes
        )


def _largest(groups: list[Group], reaches: list[int]) -> int:
    networks: list[int] = []
    for group, reached in zip(groups, reaches, strict=True):
        joined, apart = group.cells, []
        for network in networks:
            if network & reached:
                joined |= network
            else:
                apart.append(network)
        networks = [*apart, joined]
    return max(map(int.bit_count, networks), default=0)
