"""Lines of text and icons: measured, wrapped and drawn. Text is never read as markup."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from tablekeep_ui import art, theme

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_PARAGRAPH_GAP = 2
_LOWEST, _NARROWEST = 0.72, 0.42  # how far a line may be scaled down, and across
_MARGIN = 8  # what a line that grows leaves free
_is_exact = False
# A number stays with its unit, and one that ends a phrase stays with the word before it.
_BREAKS = re.compile(r"(?<!\b\d)(?<!\b\d\d) (?!\d+(?:[,.]|$))|(?<=\d) (?![a-zV])")


class Run(NamedTuple):
    """Some text, an icon, or (with neither) a gap as wide as `size`."""

    text: str
    size: int
    colour: str = ""
    bold: bool = False
    title: bool = False
    icon: str = ""


Line = tuple[Run, ...]


def text(words: object, size: int = 13, colour: str = theme.TEXT, bold: bool = False) -> Line:
    if isinstance(words, int) and words < 0:
        words = f"−{-words}"
    return (Run(str(words), size, colour, bold),)


def title(words: str, size: int, colour: str = theme.TEXT) -> Line:
    return (Run(words, size, colour, title=True),)


def icon(name: str, size: int = 16, tint: str = "") -> Line:
    return (Run("", size, tint, icon=name),)


def gap(size: int) -> Line:
    return (Run("", size),)


def join(lines: Iterable[Line], space: int = 8) -> Line:
    joined: Line = ()
    for line in filter(None, lines):
        joined += gap(space) + line if joined else line
    return joined


@cache
def _metrics(size: int, bold: bool, is_title: bool) -> QFontMetricsF:
    return QFontMetricsF(theme.exact_font(size, bold, is_title))


@lru_cache(maxsize=4096)
def _run_width(run: Run) -> float:
    return (
        _metrics(run.size, run.bold, run.title).horizontalAdvance(run.text)
        if run.text
        else run.size
    )


def width(line: Line) -> float:
    return sum(map(_run_width, line))


def height(line: Line) -> float:
    return max(
        (run.size * 1.36 if run.text else run.size + 2 for run in line if run.text or run.icon),
        default=0,
    )


def _ends_with_words(row: Line) -> bool:
    """And then with a gap, after which other words may as well begin a new row."""
    return len(row) > 1 and bool(row[-2].text) and not (row[-1].text or row[-1].icon)


@lru_cache(maxsize=1024)
def wrap(line: Line, room: float) -> tuple[Line, ...]:
    """Break between words and at gaps, so that an icon stays with its number."""
    rows: list[Line] = [()]
    for run in line:
        if not run.text:
            is_full = width(rows[-1]) + run.size + 30 > room
            if is_full and not run.icon and run.size > 4:
                rows.append(())
            else:
                rows[-1] += (run,)
            continue
        kept = ""
        for word in _BREAKS.split(run.text):
            longer = f"{kept} {word}" if kept else word
            may_break = kept or _ends_with_words(rows[-1])
            if may_break and width(rows[-1]) + _run_width(run._replace(text=longer)) > room:
                rows[-1] += (run._replace(text=kept),) if kept else ()
                rows.append(())
                longer = word
            kept = longer
        rows[-1] += (run._replace(text=kept),) if kept else ()
    return tuple(row for row in rows if row)


def wrapped_height(line: Line, room: float) -> float:
    return sum(map(height, wrap(line, room)))


def cut_short(line: Line, room: float) -> Line:
    while width(line) > room and len((longest := max(line, key=_run_width)).text) > 2:
        cut = longest._replace(text=longest.text[: min(120, len(longest.text) - 2)] + "…")
        line = tuple(cut if run is longest else run for run in line)
    return line


@contextmanager
def exactly() -> Iterator[None]:
    """Lines keep their measured size for a while, whatever the size of text. Also a decorator."""
    global _is_exact
    before, _is_exact = _is_exact, True
    try:
        yield
    finally:
        _is_exact = before


def _growth(box: QRectF, wide: float, tall: float) -> float:
    """How much of the player's size of text there is room for."""
    wanted = theme.appearance().text_scale
    if wanted == 1 or _is_exact or not wide or not tall:
        return 1
    return max(1, min(wanted, (box.width() - _MARGIN) / wide, box.height() / tall))


def draw(painter: QPainter, box: QRectF, line: Line, align: float = LEFT) -> None:
    """One line, in the middle of the box's height.

    It shrinks if it is too wide, and grows with the size of text as far as the box allows.
    """
    line = cut_short(line, box.width() / _NARROWEST)
    wide = width(line)
    across = box.width() / wide if wide > box.width() > 0 else _growth(box, wide, height(line))
    painter.save()
    painter.translate(box.left() + max(0, box.width() - wide * across) * align, box.center().y())
    if across != 1:
        painter.scale(across, max(across, _LOWEST))
    x = 0.0
    for run in line:
        if run.icon:
            art.draw(painter, run.icon, QRectF(x, -run.size / 2, run.size, run.size), run.colour)
        elif run.text:
            painter.setFont(theme.exact_font(run.size, run.bold, run.title))
            painter.setPen(theme.colour(run.colour))
            painter.drawText(QPointF(x, run.size * (0.33 if run.title else 0.365)), run.text)
        x += _run_width(run)
    painter.restore()


def draw_wrapped(painter: QPainter, box: QRectF, line: Line, align: float = LEFT) -> float:
    """From the top of the box down. Returns the height used."""
    y = box.top()
    for row in wrap(line, box.width()):
        draw(painter, QRectF(box.left(), y, box.width(), height(row)), row, align)
        y += height(row)
    return y - box.top()


def paragraphs_height(lines: Iterable[Line], room: float) -> float:
    return sum(wrapped_height(line, room) + _PARAGRAPH_GAP for line in lines)


def draw_paragraphs(painter: QPainter, box: QRectF, lines: Iterable[Line]) -> float:
    """Each wrapped, one under another. Returns the height used."""
    used = 0.0
    for line in lines:
        used += draw_wrapped(painter, box.translated(0, used), line) + _PARAGRAPH_GAP
    return used


def draw_stack(painter: QPainter, box: QRectF, lines: Iterable[Line], space: float = 2) -> None:
    """Lines one under another, centred both ways, and shrunk if they are too tall together."""
    rows = [line for line in lines if line]
    tall = sum(map(height, rows)) + space * (len(rows) - 1)
    scale = min(_growth(box, max(map(width, rows), default=0), tall), box.height() / max(1, tall))
    painter.save()
    painter.translate(box.center())
    painter.scale(scale, scale)
    y, wide = -tall / 2, box.width() / scale
    for row in rows:
        draw(painter, QRectF(-wide / 2, y, wide, height(row)), row, CENTRE)
        y += height(row) + space
    painter.restore()


def plate(
    painter: QPainter, box: QRectF, fill: str, radius: float = 8, edge: str = "", weight: float = 1
) -> None:
    """A rounded rectangle, whose edge stays inside the box."""
    painter.setBrush(theme.colour(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.colour(edge), weight) if edge else Qt.PenStyle.NoPen)
    inset = weight / 2 if edge else 0
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


@contextmanager
def scaled(painter: QPainter, box: QRectF, scale: float) -> Iterator[QRectF]:
    """Paint larger or smaller for a while. Gives `box` in the new units, from the origin."""
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(scale, scale)
    try:
        yield QRectF(0, 0, box.width() / scale, box.height() / scale)
    finally:
        painter.restore()


def inset(box: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return box.adjusted(across, down, -across, -down)


def around(centre: QPointF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return QRectF(centre.x() - across / 2, centre.y() - down / 2, across, down)


def columns(box: QRectF, count: int, space: float = 6, widest: float = 9999) -> list[QRectF]:
    each = min(widest, (box.width() - space * (count - 1)) / max(1, count))
    left = box.center().x() - (each * count + space * (count - 1)) / 2
    return [QRectF(left + n * (each + space), box.top(), each, box.height()) for n in range(count)]
