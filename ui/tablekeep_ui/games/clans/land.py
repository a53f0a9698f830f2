"""The board on the table: what stands on it, what is lit, and the huts that are being dragged."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from tablekeep.core.i18n import _
from tablekeep.games.clans import words
from tablekeep.games.clans.board import Map
from tablekeep.games.clans.guide import Prospect
from tablekeep.games.clans.terms import Move, MoveHuts
from tablekeep_ui import theme
from tablekeep_ui.games.clans import marks, preview, scenery, symbols
from tablekeep_ui.games.clans.picking import Picking
from tablekeep_ui.games.clans.plots import plots_of
from tablekeep_ui.games.clans.stretching import Stretching
from tablekeep_ui.games.clans.table import Ground, Table
from tablekeep_ui.table import beacons, ink
from tablekeep_ui.table.sprites import BLANK, Layer, Touch, look
from tablekeep_ui.table.zoom import STEP, ZoomArea

_HELD = "#ffffff"
_RECENT = "#9be9ff"
_FOUNDING = "#ff8a4c"


class Land:
    def __init__(
        self,
        area: ZoomArea,
        printed: Map,
        drag: Callable[[int, QPointF, QPointF], None],
        drop: Callable[[QPointF], None],
    ) -> None:
        self._area, self._drag, self._drop = area, drag, drop
        self.plots = plots_of(printed)
        self._box = QRectF()
        self._extent = scenery.extent_of(printed)
        self.scenery = Stretching(area.new_layer(), scenery.pieces(printed))
        self.villages = area.new_layer()
        self._lights = area.new_layer()
        self._touches = area.new_layer()
        self.groups = area.new_layer()
        self._numbers = area.new_layer()
        self.passing = area.new_layer()  # for `effects`
        self._tags = area.new_layer()
        self._hint = area.new_layer()
        self._hand = area.new_layer()

    # From the scene's units to the board's, and back

    def on_board(self, at: QPointF) -> QPointF:
        return self.groups.root.mapFromScene(at)

    def in_scene(self, at: QPointF) -> QPointF:
        return self.groups.root.mapToScene(at)

    def territory_at(self, at: QPointF) -> int | None:
        if not self._box.contains(at):
            return None
        spot = self.on_board(at)
        return next((number for number, plot in self.plots.items() if plot.contains(spot)), None)

    # Drawing

    def place(self, backdrop: Layer, panels: Layer, box: QRectF) -> None:
        self._box = box
        sea = Touch(_("Board"), drag=self._pan, wheel=self._zoom, glow=None)
        backdrop.put("sea", box, look(scenery.paint_sea), sea, cached=False)
        self._area.place(box, self._extent)
        self._area.put_buttons(panels, box.bottomLeft() + QPointF(4, -4))

    def draw(self, table: Table, picking: Picking, prospects: Sequence[Prospect]) -> None:
        self._put_villages(table)
        self._put_groups(table, picking)
        self._put_lights(picking, prospects)
        self._put_tags(table, picking, prospects)
        if picking.source is None:
            self._put_recent(table)
        drawn = (self.villages, self._lights, self._touches, self._numbers, self.groups, self._tags)
        for layer in drawn:
            layer.sweep()

    def show_hint(self, table: Table, moves: Sequence[Move]) -> None:
        """Dim the board, but for the huts to move and the villages to found, in their order."""
        shifts = [move for move in moves if isinstance(move, MoveHuts)]
        founded = [move.territory for move in moves if not isinstance(move, MoveHuts)]
        ends = [number for move in shifts for number in (move.source, move.target)]
        plots = [self.plots[number] for number in dict.fromkeys(ends + founded)]
        if plots:
            spared = QPainterPath()
            for plot in plots:
                spared.addPath(plot.path)
            beacons.put_shade(self._hint, self._extent, spared)
        for plot in plots:
            self._hint.put(plot.number, plot.box, look(marks.paint_light, plot, theme.HINT))
        for move in shifts:
            arrow = marks.pointer(self.plots[move.source], self.plots[move.target])
            self._hint.put(("arrow", move.source), *arrow)
        for order, number in enumerate(founded, 1):
            line = ink.join([symbols.icon("village", 24), ink.text(f"#{order}", 15, bold=True)], 3)
            box = self.plots[number].tag_box(sum(table.view.huts[number]), line)
            self._hint.put(("order", number), box, look(symbols.paint_pill, line))
        self._hint.sweep()
        self._tags.root.setVisible(not moves)  # the hint's own tags take their places

    def carry(self, table: Table, source: int | None, offset: QPointF) -> None:
        """Show the huts of `source` lifted and moved by `offset`, or else none."""
        if source is not None:
            plot, huts = self.plots[source], table.view.huts[source]
            box = marks.group_box(plot, huts).translated(offset)
            self._hand.put("carried", box, look(marks.paint_group, plot, huts))
        self._hand.sweep()
        for number in table.guide.targets:
            if group := self.groups.get(number):
                group.setOpacity(0.3 if number == source else 1)

    def _pan(self, at: QPointF, step: QPointF) -> None:
        self._area.pan(step)

    def _zoom(self, at: QPointF, notches: float) -> None:
        self._area.zoom(STEP**notches, at)

    def _put_villages(self, table: Table) -> None:
        for founded in table.view.villages:
            plot, village = self.plots[founded.territory], founded.village
            self.villages.put(plot.number, plot.box, look(marks.paint_village, plot, village))

    def _put_groups(self, table: Table, picking: Picking) -> None:
        settled = {founded.territory for founded in table.view.villages}
        for number, plot in self.plots.items():
            huts = table.view.huts[number]
            name = _("{territory}, {huts}").format(
                territory=words.territory(number, plot.terrain), huts=words.huts(sum(huts))
            )
            touch = Touch(
                name,
                subject=Ground(number),
                drag=partial(self._drag, number),
                drop=self._drop,
                wheel=self._zoom,
                glow=None if number == picking.target else look(marks.paint_light, plot, _HELD),
                contains=plot.is_touched,
            )
            self._touches.put(number, plot.box, BLANK, touch)
            scenery.put_number(self._numbers, plot, sum(huts), number in settled)
            if any(huts):
                lit = table.can_leave(number)
                shown = look(marks.paint_group, plot, huts, lit, number in settled)
                self.groups.put(number, marks.group_box(plot, huts), shown)

    def _put_lights(self, picking: Picking, prospects: Sequence[Prospect]) -> None:
        source, target = picking.source, picking.target
        colours = dict.fromkeys(picking.targets, theme.ACCENT)
        # Waiting villages can be picked. Those of a preview cannot, so they have another colour.
        colours |= {p.territory: theme.ACCENT if source is None else _FOUNDING for p in prospects}
        if source is not None:
            colours[source] = _HELD
        for number, colour in colours.items():
            plot = self.plots[number]
            self._lights.put(number, plot.box, look(marks.paint_light, plot, colour))
        if source is not None and target is not None:
            self._tags.put("aim", *marks.pointer(self.plots[source], self.plots[target]))

    def _put_tags(self, table: Table, picking: Picking, prospects: Sequence[Prospect]) -> None:
        tags = {prospect.territory: preview.tag(prospect) for prospect in prospects}
        for number in picking.targets if picking.target is None else ():
            if villages := len(picking.prospects(number)):
                count = ink.text(villages, 15, bold=True)
                tags[number] = ink.join([symbols.icon("village", 24), count], 3)
        for number, line in tags.items():
            box = self.plots[number].tag_box(sum(table.view.huts[number]), line)
            self._tags.put(number, box, look(symbols.paint_pill, line))

    def _put_recent(self, table: Table) -> None:
        for moved in table.recent:
            source, target = self.plots[moved.source], self.plots[moved.target]
            weight = 5.5 if moved is table.recent[-1] else 2.5
            self._lights.put(("trail", moved.source), *marks.trail(source, target, _RECENT, weight))
            totem = look(symbols.paint_totem, moved.seat)
            self._lights.put(("totem", moved.source), ink.around(source.centre, 24), totem)
