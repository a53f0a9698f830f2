"""The extra final-scoring tile, with each player's value as it stands."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.components import FinalTile
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.rules import final_tiles
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.symbols import Owner
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.tiles import paint_picture
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Touch, look

_PLACE = 35


def paint_final_tile(painter: QPainter, box: QRectF, tile: FinalTile) -> None:
    paint_picture(painter, box, f"final/{tile.measure}")


def _paint_plaque(
    painter: QPainter, box: QRectF, tile: FinalTile, standing: list[tuple[Owner, int]]
) -> None:
    ink.plate(painter, box, theme.PANEL, 10)
    side = box.height() - 12
    paint_final_tile(painter, QRectF(6, 6, side, side), tile)
    row = QRectF(side + 13, 6, box.width() - side - 19, side / 2)
    awards = ink.text("/".join(map(str, tile.awards)), 11, theme.ACCENT, True)
    ink.draw(painter, row, ink.join([ink.text(_(tile.name), 12, bold=True), awards], 6))
    row.translate(0, side / 2)
    if not standing:
        ink.draw(painter, row, ink.text(_("scores at the end"), 11, theme.DIM))
    for place, (owner, value) in enumerate(standing):
        disc = QRectF(row.left() + place * _PLACE, row.center().y() - 8, 16, 16)
        symbols.paint_disc(painter, disc, owner)
        figure = ink.text(value, 12, theme.TEXT if value else theme.DIM, True)
        ink.draw(painter, disc.translated(18, 0), figure)


def put_final_tile(layer: Layer, box: QRectF, table: Table, tile: FinalTile) -> None:
    view = table.view
    values = [(table.owner(p.seat), final_tiles.value(view, p, tile)) for p in view.players]
    standing = sorted(values, key=lambda entry: -entry[1]) if view.structures else []
    target = Target(Spot.FINAL_TILE, tile.id)
    layer.put(target, box, look(_paint_plaque, tile, standing), Touch(_(tile.name), subject=target))
