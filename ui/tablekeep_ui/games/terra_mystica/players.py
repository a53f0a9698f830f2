"""The players' panels."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.rules import holdings
from tablekeep.games.terra_mystica.state import Player
from tablekeep.games.terra_mystica.terms import WHEEL, Goods, Resource
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.supply import put_held_tiles
from tablekeep_ui.games.terra_mystica.symbols import Owner
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Look, Touch, look

_BOWLS = ("#3a3057", "#57429a", "#7a4be0")
# Panels this tall also show the income, count the player's tiles, and lay those tiles out.
_USUAL, _ROOMY, _GRAND = 88, 114, 158
_LOWEST, _SLIM, _SPACE = 70, 22, 5  # the heights of a panel, of a line, and between two
_BAND = 44  # the height of the heading
_NARROWEST_ROLE = 0.85  # its type is small already


class _Purse(NamedTuple):
    held: Goods
    bowls: tuple[int, int, int]
    income: Goods | None  # None once no more is to come
    tiles: ink.Line


def _paint_panel(painter: QPainter, box: QRectF, owner: Owner | None, deciding: bool) -> None:
    ink.plate(painter, box, theme.PANEL, 10)
    if owner is not None:
        painter.save()
        painter.setClipRect(QRectF(0, 0, box.width(), _BAND))
        symbols.paint_wash(painter, box, owner, 10)
        painter.restore()
    if deciding:
        ink.plate(painter, box, "", 10, theme.ACCENT, 2)


def _paint_head(
    painter: QPainter,
    box: QRectF,
    name: ink.Line,
    role: ink.Line,
    faction: Faction | None,
    owner: Owner,
) -> None:
    emblem = QRectF(0, 0, 36, 36)
    if faction:
        symbols.paint_emblem(painter, emblem, faction, owner)
    else:
        symbols.paint_disc(painter, ink.inset(emblem, 3), owner)
    ink.draw(painter, QRectF(42, 0, box.width() - 42, 19), name)
    below = QRectF(42, 19, box.width() - 42, 17)
    ink.draw(painter, below, ink.cut_short(role, below.width() / _NARROWEST_ROLE))


def _paint_status(painter: QPainter, box: QRectF, status: ink.Line) -> None:
    ink.plate(painter, box, theme.RAISED_HOVER, box.height() / 2)
    ink.draw(painter, box, status, ink.CENTRE)


def _paint_purse(painter: QPainter, box: QRectF, purse: _Purse) -> None:
    below = [purse.tiles]
    if purse.income is not None:
        income = symbols.amounts(purse.income, 12, theme.SOFT)
        below.insert(0, ink.join([ink.text(_("Income"), 11, theme.DIM), *income]))
    below = [line for line in below if line]
    tall = box.height() / (1 + len(below))
    row = QRectF(0, 0, box.width(), tall)
    for index, resource in enumerate((Resource.WORKERS, Resource.COINS, Resource.PRIESTS)):
        line = symbols.amount(resource, purse.held.amount(resource), 14)
        ink.draw(painter, QRectF(41 * index, 0, 40, tall), line)
    for index, tokens in enumerate(purse.bowls):
        bowl = QRectF(box.width() - 33 * (3 - index) + 8, row.center().y() - 11, 25, 22)
        ink.plate(painter, bowl, _BOWLS[index], 11)
        ink.draw(painter, bowl, ink.text(tokens, 13, "#ffffff", True), ink.CENTRE)
        if index:
            between = QRectF(bowl.left() - 9, bowl.top(), 10, bowl.height())
            ink.draw(painter, between, ink.icon("ui/next", 10, symbols.POWER))
    for index, line in enumerate(below, 1):
        ink.draw(painter, row.translated(0, index * tall), line)


def score_look(vp: int) -> Look:
    return look(ink.draw, ink.text(vp, 23, theme.ACCENT, True), ink.RIGHT)


def _status(table: Table, player: Player) -> str:
    view, seat = table.view, player.seat
    if player.dropped:
        return _("left")
    if view.over or not player.passed or view.agenda:
        return ""
    first = view.passed[0] == seat and view.round < view.rules.rounds
    return _("passed first") if first else _("passed")


def _tiles(table: Table, player: Player) -> ink.Line:
    view = table.view
    card = _(view.box.cards[player.card].name) if player.card else ""
    counts = (
        ("favor", len(player.favors)),
        ("town", sum(t.seat == player.seat for t in view.towns)),
    )
    held = [symbols.counted(symbols.icon(name, 15), n, 11, theme.DIM) for name, n in counts if n]
    named = symbols.icon("card", 15) + ink.gap(3) + ink.text(card, 11, theme.DIM) if card else ()
    return ink.join([named, *held]) or ink.gap(1)


def _homeland(table: Table, player: Player) -> ink.Line:
    """What the faction's name does not tell: the terrain that it counts from, or how many."""
    if player.faction.home in WHEEL or player.start_terrain not in WHEEL:
        return ()
    if player.locked and table.view.round:
        return symbols.counted(symbols.icon("lock", 12), len(player.locked), 11, theme.SOFT)
    if table.view.round and (player.abilities.unlocking or not player.abilities.keeps_spades):
        return ()
    return symbols.terrain(player.home if player.home in WHEEL else player.start_terrain, 16)


def _role(table: Table, seat: int) -> ink.Line:
    player = table.player(seat)
    if player is not None:
        role = ink.text(_(player.faction.name), 11, theme.SOFT)
        return ink.join([role, _homeland(table, player)], 4)
    for lot in table.view.lots:
        if lot.holder == seat:
            faction = _(table.view.box.factions[lot.faction].name)
            return ink.text(
                _("{faction} at {vp} VP").format(faction=faction, vp=lot.vp), 11, theme.DIM
            )
    return ink.text(_("no faction yet"), 11, theme.DIM)


def put_players(layer: Layer, box: QRectF, table: Table, show: Callable[[int], None]) -> None:
    """Where there is no room for a panel each, all but the player in focus get a line."""
    order = table.view.order
    tall = slim = int((box.height() + _SPACE) / len(order)) - _SPACE
    if tall < _LOWEST:
        tall, slim = int(box.height()) - (len(order) - 1) * (_SLIM + _SPACE), _SLIM
    top = box.top()
    for seat in order:
        panel = QRectF(box.left(), top, box.width(), tall if seat == table.focus else slim)
        top = panel.bottom() + _SPACE
        player, owner = table.player(seat), table.owner(seat)
        touch = Touch(table.seats[seat].name, partial(show, seat), Target(Spot.PURSE, number=seat))
        frame = look(_paint_panel, owner if player else None, seat == table.decider)
        layer.put(("player", seat), panel, frame, touch if player else None)
        if panel.height() == _SLIM:
            _put_line(layer, panel, table, seat)
        else:
            _put_panel(layer, panel, table, seat)


def least_height(seats: int) -> int:
    return _LOWEST + (seats - 1) * (_SLIM + _SPACE)


def _paint_line(
    painter: QPainter, box: QRectF, owner: Owner, name: ink.Line, rest: ink.Line
) -> None:
    symbols.paint_disc(painter, QRectF(0, box.center().y() - 8, 16, 16), owner)
    room = box.adjusted(22, 0, -ink.width(rest) - 6, 0)
    ink.draw(painter, room, ink.cut_short(name, room.width() / _NARROWEST_ROLE))
    ink.draw(painter, box, rest, ink.RIGHT)


def _put_line(layer: Layer, panel: QRectF, table: Table, seat: int) -> None:
    player, rest = table.player(seat), []
    if player is not None:
        rest = [
            ink.text(_status(table, player), 11, theme.SOFT),
            ink.text(player.vp, 14, theme.ACCENT, True),
        ]
    name = ink.text(table.seats[seat].name, 12, bold=True)
    shown = look(_paint_line, table.owner(seat), name, ink.join(rest))
    layer.put(("head", seat), ink.inset(panel, 8, 0), shown)


def _put_panel(layer: Layer, panel: QRectF, table: Table, seat: int) -> None:
    view, player, who, tall = table.view, table.player(seat), table.seats[seat], panel.height()
    bot = ink.icon("ui/bot", 13, theme.SOFT) if who.bot else ()
    name = ink.join([ink.text(who.name, 14, bold=True), bot], 4)
    bid_for = (view.box.factions[lot.faction] for lot in view.lots if lot.holder == seat)
    faction = player.faction if player else next(bid_for, None)
    head = QRectF(panel.left() + 8, panel.top() + 5, panel.width() - 60, 36)
    if player is None:  # there is nothing else on the panel yet
        head = ink.around(panel.center(), panel.width() - 28, 36)
    layer.put(
        ("head", seat),
        head,
        look(_paint_head, name, _role(table, seat), faction, table.owner(seat)),
    )
    if player is None:
        return
    layer.put(("score", seat), QRectF(head.right(), head.top() + 3, 43, 34), score_look(player.vp))
    if status := _status(table, player):  # on the panel's edge, where it crowds no name
        line = ink.text(status, 11, bold=True)
        wide = ink.width(line) + 14
        tag = QRectF(panel.right() - 8 - wide, panel.top() - 5, wide, 14)
        layer.put(("status", seat), tag, look(_paint_status, line))
    last_round = view.round == view.rules.rounds
    rack = min(tall - 102, round(tall * 0.46)) if tall >= _GRAND else 0
    purse = _Purse(
        Goods(player.workers, player.coins, player.priests),
        (player.bowl1, player.bowl2, player.bowl3),
        holdings.income(player) if tall >= _USUAL and not last_round else None,
        _tiles(table, player) if (tall >= _ROOMY or last_round) and not rack else (),
    )
    if rack:
        tray = panel.adjusted(6, tall - rack - 5, -6, -6)
        layer.put(("tray", seat), tray, look(ink.plate, theme.WELL, 7), cached=False)
        put_held_tiles(layer, tray, table, player)
    layer.put(
        ("purse", seat), panel.adjusted(10, _BAND + 2, -8, -3 - rack), look(_paint_purse, purse)
    )
