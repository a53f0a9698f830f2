"""The villages that are about to be founded: a tag on each, and a panel that does the sums."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _, ngettext
from tablekeep.games.clans import words
from tablekeep.games.clans.guide import Prospect
from tablekeep.games.clans.terms import one_by_one
from tablekeep.games.clans.view import View
from tablekeep.games.clans.villages import Village
from tablekeep_ui import theme
from tablekeep_ui.games.clans import symbols
from tablekeep_ui.table import ink
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.sprites import SOLID, Layer, look

_PAD, _TITLE, _HEAD, _SPACE = 11, 30, 48, 8
_LEAST_LOG = 110


def figure(village: Village, size: int) -> ink.Line:
    """What befalls a village, in icons and a number."""
    strife = symbols.icon("strife", size + 3) if village.fallen else ()
    outcome = symbols.icon("destroyed" if village.destroyed else "point", size + 3)
    value = ink.text(village.value, size, theme.ACCENT if village.value else theme.WARNING, True)
    return ink.join([strife, outcome, value], 3)


def tag(prospect: Prospect) -> ink.Line:
    line, *others = (figure(village, 19) for village in prospect.results)
    for other in others:
        line = ink.join([line, ink.text(_("or"), 14, theme.DIM), other], 5)
    return line


def _lines(prospect: Prospect) -> list[ink.Line]:
    outcomes, lines = prospect.results, []
    if strife := words.strife(outcomes[0]):
        lines.append(ink.text(strife, 12, theme.WARNING))
    for village in outcomes:
        worth = words.worth(village)
        if len(outcomes) > 1 and not village.destroyed:  # whose sentence names the epoch
            worth = _("Epoch {epoch}: {worth}").format(epoch=village.epoch.name, worth=worth)
        lines.append(ink.text(worth, 12, theme.TEXT if village.value else theme.WARNING))
    if prospect.may_miss:
        lines.append(
            ink.text(_("The chips run out: it scores only if picked in time."), 12, theme.DIM)
        )
    return lines


def _height(lines: Sequence[ink.Line], room: float) -> float:
    return _HEAD + sum(ink.wrapped_height(line, room) for line in lines) + _SPACE


def _paint_head(painter: QPainter, box: QRectF, prospect: Prospect) -> None:
    outcomes = prospect.results
    village = outcomes[0]
    symbols.paint_picture(
        painter, QRectF(box.left(), box.top() + 2, 54, 41), f"terrain/{village.terrain}"
    )
    row = QRectF(box.left() + 62, box.top(), box.width() - 62, 20)
    name = words.territory(prospect.territory, village.terrain).capitalize()
    ink.draw(painter, row, ink.text(name, 13, bold=True))
    if len(outcomes) == 1:
        ink.draw(painter, row, figure(village, 15), ink.RIGHT)
    clans = one_by_one(village.gathered)
    step = min(21, (row.width() - 23) / max(1, len(clans) - 1))
    for place, clan in enumerate(clans):
        is_lost = not any(outcome.huts[clan] for outcome in outcomes)
        paint = symbols.paint_lost_hut if is_lost else symbols.paint_hut
        paint(painter, QRectF(row.left() + place * step, row.bottom() + 1, 23, 23), clan)


def _paint_panel(
    painter: QPainter,
    box: QRectF,
    title: str,
    villages: Sequence[tuple[Prospect, Sequence[ink.Line]]],
    scale: float,
) -> None:
    ink.plate(painter, box, theme.CARD, 10, theme.ACCENT, 1.5)
    ink.draw(
        painter,
        QRectF(_PAD, 4, box.width() - 2 * _PAD, 24),
        ink.text(title, 13, theme.ACCENT, True),
    )
    painter.translate(_PAD, _TITLE)
    painter.scale(scale, scale)
    room, y = (box.width() - 2 * _PAD) / scale, 0.0
    for prospect, lines in villages:
        _paint_head(painter, QRectF(0, y, room, _HEAD), prospect)
        y += _HEAD
        for line in lines:
            y += ink.draw_wrapped(painter, QRectF(0, y, room, 0), line)
        y += _SPACE


def put_panel(layer: Layer, box: QRectF, prospects: Sequence[Prospect], view: View) -> QRectF:
    """It takes the log's room, and so hides none of the board. Returns the log's box."""
    layer, whole = Magnified(layer), QRectF(box)
    box, count = layer.small(box), len(prospects)
    title = (
        _("Waiting to be founded")
        if view.waiting
        else ngettext("This move founds {n} village", "This move founds {n} villages", count)
    ).format(n=count)
    villages = [(prospect, _lines(prospect)) for prospect in prospects]
    if count >= len(view.box.chips) - len(view.villages):
        villages[-1][1].append(
            ink.text(_("The last chip goes: the game ends."), 12, theme.ACCENT, True)
        )

    def needed(scale: float) -> float:
        room = (box.width() - 2 * _PAD) / scale
        return _TITLE + sum(_height(lines, room) for _prospect, lines in villages) * scale

    scale = 1.0
    while needed(scale) > box.height():
        scale *= 0.95
    leaves_room = box.height() - needed(scale) > _LEAST_LOG
    if leaves_room:
        box.setHeight(round(needed(scale)) + 2)
    layer.put(
        "preview", box, look(_paint_panel, title, villages, scale), SOLID._replace(name=title)
    )
    return whole.adjusted(0, (layer.large(box).height() + 6) * leaves_room, 0, 0)
