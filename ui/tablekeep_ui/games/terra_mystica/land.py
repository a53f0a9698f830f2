"""Where the hexes of a map lie, and how land, water and the marks on them are painted."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from tablekeep.games.terra_mystica.board import Board, cells_of
from tablekeep.games.terra_mystica.guide.choices import Light
from tablekeep.games.terra_mystica.terms import Terrain
from tablekeep_ui import art, theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.symbols import CREAM, INK
from tablekeep_ui.table import ink

_RADIUS = 34.0
_ACROSS = _RADIUS * math.sqrt(3)
_EDGE = "#e0140f08"
_CALM = "#7db4f0"
_PALE = (Terrain.DESERT, Terrain.MOUNTAINS, Terrain.LAKES)
# A piece has its terrain's colour, so the ground under it is toned away from that: mostly darker,
# but swamp is dark already, and darkened ice would pass for mountains.
_SHADE = "#80100e14"
_TONES = {Terrain.SWAMP: "#709a7fd8", Terrain.ICE: "#90ffffff"}
# From the open water to the land: how far out each band of the shore begins, and its colour.
_SHORE = ((15, "#143fa3b0"), (10.5, "#1c4fb8bf"), (6, "#2c74d2cf"), (2.2, "#d00d2028"))
SHORE_WIDTH = _SHORE[0][0]


@cache
def boxes(board: Board) -> list[QRectF]:
    centres = (QPointF(x * _ACROSS / 2, y * _RADIUS * 1.5) for x, y in board.places)
    return [ink.around(centre, _ACROSS, 2 * _RADIUS) for centre in centres]


@cache
def extent(board: Board) -> QRectF:
    corners = QPolygonF([p for box in boxes(board) for p in (box.topLeft(), box.bottomRight())])
    return ink.inset(corners.boundingRect(), -7)


def outline(box: QRectF, inset: float) -> QPolygonF:
    return symbols.polygon(box.center(), box.height() / 2 - inset, 6)


def paint_water(painter: QPainter, box: QRectF) -> None:
    water = QRadialGradient(box.center(), box.width() * 0.62)
    water.setColorAt(0, QColor("#1d4b59"))
    water.setColorAt(1, QColor("#132f3a"))
    painter.setBrush(water)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawRoundedRect(box, 10, 10)


def paint_hex(
    painter: QPainter, box: QRectF, terrain: Terrain, name: str, built: bool = False
) -> None:
    scale = box.height() / (2 * _RADIUS)
    art.draw(painter, f"terra_mystica/terrain/{terrain}", ink.inset(box, 0.9 * scale, scale))
    if built:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(_TONES.get(terrain, _SHADE)))
        painter.drawPolygon(outline(box, 4.5 * scale))
    if terrain is not Terrain.RIVER:
        strip = QRectF(
            box.left(), box.top() + box.height() * 0.725, box.width(), box.height() * 0.15
        )
        colour = INK if terrain is Terrain.ICE or (terrain in _PALE and not built) else CREAM
        label = ink.text(name, round(9 * scale), colour, True)
        if terrain is Terrain.LAKES and name and not built:  # no dark wave behind the letters
            ink.plate(painter, ink.inset(strip, box.width() * 0.29, 0), _CALM, 4 * scale)
        ink.draw(painter, strip, label, ink.CENTRE)


@lru_cache(maxsize=6)
def _shore(board: Board) -> QImage:
    """It is soft, so one picture serves at any size."""
    whole, sharpness = ink.inset(extent(board), -SHORE_WIDTH), 1.5
    image = QImage((whole.size() * sharpness).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(sharpness, sharpness)
        painter.translate(-whole.topLeft())
        for reach, colour in _SHORE:
            band = QPainterPath()
            band.setFillRule(Qt.FillRule.WindingFill)
            for cell in cells_of(board.land):
                band.addPolygon(outline(boxes(board)[cell], -reach))
            painter.fillPath(band, QColor(colour))
    return image


def paint_shore(painter: QPainter, box: QRectF, board: Board) -> None:
    """The shallows round the land. `box` is the map's extent, and `SHORE_WIDTH` all round."""
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, _shore(board))


def paint_overview(painter: QPainter, box: QRectF, board: Board, meant: int = 0) -> None:
    """The bare map, fitted into a box too small for names. Any `meant` cells stand out."""
    whole = extent(board)
    scale = min(box.width() / whole.width(), box.height() / whole.height())
    paint_water(painter, ink.inset(box, -10))
    painter.save()
    painter.translate(box.center() - whole.center() * scale)
    painter.scale(scale, scale)
    painter.setOpacity(0.3 if meant else 1)
    for cell in cells_of(board.land & ~meant):
        art.draw(painter, f"terra_mystica/terrain/{board.terrain[cell]}", boxes(board)[cell])
    painter.setOpacity(1)
    for cell in cells_of(meant):
        art.draw(painter, f"terra_mystica/terrain/{board.terrain[cell]}", boxes(board)[cell])
        paint_ring(painter, boxes(board)[cell], CREAM, 5)
    painter.restore()


def paint_corners(painter: QPainter, box: QRectF, weight: float) -> None:
    """Told from the rings by shape, since every hue is some player's."""
    ring, path = outline(box, weight / 2 + 1.5), QPainterPath()
    for index in range(6):
        before, corner, after = (ring.at((index + step) % 6) for step in (-1, 0, 1))
        path.moveTo(corner + (before - corner) * 0.26)
        path.lineTo(corner)
        path.lineTo(corner + (after - corner) * 0.26)
    for colour, width in ((_EDGE, weight + 3.4), (CREAM, weight)):
        pen = QPen(
            theme.colour(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin
        )
        painter.strokePath(path, pen)


@theme.on_dark()
def paint_ring(
    painter: QPainter, box: QRectF, colour: str, weight: float, dashed: bool = False
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    ring = outline(box, weight / 2 + 1.5)
    painter.setPen(QPen(theme.colour(_EDGE), weight + 3.4, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolygon(ring)
    style = Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(theme.colour(colour), weight, style, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolygon(ring)


@theme.on_dark()
def paint_pill(
    painter: QPainter, centre: QPointF, line: ink.Line, tall: float, edge: str = ""
) -> None:
    box = ink.around(centre, ink.width(line) + tall / 2, tall)
    ink.plate(painter, box, "#e0171a21", tall / 2, edge)
    ink.draw(painter, box, line, ink.CENTRE)


def spades_line(spades: int, colour: str = theme.TEXT) -> ink.Line:
    return symbols.counted(symbols.icon("spade", 15), spades, 13, colour) if spades else ()


def paint_light(painter: QPainter, box: QRectF, light: Light, price: ink.Line, empty: bool) -> None:
    bright = light is Light.BRIGHT
    paint_ring(painter, box, theme.ACCENT, 3.8 if bright else 1.8, dashed=not bright)
    if price:
        paint_pill(painter, box.center(), price, 22)
    elif empty and bright:
        paint_pill(painter, box.center(), ink.icon("ui/plus", 14, theme.ACCENT), 22)


def paint_lock(painter: QPainter, box: QRectF) -> None:
    paint_pill(painter, box.center(), symbols.icon("lock", 14), 22)
