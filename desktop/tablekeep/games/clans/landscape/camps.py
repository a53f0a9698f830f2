"""Where a territory's huts stand, and where there is room for its scenery."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tablekeep.games.clans.landscape.island import Points
from tablekeep.games.clans.landscape.polygons import centroid, span

LARGEST_HUT = 40.0

_ACROSS, _DOWN = 0.84, 0.8  # from one hut to the next, in huts: their pictures have a margin
_MARGIN = 4.0


class Camp(NamedTuple):
    size: float  # of each hut
    spots: Points  # the huts' centres, from the back row to the front


@lru_cache(maxsize=1024)
def pitch(outline: Points, count: int) -> Camp:
    """Rows of huts, as large as will stand inside the outline."""
    middle, size = centroid(outline), LARGEST_HUT - min(count - 1, 11)
    fewest = 1 if count < 3 else round(math.sqrt(count) - 0.1)
    while True:
        for rows in range(fewest, min(count, fewest + 2) + 1):
            for nudge in (0, -0.2j, 0.2j):
                if spots := _in_rows(outline, middle + nudge * size, count, rows, size):
                    return Camp(size, spots)
        size *= 0.96


def _in_rows(outline: Points, middle: complex, count: int, rows: int, size: float) -> Points:
    """Empty if they do not fit."""
    step = size * _ACROSS
    heights = [middle.imag + (row - (rows - 1) / 2) * size * _DOWN for row in range(rows)]
    # A hut is pointed, so its roof needs less room than its floor.
    rooms = [span(outline, y - size * 0.3, y + size * 0.42) for y in heights]
    places = [int((right - left - 2 * _MARGIN) / step) for left, right in rooms]
    if min(places) < 1 or sum(places) < count:
        return ()
    filled = [0] * rows
    for _hut in range(count):
        free = [row for row in range(rows) if filled[row] < places[row]]
        filled[min(free, key=lambda row: (filled[row], abs(row - rows / 2 + 0.25)))] += 1
    spots = []
    for y, (left, right), huts in zip(heights, rooms, filled, strict=True):
        half = huts * step / 2 + _MARGIN
        x = max(left + half, min(right - half, middle.real))
        spots += [complex(x + (place - (huts - 1) / 2) * step, y) for place in range(huts)]
    return tuple(spots)


def signpost(outline: Points) -> complex:
    """A place for the territory's number, as near its top as there is room."""
    middle, y = centroid(outline), min(point.imag for point in outline)
    while True:
        left, right = span(outline, y - 12, y + 8)
        if right - left > 34 or y > middle.imag:
            aside = 34 if middle.imag - y < LARGEST_HUT * 0.8 else 0  # clear of the first hut
            return complex(max(left + 17, min(right - 17, middle.real - aside)), y)
        y += 3


@lru_cache(maxsize=256)
def scatter(outline: Points, size: float, seed: int) -> Points:
    """Places for trees, peaks or tufts of this size, from the back to the front."""
    top, bottom = min(p.imag for p in outline), max(p.imag for p in outline)
    middle, sign, spots = centroid(outline), signpost(outline), []
    y, rng = top + size * 0.5, Random(seed)
    while y < bottom:
        left, right = span(outline, y - size * 0.25, y + size * 0.42)
        x = left + size * rng.uniform(0.45, 0.65)
        while x < right - size * 0.45:
            spot = complex(x, y + size * rng.uniform(-0.12, 0.12))
            # Clear the ground where a first hut stands.
            if abs(spot - middle) > 8 + size / 2 and abs(spot - sign) > 5 + size / 2:
                spots.append(spot)
            x += size * rng.uniform(0.7, 1.15)
        y += size * 0.58
    return tuple(sorted(spots, key=lambda spot: spot.imag))
