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
_COUNTED_FROM = 5  # fewer huts are counted at a glance
_SIGN = 22 + 15j  # the size of a territory's number


class Camp(NamedTuple):
    size: float  # of each hut
    spots: Points  # the huts' centres, from the back row to the front
    sign: complex  # where the territory's number stands meanwhile
    tally: complex | None  # and the number of huts, if they are many


@lru_cache(maxsize=1024)
def pitch(outline: Points, count: int) -> Camp:
    """No hut hides a figure. The number steps aside for them, or else takes a place in the rows."""
    if not count:
        return Camp(LARGEST_HUT, (), signpost(outline), None)
    places, largest = count + (count >= _COUNTED_FROM), LARGEST_HUT - min(count - 1, 11)
    size, spots = _fitted(outline, places, largest)
    sign = _beside(outline, spots, size)
    if sign is None:
        size, spots = _fitted(outline, places + 1, largest)
        sign, spots = spots[0], spots[1:]
    return Camp(size, spots[:count], sign, spots[-1] if places > count else None)


def _beside(outline: Points, huts: Points, size: float) -> complex | None:
    """The free place for the number that is nearest to its usual one."""
    home, reach = signpost(outline), (_SIGN + size * (0.8 + 0.9j)) / 2

    def is_free(spot: complex) -> bool:
        offsets = (spot - hut - size * 0.06j for hut in huts)  # a lit one stands on a floor
        return all(abs(to.real) > reach.real or abs(to.imag) > reach.imag for to in offsets)

    if is_free(home):
        return home
    spots, edge = [], _SIGN.real / 2 + 2
    for y in range(round(home.imag) - 6, round(max(point.imag for point in outline)), 6):
        left, right = span(outline, y - 9, y + 8)
        spots += [complex(x, y) for x in range(round(left + edge), round(right - edge), 3)]
    return next(filter(is_free, sorted(spots, key=lambda spot: abs(spot - home))), None)


def _fitted(outline: Points, count: int, size: float) -> tuple[float, Points]:
    """Rows of places, as large as will stand inside the outline."""
    middle = centroid(outline)
    fewest = 1 if count < 3 else round(math.sqrt(count) - 0.1)
    while True:
        for rows in range(fewest, min(count, fewest + 2) + 1):
            for nudge in (0, -0.2j, 0.2j):
                if spots := _in_rows(outline, middle + nudge * size, count, rows, size):
                    return size, spots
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


@lru_cache(maxsize=256)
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
