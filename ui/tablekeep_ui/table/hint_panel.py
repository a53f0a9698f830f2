"""The panel of a hint: the hard bot's choice and its alternatives, each with its reason."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.core.mind import Advice
from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_button
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.sprites import SOLID, Layer, Touch, look

_PAD, _HEAD, _CAPTION, _SPACE = 8, 40, 19, 5
_BADGE, _ARROW = 26, 16  # the room for them at either side of a summary
# A scale of type, and whether the reasons are set apart: the first of these that fits is used.
_WAYS = ((1, False), (0.93, False), *((scale, True) for scale in (1, 0.93, 0.86, 0.75, 0.6)))
_NOTICE, _EMBLEM = 150, 52
_TAB = 28
_EDGE, _FILL = theme.role("#2f8577", "#3f9486"), theme.role("#12181d", "#f1f8f1")


class Sheet(NamedTuple):
    heading: str
    advice: Sequence[Advice[Any]]
    lit: int
    note: str  # how to use the advice or, without any, why there is none
    pick: Callable[[int], object]
    close: Callable[[], object] | None


class _Row(NamedTuple):
    summary: ink.Line
    reason: ink.Line

    def head(self, width: float) -> float:
        return max(20, ink.wrapped_height(self.summary, width - 2 * _PAD - _BADGE - _ARROW) + 2)

    def height(self, width: float) -> float:
        reason = ink.wrapped_height(self.reason, width - 2 * _PAD)
        return self.head(width) + reason + (16 if reason else 14)


def _paint_panel(painter: QPainter, box: QRectF, heading: str) -> None:
    for spread in range(4):
        ink.plate(painter, ink.inset(box, spread), theme.SHADOW, 14 - spread)
    body = ink.inset(box, 4)
    ink.plate(painter, body, _FILL, 10, _EDGE, 1.5)
    line = ink.join([ink.icon("ui/hint", 20, theme.HINT), ink.title(heading, 18)], 6)
    strip = QRectF(body.left() + _PAD + 2, body.top() + 6, body.width() - 52, 30)
    if ink.width(line) <= strip.width():
        ink.draw(painter, strip, line)
    else:
        ink.draw_stack(painter, strip, ink.wrap(ink.title(heading, 14), strip.width()), -4)


def _paint_row(
    painter: QPainter, box: QRectF, row: _Row, number: int, lit: bool, scale: float
) -> None:
    with ink.scaled(painter, box, scale) as whole:
        ink.plate(painter, whole, theme.HINT_WELL if lit else theme.PANEL, 8, theme.HINT * lit, 1.8)
        inner = ink.inset(whole, _PAD, 7)
        badge = QRectF(inner.left(), inner.top(), 20, 20)
        ink.plate(painter, badge, theme.HINT if lit else theme.RAISED_HOVER, 10)
        figure = ink.text(number, 12, theme.ON_HINT if lit else theme.TEXT, True)
        ink.draw(painter, badge, figure, ink.CENTRE)
        ink.draw_wrapped(painter, inner.adjusted(_BADGE, 1, -_ARROW, 0), row.summary)
        if lit:
            arrow = QRectF(inner.right() - _ARROW + 2, inner.top(), _ARROW, 20)
            ink.draw(painter, arrow, ink.icon("ui/next", _ARROW, theme.HINT))
        ink.draw_wrapped(painter, inner.adjusted(0, row.head(whole.width()) + 3, 0, 0), row.reason)


def _paint_reason(
    painter: QPainter, box: QRectF, number: int, reason: ink.Line, scale: float
) -> None:
    with ink.scaled(painter, box, scale) as whole:
        caption = ink.text(_("Why {number}").format(number=number), 11, theme.HINT, True)
        ink.draw(painter, QRectF(3, 0, whole.width(), _CAPTION - 3), caption)
        ink.draw_wrapped(painter, whole.adjusted(3, _CAPTION - 2, -3, 0), reason)


class _Layout:
    """With `apart`, only the lit reason shows, under the rows, which so never move."""

    def __init__(
        self, advice: Sequence[Advice[Any]], width: float, scale: float, apart: bool
    ) -> None:
        self.scale = scale
        self.reasons = [ink.text(each.reason, 12, theme.SOFT) for each in advice]
        self.rows = [
            _Row(ink.text(each.summary, 13, bold=True), () if apart else reason)
            for each, reason in zip(advice, self.reasons, strict=True)
        ]
        self.heights = [row.height(width / scale) * scale for row in self.rows]
        longest = max(ink.wrapped_height(each, width / scale - 2 * _PAD) for each in self.reasons)
        self.foot = (longest + _CAPTION + 4) * scale if apart else 0
        captions = min(2, len(advice)) * _CAPTION
        self.height = sum(self.heights) + _SPACE * len(advice) + captions + self.foot


class _Tabs:
    """Large text leaves room for one piece of advice at a time, under a row of their numbers."""

    def __init__(self, advice: Sequence[Advice[Any]], width: float, scale: float) -> None:
        self.scale = scale
        self.pages = [
            (ink.text(each.summary, 13, bold=True), ink.text(each.reason, 12, theme.SOFT))
            for each in advice
        ]
        longest = max(ink.paragraphs_height(page, width / scale - 6) for page in self.pages)
        self.height = _TAB + _SPACE + (_CAPTION + longest) * scale + 2


def _fit(advice: Sequence[Advice[Any]], width: float, room: float) -> _Layout | _Tabs:
    if theme.appearance().text_scale == 1:
        ways: Iterable[_Layout | _Tabs] = (_Layout(advice, width, *way) for way in _WAYS)
    else:
        tabs = (_Tabs(advice, width, scale) for scale in (1, 0.93, 0.86, 0.75, 0.6))
        ways = chain((_Layout(advice, width, 1, apart) for apart in (False, True)), tabs)
    for layout in ways:
        if layout.height <= room:
            break
    return layout


def put_panel(layer: Layer, sheet: Sheet, room: QRectF, least: QRectF) -> QRectF:
    """It covers `least`, and grows from there as far as `room` allows. Returns its box."""
    layer = Magnified(layer)
    room, least = layer.small(room), layer.small(least)
    width = room.width() - 2 * _PAD
    note = ink.text(sheet.note, 11, theme.DIM) if sheet.advice else ink.text(sheet.note, 14)
    note_height = ink.wrapped_height(note, width - 8)
    around = _HEAD + note_height + _PAD + 2
    layout = _fit(sheet.advice, width, room.height() - around) if sheet.advice else None
    tall = round(max(least.height(), around + layout.height if layout else _NOTICE))
    box = QRectF(room.left(), min(least.top(), room.bottom() - tall), room.width(), tall)

    layer.put("hint", ink.inset(box, -4), look(_paint_panel, sheet.heading), SOLID)
    if sheet.close is not None:
        close = Button(_("Close the hint"), sheet.close, "ui/close", worded=False)
        put_button(layer, QRectF(box.right() - _PAD - 28, box.top() + 7, 28, 28), close)
    inner = box.adjusted(_PAD, _HEAD, -_PAD, -_PAD)
    top = inner.bottom() - note_height if layout else inner.center().y() - note_height / 2 - 16
    where = QRectF(inner.left() + 4, top, width - 8, note_height + 2)
    layer.put("note", where, look(ink.draw_wrapped, note, ink.CENTRE))
    if isinstance(layout, _Tabs):
        _put_tabs(layer, inner, sheet, layout)
    elif layout is not None:
        _put_rows(layer, inner, sheet, layout)
    elif top - inner.top() > _EMBLEM + 20:
        emblem = QRectF(inner.left(), top - _EMBLEM - 14, width, _EMBLEM)
        layer.put("emblem", emblem, look(ink.draw, ink.icon("ui/hint", _EMBLEM, _EDGE), ink.CENTRE))
    return layer.large(box)


def _paint_tab(painter: QPainter, box: QRectF, number: int, lit: bool) -> None:
    ink.plate(painter, box, theme.HINT if lit else theme.RAISED, 8)
    figure = ink.text(number, 13, theme.ON_HINT if lit else theme.TEXT, True)
    arrow = ink.icon("ui/next", 14, theme.ON_HINT) if lit else ()
    ink.draw(painter, box, ink.join([figure, arrow], 2), ink.CENTRE)


def _paint_page(painter: QPainter, box: QRectF, lines: Sequence[ink.Line], scale: float) -> None:
    with ink.scaled(painter, box, scale) as whole:
        ink.draw(painter, QRectF(3, 0, whole.width() - 6, _CAPTION - 3), lines[0])
        ink.draw_paragraphs(painter, whole.adjusted(3, _CAPTION, -3, 0), lines[1:])


def _put_tabs(layer: Layer, box: QRectF, sheet: Sheet, layout: _Tabs) -> None:
    strip = QRectF(box.left(), box.top(), box.width(), _TAB)
    for index, tab in enumerate(ink.columns(strip, len(sheet.advice), 4)):
        touch = Touch(sheet.advice[index].summary, partial(sheet.pick, index), glow=None)
        layer.put(("advice", index), tab, look(_paint_tab, index + 1, index == sheet.lit), touch)
    caption = _("Or instead") if sheet.lit else _("The hard bot’s choice")
    lines = (ink.text(caption, 11, theme.HINT, True), *layout.pages[sheet.lit])
    page = QRectF(box.left(), strip.bottom() + _SPACE, box.width(), layout.height - _TAB - _SPACE)
    layer.put("reason", page, look(_paint_page, lines, layout.scale))


def _put_rows(layer: Layer, box: QRectF, sheet: Sheet, layout: _Layout) -> None:
    captions, y = (_("The hard bot’s choice"), _("Or instead")), box.top()
    for index, (row, tall) in enumerate(zip(layout.rows, layout.heights, strict=True)):
        if index < len(captions):
            caption = ink.text(captions[index], 11, theme.DIM if index else theme.HINT, True)
            strip = QRectF(box.left() + 3, round(y), box.width() - 6, _CAPTION - 3)
            layer.put(("caption", index), strip, look(ink.draw, caption))
            y += _CAPTION
        shown = look(_paint_row, row, index + 1, index == sheet.lit, layout.scale)
        touch = Touch(sheet.advice[index].summary, partial(sheet.pick, index), glow=None)
        layer.put(("advice", index), QRectF(box.left(), round(y), box.width(), tall), shown, touch)
        y += tall + _SPACE
    if layout.foot:
        shown = look(_paint_reason, sheet.lit + 1, layout.reasons[sheet.lit], layout.scale)
        layer.put("reason", QRectF(box.left(), round(y), box.width(), layout.foot), shown)
