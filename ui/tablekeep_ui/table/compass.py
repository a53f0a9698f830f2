"""Which of some boxes an arrow key leads to."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt

Heading = tuple[int, int]
HEADINGS: dict[int, Heading] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}

_ASIDE = 1.5  # what a step off the line costs. At √3 or more, Up would skip a row of hexes.
_CONE = 2  # how far aside something may lie for each step ahead
_IN_ROW = 1 / 3  # of the cost, along a row of like things, so that it is followed across a gap


def towards(
    start: QRectF, heading: Heading, boxes: Sequence[QRectF], lane: float | None = None
) -> int | None:
    """The index of the box that comes next that way, if any does.

    `lane` is the x at which a run of steps up or down began. Keeping to it takes the focus
    straight up a map of hexes, and back by the same way.
    """
    is_upright = heading[0] == 0
    here, costs = start.center(), {}
    line = here.y() if not is_upright else here.x() if lane is None else lane
    for index, box in enumerate(boxes):
        there = box.center()
        ahead = (there.x() - here.x()) * heading[0] + (there.y() - here.y()) * heading[1]
        # Something broad is in line wherever it covers the start.
        broader = box.width() - start.width() if is_upright else box.height() - start.height()
        aside = max(0, abs((there.x() if is_upright else there.y()) - line) - max(0, broader) / 2)
        if ahead > 1 and aside < ahead * _CONE:
            costs[index] = ahead + _ASIDE * aside
    level = [n for n in costs if abs(boxes[n].center().y() - here.y()) < start.height() / 4]
    if level and not is_upright:
        nearest = min(level, key=costs.__getitem__)
        if (
            abs(boxes[nearest].top() - start.top()) + abs(boxes[nearest].bottom() - start.bottom())
            < 1
        ):
            costs[nearest] *= _IN_ROW
    return min(costs, key=costs.__getitem__, default=None)


def distance(one: QRectF, other: QRectF) -> float:
    return (one.center() - other.center()).manhattanLength()
