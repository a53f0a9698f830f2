"""A map's geometry. A cell is an index in reading order; a set of cells is a mask of bits."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Annotated

from msgspec import Meta

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, ngettext
from tablekeep.core.mistakes import FieldsError
from tablekeep.games.terra_mystica.terms import WHEEL, Printed, Terrain

Site = tuple[int, int]  # a bridge's two ends, the lower cell first

BASE_MAP = "base"
LONGEST = 20  # of a map's rows and columns

LETTERS = {terrain[0].upper(): terrain for terrain in WHEEL} | {"~": Terrain.RIVER}
_ROWS = "ABCDEFGHIJKLMNOPQSTUVWXYZ"  # `R1` would be read as the river hex `r1`
_AROUND = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


class Map(Printed, frozen=True):
    id: str
    name: str
    rows: Annotated[tuple[str, ...], Meta(min_length=2, max_length=LONGEST)]
    first_row: Annotated[str, Meta(pattern="^[A-F]$")] = "A"
    about: str = ""

    def __post_init__(self) -> None:
        if mistakes := list(_check_rows([row.split() for row in self.rows])):
            raise FieldsError(mistakes)


def _check_rows(grid: Sequence[Sequence[str]]) -> Iterator[InputError]:
    lengths = [len(row) for row in grid]
    # The shape that most rows have is the one that was meant, even if the top row is the odd one.
    widths = dict.fromkeys(min(max(length, 1), LONGEST) for length in lengths)
    shapes = [(n, n + step) for n in widths for step in (-1, 1) if 0 < n + step <= LONGEST]
    shapes += [(short, long) for long, short in shapes]
    shape = max(shapes, key=lambda two: sum(n == two[y % 2] for y, n in enumerate(lengths)))
    for index, row in enumerate(grid):
        place, needed = f"rows[{index}]", shape[index % 2]
        if unknown := set(row) - set(LETTERS):
            cause = _("In row {row}, “{letter}” is no terrain. Use {letters}.")
            letters = " ".join(LETTERS)
            yield InputError(
                cause.format(row=index + 1, letter=min(unknown), letters=letters), place
            )
        if len(row) != needed:
            cause = ngettext(
                "Row {row} needs {needed} hex, and has {count}. Long rows of up to {most} hexes "
                "must alternate with rows one shorter.",
                "Row {row} needs {needed} hexes, and has {count}. Long rows of up to {most} hexes "
                "must alternate with rows one shorter.",
                needed,
            ).format(row=index + 1, needed=needed, count=len(row), most=LONGEST)
            yield InputError(cause, place)


def cells_of(mask: int) -> list[int]:
    cells = []
    while mask:
        lowest = mask & -mask
        cells.append(lowest.bit_length() - 1)
        mask ^= lowest
    return cells


def spread(mask: int, links: Sequence[int]) -> int:
    """Every cell that `links` joins to a cell of `mask`."""
    reached = 0
    while mask:
        lowest = mask & -mask
        reached |= links[lowest.bit_length() - 1]
        mask ^= lowest
    return reached


def connected(start: int, within: int, links: Sequence[int]) -> int:
    """The cells of `within` that a chain of links joins to `start`, and `start` itself."""
    found = frontier = start
    while frontier:
        frontier = spread(frontier, links) & within & ~found
        found |= frontier
    return found


def components_of(within: int, links: Sequence[int]) -> list[int]:
    """`within`, split into its connected sets."""
    sets = []
    while within:
        sets.append(connected(within & -within, within, links))
        within &= ~sets[-1]
    return sets


class Board:
    """What never changes about a map. Get one from `board_of`, so that games share it."""

    def __init__(self, definition: Map) -> None:
        self.map = definition
        self.terrain: list[Terrain] = []
        self.names: list[str] = []
        self.places: list[tuple[int, int]] = []  # x in half cells, and the row
        self._lay_out()
        self.cells = {name.lower(): cell for cell, name in enumerate(self.names)}
        self._at = {place: cell for cell, place in enumerate(self.places)}
        self.river = sum(1 << n for n, kind in enumerate(self.terrain) if kind is Terrain.RIVER)
        self.land = (1 << len(self.terrain)) - 1 & ~self.river
        self.touching = tuple(
            sum(1 << self._at[near] for dx, dy in _AROUND if (near := (x + dx, y + dy)) in self._at)
            for x, y in self.places
        )
        self.border = self._border()
        self.sites = self._bridge_sites()
        self._shipping: dict[int, tuple[int, ...]] = {}
        self._leaps: dict[int, tuple[int, ...]] = {}

    def __reduce__(self) -> tuple[Callable[[Map], Board], tuple[Map]]:
        # A view sent to a bot carries the map, not the tables made from it.
        return board_of, (self.map,)

    def _lay_out(self) -> None:
        grid = [row.split() for row in self.map.rows]
        width = max(map(len, grid))
        rivers = 0
        for y, row in enumerate(grid):
            lands = 0
            for position, letter in enumerate(row):
                self.terrain.append(LETTERS[letter])
                self.places.append((2 * position + width - len(row), y))
                if LETTERS[letter] is Terrain.RIVER:
                    self.names.append(f"r{rivers}")
                    rivers += 1
                else:
                    lands += 1
                    self.names.append(f"{_ROWS[_ROWS.index(self.map.first_row) + y]}{lands}")

    def _border(self) -> int:
        """The top and bottom rows, and the cell at each end of every row, be it land or river."""
        rows = (0, len(self.map.rows) - 1)
        return sum(
            1 << cell
            for cell, (x, y) in enumerate(self.places)
            if y in rows or (x - 2, y) not in self._at or (x + 2, y) not in self._at
        )

    def _bridge_sites(self) -> tuple[Site, ...]:
        """Land hexes at the two ends of an edge that has only river, or no map, beside it."""
        sites = []
        for cell in cells_of(self.land):
            x, y = self.places[cell]
            for (ax, ay), (bx, by) in zip(_AROUND, _AROUND[1:] + _AROUND[:1], strict=True):
                end = self._at.get((x + ax + bx, y + ay + by))
                flanks = [self._at.get((x + ax, y + ay)), self._at.get((x + bx, y + by))]
                beside = {self.terrain[flank] for flank in flanks if flank is not None}
                if end and end > cell and self.land >> end & 1 and beside == {Terrain.RIVER}:
                    sites.append((cell, end))
        return tuple(sorted(sites))

    def distance(self, one: int, other: int) -> int:
        (x, y), (other_x, other_y) = self.places[one], self.places[other]
        across, down = abs(x - other_x), abs(y - other_y)
        return down + max(0, (across - down) // 2)

    def by_ship(self, level: int) -> tuple[int, ...]:
        """For each cell, the land at the far end of a chain of up to `level` river hexes."""
        if level not in self._shipping:
            self._shipping[level] = tuple(
                self._sail(cell, level) for cell in range(len(self.terrain))
            )
        return self._shipping[level]

    def _sail(self, cell: int, level: int) -> int:
        shore = 1 << cell
        water = 0
        for _step in range(level):
            water |= spread(shore | water, self.touching) & self.river
        return spread(water, self.touching) & self.land & ~shore

    def by_leap(self, skipped: int) -> tuple[int, ...]:
        """For each cell, the land that lies beyond 1 to `skipped` cells of any kind."""
        if skipped not in self._leaps:
            land = cells_of(self.land)
            self._leaps[skipped] = tuple(
                sum(1 << far for far in land if 2 <= self.distance(cell, far) <= skipped + 1)
                for cell in range(len(self.terrain))
            )
        return self._leaps[skipped]


@cache
def board_of(definition: Map) -> Board:
    return Board(definition)
