"""The seven terrains, laid out when one is to be started on, shifted to or unlocked."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _, ngettext
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.guide import terrains
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.rules import questions
from tablekeep.games.terra_mystica.state import ShiftDue
from tablekeep.games.terra_mystica.terms import WHEEL, Terrain
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.tiles import paint_picture
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Touch, look


def _paint_terrain(
    painter: QPainter,
    box: QRectF,
    terrain: Terrain,
    residents: list[Faction],
    note: ink.Line,
    lit: bool,
) -> None:
    ink.plate(painter, box, theme.RAISED if lit else theme.WELL, 8, theme.ACCENT * lit, 2)
    picture = QRectF(box.center().x() - 30, 5, 60, 60)
    painter.setOpacity(1 if lit else 0.45)
    paint_picture(painter, picture, f"terrain/{terrain}")
    painter.setOpacity(1)
    for faction in residents:
        symbols.paint_emblem(painter, QRectF(picture.right() - 16, 35, 30, 30), faction)
    name = ink.text(
        words.capital(words.terrain(terrain)), 12, theme.TEXT if lit else theme.DIM, True
    )
    ink.draw_stack(painter, box.adjusted(4, 65, -4, -3), [name, note], 0)


def _note(table: Table, seat: int, terrain: Terrain) -> ink.Line:
    view, player = table.view, table.player(seat)
    if player is not None and view.round and not view.task(ShiftDue):
        if terrain not in player.locked:
            return ink.text(_("unlocked"), 11, theme.GOOD)
        price = symbols.goods(questions.unlock_cost(view, player, terrain), 12)
        return ink.join([symbols.icon("lock", 14), price], 6)
    count = terrains.open_land(view, seat, terrain).bit_count()
    return ink.text(ngettext("{n} hex", "{n} hexes", count).format(n=count), 11, theme.DIM)


def put_terrains(layer: Layer, box: QRectF, table: Table, seat: int) -> None:
    """In the order of the wheel, each with the faction that is at home on it."""
    for terrain, place in zip(WHEEL, ink.columns(box, len(WHEEL), 5, 150), strict=True):
        target, residents = Target(Spot.TERRAIN, terrain), terrains.residents(table.view, terrain)
        note = _note(table, seat, terrain)
        shown = look(_paint_terrain, terrain, residents, note, target in table.lit)
        layer.put(
            target, place, shown, Touch(words.capital(words.terrain(terrain)), subject=target)
        )
