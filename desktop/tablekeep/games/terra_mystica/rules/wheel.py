"""The terrain wheel: what spades can make of a hex, and how many it takes."""

from functools import cache

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.events import Transformed
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import PERMANENT, WHEEL, Terrain

Route = tuple[Terrain, int]  # where a hex can be taken, and for how many spades


def short_way(one: Terrain, other: Terrain) -> int:
    apart = abs(WHEEL.index(one) - WHEEL.index(other))
    return min(apart, len(WHEEL) - apart)


@cache
def _routes(home: Terrain, named: Terrain, fixed: int, start: Terrain) -> tuple[Route, ...]:
    if start not in WHEEL or named not in WHEEL:
        return ()
    if fixed:
        return () if start is home else ((home, fixed),)
    if home in WHEEL:
        found = []
        for way in (1, -1):
            for spades in range(1, len(WHEEL)):
                terrain = WHEEL[(WHEEL.index(start) + way * spades) % len(WHEEL)]
                found.append((terrain, spades))
                if terrain is home:
                    break
    else:
        found = [(home, max(1, short_way(start, named)))]
        found += [(end, short_way(start, end)) for end in WHEEL if end is not start]
    return tuple(sorted(found, key=lambda route: route[1]))


def routes(player: Player, start: Terrain) -> tuple[Route, ...]:
    """Every way round the wheel from `start`, cheapest first. Each stops at home terrain.

    A home that is off the wheel is as far away as the starting terrain, and at least one spade.
    It bars no way round, so every other terrain is reached by the short one.
    """
    return _routes(player.home, player.start_terrain, player.abilities.fixed_spades, start)


@cache
def _longest_routes(home: Terrain, named: Terrain, fixed: int) -> dict[Terrain, int]:
    return {t: max((n for _end, n in _routes(home, named, fixed, t)), default=0) for t in WHEEL}


def longest_routes(player: Player) -> dict[Terrain, int]:
    """The most spades that a hex of each terrain can take."""
    return _longest_routes(player.home, player.start_terrain, player.abilities.fixed_spades)


def heading(start: Terrain, end: Terrain, spades: int) -> int:
    return 1 if WHEEL[(WHEEL.index(start) + spades) % len(WHEEL)] is end else -1


def spades_for(player: Player, start: Terrain, end: Terrain, in_hand: int = 0) -> int | None:
    """The short way, unless the spades in hand are exactly the long way."""
    fixed = player.abilities.fixed_spades
    if fixed:
        return None if start is end or start not in WHEEL else fixed
    ways = [spades for terrain, spades in routes(player, start) if terrain is end]
    return in_hand if in_hand in ways else min(ways, default=None)


def changeable(state: State, player: Player) -> int:
    """The cells, river apart, whose terrain could become the player's home terrain."""
    cells = state.board.land
    for terrain in (*PERMANENT, player.home):
        cells &= ~state.lands[terrain]
    return cells


def permanence_refusal(state: State, cell: int) -> str | None:
    if state.terrain[cell] not in PERMANENT:
        return None
    return _("{hex} is {terrain}, which can never be transformed.").format(
        hex=state.board.names[cell], terrain=words.terrain(state.terrain[cell])
    )


def turn_into(state: State, player: Player, cell: int, terrain: Terrain) -> None:
    start = state.terrain[cell]
    state.terrain[cell] = terrain
    state.lands[start] &= ~(1 << cell)
    state.lands[terrain] |= 1 << cell
    if state.events is not None:
        state.events.append(Transformed(player.seat, cell, start, terrain))
