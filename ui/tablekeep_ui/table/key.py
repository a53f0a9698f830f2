"""The key: what a table's symbols mean."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_row
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.sprites import SOLID, Layer, Look, look

_PICTURE, _COLUMN, _HEADING = 40, 310, 30
_NARROWEST = 280  # of a column
_BEHIND = theme.role("#00000000", "#2f3542")  # the pictures are made for a dark ground


class Meaning(NamedTuple):
    picture: Look
    name: str
    text: str


Section = tuple[str, Sequence[Meaning]]
_Part = str | Meaning  # of a column: a heading, or what stands under it


def _line(meaning: Meaning) -> ink.Line:
    return (
        ink.text(meaning.name, 12, bold=True) + ink.gap(3) + ink.text(meaning.text, 12, theme.SOFT)
    )


def _height(part: _Part, column: float) -> float:
    if isinstance(part, str):
        return _HEADING
    return max(_PICTURE - 4, ink.wrapped_height(_line(part), column - _PICTURE - 28)) + 8


def _paint_column(painter: QPainter, box: QRectF, parts: Sequence[_Part], column: float) -> None:
    y = 0.0
    for part in parts:
        if isinstance(part, str):
            ink.draw(painter, QRectF(0, y, box.width(), 22), ink.text(part, 14, theme.ACCENT, True))
        else:
            picture = QRectF(0, y, _PICTURE - 6, _PICTURE - 6)
            ink.plate(painter, ink.inset(picture, 0, -1), _BEHIND, 7)
            painter.save()
            with theme.on_dark():
                part.picture(painter, picture)
            painter.restore()
            words = QRectF(_PICTURE + 4, y, column - _PICTURE - 28, 0)
            ink.draw_wrapped(painter, words, _line(part))
        y += _height(part, column)


def _columns(sections: Sequence[Section], column: float, room: float) -> list[list[_Part]]:
    """A column for each section or, if one is too long for that, all of them run on."""
    columns: list[list[_Part]] = [[heading, *meanings] for heading, meanings in sections]
    if all(_tall(parts, column) <= room for parts in columns):
        return columns
    columns = [[]]
    for heading, meanings in sections:
        for index, meaning in enumerate(meanings):
            added: list[_Part] = [meaning] if index else [heading, meaning]
            if _tall(columns[-1] + added, column) <= room or not columns[-1]:
                columns[-1] += added
            else:
                columns.append([heading, meaning])
    return columns


def _tall(parts: Sequence[_Part], column: float) -> float:
    return sum(_height(part, column) for part in parts)


class KeySheet:
    """It has several pages when its text is large."""

    def __init__(self, redraw: Callable[[], object]) -> None:
        self._redraw = redraw
        self._page = 0

    def _turn(self, pages: int) -> None:
        self._page += pages
        self._redraw()

    def put(
        self, layer: Layer, bounds: QRectF, aim: str, sections: Sequence[Section], close: Button
    ) -> None:
        """`aim` says in a sentence or two how the game is won."""
        layer = Magnified(layer)
        bounds = ink.inset(layer.small(bounds), 4)
        across = max(1, min(len(sections), int((bounds.width() - 32) // _NARROWEST)))
        column = min(_COLUMN, (bounds.width() - 32) // across)
        wide, lead = column * across + 32, ink.text(aim, 14)
        top = 58 + ink.wrapped_height(lead, wide - 48) + 14
        columns = _columns(sections, column, bounds.height() - top - 4)
        tallest = max(_tall(parts, column) for parts in columns)
        panel = ink.around(bounds.center(), wide, min(bounds.height(), top + tallest + 12))
        panel = panel.toRect().toRectF()
        layer.put("key", panel, look(ink.plate, theme.PANEL, 14, theme.GILT), SOLID, cached=False)
        head = QRectF(panel.left() + 24, panel.top() + 14, wide - 48, 36)
        pages = ceil(len(columns) / across)
        self._page %= pages
        title, buttons = ink.title(_("Reading the table"), 26), [close]
        if pages > 1:
            where = _("{number} of {count}").format(number=self._page + 1, count=pages)
            title += ink.gap(14) + ink.text(where, 13, theme.DIM)
            back = Button(_("Previous page"), lambda: self._turn(-1), "ui/previous", worded=False)
            buttons[:0] = [back, Button(_("Next page"), lambda: self._turn(1), primary=True)]
        taken = put_row(layer, head, buttons)
        layer.put("key title", head.adjusted(0, 0, -taken - 8, 0), look(ink.draw, title))
        layer.put("aim", head.adjusted(0, 42, 0, top - 50), look(ink.draw_wrapped, lead))
        headings: list[_Part] = [heading for heading, _meanings in sections]
        begun = set()
        for index, parts in enumerate(columns[self._page * across :][:across]):
            box = QRectF(head.left() + index * column, panel.top() + top, column - 10, 0)
            starts = [at for at, part in enumerate(parts) if isinstance(part, str)]
            for start, end in pairwise([*starts, len(parts)]):
                piece, section = parts[start:end], headings.index(parts[start])
                box = QRectF(box.left(), box.bottom(), box.width(), _tall(piece, column))
                key = ("more", index) if section in begun else ("section", section)
                layer.put(key, box, look(_paint_column, piece, column))
                begun.add(section)
