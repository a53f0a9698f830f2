"""The landscape's geometry as Qt shapes, in the board's own units."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from tablekeep.games.clans.board import Map, Territory
from tablekeep.games.clans.landscape import camps
from tablekeep.games.clans.landscape.island import Island, island_of
from tablekeep.games.clans.landscape.polygons import centroid
from tablekeep_ui.games.clans.symbols import pill_box
from tablekeep_ui.table import ink


def point(at: complex) -> QPointF:
    return QPointF(at.real, at.imag)


def polygon(points: Iterable[complex]) -> QPolygonF:
    return QPolygonF([point(at) for at in points])


class Plot:
    """One territory. Its sprites share `box`, and their looks begin with `enter`."""

    def __init__(self, territory: Territory, island: Island) -> None:
        self.number, self.terrain = territory.number, territory.terrain
        self._right, self._bottom = island.width, max(at.imag for at in island.coast)
        self._camps: dict[int, QRectF] = {}  # by the number of huts
        self.outline = island.territories[self.number]
        self._curves = [curve for curve in island.curves if self.number in curve.territories]
        self.edges = [(curve.kind, polygon(curve.points)) for curve in self._curves]
        self.polygon = polygon(self.outline)
        self.path = QPainterPath()
        self.path.addPolygon(self.polygon)
        self.path.closeSubpath()
        self.box = ink.inset(self.polygon.boundingRect(), -6)
        self.centre = point(centroid(self.outline))
        self.signpost = point(camps.signpost(self.outline))

    def enter(self, painter: QPainter) -> None:
        """Paint in the board's units from here on, until `painter.restore`."""
        painter.save()
        painter.translate(-self.box.topLeft())

    def contains(self, at: QPointF) -> bool:
        return self.polygon.containsPoint(at, Qt.FillRule.OddEvenFill)

    def is_touched(self, box: QRectF, at: QPointF) -> bool:
        return self.contains(at + self.box.topLeft())

    def hut_boxes(self, count: int) -> list[QRectF]:
        camp = camps.pitch(self.outline, count)
        return [ink.around(point(spot), camp.size) for spot in camp.spots]

    def sign_spot(self, count: int) -> QPointF:
        """Of the territory's number, beside this many huts."""
        return point(camps.pitch(self.outline, count).sign)

    def tally_box(self, count: int) -> QRectF:
        """For the number of huts. Empty where they are few."""
        camp = camps.pitch(self.outline, count)
        return QRectF() if camp.tally is None else ink.around(point(camp.tally), camp.size)

    def camp_box(self, count: int) -> QRectF:
        if count not in self._camps:
            self._camps[count] = reduce(or_, self.hut_boxes(count), self.tally_box(count))
        return QRectF(self._camps[count])

    def tag_box(self, count: int, line: ink.Line) -> QRectF:
        """For a pill that belongs to the huts here but hides neither them nor the number."""
        camp, box = self.camp_box(count), pill_box(QPointF(), line)
        left = max(0, min(self._right - box.width(), camp.center().x() - box.width() / 2))
        box.moveTo(left, camp.top() - box.height() + 3)
        if box.top() < -7 or box.intersects(ink.around(self.sign_spot(count), 16, 10)):
            box.moveTop(min(camp.bottom() - 1, self._bottom - box.height() + 7))
        return box

    def crossing(self, neighbour: int) -> QPointF:
        """The middle of the border with a neighbour."""
        points = next(curve.points for curve in self._curves if neighbour in curve.territories)
        return point(points[len(points) // 2])


@cache
def plots_of(printed: Map) -> dict[int, Plot]:
    island = island_of(printed)
    return {territory.number: Plot(territory, island) for territory in printed.territories}
