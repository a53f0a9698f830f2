"""The dual of the neighbour graph, with straight sides.

Three mutual neighbours meet at a corner. A border that has no third neighbour at one end runs
into a lake or the sea instead, and has a corner of its own on that shore.
"""

import cmath
import math
from collections import defaultdict
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from tablekeep.games.clans.board import Border, Map, borders_round
from tablekeep.games.clans.landscape.polygons import area, first_crossing, sides

_FRAME = complex(1060, 800)  # for so many territories:
_USUAL = 60

_STEPS = 70
_LAKE_SHARE = 0.36  # of a territory's area, before its shores are rounded outwards
_PRESSURE = 0.13
_TENSION = 0.008
_SHORT, _STIFFNESS = 22, 0.3  # a side shorter than this pushes back
_LEAST_AREA, _LEAST_BORDER = 4000, 12  # room for a few huts, and a border that can be seen


class Kind(Enum):
    BORDER = auto()
    RIVER = auto()  # a border between two regions
    SHORE = auto()  # of a lake
    COAST = auto()


class Side(NamedTuple):
    kind: Kind
    territories: tuple[int, ...]  # the one or two that it bounds
    start: int
    end: int


class Mesh:
    """`corners` holds the points. Sides, cells, lakes and the coast name them by index."""

    def __init__(self, printed: Map, centres: dict[int, complex], steps: int) -> None:
        self.frame = frame_of(printed)
        self.corners: list[complex] = []
        self.sides: list[Side] = []
        self._centres = centres
        self._ends: dict[Border, list[int]] = defaultdict(list)
        self._rails: dict[int, complex] = {}  # the direction in which a corner may slide

        for three in printed.corners():
            self._add_corner(sum(self._centres[n] for n in three) / 3, borders_round(three))
        self.lakes = [self._add_lake(lake) for lake in printed.lakes]
        self.coast = self._add_coast(printed.edge)
        regions = {territory.number: territory.region for territory in printed.territories}
        for (one, other), (start, end) in self._ends.items():
            kind = Kind.BORDER if regions[one] == regions[other] else Kind.RIVER
            self.sides.append(Side(kind, (one, other), start, end))
        self.cells = {number: self._ring_of(number) for number in regions}
        self._relax(steps)
        self.flaw = self._find_flaw()  # a territory that has come out unfit to play on, or 0

    def _add_corner(self, point: complex, borders: list[Border]) -> int:
        for border in borders:
            self._ends[border].append(len(self.corners))
        self.corners.append(point)
        return len(self.corners) - 1

    def _add_lake(self, shore: tuple[int, ...]) -> list[int]:
        middle = sum(self._centres[number] for number in shore) / len(shore)
        ring = [
            self._add_corner((self._between(border) * 2 + middle) / 3, [border])
            for border in borders_round(shore)
        ]
        for index, number in enumerate(shore):
            self.sides.append(Side(Kind.SHORE, (number,), ring[index - 1], ring[index]))
        return self._clockwise(ring)

    def _add_coast(self, edge: tuple[int, ...]) -> list[int]:
        if area([self._centres[number] for number in edge]) < 0:
            edge = edge[::-1]
        points = [0j, self.frame.real + 0j, self.frame, self.frame.imag * 1j]
        holders: list[int] = []  # by cape, the place along the edge of the territory that has it
        for cape in points:
            free = (place for place in range(len(edge)) if place not in holders)
            holders.append(min(free, key=lambda place: abs(self._centres[edge[place]] - cape)))
        holders = sorted(holders, key=lambda place: (place - holders[0]) % len(edge))
        borders = borders_round(edge)
        ring: list[tuple[int, int]] = []  # each corner, and the territory on the way to it
        for (first, last), (cape, onward) in zip(sides(holders), sides(points), strict=True):
            ring.append((self._add_corner(cape, []), edge[first]))
            self._rails[ring[-1][0]] = 0
            places = [(first + step) % len(edge) for step in range((last - first) % len(edge))]
            way = onward - cape
            shares = sorted(((self._between(borders[p]) - cape) / way).real for p in places)
            for place, share in zip(places, shares, strict=True):
                ring.append((self._add_corner(cape + way * share, [borders[place]]), edge[place]))
                self._rails[ring[-1][0]] = way / abs(way)
        for (start, _before), (end, number) in sides(ring):
            self.sides.append(Side(Kind.COAST, (number,), start, end))
        self.capes = [corner for corner, rail in self._rails.items() if not rail]
        return self._clockwise([corner for corner, _number in ring])

    def _between(self, border: Border) -> complex:
        return (self._centres[border[0]] + self._centres[border[1]]) / 2

    def _ring_of(self, number: int) -> list[int]:
        links = [{side.start, side.end} for side in self.sides if number in side.territories]
        ring = sorted(links.pop())
        while len(links) > 1:
            link = next(link for link in links if ring[-1] in link)
            links.remove(link)
            ring += link - {ring[-1]}
        return self._clockwise(ring)

    def _clockwise(self, ring: list[int]) -> list[int]:
        return ring if area([self.corners[corner] for corner in ring]) > 0 else ring[::-1]

    def _relax(self, steps: int) -> None:
        """Let the cells settle like soap bubbles, so that each has room for a dozen huts.

        Pressure evens out their areas, and tension in their sides keeps them round.
        """
        lake_shares = [_LAKE_SHARE * max(1, (len(ring) / 5) ** 2) for ring in self.lakes]
        unit = self.frame.real * self.frame.imag / (len(self.cells) + sum(lake_shares))
        bubbles = [(ring, unit * self._share(number)) for number, ring in self.cells.items()]
        bubbles += zip(self.lakes, (unit * share for share in lake_shares), strict=True)
        for _step in range(steps):
            pushes = [0j] * len(self.corners)
            for ring, wanted in bubbles:
                points = [self.corners[corner] for corner in ring]
                pressure = _PRESSURE * max(-1, min(1, 1 - area(points) / wanted))
                # Or cells with few, long sides would shrink. Much more would shake the mesh apart.
                tension = _TENSION * min(len(ring), 12)
                befores, afters = points[-1:] + points[:-1], points[1:] + points[:1]
                for corner, before, here, after in zip(ring, befores, points, afters, strict=True):
                    outwards, inwards = (before - after) * 1j, before + after - 2 * here
                    pushes[corner] += outwards * pressure + inwards * tension
            for side in self.sides:
                way = self.corners[side.end] - self.corners[side.start]
                if 0 < (length := abs(way)) < _SHORT:
                    pushes[side.end] += way * (_SHORT / length - 1) * _STIFFNESS
                    pushes[side.start] -= way * (_SHORT / length - 1) * _STIFFNESS
            for corner, push in enumerate(pushes):
                if (rail := self._rails.get(corner)) is not None:
                    push = (push * rail.conjugate()).real * rail
                self.corners[corner] += push

    def _find_flaw(self) -> int:
        lines = [(self.corners[side.start], self.corners[side.end]) for side in self.sides]
        for side, (start, end) in zip(self.sides, lines, strict=True):
            least = _LEAST_BORDER if len(side.territories) == 2 else 1
            if not least < abs(end - start) < abs(self.frame):
                return side.territories[0]
        for number, ring in self.cells.items():
            if area([self.corners[corner] for corner in ring]) < _LEAST_AREA:
                return number
        crossing = first_crossing(lines)
        return self.sides[crossing[0]].territories[0] if crossing else 0

    def _share(self, number: int) -> float:
        """How much room a territory asks for, against the average."""
        kinds = [side.kind for side in self.sides if number in side.territories]
        is_hemmed_in = len(kinds) < 5 and Kind.COAST not in kinds
        # A rounded lake takes a bite out of each territory on its shore.
        return 0.86 + 0.07 * kinds.count(Kind.SHORE) + 0.75 * is_hemmed_in


def frame_of(printed: Map) -> complex:
    """Its width and height. A territory is about as large on any board, and so are its huts."""
    return _FRAME * math.sqrt(len(printed.territories) / _USUAL)


@lru_cache(maxsize=64)
def mesh_of(printed: Map) -> Mesh:
    """With the territories where the board puts them or, if that gets tangled, evenly spread."""
    mesh = Mesh(printed, _stretched(printed), _STEPS)
    return Mesh(printed, _spread(printed), 3 * _STEPS) if mesh.flaw else mesh


def _stretched(printed: Map) -> dict[int, complex]:
    """The printed centres, filling the frame but for half a territory at each side."""
    margin, frame = 0.38 / math.sqrt(len(printed.territories)), frame_of(printed)

    def fitted(figures: list[float], size: float) -> list[float]:
        least, span = min(figures), max(figures) - min(figures)
        return [size * (margin + (1 - 2 * margin) * (each - least) / span) for each in figures]

    xs = fitted([territory.x for territory in printed.territories], frame.real)
    ys = fitted([territory.y for territory in printed.territories], frame.imag)
    return {t.number: complex(x, y) for t, x, y in zip(printed.territories, xs, ys, strict=True)}


def _spread(printed: Map) -> dict[int, complex]:
    """The edge evenly round an oval, and all others amid their neighbours: no lines can cross."""
    centres, middle, edge = _stretched(printed), frame_of(printed) / 2, printed.edge
    step = math.copysign(math.tau / len(edge), area([centres[number] for number in edge]))
    turns = [cmath.rect(1, step * index) for index in range(len(edge))]
    facing = sum((centres[n] - middle) / turn for n, turn in zip(edge, turns, strict=True))
    for number, turn in zip(edge, turns, strict=True):
        way = turn * cmath.rect(0.95, cmath.phase(facing))
        centres[number] = middle + complex(way.real * middle.real, way.imag * middle.imag)
    inland = [territory for territory in printed.territories if territory.number not in edge]
    for _step in range(_STEPS):
        for territory in inland:
            beside = [centres[number] for number in territory.neighbours]
            centres[territory.number] = sum(beside) / len(beside)
    return centres
