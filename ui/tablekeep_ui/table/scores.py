"""The score table: as it stands during a game, and revealed line by line at its end."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_row
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.models import ScoreModel
from tablekeep_ui.table.sprites import SOLID, Layer, Look, look
from tablekeep_ui.table.victory import paint_victory

_LABELS, _COLUMN = 190, 150
_ROW, _LEAST_ROW = 30, 18


class Contender(NamedTuple):
    name: str
    role: str
    badge: Look


class _Strips(NamedTuple):
    """The heights of all but the lines of points."""

    title: int
    head: int
    total: int
    foot: int


_ROOMY, _TIGHT = _Strips(58, 78, 50, 58), _Strips(40, 36, 40, 44)


def _cells(box: QRectF, count: int, labels: float) -> list[QRectF]:
    return ink.columns(box.adjusted(labels, 0, 0, 0), count, 0)


def _paint_heads(painter: QPainter, box: QRectF, seats: Sequence[Contender], labels: float) -> None:
    """In a low strip, the badge stands beside the name."""
    for cell, seat in zip(_cells(box, len(seats), labels), seats, strict=True):
        words = [ink.text(seat.name, 14, bold=True), ink.text(seat.role, 11, theme.DIM)]
        if box.height() < _ROOMY.head:
            seat.badge(painter, QRectF(cell.left() + 2, cell.center().y() - 13, 26, 26))
            for row, line in enumerate(words):
                ink.draw(painter, QRectF(cell.left() + 32, row * 17, cell.width() - 36, 18), line)
            continue
        side = box.height() - 40
        seat.badge(painter, QRectF(cell.center().x() - side / 2, 0, side, side))
        ink.draw_stack(painter, cell.adjusted(6, side, -6, 0), words, 0)


def _paint_line(
    painter: QPainter, box: QRectF, line: ScoreLine, shown: bool, shaded: bool, labels: float
) -> None:
    if shaded:
        ink.plate(painter, box, theme.STRIPE, 5)
    colour = theme.TEXT if line.final and shown else theme.DIM
    ink.draw(painter, QRectF(10, 0, labels - 14, box.height()), ink.text(line.label, 13, colour))
    for seat, cell in enumerate(_cells(box, len(line.points), labels)):
        points, middle = line.points[seat], cell.width() / 2 + min(10, cell.width() - 140)
        best = line.final and points == max(line.points) > 0
        figure = ink.text(points or "–", 14, theme.ACCENT if best else theme.TEXT, line.final)
        if not shown:
            figure = ink.text("·", 14, theme.DIM)
        ink.draw(painter, cell.adjusted(0, 0, middle - cell.width(), 0), figure, ink.RIGHT)
        if line.notes and shown:
            note = ink.text(line.notes[seat], 10, theme.DIM)
            ink.draw(painter, cell.adjusted(middle + 6, 0, 0, 0), note)


def _paint_totals(
    painter: QPainter, box: QRectF, totals: Sequence[int], winners: Sequence[int], labels: float
) -> None:
    ink.plate(painter, box, theme.WELL)
    ink.draw(painter, box.adjusted(10, 0, 0, 0), ink.text(_("Total"), 15, bold=True))
    for seat, cell in enumerate(_cells(box, len(totals), labels)):
        figure = ink.text(totals[seat], 24, theme.ACCENT, True)
        if seat in winners:
            ink.plate(painter, ink.inset(cell, 4, 3), theme.ACCENT)
            trophy = ink.icon("ui/trophy", 22, theme.ON_ACCENT)
            figure = ink.join([trophy, ink.text(totals[seat], 24, theme.ON_ACCENT, True)])
        ink.draw(painter, cell, figure, ink.CENTRE)


def put_scores(
    layer: Layer,
    bounds: QRectF,
    heading: str,
    model: ScoreModel,
    seats: Sequence[Contender],
    revealed: int,
    winners: Sequence[int],
    buttons: Sequence[Button],
) -> None:
    """`revealed` counts the lines whose points may be seen."""
    rows, wanted = model.rowCount(), theme.appearance().text_scale
    layer = Magnified(layer, min(wanted, (bounds.height() - 6) / (sum(_TIGHT) + _LEAST_ROW * rows)))
    bounds = layer.small(bounds)
    strips = _ROOMY if sum(_ROOMY) + 20 + (_LEAST_ROW + 2) * rows <= bounds.height() else _TIGHT
    fixed, margin = sum(strips), 20 if strips is _ROOMY else 4
    tall = min(_ROW, (bounds.height() - margin - fixed) * 2 // max(1, rows) / 2)
    # A short table leaves room for larger badges.
    grown = int(max(0, min(_COLUMN - 48, bounds.height() - 40 - fixed - tall * rows)))
    longest = max((ink.width(ink.text(line.label)) for line in model.lines), default=0)
    labels = min(max(_LABELS, longest + 18), bounds.width() * 0.24)
    wide = min(labels + _COLUMN * max(3, len(seats)) + 40, bounds.width() - 8)
    panel = ink.around(bounds.center(), wide, fixed + grown + tall * rows).toRect().toRectF()
    layer.put("scores", panel, look(ink.plate, theme.PANEL, 14, theme.GILT), SOLID, cached=False)
    y, side = panel.top(), 20 if strips is _ROOMY else 10

    def strip(height: float) -> QRectF:
        nonlocal y
        y += height
        return QRectF(panel.left() + side, y - height, wide - 2 * side, height)

    title = look(ink.draw, ink.title(heading, 28), ink.CENTRE)
    title = look(paint_victory, heading, 28) if winners else title
    layer.put("heading", strip(strips.title), title, SOLID._replace(name=heading))
    layer.put("heads", strip(strips.head + grown), look(_paint_heads, seats, labels))
    for row, line in enumerate(model.lines):
        shown = look(_paint_line, line, row < revealed, row % 2 == 0, labels)
        layer.put(("line", row), strip(tall), shown)
    totals = look(_paint_totals, model.totals(revealed), winners, labels)
    layer.put("totals", strip(strips.total).adjusted(0, 6, 0, 0), totals)
    put_row(
        layer, ink.inset(strip(strips.foot), 0, 11 if strips is _ROOMY else 6), buttons, ink.CENTRE
    )
