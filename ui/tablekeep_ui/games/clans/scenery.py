"""The part of the board that never changes: sea, ground, rivers and lakes."""

from collections.abc import Iterator
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRadialGradient

from tablekeep.games.clans.board import Map
from tablekeep.games.clans.landscape import camps
from tablekeep.games.clans.landscape.island import island_of
from tablekeep.games.clans.landscape.mesh import Kind
from tablekeep.games.clans.terms import Terrain
from tablekeep_ui import art, theme
from tablekeep_ui.games.clans.plots import Plot, plots_of, point, polygon
from tablekeep_ui.games.clans.symbols import CREAM, INK
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Look, look

_GROUND = {  # the fill, and the size and density of what stands on it
    Terrain.FOREST: ("#2b643d", 27, 1.0),
    Terrain.MOUNTAIN: ("#878fa0", 31, 0.9),
    Terrain.STEPPE: ("#f0d9a2", 29, 0.6),
    Terrain.GRASSLAND: ("#93bf5c", 26, 0.6),
}
_SEA = "#1c4a60"
_SHALLOWS = (("#21586f", 26), ("#2a6c85", 15), ("#5aa9c4", 5))  # and how far out they reach
_WATER, _DEEP, _SAND = "#55aadb", "#3382bd", "#eadcae"


def pen(colour: str, weight: float) -> QPen:
    return QPen(
        theme.colour(colour), weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin
    )


def paint_sea(painter: QPainter, box: QRectF) -> None:
    ink.plate(painter, box, _SEA, 10)


def _glow(box: QRectF, middle: QColor, rim: QColor) -> QRadialGradient:
    gradient = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.58)
    gradient.setColorAt(0.15, middle)
    gradient.setColorAt(1, rim)
    return gradient


def _paint_shallows(painter: QPainter, box: QRectF, coast: QPolygonF) -> None:
    land = coast.boundingRect()
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, reach in _SHALLOWS:
        painter.save()
        painter.translate(box.center())
        painter.scale(1 + 2 * reach / land.width(), 1 + 2 * reach / land.height())
        painter.translate(-land.center())
        painter.setBrush(theme.colour(colour))
        painter.drawPolygon(coast)
        painter.restore()


def _paint_ground(painter: QPainter, box: QRectF, plot: Plot) -> None:
    fill, size, density = _GROUND[plot.terrain]
    plot.enter(painter)
    painter.fillPath(
        plot.path, _glow(plot.box, theme.colour(fill).lighter(113), theme.colour(fill).darker(108))
    )
    rng = Random(plot.number)
    painter.setOpacity(0.8)  # the scenery stays behind the huts
    for spot in camps.scatter(plot.outline, size, plot.number):
        if rng.random() > density:
            continue
        motif = f"clans/motif/{plot.terrain}-{rng.choice((1, 1, 2, 3))}"
        art.draw(painter, motif, ink.around(point(spot), size * rng.choice((0.85, 1.05))))
    painter.setOpacity(1)
    for kind, edge in plot.edges:
        if kind is Kind.BORDER:
            painter.setPen(pen("#3d3524", 2))
        else:
            painter.setPen(pen(_SAND, 12 if kind is Kind.RIVER else 6))
        painter.drawPolyline(edge)
    painter.restore()


def _paint_number(painter: QPainter, box: QRectF, plot: Plot, on_board: bool) -> None:
    is_dark = plot.terrain is Terrain.FOREST and not on_board
    number = ink.text(plot.number, 13, CREAM if is_dark else INK, True)
    if on_board:
        ink.plate(painter, ink.around(box.center(), 24, 17), "#e6c48c", 4, "#3b2714", 1.3)
    else:  # a clearing, so that no tree stands behind it
        clearing = ink.around(box.center(), ink.width(number) + 6, 15)
        ink.plate(painter, clearing, _GROUND[plot.terrain][0], 7)
    ink.draw(painter, box, number, ink.CENTRE)


def put_number(layer: Layer, plot: Plot, huts: int = 0, is_village: bool = False) -> None:
    """A village has it on a wooden board."""
    box = ink.around(plot.sign_spot(huts), 30, 18)
    layer.put(("number", plot.number), box, look(_paint_number, plot, is_village))


def _paint_river(painter: QPainter, box: QRectF, course: QPolygonF) -> None:
    painter.setPen(pen(_WATER, 7.5))
    painter.drawPolyline(course)


def _paint_lake(painter: QPainter, box: QRectF, shore: QPolygonF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(
        _glow(shore.boundingRect(), theme.colour(_DEEP), theme.colour(_WATER).lighter(104))
    )
    painter.drawPolygon(shore)
    painter.setOpacity(0.7)
    art.draw(painter, "clans/motif/waves", ink.around(box.center() + QPointF(0, 1), 40))


def extent_of(printed: Map) -> QRectF:
    return ink.inset(polygon(island_of(printed).coast).boundingRect(), -7)


def pieces(printed: Map) -> Iterator[tuple[QRectF, Look]]:
    """From the bottom up. Many small ones keep panning quick, since few are uncovered."""
    island = island_of(printed)
    coast = polygon(island.coast)
    yield ink.inset(coast.boundingRect(), -30), look(_paint_shallows, coast)
    for plot in plots_of(printed).values():
        yield plot.box, look(_paint_ground, plot)
    waters = [(_paint_river, c.points) for c in island.curves if c.kind is Kind.RIVER]
    for paint, points in waters + [(_paint_lake, lake) for lake in island.lakes]:
        shape = polygon(points)
        box = ink.inset(shape.boundingRect(), -6)
        yield box, look(paint, shape.translated(-box.topLeft()))


def put_scenery(layer: Layer, printed: Map) -> QRectF:
    """The empty board, for a picture. Returns its extent."""
    for index, piece in enumerate(pieces(printed)):
        layer.put(index, *piece)
    for plot in plots_of(printed).values():
        put_number(layer, plot)
    layer.sweep()
    return extent_of(printed)
