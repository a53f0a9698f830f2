"""Measuring polygons."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

_T = TypeVar("_T")
Polygon = Sequence[complex]

_HAIR = 1e-6  # of a line's length


def sides(ring: Sequence[_T]) -> Iterator[tuple[_T, _T]]:
    return zip(ring, (*ring[1:], ring[0]), strict=True)


def area(polygon: Polygon) -> float:
    """Positive if the points run clockwise on the screen."""
    return sum((a.conjugate() * b).imag for a, b in sides(polygon)) / 2


def centroid(polygon: Polygon) -> complex:
    moment = sum((a + b) * (a.conjugate() * b).imag for a, b in sides(polygon))
    return moment / (6 * area(polygon))


def crossings(polygon: Polygon, y: float) -> list[float]:
    """Where a level line enters and leaves the polygon, from left to right."""
    return sorted(
        a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
        for a, b in sides(polygon)
        if (a.imag > y) != (b.imag > y)
    )


def first_crossing(lines: Sequence[tuple[complex, complex]]) -> tuple[int, int] | None:
    """The indices of two lines that meet anywhere but at an end that they share."""
    spans = sorted(
        (min(a.real, b.real), max(a.real, b.real), index) for index, (a, b) in enumerate(lines)
    )
    for place, (_left, right, one) in enumerate(spans):
        for left, _right, other in spans[place + 1 :]:
            if left > right:
                break
            if _meet(*lines[one], *lines[other]):
                return min(one, other), max(one, other)
    return None


def _meet(a: complex, b: complex, c: complex, d: complex) -> bool:
    # Each end as the other line sees it, running from 0 to 1 along the real axis.
    views = [((c - a) / (b - a), (d - a) / (b - a)), ((a - c) / (d - c), (b - c) / (d - c))]
    for ends in views:
        if any(abs(end.imag) < _HAIR < end.real < 1 - _HAIR for end in ends):
            return True
    return all(p.imag * q.imag < 0 and min(abs(p.imag), abs(q.imag)) > _HAIR for p, q in views)


def contains(polygon: Polygon, point: complex) -> bool:
    return sum(x < point.real for x in crossings(polygon, point.imag)) % 2 == 1


def span(polygon: Polygon, top: float, bottom: float) -> tuple[float, float]:
    """The left and right of the room between two heights, in a roughly convex polygon."""
    lines = [crossings(polygon, y) for y in (top, (top + bottom) / 2, bottom)]
    if not all(lines):
        return 0, 0
    widest = [
        max(zip(line[::2], line[1::2], strict=True), key=lambda run: run[1] - run[0])
        for line in lines
    ]
    return max(left for left, _right in widest), min(right for _left, right in widest)
