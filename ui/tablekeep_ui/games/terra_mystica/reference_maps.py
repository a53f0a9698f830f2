"""Hexes for the rules reference: whole maps, and the small sketches of its examples."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from tablekeep.games.terra_mystica.board import Board, Map, board_of
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.reference.sketches import Hex, Place, Sketch
from tablekeep.games.terra_mystica.terms import DWELLING, Resource, Terrain
from tablekeep_ui import art, theme
from tablekeep_ui.games.terra_mystica import land, symbols
from tablekeep_ui.reference.drawings import Drawing
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look

_SHORE = 12
_RIVER = theme.role("#27637a", "#27637a")  # water, in either theme
_Seated = Sequence[tuple[Faction, Sequence[str]]]  # each with the hexes of its dwellings


def _box(place: Place, radius: float) -> QRectF:
    across = radius * math.sqrt(3)
    corner = QPointF(_SHORE + place[0] * across / 2, _SHORE + place[1] * radius * 1.5)
    return QRectF(corner.x(), corner.y(), across, 2 * radius)


def _drawing(shown: Sketch, names: Sequence[str], radius: float) -> Drawing:
    boxes = [_box(each.place, radius) for each in shown.hexes]
    wide, tall = max(box.right() for box in boxes), max(box.bottom() for box in boxes)
    return Drawing(wide + _SHORE, tall + _SHORE, look(_paint, shown, names, radius))


def sketch(shown: Sketch) -> Drawing:
    return _drawing(shown, [""] * len(shown.hexes), 42)


def whole_map(board: Board, seated: _Seated) -> Drawing:
    owners = {name: faction for faction, names in seated for name in names}
    hexes = (
        Hex(place, terrain, DWELLING, owners[name], True) if name in owners else Hex(place, terrain)
        for place, terrain, name in zip(board.places, board.terrain, board.names, strict=True)
    )
    return _drawing(Sketch(tuple(hexes)), board.names, 31)


def first_game(printed: Map, seated: _Seated) -> Drawing:
    return whole_map(board_of(printed), seated)


@theme.on_dark()
def _paint(
    painter: QPainter, box: QRectF, shown: Sketch, names: Sequence[str], radius: float
) -> None:
    land.paint_water(painter, box)
    factions = list(dict.fromkeys(each.owner.id for each in shown.hexes if each.owner))
    owners = {
        each.place: symbols.owner_of(factions.index(each.owner.id), each.owner)
        for each in shown.hexes
        if each.owner
    }
    for each, name in zip(shown.hexes, names, strict=True):
        place = _box(each.place, radius)
        paint_hex(painter, place, each.terrain, name, each.structure is not None)
        if each.ringed:
            land.paint_ring(painter, place, symbols.CREAM, 3.4)
    if shown.bridge:
        _paint_bridge(painter, [_box(end, radius) for end in shown.bridge], owners[shown.bridge[0]])
    for each in shown.hexes:
        centre = _box(each.place, radius).center()
        if each.structure:
            piece = ink.around(centre - QPointF(0, radius / 5), radius * 1.35)
            symbols.paint_piece(painter, piece, each.structure, owners[each.place])
        if each.shipping:
            paint_tag(painter, centre, symbols.counted(symbols.icon("ship", 19), each.shipping, 15))
        if each.power:
            value = symbols.amount(Resource.POWER, each.power, 13)
            paint_tag(painter, centre + QPointF(0, radius * 0.58), value)


def paint_hex(
    painter: QPainter, box: QRectF, terrain: Terrain, name: str = "", built: bool = False
) -> None:
    """Unlike on the table, a river hex has an outline, since the examples count them."""
    if terrain is Terrain.RIVER:
        painter.setBrush(theme.colour(_RIVER))
        painter.setPen(QPen(theme.colour(_RIVER).lighter(135), 1.2))
        painter.drawPolygon(symbols.polygon(box.center(), box.height() / 2 - 2, 6))
    land.paint_hex(painter, box, terrain, name, built)


def _paint_bridge(painter: QPainter, ends: Sequence[QRectF], owner: symbols.Owner) -> None:
    one, other = (end.center() for end in ends)
    painter.save()
    painter.translate((one + other) / 2)
    painter.rotate(math.degrees(math.atan2((other - one).y(), (other - one).x())))
    art.draw(painter, "terra_mystica/structure/bridge", QRectF(-31, -12, 62, 24), owner.colour)
    painter.restore()


def paint_tag(painter: QPainter, centre: QPointF, line: ink.Line) -> None:
    box = ink.around(centre, ink.width(line) + 13, ink.height(line) + 4)
    ink.plate(painter, box, theme.CARD, box.height() / 2, theme.CARD_EDGE)
    ink.draw(painter, box, line, ink.CENTRE)
