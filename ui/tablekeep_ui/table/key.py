"""The key: what a table's symbols mean."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_row
from tablekeep_ui.table.sprites import SOLID, Layer, Look, look

_PICTURE, _COLUMN = 40, 310


class Meaning(NamedTuple):
    picture: Look
    name: str
    text: str


Section = tuple[str, Sequence[Meaning]]


def _line(meaning: Meaning) -> ink.Line:
    return (
        ink.text(meaning.name, 12, bold=True) + ink.gap(3) + ink.text(meaning.text, 12, "#c5cad4")
    )


def _height(meaning: Meaning) -> float:
    return max(_PICTURE - 4, ink.wrapped_height(_line(meaning), _COLUMN - _PICTURE - 28)) + 8


def _paint_section(
    painter: QPainter, box: QRectF, heading: str, meanings: Sequence[Meaning]
) -> None:
    ink.draw(painter, QRectF(0, 0, box.width(), 22), ink.text(heading, 14, theme.ACCENT, True))
    y = 30.0
    for meaning in meanings:
        painter.save()
        meaning.picture(painter, QRectF(0, y, _PICTURE - 6, _PICTURE - 6))
        painter.restore()
        words = QRectF(_PICTURE + 4, y, _COLUMN - _PICTURE - 28, 0)
        ink.draw_wrapped(painter, words, _line(meaning))
        y += _height(meaning)


def put_key(
    layer: Layer, bounds: QRectF, aim: str, sections: Sequence[Section], close: Button
) -> None:
    """`aim` says in a sentence or two how the game is won. Each section is a column."""
    tallest = 30 + max(sum(map(_height, meanings)) for _heading, meanings in sections)
    wide = _COLUMN * len(sections) + 32
    lead = ink.text(aim, 14)
    top = 58 + ink.wrapped_height(lead, wide - 48) + 14
    panel = ink.around(bounds.center(), wide, top + tallest + 12).toRect().toRectF()
    layer.put("key", panel, look(ink.plate, theme.PANEL, 14, "#6b5a2e"), SOLID, cached=False)
    head = QRectF(panel.left() + 24, panel.top() + 14, wide - 48, 36)
    layer.put("key title", head, look(ink.draw, ink.title(_("Reading the table"), 26)))
    put_row(layer, head, [close])
    layer.put("aim", head.adjusted(0, 42, 0, top - 50), look(ink.draw_wrapped, lead))
    for index, (heading, meanings) in enumerate(sections):
        column = QRectF(head.left() + index * _COLUMN, panel.top() + top, _COLUMN - 10, tallest)
        layer.put(("section", index), column, look(_paint_section, heading, meanings))
