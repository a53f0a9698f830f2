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
from tablekeep_ui.table.models import ScoreModel
from tablekeep_ui.table.sprites import SOLID, Layer, Look, look

_LABELS = 190
_COLUMN = 150
_HEAD, _TITLE, _TOTAL, _FOOT = 78, 58, 50, 58


class Contender(NamedTuple):
    name: str
    role: str
    badge: Look


def _cells(box: QRectF, count: int) -> list[QRectF]:
    return ink.columns(box.adjusted(_LABELS, 0, 0, 0), count, 0)


def _paint_heads(painter: QPainter, box: QRectF, seats: Sequence[Contender]) -> None:
    for cell, seat in zip(_cells(box, len(seats)), seats, strict=True):
        side = box.height() - 40
        seat.badge(painter, QRectF(cell.center().x() - side / 2, 0, side, side))
        words = [ink.text(seat.name, 14, bold=True), ink.text(seat.role, 11, theme.DIM)]
        ink.draw_stack(painter, cell.adjusted(4, side, -4, 0), words, 0)


def _paint_line(painter: QPainter, box: QRectF, line: ScoreLine, shown: bool, shaded: bool) -> None:
    if shaded:
        ink.plate(painter, box, "#0cffffff", 5)
    colour = theme.TEXT if line.final and shown else theme.DIM
    ink.draw(painter, QRectF(10, 0, _LABELS - 14, box.height()), ink.text(line.label, 13, colour))
    for seat, cell in enumerate(_cells(box, len(line.points))):
        points = line.points[seat]
        best = line.final and points == max(line.points) > 0
        figure = ink.text(points or "–", 14, theme.ACCENT if best else theme.TEXT, line.final)
        if not shown:
            figure = ink.text("·", 14, theme.DIM)
        ink.draw(painter, cell.adjusted(0, 0, 10 - cell.width() / 2, 0), figure, ink.RIGHT)
        if line.notes and shown:
            note = ink.text(line.notes[seat], 10, theme.DIM)
            ink.draw(painter, cell.adjusted(cell.width() / 2 + 16, 0, 0, 0), note)


def _paint_totals(
    painter: QPainter, box: QRectF, totals: Sequence[int], winners: Sequence[int]
) -> None:
    ink.plate(painter, box, theme.WELL)
    ink.draw(painter, box.adjusted(10, 0, 0, 0), ink.text(_("Total"), 15, bold=True))
    for seat, cell in enumerate(_cells(box, len(totals))):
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
    rows = model.rowCount()
    fixed = _TITLE + _HEAD + _TOTAL + _FOOT
    tall = int(min(30, (bounds.height() - 20 - fixed) / max(1, rows)))
    # A short table leaves room for larger badges.
    grown = int(max(0, min(_COLUMN - 48, bounds.height() - 40 - fixed - tall * rows)))
    wide = _LABELS + _COLUMN * max(3, len(seats)) + 40
    panel = ink.around(bounds.center(), wide, fixed + grown + tall * rows).toRect().toRectF()
    layer.put("scores", panel, look(ink.plate, theme.PANEL, 14, "#6b5a2e"), SOLID, cached=False)
    y = panel.top()

    def strip(height: float) -> QRectF:
        nonlocal y
        y += height
        return QRectF(panel.left() + 20, y - height, wide - 40, height)

    title = ink.title(heading, 28, theme.ACCENT if winners else theme.TEXT)
    layer.put(
        "heading", strip(_TITLE), look(ink.draw, title, ink.CENTRE), SOLID._replace(name=heading)
    )
    layer.put("heads", strip(_HEAD + grown), look(_paint_heads, seats))
    for row, line in enumerate(model.lines):
        layer.put(("line", row), strip(tall), look(_paint_line, line, row < revealed, row % 2 == 0))
    totals = look(_paint_totals, model.totals(revealed), winners)
    layer.put("totals", strip(_TOTAL).adjusted(0, 6, 0, 0), totals)
    put_row(layer, ink.inset(strip(_FOOT), 0, 11), buttons, ink.CENTRE)
