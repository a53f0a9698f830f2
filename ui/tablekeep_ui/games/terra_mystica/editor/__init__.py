"""The map editor: terrain and river are painted, and everything else is worked out."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import N_, _, ngettext
from tablekeep.core.own_content import id_of
from tablekeep.core.yaml_files import convert
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import BASE_MAP, LONGEST, Map
from tablekeep.games.terra_mystica.box import Content, standard_box
from tablekeep.games.terra_mystica.own import maps
from tablekeep.games.terra_mystica.own.offer import plain
from tablekeep.games.terra_mystica.own.spelling import spelt_out
from tablekeep.games.terra_mystica.terms import Terrain
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica.editor import draft as drafts
from tablekeep_ui.games.terra_mystica.editor.canvas import TYPED, Canvas
from tablekeep_ui.games.terra_mystica.editor.findings import Findings
from tablekeep_ui.games.terra_mystica.land import paint_hex, paint_ring, paint_water
from tablekeep_ui.games.terra_mystica.symbols import polygon
from tablekeep_ui.kit.controls import Picker
from tablekeep_ui.kit.widgets import button, column, frame, label, row, scrolling
from tablekeep_ui.sheet.keys import FINGER, Stepper
from tablekeep_ui.sheet.painted import PaintedKey, shares
from tablekeep_ui.shell.content.editor import ContentEditor
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look

_SMALLEST = 2
_BLANK = "blank"
_HINT = N_("Click or drag to paint. Keys: arrows move, a terrain’s letter or Space paints.")


class Editor(ContentEditor[Map]):
    """A draft has no name, and an id only if its file gives one that is not the name's."""

    heading = N_("Terra Mystica map")
    default_label = N_("Use as the default map")

    def blank(self) -> tuple[str, Map]:
        base = standard_box().maps[BASE_MAP]
        return _("Our map"), drafts.with_land_of(replace(base, id="", name="", about=""), base)

    def read(self, data: object) -> tuple[str, Map]:
        found = convert(spelt_out(data, ""), Content).maps
        if len(found) != 1:
            raise InputError(_("The editor opens files with one map. Give each its own."), "maps")
        name, id_ = found[0].name, found[0].id
        return name, replace(found[0], name="", id="" if id_ == id_of(name) else id_)

    def write(self, name: str, draft: Map) -> Mapping[str, object]:
        fields = plain(replace(draft, name=name))
        longest = max(map(len, fields["rows"]))
        rows = [each if len(each) == longest else f" {each}" for each in fields.pop("rows")]
        return {"maps": [{key: value for key, value in fields.items() if value} | {"rows": rows}]}

    # The controls

    def build(self) -> QWidget:
        self._brush, self._stroke_began = Terrain.RIVER, self.draft
        self._uncut: tuple[Map, Map] | None = None  # before a run of resizing, and after it
        self.canvas = Canvas(maps.sketch_of(self.draft))
        self.canvas.stroked.connect(self._paint)
        self.canvas.brush_picked.connect(self._pick)
        self.canvas.cursor_moved.connect(self._follow)
        self._area = QScrollArea(widgetResizable=True)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setWidget(self.canvas)
        self._zoom = button(_("Larger hexes"), self.present, "chip")
        self._zoom.setCheckable(True)
        below = shares(row(), (label(_(_HINT), 13, "dim", wrap=True), 1), (self._zoom, 0))
        middle = shares(column(gap=6), (self._area, 1), (below, 0))
        self.setFocusProxy(self.canvas)
        return frame("clear", shares(row(), (self._palette(), 0), (middle, 1), (self._side(), 0)))

    def _palette(self) -> QWidget:
        self._keys = {}
        for letter, terrain in TYPED.items():
            name = words.capital(words.terrain(terrain))
            key = PaintedKey(name, partial(self._pick, terrain), "", (150, 42))
            key.hotkey = letter  # only printed: as a shortcut it would act while the name is typed
            self._keys[terrain] = key
        palette = frame("clear", column(*self._keys.values(), gap=4))
        palette.setFixedWidth((176 + theme.grown(176)) // 2)
        return palette

    def _side(self) -> QWidget:
        shipped = [(each.id, _(each.name)) for each in standard_box().maps.values()]
        models = [("", _("Start from…")), (_BLANK, _("Blank")), *shipped]
        self._model = Picker(_("Start from"), models)
        self._model.activated.connect(self._start_from)
        self._columns = Stepper(_("Columns"), _SMALLEST, LONGEST, 18)
        self._rows = Stepper(_("Rows"), _SMALLEST, LONGEST, 18)
        mix = button(_("Mix the terrains"), self._mix, picture="dice")
        mix.setAccessibleDescription(_("Keeps the rivers, and deals the land out evenly."))
        self._findings = Findings()
        parts = (
            self._model,
            self._size(_("Columns"), self._columns),
            self._size(_("Rows"), self._rows),
        )
        body = column(*parts, mix, frame("rule"), gap=8, margins=(12, 12))
        body.addWidget(scrolling(column(self._findings)), 1)
        side = frame("panel", body)
        side.setFixedWidth(theme.grown(272))
        return side

    def _size(self, name: str, stepper: Stepper) -> QLayout:
        stepper.setFixedSize(theme.grown(156), theme.grown(24) + FINGER - 24)
        stepper.field.setKeyboardTracking(False)
        stepper.changed.connect(self._resize)
        return shares(row(), (label(name, bold=True), 1), (stepper, 0))

    def present(self) -> None:
        board = maps.sketch_of(self.draft)
        faults = maps.faults(board)
        advice = [] if faults else list(maps.advice(board))
        self.canvas.show_map(board, _cells(faults), _cells(advice))
        self.canvas.setMinimumSize(
            self.canvas.full_size() if self._zoom.isChecked() else QSize(0, 0)
        )
        self._findings.tell(len(board.sites), faults, advice)
        lacking = {terrain for fault in faults for terrain in fault.terrains}
        for terrain, key in self._keys.items():
            count = board.terrain.count(terrain)
            told = ngettext("{count} hex", "{count} hexes", count).format(count=count)
            shown = look(_paint_brush, terrain, key.name, told, terrain in lacking)
            key.show_as(shown, told, picked=terrain is self._brush)
        for stepper, size in zip(
            (self._columns, self._rows), drafts.size_of(self.draft), strict=True
        ):
            stepper.set_value(size)

    # Changes

    def _pick(self, terrain: Terrain) -> None:
        self._brush = terrain
        self.canvas.setFocus()
        self.present()

    def _paint(self, cells: Sequence[int], goes_on: bool) -> None:
        if not goes_on:
            self._stroke_began = self.draft
        if (after := drafts.painted(self.draft, cells, self._brush)) != self.draft:
            self.change(after, merge=self.draft != self._stroke_began)

    def _follow(self, point: QPointF) -> None:
        self._area.ensureVisible(round(point.x()), round(point.y()), 70, 70)

    def _resize(self) -> None:
        """What was cut off comes back, if nothing else has been done since."""
        is_run = self._uncut is not None and self._uncut[1] == self.draft
        whole = self._uncut[0] if self._uncut and is_run else self.draft
        self._uncut = whole, drafts.resized(whole, self._columns.value, self._rows.value)
        self.change(self._uncut[1])

    def _start_from(self) -> None:
        model = self._model.currentData()
        self._model.pick("")
        if model == _BLANK:
            self._brush = Terrain.PLAINS  # river on river would show nothing
            self.change(drafts.flooded(self.draft))
        elif model:
            self.change(drafts.with_land_of(self.draft, standard_box().maps[model]))

    def _mix(self) -> None:
        self.change(drafts.mixed(self.draft, Random()))


def _cells(findings: Sequence[maps.Finding]) -> int:
    cells = 0
    for finding in findings:
        cells |= finding.cells
    return cells


def _paint_brush(
    painter: QPainter, box: QRectF, terrain: Terrain, name: str, count: str, lacking: bool
) -> None:
    tall = min(box.height(), 54)
    swatch = ink.around(QPointF(22, box.center().y()), tall * 0.87, tall)
    if terrain is Terrain.RIVER:  # its art is only the ripples
        painter.save()
        outline = QPainterPath()
        outline.addPolygon(polygon(swatch.center(), tall / 2 - 1, 6))
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        paint_water(painter, ink.inset(swatch, -tall / 2))
        painter.restore()
        paint_ring(painter, swatch, theme.DIM, 1)
    paint_hex(painter, swatch, terrain, "")
    told = ink.text(count, 12, theme.WARNING if lacking else theme.DIM)
    if lacking:
        told = ink.join([ink.icon("ui/warning", 13, theme.WARNING), told], 4)
    line = QRectF(54, box.center().y() - 19, box.width() - 58, 20)
    ink.draw(painter, line, ink.text(name, 15, bold=True))
    ink.draw(painter, line.translated(0, 19), told)
