"""What lies round the map: scoring tiles, action spaces, bonus cards and the tiles held."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Action
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.rules.actions import closed_to, cost_of
from tablekeep.games.terra_mystica.state import Player
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols, tiles
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Look, Touch, look

_HEADING = 24
_TILE = 74


class Held(NamedTuple):
    """A tile that a player holds: it can be read about, but not taken."""

    target: Target
    place: Hashable  # tells it from its twins, so that its card opens beside it


def _put_heading(layer: Layer, box: QRectF, title: str, align: float = ink.CENTRE) -> None:
    strip = QRectF(box.left() + 10, box.top() + 2, box.width() - 20, _HEADING - 2)
    layer.put(
        ("heading", title), strip, look(ink.draw, ink.text(title, 11, theme.DIM, True), align)
    )


def put_scoring_tiles(layer: Layer, box: QRectF, table: Table) -> None:
    view = table.view
    scoring = view.setting.scoring_tiles
    now = view.round + view.over
    for number, place in enumerate(ink.columns(box, len(scoring), 5, 150), 1):
        target = Target(Spot.ROUND, number=number)
        shown = look(
            tiles.paint_scoring_tile, scoring[number - 1], number, now, number == len(scoring)
        )
        name = _("Round {number}").format(number=number)
        layer.put(target, place, shown, Touch(name, subject=target))


def put_actions(layer: Layer, box: QRectF, table: Table) -> None:
    view, player = table.view, table.player(table.focus)
    layer.put("actions", box, look(ink.plate, theme.PANEL, 10), cached=False)
    own = list(player.abilities.actions.values()) if player else []
    tall = min(86.0, (box.height() - 2 * _HEADING - 8) / (3 + max(2, (len(own) + 1) // 2)))
    _put_heading(layer, box, _("Power actions"))
    grid = QRectF(box.left() + 5, box.top() + _HEADING, box.width() - 10, tall)
    shared, closed = list(view.rules.power_actions), view.closed
    if player is not None:  # the prices and the rights are those of the player in focus
        shared = [replace(each, cost=cost_of(view, player, each)) for each in shared]
        closed = closed_to(view, player)
    _put_spaces(layer, grid, table, shared, closed)
    below = box.adjusted(0, _HEADING + tall * ((len(shared) + 1) // 2), 0, 0)
    _put_heading(layer, below, _("Special actions"))
    grid.moveTop(below.top() + _HEADING)
    if player is not None and own:
        _put_spaces(layer, grid, table, own, player.used)
    else:
        hint = ink.text(_("Some cards, favors and strongholds give one."), 11, theme.DIM)
        grid.setBottom(box.bottom() - 4)
        layer.put("no actions", grid, look(_paint_vacancy, hint))


def _paint_vacancy(painter: QPainter, box: QRectF, hint: ink.Line) -> None:
    room = ink.inset(box, 5, 0)
    radius = min(box.width() / 4 - 2, (box.height() - ink.wrapped_height(hint, room.width())) / 2)
    painter.setPen(QPen(theme.colour(theme.LINE), 1.5, Qt.PenStyle.DashLine))
    painter.setBrush(theme.colour(theme.WELL))
    for place in ink.columns(QRectF(0, 0, box.width(), 2 * radius), 2, 2):
        painter.drawPolygon(symbols.polygon(place.center(), radius, 8, 0.5))
    ink.draw_wrapped(painter, room.translated(0, 2 * radius), hint, ink.CENTRE)


def _put_spaces(
    layer: Layer, row: QRectF, table: Table, actions: Sequence[Action], closed: Sequence[str]
) -> None:
    cells = ink.columns(row.adjusted(0, 0, 0, -3), 2, 2)
    for index, action in enumerate(actions):
        target = Target(Spot.ACTION, action.id)
        place = cells[index % 2].translated(0, index // 2 * row.height())
        is_closed = action.id in closed
        taken = is_closed or action.id in table.view.closed
        shown = look(tiles.paint_action, action, taken, is_closed, target in table.lit)
        layer.put(target, place, shown, Touch(_(action.name), subject=target))


def put_cards(layer: Layer, box: QRectF, table: Table) -> None:
    """Up to eight lie here before round 1, so they may need several rows."""
    view = table.view
    layer.put("cards", box, look(ink.plate, theme.PANEL, 10), cached=False)
    _put_heading(layer, box, _("Bonus cards on offer"), ink.LEFT)
    offered = [card for card in view.setting.cards if card in view.cards]
    rows = card_rows(len(offered))
    area = box.adjusted(4, _HEADING - 2, -4, -4)
    tall = area.height() / rows
    for index, card_id in enumerate(offered):
        row = QRectF(area.left(), area.top() + index // 3 * tall, area.width(), tall)
        card, target = view.box.cards[card_id], Target(Spot.CARD, card_id)
        shown = look(tiles.paint_card, card, view.cards[card_id], target in table.lit)
        layer.put(
            target, ink.columns(row, 3, 3)[index % 3], shown, Touch(_(card.name), subject=target)
        )


def card_rows(cards: int) -> int:
    return max(1, (cards + 2) // 3)


def _paint_small(painter: QPainter, box: QRectF, tile: Look) -> None:
    painter.scale(box.width() / _TILE, box.height() / _TILE)
    tile(painter, QRectF(0, 0, _TILE, _TILE))
    painter.scale(_TILE / box.width(), _TILE / box.height())


def _grid(box: QRectF, count: int) -> tuple[float, int]:
    """The largest side at which this many tiles fit, and how many then lie in a row."""
    return max(
        (min(_TILE, box.width() / across, box.height() / math.ceil(count / across)), across)
        for across in range(1, count + 1)
    )


def put_held_tiles(layer: Layer, box: QRectF, table: Table, player: Player) -> None:
    view = table.view
    held: list[tuple[Target, str, Look]] = []
    if player.card:
        card = view.box.cards[player.card]
        held.append(
            (Target(Spot.CARD, card.id), _(card.name), look(tiles.paint_card, card, 0, False))
        )
    for favor in (view.box.favors[tile] for tile in player.favors):
        held.append(
            (
                Target(Spot.FAVOR, favor.id),
                words.favor(favor),
                look(tiles.paint_favor, favor, None, False),
            )
        )
    for town in (view.box.towns[each.tile] for each in view.towns if each.seat == player.seat):
        held.append(
            (
                Target(Spot.TOWN, town.id),
                words.town(town),
                look(tiles.paint_town, town, None, False),
            )
        )
    side, across = _grid(box, max(1, len(held)))
    top = box.center().y() - side * math.ceil(len(held) / across) / 2
    for index, (target, name, shown) in enumerate(held):
        row, column = divmod(index, across)
        place = QRectF(box.left() + column * side, top + row * side, side, side)
        touch = Touch(name, subject=Held(target, (id(layer), player.seat, index)))
        layer.put(("held", player.seat, index), place, look(_paint_small, shown), touch)
