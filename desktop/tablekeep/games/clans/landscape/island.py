"""The mesh with its sides bent into winding borders, flowing rivers and round lakes."""

import math
from collections import defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

from tablekeep.games.clans.board import Map
from tablekeep.games.clans.landscape.mesh import Kind, Side, mesh_of
from tablekeep.games.clans.landscape.polygons import sides

Points = tuple[complex, ...]

_SPACING = 6  # between the points of a curve
_SWAY = {Kind.BORDER: 0.06, Kind.RIVER: 0.07, Kind.SHORE: 0.055, Kind.COAST: 0.055}
_CAPE_CUT = 0.045  # how far the frame's corners are drawn in towards its middle


class Curve(NamedTuple):
    kind: Kind
    territories: tuple[int, ...]  # the one or two that it bounds
    points: Points


class Island(NamedTuple):
    """Every outline is pieced together from the same curves, so they meet exactly."""

    curves: tuple[Curve, ...]
    territories: dict[int, Points]
    lakes: tuple[Points, ...]
    coast: Points
    width: float


@cache
def island_of(printed: Map) -> Island:
    mesh = mesh_of(printed)
    corners = list(mesh.corners)
    for cape in mesh.capes:
        corners[cape] += (mesh.frame / 2 - corners[cape]) * _CAPE_CUT
    onward: dict[tuple[Kind, int], list[int]] = defaultdict(list)
    for side in mesh.sides:
        onward[side.kind, side.start].append(side.end)
        onward[side.kind, side.end].append(side.start)

    def heading(kind: Kind, start: int, end: int) -> complex:
        """Water keeps its direction through a corner. A plain border may turn sharply."""
        behind = [corner for corner in onward[kind, start] if corner != end]
        ahead = _unit(corners[end] - corners[start])
        if kind is Kind.BORDER or len(behind) != 1:
            return ahead
        return _unit(ahead + _unit(corners[start] - corners[behind[0]]))

    curves, pieces = [], {}
    for side in mesh.sides:
        leaving, arriving = (
            heading(side.kind, side.start, side.end),
            -heading(side.kind, side.end, side.start),
        )
        points = _bend(side, corners[side.start], leaving, corners[side.end], arriving)
        curves.append(Curve(side.kind, side.territories, points))
        pieces[side.start, side.end], pieces[side.end, side.start] = points, points[::-1]

    def outline(ring: list[int]) -> Points:
        return tuple(point for ends in sides(ring) for point in pieces[ends][:-1])

    return Island(
        tuple(curves),
        {number: outline(ring) for number, ring in mesh.cells.items()},
        tuple(map(outline, mesh.lakes)),
        outline(mesh.coast),
        mesh.frame.real,
    )


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def _bend(side: Side, start: complex, leaving: complex, end: complex, arriving: complex) -> Points:
    """A Bézier curve with the given headings, swaying in between."""
    length = abs(end - start)
    reach = length / 3 if side.kind is not Kind.COAST else min(length / 3, 22)
    first, second = start + leaving * reach, end - arriving * reach
    rng = Random(side.start * 1000 + side.end)  # the same landscape every time
    waves = [
        (rng.uniform(0.6, 1) * size, length / wavelength, rng.uniform(0, math.tau))
        for size, wavelength in ((1.3, 95), (0.5, 38))
    ]
    across = (end - start) * 1j * _SWAY[side.kind] * min(1, 90 / length)
    count = max(4, round(length / _SPACING))
    points = [start]
    for t in (step / count for step in range(1, count)):
        s = 1 - t
        point = s**3 * start + 3 * s * t * (s * first + t * second) + t**3 * end
        sway = sum(size * math.sin(math.tau * turns * t + phase) for size, turns, phase in waves)
        points.append(point + across * sway * math.sin(math.pi * t) ** 1.5)
    return (*points, end)
