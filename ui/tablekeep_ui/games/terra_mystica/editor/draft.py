"""A map in the making. Each change gives a new `Map`, so undo only has to keep the old ones."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from tablekeep.games.terra_mystica.board import LETTERS, Map, cells_of
from tablekeep.games.terra_mystica.own.maps import sketch_of
from tablekeep.games.terra_mystica.terms import WHEEL, Terrain

LETTER_OF = {terrain: letter for letter, terrain in LETTERS.items()}
_WATER = LETTER_OF[Terrain.RIVER]


def size_of(draft: Map) -> tuple[int, int]:
    """The hexes in a long row, and the rows."""
    return max(len(row.split()) for row in draft.rows), len(draft.rows)


def _with_rows(draft: Map, grid: Sequence[Sequence[str]]) -> Map:
    return replace(draft, rows=tuple(" ".join(row) for row in grid))


def _with_terrain(draft: Map, terrain: Iterable[Terrain]) -> Map:
    letters = (LETTER_OF[each] for each in terrain)
    return _with_rows(draft, [[next(letters) for _hex in row.split()] for row in draft.rows])


def painted(draft: Map, cells: Sequence[int], brush: Terrain) -> Map:
    terrain = enumerate(sketch_of(draft).terrain)
    return _with_terrain(draft, (brush if cell in cells else old for cell, old in terrain))


def flooded(draft: Map) -> Map:
    return _with_terrain(draft, (Terrain.RIVER for _old in sketch_of(draft).terrain))


def with_land_of(draft: Map, model: Map) -> Map:
    return _with_rows(replace(draft, first_row=model.first_row), [r.split() for r in model.rows])


def resized(draft: Map, columns: int, rows: int) -> Map:
    """Cut, or filled with river, at the right and at the bottom."""
    grid = [row.split() for row in draft.rows]
    short = len(grid[0]) > len(grid[1])  # the parity of the short rows
    grid += [[]] * (rows - len(grid))
    filled = [
        (row + [_WATER] * columns)[: columns - (y % 2 == short)] for y, row in enumerate(grid)
    ]
    return _with_rows(draft, filled[:rows])


def mixed(draft: Map, rng: Random) -> Map:
    """The same land, dealt out evenly among the terrains, and with no like neighbours."""
    board = sketch_of(draft)
    terrain, counts = [Terrain.RIVER] * len(board.terrain), dict.fromkeys(WHEEL, 0)
    for cell in cells_of(board.land):
        beside = {terrain[near] for near in cells_of(board.touching[cell])}
        unlike = [each for each in WHEEL if each not in beside]
        terrain[cell] = min(unlike, key=lambda each: counts[each] + 2 * rng.random())
        counts[terrain[cell]] += 1
    return _with_terrain(draft, terrain)
