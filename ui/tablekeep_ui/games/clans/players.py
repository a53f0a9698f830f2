"""The players' panels, and the card that shows a clan while its owner holds a button."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.clans import words
from tablekeep.games.clans.terms import Clan
from tablekeep_ui import theme
from tablekeep_ui.games.clans import symbols
from tablekeep_ui.games.clans.table import Table
from tablekeep_ui.sitters import sitter_name
from tablekeep_ui.table import ink
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.sprites import Layer, Look, Touch, look

HEIGHT, SPACE = 76, 6

Peek = Callable[[int, bool], None]  # a seat, and whether its button is down


def chips_look(count: int) -> Look:
    line = ink.join([symbols.icon("chip", 22), ink.text(count, 17, theme.ACCENT, True)], 4)
    return look(ink.draw, line)


def _paint_panel(
    painter: QPainter, box: QRectF, seat: int, name: str, clan: Clan | None, on_turn: bool
) -> None:
    ink.plate(painter, box, theme.PANEL, 10, theme.ACCENT if on_turn else "", 2)
    symbols.paint_card(painter, QRectF(7, 7, 44, box.height() - 14), clan)
    symbols.paint_totem(painter, QRectF(58, 9, 22, 22), seat)
    ink.draw(painter, QRectF(86, 9, box.width() - 93, 22), ink.text(name, 14, bold=True))


def _paint_hold(painter: QPainter, box: QRectF) -> None:
    ink.plate(painter, box, theme.RAISED)
    line = ink.join([symbols.icon("eye", 19), ink.text(_("Hold to see"), 12, bold=True)], 5)
    ink.draw(painter, ink.inset(box, 5, 0), line, ink.CENTRE)


def _paint_total(painter: QPainter, box: QRectF, clan: Clan, points: int, chips: int) -> None:
    """It goes on from the chips, which stand to its left."""
    ink.draw(painter, QRectF(0, 0, 12, box.height()), ink.text("+", 15, theme.DIM))
    symbols.paint_hut(painter, QRectF(13, 2, 25, 25), clan)
    line = ink.join([ink.text(points, 17, bold=True), ink.text("=", 15, theme.DIM)], 5)
    ink.draw(painter, QRectF(41, 0, 42, box.height()), line)
    total = ink.text(chips + points, 24, theme.ACCENT, True)
    ink.draw(painter, box.adjusted(83, 0, 0, 0), total, ink.RIGHT)


def _panel(column: QRectF, seat: int) -> QRectF:
    return QRectF(column.left(), column.top() + seat * (HEIGHT + SPACE), column.width(), HEIGHT)


def put_players(
    layer: Layer, box: QRectF, table: Table, on_turn: int | None, face_up: bool, peek: Peek | None
) -> None:
    """Without `peek`, nobody may look at a card."""
    view = table.view
    for seat, player in enumerate(table.seats):
        panel = _panel(box, seat)
        clan = view.clans[seat] if face_up else None
        name = _("{name}, {chips}").format(name=player.name, chips=words.chips(view.chips[seat]))
        shown = look(_paint_panel, seat, player.name, clan, seat == on_turn)
        layer.put(("player", seat), panel, shown, Touch(name, glow=None))
        row = panel.adjusted(58, 38, -7, -7)
        layer.put(
            ("chips", seat),
            QRectF(row.left(), row.top(), 50, row.height()),
            chips_look(view.chips[seat]),
        )
        rest = row.adjusted(52, 0, 0, 0)
        if clan is not None:
            shown = look(_paint_total, clan, view.points[clan], view.chips[seat])
            layer.put(("total", seat), rest.adjusted(-6, 0, -2, 0), shown)
        elif player.bot is not None:
            line = ink.join(
                [
                    ink.icon("ui/bot", 16, theme.DIM),
                    ink.text(sitter_name(player.bot), 12, theme.DIM),
                ],
                5,
            )
            layer.put(("bot", seat), rest.adjusted(0, 0, -4, 0), look(ink.draw, line, ink.RIGHT))
        elif peek is not None:
            name = _("Hold to see the clan of {name}").format(name=player.name)
            layer.put(
                ("hold", seat), rest, look(_paint_hold), Touch(name, hold=partial(peek, seat))
            )


def _paint_secret(
    painter: QPainter, box: QRectF, clan: Clan | None, lines: Sequence[ink.Line]
) -> None:
    ink.plate(painter, box, theme.CARD, 12, theme.ACCENT, 1.5)
    symbols.paint_card(painter, QRectF(12, 12, 98, 140), clan)
    ink.draw_stack(painter, box.adjusted(118, 12, -10, -12), lines)


def put_secret(layer: Layer, column: QRectF, table: Table, seat: int, clan: Clan | None) -> None:
    """Beside the owner's panel, clear of the finger on its button. Face down without a clan."""
    layer = Magnified(layer)
    beside = layer.small(_panel(column, seat))
    box = QRectF(beside.right() + 14, beside.top(), 300, 164)
    lines = [ink.text(table.seats[seat].name, 14, bold=True)]
    if clan is None:
        lines += [
            ink.text(_("Keep holding."), 13, theme.DIM),
            ink.text(_("Others, look away!"), 13, theme.ACCENT, True),
        ]
    else:
        points = words.points(table.view.points[clan])
        lines += [ink.title(words.clan(clan), 22), ink.text(points, 14, theme.DIM)]
    layer.put("secret", box, look(_paint_secret, clan, lines))
