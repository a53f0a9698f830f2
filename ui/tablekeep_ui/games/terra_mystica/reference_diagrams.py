"""The rules reference's diagrams: the wheel, the upgrades, the bowls and a cult track."""

import math
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import CultBoard, Piece, ScoringTile
from tablekeep.games.terra_mystica.terms import WHEEL, Cult, Resource, Structure
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import land, symbols
from tablekeep_ui.games.terra_mystica.reference_maps import paint_tag
from tablekeep_ui.reference.drawings import Drawing, paint_arrow
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look

# Each structure's column and row in the tree of upgrades.
_TREE = dict(zip(Structure, ((0, 0.5), (1, 0.5), (2, 1), (2, 0), (3, 1)), strict=True))


def _caption(painter: QPainter, centre: QPointF, text: str, wide: float = 130) -> None:
    ink.draw(painter, ink.around(centre, wide, 20), ink.text(text, 14, theme.SOFT), ink.CENTRE)


def paint_scoring_tile(painter: QPainter, box: QRectF, tile: ScoringTile) -> None:
    """Larger than on the table, and without a round's number."""
    ink.plate(painter, box, theme.PROMPT, 8, theme.GILT, 1.5)
    painter.fillRect(ink.around(box.center(), box.width() - 16, 1), theme.colour(theme.GILT))
    bonus, arrow = tile.bonus, ink.text("→", 12, theme.DIM)
    counted = symbols.cult_icon(bonus.cult, 18) if bonus.cult else symbols.icon("priest", 18)
    spades = land.spades_line(bonus.spades)
    deeds = ink.join([symbols.thing(deed, 19) for deed in tile.deeds], 0)
    halves = (
        [deeds, arrow, symbols.amount(Resource.VP, tile.vp)],
        [symbols.counted(counted, bonus.every), arrow, spades or symbols.goods(bonus.goods)],
    )
    for index, parts in enumerate(halves):
        half = QRectF(5, 2 + index * (box.height() / 2 - 2), box.width() - 10, box.height() / 2)
        ink.draw(painter, half, ink.join(parts, 4), ink.CENTRE)


def _paint_wheel(painter: QPainter, box: QRectF, spades: tuple[int, ...]) -> None:
    """The home terrain, which takes no spade, is at the top."""
    centre, radius = box.center() + QPointF(0, 16), 98
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.colour(theme.GILT), 7))
    painter.drawEllipse(centre, radius, radius)
    ink.draw(painter, ink.around(centre, 60), symbols.icon("spade", 52), ink.CENTRE)
    for index, (terrain, count) in enumerate(zip(WHEEL, spades, strict=True)):
        turn = 2 * math.pi * (index - spades.index(0)) / len(WHEEL)
        out = QPointF(math.sin(turn), -math.cos(turn))
        spot = centre + out * radius
        place = ink.around(spot, 36 * math.sqrt(3), 72)
        land.paint_hex(painter, place, terrain, "")
        name = words.capital(words.terrain(terrain))
        if count:
            paint_tag(painter, spot, land.spades_line(count))
            side = ink.text(name, 14, theme.SOFT)
            beside = ink.around(spot + QPointF(math.copysign(84, out.x()), 0), 90, 20)
            ink.draw(painter, beside, side, ink.LEFT if out.x() > 0 else ink.RIGHT)
        else:
            land.paint_ring(painter, place, symbols.CREAM, 3)
            _caption(painter, spot - QPointF(0, 48), name)


def _paint_upgrades(painter: QPainter, box: QRectF, pieces: dict[Structure, Piece]) -> None:
    spots = {kind: QPointF(70 + x * 165, 34 + y * 108) for kind, (x, y) in _TREE.items()}
    for kind, piece in pieces.items():
        spot = spots[kind]
        if piece.replaces:
            start = spots[piece.replaces]
            paint_arrow(painter, start + (spot - start) * 0.36, start + (spot - start) * 0.74)
        ink.draw(painter, ink.around(spot, 70), symbols.thing(kind, 62), ink.CENTRE)
        paint_tag(painter, spot + QPointF(34, 18), symbols.amount(Resource.POWER, piece.power))
        _caption(painter, spot + QPointF(0, 46), words.capital(words.thing(kind)))


def _paint_bowls(painter: QPainter, box: QRectF, tokens: tuple[int, int, int]) -> None:
    centres = [QPointF(70 + index * 210, 62) for index in range(len(tokens))]
    for index, (centre, count) in enumerate(zip(centres, tokens, strict=True)):
        ink.plate(painter, ink.around(centre, 120), theme.RAISED, 60, symbols.POWER, 3)
        numeral = ink.title("I" * (index + 1), 28)
        ink.draw(painter, ink.around(centre, 50), numeral, ink.CENTRE)
        for token in range(count):
            turn = 2 * math.pi * token / count
            spot = centre + QPointF(math.sin(turn), -math.cos(turn)) * 40
            ink.draw(painter, ink.around(spot, 24), symbols.icon("power", 22), ink.CENTRE)
        if index:
            paint_arrow(painter, centre - QPointF(142, 0), centre - QPointF(68, 0))
            _caption(painter, centre - QPointF(105, 18), _("gain"), 80)
    first, last = centres[0] + QPointF(0, 96), centres[-1] + QPointF(0, 96)
    painter.setPen(QPen(theme.colour(theme.ACCENT), 3, c=Qt.PenCapStyle.RoundCap))
    painter.drawPolyline([last - QPointF(0, 28), last, first])
    paint_arrow(painter, first, first - QPointF(0, 30), theme.ACCENT)
    _caption(painter, (first + last) / 2 + QPointF(0, 16), _("spend"))


def _paint_track(painter: QPainter, box: QRectF, track: tuple[Cult, CultBoard]) -> None:
    cult, board = track
    ink.draw(painter, QRectF(0, 30, 52, 48), symbols.cult_icon(cult, 46))
    levels = ink.columns(QRectF(58, 30, box.width() - 58, 48), board.top + 1, 4)
    for level, place in enumerate(levels):
        is_marked = level in board.power
        ink.plate(painter, place, theme.RAISED, 8, symbols.POWER if is_marked else "", 2)
        figure = ink.text(level, 17, bold=True)
        key = symbols.icon("key", 18) if level == board.top else ()
        ink.draw(painter, place, figure + key, ink.CENTRE)
        if is_marked:
            gain = symbols.amount(Resource.POWER, f"+{board.power[level]}")
            paint_tag(painter, QPointF(place.center().x(), 13), gain)
    spaces = [symbols.counted(symbols.icon("priest", 24), n, 15) for n in board.priest_spaces]
    order = ink.join([ink.text(_("Priest spaces"), 14, theme.SOFT), *spaces], 16)
    paint_tag(painter, QPointF(box.center().x(), 108), order)


DIAGRAMS: dict[str, Callable[[Any], Drawing]] = {
    "wheel": lambda spades: Drawing(460, 284, look(_paint_wheel, spades)),
    "upgrades": lambda pieces: Drawing(635, 202, look(_paint_upgrades, pieces)),
    "bowls": lambda tokens: Drawing(560, 186, look(_paint_bowls, tokens)),
    "track": lambda track: Drawing(660, 126, look(_paint_track, track)),
}
