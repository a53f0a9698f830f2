"""The factions to choose from, and those that are up for auction."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.rules import homelands
from tablekeep.games.terra_mystica.state import NOBODY, Lot
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.tiles import paint_picture
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_button
from tablekeep_ui.table.sprites import Layer, Touch, look

_NARROWEST = 66  # a faction's tile
_SIDE_BY_SIDE = 128  # a tile this wide has its name beside the portrait
_TURNER = 38


class Pages:
    """Which page is shown, when players' own factions make too many for the strip."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.turned = 0
        self.wanted = ""  # a faction to turn to
        self._changed = changed

    def turn(self) -> None:
        self.turned, self.wanted = self.turned + 1, ""
        self._changed()


def _paint_plate(painter: QPainter, box: QRectF, faction: Faction, lit: bool, open_: bool) -> None:
    """In the faction's colour, so that the two sides of a board are seen to belong together."""
    owner = symbols.owner_of(0, faction)
    fill = symbols.wash(owner) if lit or open_ else theme.WELL
    edge = theme.ACCENT if open_ else symbols.trim(owner) * lit
    ink.plate(painter, box, fill, 8, edge, 2.2 if open_ else 1.2)


def _paint_faction(
    painter: QPainter, box: QRectF, faction: Faction, lit: bool, faded: bool, open_: bool
) -> None:
    _paint_plate(painter, box, faction, lit, open_)
    painter.setOpacity(0.3 if faded else 1)
    if box.width() < theme.grown(_SIDE_BY_SIDE):
        side = box.height() - 20
        symbols.paint_emblem(painter, QRectF(box.center().x() - side / 2, 3, side, side), faction)
        name = ink.text(_(faction.name), 11 if box.width() > _NARROWEST + 20 else 10, bold=True)
        ink.draw(painter, box.adjusted(2.5, side + 3, -2.5, -4), name, ink.CENTRE)
        return
    side = box.height() - 10
    symbols.paint_emblem(painter, QRectF(5, 5, side, side), faction)
    name = ink.text(_(faction.name), 12, bold=True)
    room = box.adjusted(side + 10, 0, -5, 0)
    spare = box.height() - ink.wrapped_height(name, room.width())
    ink.draw_wrapped(painter, room.adjusted(0, spare / 2, 0, 0), name)


def _paint_lot(
    painter: QPainter, box: QRectF, faction: Faction, lot: Lot, holder: str, lit: bool, open_: bool
) -> None:
    _paint_plate(painter, box, faction, lit, open_)
    symbols.paint_emblem(painter, QRectF(box.center().x() - 25, 6, 50, 50), faction)
    if lot.terrain is not None:
        paint_picture(painter, QRectF(box.center().x() + 26, 24, 30, 30), f"terrain/{lot.terrain}")
    points = symbols.counted(symbols.icon("vp"), lot.vp)
    room = box.width() - 24 - ink.width(points)
    standing = ink.join([points, ink.cut_short(ink.text(holder, 11, theme.SOFT), room * 1.15)])
    lines = [ink.text(_(faction.name), 13, bold=True), standing]
    ink.draw_stack(painter, box.adjusted(8, 56, -8, -4), lines, 0)


def put_factions(layer: Layer, box: QRectF, table: Table, pages: Pages, reading: object) -> None:
    """A column for each board, with its two sides. Players' own factions come first."""
    view = table.view
    taken = {each.faction.home for each in view.players} | set(homelands.claims(view))
    taken |= {view.box.factions[lot.faction].home for lot in view.lots}
    factions = view.box.factions.values()
    own = [each for each in factions if each.id not in standard_box().factions]
    printed = [each for each in factions if each not in own]
    boards = [[each for each in printed if each.home is home] for home in view.box.boards]
    columns = [own[n : n + 2] for n in range(0, len(own), 2)] + list(filter(None, boards))
    pitch = theme.grown(_NARROWEST) + 4
    if len(columns) * pitch > box.width():
        turner = Button(_("More factions"), pages.turn, "ui/next", worded=False)
        put_button(layer, box.adjusted(box.width() - _TURNER, 0, 0, 0), turner)
        box = box.adjusted(0, 0, -_TURNER - 4, 0)
        fit = int(box.width() // pitch)
        starts = range(0, len(columns), fit)
        for index, sides in enumerate(columns):
            if any(faction.id == pages.wanted for faction in sides):
                pages.turned = index // fit
        columns = columns[starts[pages.turned % len(starts)] :][:fit]
    for sides, column in zip(columns, ink.columns(box, len(columns), 4, 200), strict=True):
        tall = (column.height() + 4) / 2
        for index, faction in enumerate(sides):
            target = Target(Spot.FACTION, faction.id)
            lit = target in table.lit
            faded = faction.home in taken or (bool(table.lit) and not lit)
            place = QRectF(column.left(), column.top() + index * tall, column.width(), tall - 4)
            shown = look(_paint_faction, faction, lit, faded, faction.id == reading)
            layer.put(target, place, shown, Touch(_(faction.name), subject=target))


def put_lots(layer: Layer, box: QRectF, table: Table, reading: object) -> None:
    view = table.view
    for lot, place in zip(view.lots, ink.columns(box, len(view.lots), 6, 200), strict=True):
        faction, target = view.box.factions[lot.faction], Target(Spot.FACTION, lot.faction)
        holder = _("unclaimed") if lot.holder == NOBODY else table.seats[lot.holder].name
        shown = look(_paint_lot, faction, lot, holder, target in table.lit, faction.id == reading)
        layer.put(target, place, shown, Touch(_(faction.name), subject=target))
