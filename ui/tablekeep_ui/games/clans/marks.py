"""What is painted on a territory: huts, villages, lights and the trails of moves."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient, QTransform

from tablekeep.games.clans.terms import Huts, one_by_one
from tablekeep.games.clans.villages import Village
from tablekeep_ui import theme
from tablekeep_ui.games.clans import symbols
from tablekeep_ui.games.clans.plots import Plot
from tablekeep_ui.games.clans.scenery import pen
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Look, look

_SHADOW = "#c0140f08"


def group_box(plot: Plot, huts: Huts) -> QRectF:
    return ink.inset(plot.camp_box(sum(huts)), -6)


@theme.on_dark()
def paint_group(
    painter: QPainter, box: QRectF, plot: Plot, huts: Huts, lit: bool = False, settled: bool = False
) -> None:
    """A lit group stands on gold."""
    boxes = plot.hut_boxes(sum(huts))
    painter.save()
    painter.translate(-group_box(plot, huts).topLeft())
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, spread in (("#6b4a12", 1.5), (theme.ACCENT_HOVER, 0)) if lit else ():
        painter.setBrush(theme.colour(colour))
        for hut in boxes:
            size = hut.width()
            floor = hut.center() + QPointF(0, size * 0.34)
            painter.drawEllipse(floor, size * 0.6 + spread, size * 0.25 + spread)
    for hut, clan in zip(boxes, one_by_one(huts), strict=True):
        symbols.paint_hut(painter, hut, clan)
    if not (tally := plot.tally_box(len(boxes))).isEmpty():
        symbols.paint_count(painter, tally.translated(1, 2), len(boxes), settled)
    painter.restore()


def paint_village(painter: QPainter, box: QRectF, plot: Plot, village: Village) -> None:
    """A clearing inside a palisade or, where no hut is left, scorched earth."""
    plot.enter(painter)
    x, y = plot.centre.x(), plot.centre.y()
    clearing = QTransform().translate(x, y + 3).scale(0.86, 0.86).translate(-x, -y).map(plot.path)
    if any(village.huts):
        _paint_palisade(painter, clearing)
    else:
        scorch = QRadialGradient(plot.centre, max(plot.box.width(), plot.box.height()) / 2)
        scorch.setColorAt(0.3, QColor("#d0241b16"))
        scorch.setColorAt(1, QColor("#702a211c"))
        painter.fillPath(clearing.translated(0, -3), scorch)
        cause = "icon/destroyed" if village.destroyed else "icon/strife"
        symbols.paint_picture(painter, ink.around(plot.centre, 50), cause)
    painter.restore()


def _paint_palisade(painter: QPainter, fence: QPainterPath) -> None:
    painter.fillPath(fence, QColor("#70c9a56a"))
    count = round(fence.length() / 6.5)
    posts = sorted((fence.pointAtPercent(n / count) for n in range(count)), key=QPointF.y)
    bark, wood = pen("#3b2714", 6), pen("#c99355", 3.6)
    for foot in posts:
        for each in (bark, wood):
            painter.setPen(each)
            painter.drawLine(foot, foot - QPointF(0, 6))


@theme.on_dark()
def paint_light(painter: QPainter, box: QRectF, plot: Plot, colour: str) -> None:
    """Only the rim glows, since a wash would make one terrain look like another."""
    plot.enter(painter)
    painter.strokePath(plot.path, pen(_SHADOW, 8.5))
    painter.strokePath(plot.path, pen(colour, 5.5))
    painter.restore()


def trail(source: Plot, target: Plot, colour: str, weight: float) -> tuple[QRectF, Look]:
    """An arrow from the middle of one territory, over the border and into the next."""
    crossing = source.crossing(target.number)
    path = QPainterPath(source.centre)
    path.quadTo(crossing, _towards(crossing, target))
    return _arrow(path, colour, weight)


def pointer(source: Plot, target: Plot) -> tuple[QRectF, Look]:
    """A short arrow over the border alone, which leaves the huts on both sides in sight."""
    crossing = source.crossing(target.number)
    path = QPainterPath(_towards(crossing, source))
    path.quadTo(crossing, _towards(crossing, target, 9))
    return _arrow(path, "#ffffff", 8)


def _towards(start: QPointF, plot: Plot, distance: float = 17) -> QPointF:
    way = QLineF(start, plot.centre)
    return way.pointAt(min(0.4, distance / way.length()))


def _arrow(path: QPainterPath, colour: str, weight: float) -> tuple[QRectF, Look]:
    box = ink.inset(path.boundingRect(), -18)
    return box, look(_paint_arrow, path.translated(-box.topLeft()), colour, weight)


@theme.on_dark()
def _paint_arrow(
    painter: QPainter, box: QRectF, path: QPainterPath, colour: str, weight: float
) -> None:
    tip, angle = path.currentPosition(), -math.radians(path.angleAtPercent(0.85))
    turns = (angle, angle + 2.2, angle - 2.2)
    head = QPolygonF([tip + QPointF(math.cos(a), math.sin(a)) * (weight + 4) for a in turns])
    for shade, extra in ((symbols.INK, 3), (colour, 0)):
        painter.strokePath(path, pen(shade, weight + extra))
        painter.setPen(pen(shade, 1 + extra))
        painter.setBrush(theme.colour(shade))
        painter.drawPolygon(head)
