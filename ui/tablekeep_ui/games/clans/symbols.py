"""The table's picture language. A clan has a colour and a shape; a seat has a totem and neither."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from tablekeep.games.clans.terms import LARGE_GROUP, Clan
from tablekeep_ui import art, theme
from tablekeep_ui.table import ink

INK = "#1d1a16"
CREAM = "#fff7e0"
NIGHT = "#f012151b"  # behind words that lie over the board

COLOURS = ("#d8402f", "#3a76e0", "#3cba62", "#f5d03b", "#33303b")  # by clan

_STONE = "#d8cbb0"
_CARD_SHAPE = 0.7  # width over height


def icon(name: str, size: int = 16) -> ink.Line:
    return ink.icon(f"clans/icon/{name}", size)


def paint_picture(painter: QPainter, box: QRectF, name: str) -> None:
    art.draw(painter, f"clans/{name}", box)


def _shape(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    return path


def _disc(radius: float, x: float = 0, y: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _rays(count: int, inner: float) -> QPainterPath:
    turns = [(math.pi * n / count, inner if n % 2 else 1) for n in range(2 * count)]
    return _shape(*((math.sin(a) * radius, -math.cos(a) * radius) for a, radius in turns))


def _oblong(across: float, down: float) -> QPainterPath:
    return _shape((-across, -down), (across, -down), (across, down), (-across, down))


@cache
def _clan_marks() -> tuple[QPainterPath, ...]:
    return (
        _shape((0, -1.05), (1.1, 0.85), (-1.1, 0.85)),
        _oblong(0.85, 0.85),
        _shape((0, -1.2), (0.8, 0), (0, 1.2), (-0.8, 0)),
        _disc(1).subtracted(_disc(0.48)),
        _oblong(1.05, 0.36).united(_oblong(0.36, 1.05)),
    )


@cache
def _totems() -> tuple[QPainterPath, ...]:
    sun = _rays(10, 0.62).subtracted(_disc(0.46)).united(_disc(0.32))
    moon = _disc(0.9).subtracted(_disc(0.75, 0.45, -0.25))
    bolt = _shape((0.4, -1), (-0.65, 0.18), (-0.08, 0.18), (-0.4, 1), (0.65, -0.22), (0.08, -0.22))
    paw = _disc(0.47, 0, 0.4)
    for x, y in ((-0.72, -0.12), (-0.28, -0.6), (0.28, -0.6), (0.72, -0.12)):
        paw.addPath(_disc(0.24, x, y))
    return sun, moon, bolt, paw


def _stamp(painter: QPainter, mark: QPainterPath, at: QPointF, radius: float, colour: str) -> None:
    painter.save()
    painter.translate(at)
    painter.scale(radius, radius)
    painter.fillPath(mark, theme.colour(colour))
    painter.restore()


def paint_hut(painter: QPainter, box: QRectF, clan: Clan) -> None:
    side = min(box.width(), box.height())
    art.draw(painter, "clans/hut", ink.around(box.center(), side), COLOURS[clan])
    patch = box.center() + QPointF(0, side * 0.15)
    colour = INK if clan in (Clan.YELLOW, Clan.GREEN) else CREAM
    _stamp(painter, _clan_marks()[clan], patch, side * 0.18, colour)


@theme.on_dark()
def paint_lost_hut(painter: QPainter, box: QRectF, clan: Clan) -> None:
    painter.save()
    painter.setOpacity(0.55)
    paint_hut(painter, box, clan)
    painter.setOpacity(1)
    cross = ink.inset(box, box.width() * 0.14)
    for colour, weight in ((INK, 4.0), (theme.WARNING, 2.0)):
        painter.setPen(QPen(theme.colour(colour), weight, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(cross.bottomLeft(), cross.topRight())
    painter.restore()


def paint_totem(painter: QPainter, box: QRectF, seat: int) -> None:
    side = min(box.width(), box.height())
    ink.plate(painter, ink.around(box.center(), side), _STONE, side * 0.28, "#6f6248", side / 18)
    _stamp(painter, _totems()[seat], box.center(), side * 0.36, "#43331d")


def paint_card(painter: QPainter, box: QRectF, clan: Clan | None) -> None:
    """Face down, without a clan."""
    art.draw(painter, f"clans/clan/{'back' if clan is None else clan.id}", box)
    if clan is not None:
        tall = min(box.height(), box.width() / _CARD_SHAPE)
        paint_hut(painter, ink.around(box.center() + QPointF(0, tall * 0.33), tall * 0.23), clan)


@theme.on_dark()
def paint_pill(painter: QPainter, box: QRectF, line: ink.Line, edge: str = theme.ACCENT) -> None:
    ink.plate(painter, box, NIGHT, box.height() / 2, edge, 1.5)
    ink.draw(painter, ink.inset(box, 3, 0), line, ink.CENTRE)


def paint_count(painter: QPainter, box: QRectF, huts: int, settled: bool = False) -> None:
    """A group that is too large to move freely is marked, until it is a village."""
    colour = theme.WARNING if huts >= LARGE_GROUP and not settled else theme.TEXT
    line = ink.text(huts, 14, colour, True)
    paint_pill(painter, ink.around(box.center(), max(23, ink.width(line) + 9), 23), line, colour)


def pill_box(centre: QPointF, line: ink.Line) -> QRectF:
    tall = ink.height(line) + 4
    return ink.around(centre, max(tall, ink.width(line) + tall * 0.6), tall)
