"""The map: terrain, structures, bridges, towns, and what is lit."""

import math
from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import Board, Site, cells_of
from tablekeep.games.terra_mystica.guide.choices import Light
from tablekeep.games.terra_mystica.guide.hexes import spades_to_home
from tablekeep.games.terra_mystica.guide.targets import Spot, Target, hex_target
from tablekeep.games.terra_mystica.rules import eruptions, reach, towns
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import DWELLING, WHEEL, Terrain
from tablekeep_ui import art, theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.symbols import CREAM, INK, Owner
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.tiles import paint_picture
from tablekeep_ui.table import beacons, ink
from tablekeep_ui.table.sprites import Layer, Touch, look
from tablekeep_ui.table.zoom import STEP, ZoomArea

_RADIUS = 34.0
_ACROSS = _RADIUS * math.sqrt(3)
_EDGE = "#e0140f08"
_CALM = "#7db4f0"
_PALE = (Terrain.DESERT, Terrain.MOUNTAINS, Terrain.LAKES)
# A piece has its terrain's colour, so the ground under it is toned away from that: mostly darker,
# but swamp is dark already, and darkened ice would pass for mountains.
_SHADE = "#80100e14"
_TONES = {Terrain.SWAMP: "#709a7fd8", Terrain.ICE: "#90ffffff"}


@cache
def _boxes(board: Board) -> list[QRectF]:
    centres = (QPointF(x * _ACROSS / 2, y * _RADIUS * 1.5) for x, y in board.places)
    return [ink.around(centre, _ACROSS, 2 * _RADIUS) for centre in centres]


@cache
def _extent(board: Board) -> QRectF:
    corners = QPolygonF([p for box in _boxes(board) for p in (box.topLeft(), box.bottomRight())])
    return ink.inset(corners.boundingRect(), -7)


def _outline(box: QRectF, inset: float) -> QPolygonF:
    return symbols.polygon(box.center(), box.height() / 2 - inset, 6)


def _in_hex(box: QRectF, point: QPointF) -> bool:
    return _outline(box, 0).containsPoint(point, Qt.FillRule.OddEvenFill)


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
        painter.drawPolygon(_outline(box, 4.5 * scale))
    if terrain is not Terrain.RIVER:
        strip = QRectF(
            box.left(), box.top() + box.height() * 0.725, box.width(), box.height() * 0.15
        )
        colour = INK if terrain is Terrain.ICE or (terrain in _PALE and not built) else CREAM
        label = ink.text(name, round(9 * scale), colour, True)
        if terrain is Terrain.LAKES and name and not built:  # no dark wave behind the letters
            ink.plate(painter, ink.inset(strip, box.width() * 0.29, 0), _CALM, 4 * scale)
        ink.draw(painter, strip, label, ink.CENTRE)


def paint_overview(painter: QPainter, box: QRectF, board: Board) -> None:
    """The bare map, fitted into a box too small for names."""
    extent = _extent(board)
    scale = min(box.width() / extent.width(), box.height() / extent.height())
    paint_water(painter, ink.inset(box, -10))
    painter.save()
    painter.translate(box.center() - extent.center() * scale)
    painter.scale(scale, scale)
    for cell in cells_of(board.land):
        art.draw(painter, f"terra_mystica/terrain/{board.terrain[cell]}", _boxes(board)[cell])
    painter.restore()


def paint_corners(painter: QPainter, box: QRectF, weight: float) -> None:
    """Told from the rings by shape, since every hue is some player's."""
    outline, path = _outline(box, weight / 2 + 1.5), QPainterPath()
    for index in range(6):
        before, corner, after = (outline.at((index + step) % 6) for step in (-1, 0, 1))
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
    outline = _outline(box, weight / 2 + 1.5)
    painter.setPen(QPen(theme.colour(_EDGE), weight + 3.4, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolygon(outline)
    style = Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(theme.colour(colour), weight, style, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolygon(outline)


@theme.on_dark()
def _pill(painter: QPainter, centre: QPointF, line: ink.Line, tall: float, edge: str = "") -> None:
    box = ink.around(centre, ink.width(line) + tall / 2, tall)
    ink.plate(painter, box, "#e0171a21", tall / 2, edge)
    ink.draw(painter, box, line, ink.CENTRE)


def spades_line(spades: int, colour: str = theme.TEXT) -> ink.Line:
    return symbols.counted(symbols.icon("spade", 15), spades, 13, colour) if spades else ()


def _price(view: State, player: Player, cell: int, light: Light) -> ink.Line:
    """What it takes to make an empty hex home terrain."""
    colour, terrain = theme.TEXT if light is Light.BRIGHT else theme.DIM, view.terrain[cell]
    if not view.round or cell in view.structures or terrain not in WHEEL:
        return ()
    if player.abilities.eruption and terrain is not player.home:
        return symbols.sacrifice(eruptions.price(view, player, terrain), 12, colour)
    return spades_line(spades_to_home(view, player, cell), colour)


def paint_light(painter: QPainter, box: QRectF, light: Light, price: ink.Line, empty: bool) -> None:
    bright = light is Light.BRIGHT
    paint_ring(painter, box, theme.ACCENT, 3.8 if bright else 1.8, dashed=not bright)
    if price:
        _pill(painter, box.center(), price, 22)
    elif empty and bright:
        _pill(painter, box.center(), ink.icon("ui/plus", 14, theme.ACCENT), 22)


def paint_lock(painter: QPainter, box: QRectF) -> None:
    _pill(painter, box.center(), symbols.icon("lock", 14), 22)


@theme.on_dark()
def _paint_tag(painter: QPainter, box: QRectF, progress: towns.Progress, owner: Owner) -> None:
    """Whichever a group lacks for a town: power value or, with enough of that, structures."""
    line = symbols.counted(symbols.icon("town", 11), f"{progress.power}/{progress.power_needed}", 9)
    if progress.power >= progress.power_needed:
        count = f"{progress.structures}/{progress.structures_needed}"
        line = symbols.counted(symbols.thing(DWELLING, 9), count, 9)
    _pill(painter, box.center(), line, 14, owner.colour)


def _paint_town(painter: QPainter, box: QRectF, owner: Owner) -> None:
    ink.plate(painter, box, owner.colour, box.width() / 2, CREAM, 1.2)
    paint_picture(painter, ink.inset(box, box.width() * 0.12), "icon/town")


def _paint_bridge(painter: QPainter, box: QRectF, angle: float, owner: Owner | None) -> None:
    """Without an owner, it is a crossing that can be picked."""
    painter.save()
    painter.translate(box.center())
    painter.rotate(angle)
    span = ink.around(QPointF(), 46, 17)
    if owner is None:
        ink.plate(painter, ink.inset(span, 1, 0), "#c0f0c25a", 7, INK, 1.5)
    else:
        art.draw(painter, "terra_mystica/structure/bridge", span, owner.colour)
    painter.restore()
    if owner is None:
        ink.draw(painter, box, ink.icon("ui/plus", 13, INK), ink.CENTRE)
    else:
        symbols.paint_shape(painter, box.center(), 4, owner)


def _paint_halo(painter: QPainter, box: QRectF) -> None:
    ink.plate(painter, box, "#30ffffff", box.width() / 2, CREAM, 2)


_POINTED = look(paint_ring, "#ffffff", 3.2)


class Land:
    def __init__(self, area: ZoomArea) -> None:
        self._area = area
        self.ground = area.new_layer()
        self._marks = area.new_layer()
        self._meant = area.new_layer()
        self.pieces = area.new_layer()
        self._spots = area.new_layer()
        self._hint = area.new_layer()
        self._drawn: Table | None = None

    def draw(self, backdrop: Layer, panels: Layer, box: QRectF, table: Table, meant: int) -> None:
        """`meant` is the cells that the open card speaks of."""
        backdrop.put(
            "water", box, look(paint_water), self._touch(_("Map"), None)._replace(glow=None)
        )
        self._area.place(box, _extent(table.view.board))
        self._area.put_buttons(panels, box.bottomLeft() + QPointF(4, -4))
        for cell in cells_of(meant):
            self._meant.put(cell, _boxes(table.view.board)[cell], _POINTED)
        self._meant.sweep()
        if table is self._drawn:
            return
        self._drawn = table
        self._put_ground(table)
        self._put_marks(table)
        self._put_pieces(table)
        for layer in (self.ground, self._marks, self.pieces, self._spots):
            layer.sweep()

    def show_hint(self, board: Board, targets: Sequence[Target]) -> None:
        """Dim the map, but for the hexes and bridges among `targets`."""
        hexes = [_boxes(board)[each.number] for each in targets if each.spot is Spot.HEX]
        sites = [board.sites[each.number] for each in targets if each.spot is Spot.BRIDGE]
        if hexes or sites:
            spared = QPainterPath()
            for box in hexes:
                spared.addPolygon(_outline(box, 0))
                spared.closeSubpath()
            beacons.put_shade(self._hint, _extent(board), spared)
        for index, box in enumerate(hexes):
            self._hint.put(index, ink.inset(box, -5.2, -6), look(paint_ring, theme.HINT, 4.5))
        for index, box in enumerate(hexes):
            beacons.put_bulb(self._hint, index, box.topLeft() + QPointF(2, 12))
        for site in sites:
            box, angle = _crossing(board, site)
            self._hint.put(site, box, look(_paint_bridge, angle, None))
            self._hint.put(("ring", site), box, look(beacons.paint_frame, box.width() / 2))
            beacons.put_bulb(self._hint, site, box.topLeft() + QPointF(5, 5))
        self._hint.sweep()

    def _touch(self, name: str, subject: Target | None) -> Touch:
        return Touch(
            name,
            subject=subject,
            drag=self._pan,
            wheel=self._zoom,
            glow=_POINTED,
            contains=_in_hex if subject else None,
        )

    def _pan(self, at: QPointF, step: QPointF) -> None:
        self._area.pan(step)

    def _zoom(self, at: QPointF, notches: float) -> None:
        self._area.zoom(STEP**notches, at)

    def _put_ground(self, table: Table) -> None:
        view = table.view
        for cell, box in enumerate(_boxes(view.board)):
            terrain, name = view.terrain[cell], view.board.names[cell]
            target = hex_target(cell)
            is_land = terrain is not Terrain.RIVER
            touch = self._touch(f"{name} {words.terrain(terrain)}", target)
            shown = look(paint_hex, terrain, name, cell in view.structures)
            self.ground.put(cell, box, shown, touch if is_land or target in table.lit else None)

    def _put_marks(self, table: Table) -> None:
        view, boxes = table.view, _boxes(table.view.board)
        for cell in dict.fromkeys(table.recent):
            weight = 3.8 if cell == table.recent[-1] else 2.0
            self._marks.put(("recent", cell), boxes[cell], look(paint_corners, weight))
        player = (
            table.player(table.decider) if table.choices and table.decider is not None else None
        )
        if player is None:
            return
        for terrain in player.locked if view.round else ():
            for cell in cells_of(reach.near(view, player) & view.lands[terrain]):
                self._marks.put(("locked", cell), boxes[cell], look(paint_lock))
        for target, light in table.lit.items():
            if target.spot is Spot.HEX:
                cell = target.number
                price = _price(view, player, cell, light)
                shown = look(paint_light, light, price, cell not in view.structures)
                box = ink.inset(boxes[cell], 3.4, 3.9) if cell in table.recent else boxes[cell]
                self._marks.put(target, box, shown)

    def _put_pieces(self, table: Table) -> None:
        view, boxes = table.view, _boxes(table.view.board)
        for player in view.players:
            owner = table.owner(player.seat)
            for site in player.bridges:
                box, angle = _crossing(view.board, site)
                self.pieces.put(site, box, look(_paint_bridge, angle, owner))
            for cell in cells_of(player.structures):
                box = ink.around(boxes[cell].center() + QPointF(0, -7), 46)
                self.pieces.put(cell, box, look(symbols.paint_piece, view.structures[cell], owner))
        for town in view.towns:
            on_river = view.terrain[town.cell] is Terrain.RIVER
            centre = boxes[town.cell].center() + (QPointF() if on_river else QPointF(18, 9))
            box = ink.around(centre, 34 if on_river else 22)
            self._spots.put(town, box, look(_paint_town, table.owner(town.seat)))
        self._put_town_progress(table)
        for target in table.lit:
            if target.spot is Spot.BRIDGE:
                box, angle = _crossing(view.board, view.board.sites[target.number])
                touch = Touch(
                    _("Bridge site"), subject=target, glow=look(_paint_halo), contains=_on_span
                )
                self._spots.put(target, box, look(_paint_bridge, angle, None), touch)

    def _put_town_progress(self, table: Table) -> None:
        view, player = table.view, table.player(table.focus)
        if player is None or view.over:
            return
        for group in towns.groups(view, player):
            if group.bit_count() > 1 and not group & player.town_cells:
                progress = towns.progress(view, player, group)
                cell = cells_of(group)[0]
                box = ink.around(_boxes(view.board)[cell].center() + QPointF(0, 20), 48, 16)
                shown = look(_paint_tag, progress, table.owner(player.seat))
                self._spots.put(("progress", cell), box, shown)


def _on_span(box: QRectF, point: QPointF) -> bool:
    return (point - box.center()).manhattanLength() < box.width() / 2


def _crossing(board: Board, site: Site) -> tuple[QRectF, float]:
    one, other = (_boxes(board)[end].center() for end in site)
    along = other - one
    return ink.around((one + other) / 2, 50), math.degrees(math.atan2(along.y(), along.x()))
