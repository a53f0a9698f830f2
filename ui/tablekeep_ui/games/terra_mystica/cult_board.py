"""The four cult tracks."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter

from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import CultBoard
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.state import NOBODY
from tablekeep.games.terra_mystica.terms import CULTS, Cult
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.symbols import Owner
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Touch, look

_TINTS = {Cult.FIRE: "#c8452f", Cult.WATER: "#3273c4", Cult.EARTH: "#8c6437", Cult.AIR: "#8fa6b5"}
_HEAD, _FOOT, _GUTTER = 26, 40, 30


def _level_box(track: QRectF, level: int, top: int) -> QRectF:
    tall = (track.height() - _HEAD - _FOOT) / (top + 1)
    return QRectF(track.left(), track.top() + _HEAD + (top - level) * tall, track.width(), tall)


@ink.exactly()
def _paint_scale(painter: QPainter, box: QRectF, board: CultBoard) -> None:
    """The levels, and the power that reaching them gives."""
    for level in range(board.top + 1):
        row = _level_box(box, level, board.top)
        ink.draw(painter, row.adjusted(0, 0, -2, 0), ink.text(level, 10, theme.DIM), ink.RIGHT)
        if level in board.power:
            orb = QRectF(0, row.center().y() - 7, 14, 14)
            ink.plate(painter, orb, "#7a4fd0", 7)
            ink.draw(painter, orb, ink.text(board.power[level], 9, "#ffffff", True), ink.CENTRE)


def _paint_track(
    painter: QPainter,
    box: QRectF,
    cult: Cult,
    board: CultBoard,
    priests: tuple[Owner | None, ...],
    lit: bool,
) -> None:
    with theme.on_dark():
        _paint_spaces(painter, box, cult, board, priests)
    if lit:
        ink.plate(painter, box, "", 8, symbols.LIT, 2)


def _paint_spaces(
    painter: QPainter, box: QRectF, cult: Cult, board: CultBoard, priests: tuple[Owner | None, ...]
) -> None:
    glow = QLinearGradient(box.topLeft(), box.bottomLeft())
    glow.setColorAt(0, theme.colour(_TINTS[cult]))
    glow.setColorAt(0.85, theme.colour(_TINTS[cult]).darker(330))
    painter.setBrush(glow)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawRoundedRect(box, 8, 8)
    ink.draw(painter, QRectF(0, 2, box.width(), _HEAD - 2), symbols.cult_icon(cult, 21), ink.CENTRE)
    for level in range(board.top + 1):
        row = _level_box(box, level, board.top)
        line = "#90b48cff" if level in board.power else "#22ffffff"
        painter.fillRect(QRectF(4, row.bottom() - 0.5, box.width() - 8, 1), theme.colour(line))
    painter.setOpacity(0.55)
    ink.draw(painter, _level_box(box, board.top, board.top), symbols.icon("key", 14), ink.CENTRE)
    painter.setOpacity(1)
    for index, (steps, priest) in enumerate(zip(board.priest_spaces, priests, strict=True)):
        offset = QPointF(19 * (index % 2) - 9.5, 18 * (index // 2) + 11)
        space = ink.around(QPointF(box.center().x(), box.bottom() - _FOOT) + offset, 17)
        if priest is None:
            ink.plate(painter, space, "#70000000", 4)
            ink.draw(painter, space, ink.text(steps, 11, theme.TEXT, True), ink.CENTRE)
        else:
            ink.plate(painter, space, priest.colour, 4, symbols.CREAM)
            symbols.paint_shape(painter, space.center(), 4.8, priest)


@theme.on_dark()
def _paint_marker(painter: QPainter, box: QRectF, owner: Owner) -> None:
    symbols.paint_disc(painter, box, owner)


def marker_key(cult: Cult, seat: int) -> tuple[str, Cult, int]:
    return ("marker", cult, seat)


def put_cult_board(layer: Layer, box: QRectF, table: Table) -> None:
    view, board = table.view, table.view.rules.cults
    layer.put("cults", box, look(ink.plate, theme.PANEL, 10), cached=False)
    inner = ink.inset(box, 6)
    layer.put(
        "levels",
        QRectF(inner.topLeft(), inner.bottomLeft() + QPointF(_GUTTER, 0)),
        look(_paint_scale, board),
    )
    tracks = ink.columns(inner.adjusted(_GUTTER + 2, 0, 0, 0), len(CULTS), 3)
    for cult, track in zip(CULTS, tracks, strict=True):
        target = Target(Spot.CULT, cult)
        priests = tuple(None if s == NOBODY else table.owner(s) for s in view.priest_spaces[cult])
        shown = look(_paint_track, cult, board, priests, target in table.lit)
        layer.put(target, track, shown, Touch(words.cult(cult), subject=target))
    for cult, track in zip(CULTS, tracks, strict=True):
        for player in view.players:
            level = player.cults[cult]
            level_with = [other.seat for other in view.players if other.cults[cult] == level]
            centre = _level_box(track, level, board.top).center()
            centre += _among(level_with.index(player.seat), len(level_with), track.width())
            marker = ink.around(centre, 16 if len(level_with) < 4 else 13)
            layer.put(
                marker_key(cult, player.seat),
                marker,
                look(_paint_marker, table.owner(player.seat)),
            )


def _among(index: int, count: int, room: float) -> QPointF:
    """Markers on one level stand side by side, in a zigzag if there are many."""
    step = min(16.0, (room - 16) / max(1, count - 1))
    return QPointF((index - (count - 1) / 2) * step, 0 if count < 4 else 8 * (index % 2) - 4)
