"""The sheet that tells all about one player."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.game import View
from tablekeep.games.terra_mystica.guide import terrains
from tablekeep.games.terra_mystica.rules import (
    holdings,
    scoring,
    towns,
)
from tablekeep.games.terra_mystica.state import Player
from tablekeep.games.terra_mystica.terms import STRONGHOLD
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import details, symbols
from tablekeep_ui.games.terra_mystica.supply import put_held_tiles
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button
from tablekeep_ui.table.sprites import Layer, look

_WORDY = 1.2  # powers that overflow their column by this much take room from the tiles


def points_by_source(view: View, seat: int) -> list[tuple[str, int]]:
    lines = scoring.lines_in_play(view) + (scoring.final_lines(view) if view.over else [])
    return [(line.label, line.points[seat]) for line in lines if line.points[seat]]


def _paint_points(painter: QPainter, box: QRectF, points: Sequence[tuple[str, int]]) -> None:
    """The last of them is the total."""
    heading = ink.text(_("Points by source"), 11, theme.ACCENT, True)
    ink.draw(painter, QRectF(6, 0, box.width() - 12, 18), heading)
    tall = min(19.0, (box.height() - 19) / len(points))
    for index, (label, vp) in enumerate(points, 1):
        row, is_total = QRectF(0, 19 + (index - 1) * tall, box.width(), tall), index == len(points)
        if is_total or index % 2:
            ink.plate(painter, row, theme.PROMPT if is_total else theme.STRIPE, 4)
        ink.draw(painter, row.adjusted(6, 0, -34, 0), ink.text(label, 12, theme.SOFT, is_total))
        figure = ink.text(vp, 12, theme.ACCENT if is_total else theme.TEXT, True)
        ink.draw(painter, ink.inset(row, 6, 0), figure, ink.RIGHT)


def put_player_sheet(
    layer: Layer, box: QRectF, table: Table, player: Player, close: Callable[[], None]
) -> None:
    layer, box = details.magnified(layer, box)
    view, seat = table.view, player.seat
    emblem = look(symbols.paint_emblem, player.faction, table.owner(seat))
    about = (table.seats[seat].name, terrains.standing_text(player))
    area = details.put_frame(
        layer,
        box,
        table,
        player,
        ink.text(" · ".join(filter(None, about)), 13, theme.SOFT),
        emblem,
        [Button(_("Close"), close)],
    )
    points = area.adjusted(area.width() - 190, 0, 0, 0)
    left, middle = ink.columns(area.adjusted(0, 0, -206, -72), 2, 22)
    powers = details.power_sections(
        player.faction, player.built[STRONGHOLD] > 0
    ) + details.wheel_sections(view, player)
    rack = QRectF(left.left() - 3, area.bottom() - 72, area.width() - 196, 72)
    if details.height(powers, left.width()) > left.height() * _WORDY:
        left.setBottom(area.bottom())
        rack.setLeft(middle.left() - 3)
    layer.put("powers", left, look(details.paint_sections, powers))
    layer.put("standing", middle, look(details.paint_sections, _standing(table, player)))
    sources = [*points_by_source(view, seat), (_("Total"), player.vp)]
    layer.put("points", points, look(_paint_points, sources))
    put_held_tiles(layer, rack, table, player)


def _standing(table: Table, player: Player) -> list[details.Section]:
    view = table.view
    loose = [group for group in towns.groups(view, player) if not group & player.town_cells]
    nearest = sorted((towns.progress(view, player, g) for g in loose), key=lambda p: -p.power)
    progress = [
        _("{hex}: value {power}/{power_needed}, {count}/{needed} structures").format(
            hex=view.board.names[cells_of(each.cells)[0]],
            power=each.power,
            power_needed=each.power_needed,
            count=each.structures,
            needed=each.structures_needed,
        )
        for each in nearest
        if each.structures > 1 or each is nearest[0]
    ]
    bridges = view.rules.bridges - len(player.bridges)
    spare = [
        symbols.counted(symbols.icon("key"), player.keys, 12),
        symbols.counted(symbols.icon("bridge"), bridges, 12),
    ]
    income = symbols.goods(holdings.income(player), 12) if view.round < view.rules.rounds else ()
    stock = [ink.join([ink.text(_("Next income"), 11, theme.DIM), income], 6)] if income else []
    stock.append(ink.join([ink.text(_("Spare"), 11, theme.DIM), *spare], 6))
    bowls = _("Power bowls {one} › {two} › {three}: only the last can be spent.").format(
        one=player.bowl1, two=player.bowl2, three=player.bowl3
    )
    sections: list[details.Section] = [
        (_("Resources"), [ink.join(stock, 14), *details.prose([bowls], 11)]),
        details.track_section(player),
    ]
    return sections + ([(_("Towards a town"), details.prose(progress))] if progress else [])
