"""The sheet that presents a faction to whoever may choose it or bid for it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import Board
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.game import View
from tablekeep.games.terra_mystica.guide import terrains
from tablekeep.games.terra_mystica.rules import (
    homelands,
    opening,
)
from tablekeep.games.terra_mystica.state import Player
from tablekeep.games.terra_mystica.terms import WHEEL, Goods
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import details, land, symbols
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button
from tablekeep_ui.table.cards import Offer, warning
from tablekeep_ui.table.sprites import Layer, look

_START, _MAP = 250, 196  # the widths of their columns


def put_faction_sheet(
    layer: Layer,
    box: QRectF,
    table: Table,
    faction: Faction,
    offers: Sequence[Offer],
    refusal: str,
    close: Callable[[], None],
) -> None:
    layer, box = details.magnified(layer, box)
    view, home = table.view, terrains.home_text(faction)
    player = opening.new_player(view, table.decider or 0, faction)
    for lot in view.lots:
        if lot.faction == faction.id and lot.terrain is not None:
            homelands.start_on(player, lot.terrain)
            home = _("Starts on {terrain}").format(terrain=words.terrain(lot.terrain))
    buttons = []
    for offer in offers:
        buttons += [Button(chip.name, chip.click) for chip in offer.chips]
        buttons += [Button(offer.label, offer.take, primary=True)] if offer.take else []
    buttons.append(Button(_("See the map"), close))
    subtitle = warning(refusal) if refusal else ink.text(home, 13, theme.SOFT)
    emblem = look(symbols.paint_emblem, faction)
    area = details.put_frame(layer, box, table, player, subtitle, emblem, buttons)
    if player.start_terrain in WHEEL:  # the sheet hides the map, which decides many a choice
        shown = look(_paint_homeland, view.board, view.lands[player.start_terrain])
        layer.put("homeland", area.adjusted(area.width() - _MAP, 0, 0, 0), shown)
        area.setRight(area.right() - _MAP - 18)
    powers = look(details.paint_sections, details.power_sections(faction, False, 15))
    layer.put("powers", area.adjusted(0, 0, -_START - 24, 0), powers)
    start = look(details.paint_sections, _start(view, player))
    layer.put("start", area.adjusted(area.width() - _START, 0, 0, 0), start)


def _paint_homeland(painter: QPainter, box: QRectF, board: Board, cells: int) -> None:
    heading = ink.text(_("Where it can start"), 11, theme.ACCENT, True)
    ink.draw(painter, QRectF(0, 0, box.width(), 18), heading)
    tall = min(box.height() - 42, (box.width() - 20) * 0.66)
    land.paint_overview(painter, QRectF(10, 32, box.width() - 20, tall), board, cells)


def _start(view: View, player: Player) -> list[details.Section]:
    faction = player.faction
    goods = faction.start.goods + Goods(vp=0 if view.setting.auction else player.vp)
    bowls = symbols.counted(symbols.icon("power"), "/".join(map(str, faction.start.bowls)))
    cults = [symbols.counted(symbols.cult_icon(c, 17), n) for c, n in player.cults.items() if n]
    base = symbols.goods(faction.income) or ink.text(_("none"), 12, theme.SOFT)
    return [
        (_("Starts with"), [ink.join([symbols.goods(goods), bowls, *cults])]),
        (_("Base income"), [base]),
        details.track_section(player),
        *(details.wheel_sections(view, player) if player.abilities.keeps_spades else ()),
    ]
