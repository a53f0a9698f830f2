"""The map on the table: terrain, structures, bridges, towns, and what is lit or previewed."""

import math
from collections.abc import Hashable, Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from tablekeep.core.i18n import _, language
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import Board, Site, cells_of
from tablekeep.games.terra_mystica.guide import hexes
from tablekeep.games.terra_mystica.guide.choices import Light
from tablekeep.games.terra_mystica.guide.targets import Spot, Target, hex_target
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.rules import eruptions, reach, towns
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import DWELLING, WHEEL, Structure, Terrain
from tablekeep_ui import art, theme
from tablekeep_ui.games.terra_mystica import land, symbols
from tablekeep_ui.games.terra_mystica.symbols import CREAM, INK, Owner
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.tiles import paint_picture
from tablekeep_ui.table import beacons, ink
from tablekeep_ui.table.sprites import Layer, Touch, look
from tablekeep_ui.table.zoom import STEP, ZoomArea

_LIFT = 10  # how far the glow of a previewed hex reaches


def _price(view: State, player: Player, cell: int, light: Light) -> ink.Line:
    """What it takes to make an empty hex home terrain."""
    colour, terrain = theme.TEXT if light is Light.BRIGHT else theme.DIM, view.terrain[cell]
    if not view.round or cell in view.structures or terrain not in WHEEL:
        return ()
    if player.abilities.eruption and terrain is not player.home:
        return symbols.sacrifice(eruptions.price(view, player, terrain), 12, colour)
    return land.spades_line(hexes.spades_to_home(view, player, cell), colour)


@theme.on_dark()
def _paint_tag(painter: QPainter, box: QRectF, progress: towns.Progress, owner: Owner) -> None:
    """Whichever a group lacks for a town: power value or, with enough of that, structures."""
    line = symbols.counted(symbols.icon("town", 11), f"{progress.power}/{progress.power_needed}", 9)
    if progress.power >= progress.power_needed:
        count = f"{progress.structures}/{progress.structures_needed}"
        line = symbols.counted(symbols.thing(DWELLING, 9), count, 9)
    land.paint_pill(painter, box.center(), line, 14, owner.colour)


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


def _piece_box(hex_box: QRectF) -> QRectF:
    return ink.around(hex_box.center() + QPointF(0, -7.5), 50)


def _paint_preview(
    painter: QPainter,
    box: QRectF,
    terrain: Terrain,
    name: str,
    structure: Structure | None,
    owner: Owner,
) -> None:
    """It glows and stands a little proud of the map, so that nobody takes it for played."""
    box = ink.inset(box, _LIFT)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#38ffffff"))
    for spread in range(4, _LIFT + 1, 2):
        painter.drawPolygon(land.outline(box, -spread))
    land.paint_hex(painter, box, terrain, name, structure is not None)
    land.paint_ring(painter, ink.inset(box, -3), "#ffffff", 3.2)
    if structure is not None:
        painter.setOpacity(0.8)
        symbols.paint_piece(painter, _piece_box(box), structure, owner)


_POINTED = look(land.paint_ring, "#ffffff", 3.2)


class MapLayers:
    def __init__(self, area: ZoomArea) -> None:
        self._area = area
        self._shore = area.new_layer()
        self.ground = area.new_layer()
        self._marks = area.new_layer()
        self._meant = area.new_layer()
        self.pieces = area.new_layer()
        self._spots = area.new_layer()
        self._preview = area.new_layer()
        self._hint = area.new_layer()
        self._drawn: Table | None = None
        self._laid: list[Hashable] = []  # what each cell's ground was last drawn from

    def draw(self, backdrop: Layer, panels: Layer, box: QRectF, table: Table, meant: int) -> None:
        """`meant` is the cells that the open card speaks of."""
        board, touch = table.view.board, self._touch(_("Map"), None)._replace(glow=None)
        backdrop.put("water", box, look(land.paint_water), touch)
        self._area.place(box, land.extent(board))
        self._area.put_buttons(panels, box.bottomLeft() + QPointF(4, -4))
        is_whole = self._area.factor == 1  # zoomed in, the shore is too large to keep
        coast = ink.inset(land.extent(board), -land.SHORE_WIDTH)
        self._shore.put(("shore", is_whole), coast, look(land.paint_shore, board), cached=is_whole)
        self._shore.sweep()
        for cell in cells_of(meant):
            self._meant.put(cell, land.boxes(board)[cell], _POINTED)
        self._meant.sweep()
        if table is self._drawn:
            return
        self._drawn = table
        self._put_ground(table)
        self._put_marks(table)
        self._put_pieces(table)
        for layer in (self._marks, self.pieces, self._spots):
            layer.sweep()

    def preview(self, table: Table, cell: int, moves: Sequence[Move]) -> None:
        """Show a hex as these moves would leave it. Without any, nothing is shown."""
        view = table.view
        if moves:
            terrain, structure = hexes.left_as(view, cell, moves)
            owner = table.owner(moves[0].seat)
            shown = look(_paint_preview, terrain, view.board.names[cell], structure, owner)
            self._preview.put("preview", ink.inset(land.boxes(view.board)[cell], -_LIFT), shown)
        self._preview.sweep()

    def show_hint(self, board: Board, targets: Sequence[Target]) -> None:
        """Dim the map, but for the hexes and bridges among `targets`."""
        cells = [land.boxes(board)[each.number] for each in targets if each.spot is Spot.HEX]
        sites = [board.sites[each.number] for each in targets if each.spot is Spot.BRIDGE]
        if cells or sites:
            spared = QPainterPath()
            for box in cells:
                spared.addPolygon(land.outline(box, 0))
                spared.closeSubpath()
            beacons.put_shade(self._hint, land.extent(board), spared)
        for index, box in enumerate(cells):
            self._hint.put(index, ink.inset(box, -5.2, -6), look(land.paint_ring, theme.HINT, 4.5))
        for index, box in enumerate(cells):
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
        """A move changes a hex or two, so the rest are left as they lie."""
        view, tongue = table.view, language()
        lit = {target.number for target in table.lit if target.spot is Spot.HEX}
        wanted: list[Hashable] = [
            (terrain, cell in view.structures, terrain is not Terrain.RIVER or cell in lit, tongue)
            for cell, terrain in enumerate(view.terrain)
        ]
        if not self._laid:
            for cell, box in enumerate(land.boxes(view.board)):
                self.ground.put(cell, box, look(land.paint_hex, view.terrain[cell], ""))
            self.ground.sweep()
        for cell, (sprite, old, new) in enumerate(zip_longest(self.ground, self._laid, wanted)):
            if old != new:
                terrain, name = view.terrain[cell], view.board.names[cell]
                sprite.show_as(look(land.paint_hex, terrain, name, cell in view.structures))
                touch = self._touch(f"{name} {words.terrain(terrain)}", hex_target(cell))
                sprite.touch = touch if terrain is not Terrain.RIVER or cell in lit else None
        self._laid = wanted

    def _put_marks(self, table: Table) -> None:
        if table.choices and table.decider is not None and (player := table.player(table.decider)):
            self._put_lights(table, player)
        boxes = land.boxes(table.view.board)
        for cell in dict.fromkeys(table.recent):
            weight = 3.8 if cell == table.recent[-1] else 2.0
            self._marks.put(("recent", cell), boxes[cell], look(land.paint_corners, weight))

    def _put_lights(self, table: Table, player: Player) -> None:
        view, boxes = table.view, land.boxes(table.view.board)
        for terrain in player.locked if view.round else ():
            for cell in cells_of(reach.near(view, player) & view.lands[terrain]):
                self._marks.put(("locked", cell), boxes[cell], look(land.paint_lock))
        for target, light in table.lit.items():
            if target.spot is Spot.HEX:
                cell = target.number
                price = _price(view, player, cell, light)
                shown = look(land.paint_light, light, price, cell not in view.structures)
                self._marks.put(target, boxes[cell], shown)

    def _put_pieces(self, table: Table) -> None:
        view, boxes = table.view, land.boxes(table.view.board)
        for player in view.players:
            owner = table.owner(player.seat)
            for site in player.bridges:
                box, angle = _crossing(view.board, site)
                self.pieces.put(site, box, look(_paint_bridge, angle, owner))
            for cell in cells_of(player.structures):
                box = _piece_box(boxes[cell])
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
                box = ink.around(land.boxes(view.board)[cell].center() + QPointF(0, 20), 48, 16)
                shown = look(_paint_tag, progress, table.owner(player.seat))
                self._spots.put(("progress", cell), box, shown)


def _in_hex(box: QRectF, point: QPointF) -> bool:
    return land.outline(box, 0).containsPoint(point, Qt.FillRule.OddEvenFill)


def _on_span(box: QRectF, point: QPointF) -> bool:
    return (point - box.center()).manhattanLength() < box.width() / 2


def _crossing(board: Board, site: Site) -> tuple[QRectF, float]:
    one, other = (land.boxes(board)[end].center() for end in site)
    along = other - one
    return ink.around((one + other) / 2, 50), math.degrees(math.atan2(along.y(), along.x()))
