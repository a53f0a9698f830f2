"""What is painted on the pad's keys and panels."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.clans import words
from tablekeep.games.clans.sheet import ClansEntry, Position
from tablekeep.games.clans.terms import Clan, Terrain
from tablekeep.games.clans.villages import Epoch
from tablekeep_ui import theme
from tablekeep_ui.games.clans import symbols
from tablekeep_ui.sheet.desk import Desk
from tablekeep_ui.sheet.marks import Mark
from tablekeep_ui.table import ink

ClansDesk = Desk[Position, ClansEntry]


def clan_mark(clan: Clan) -> Mark:
    colour = theme.DIM if clan is Clan.BLACK else symbols.COLOURS[clan]  # black shows on no panel
    return Mark(colour, partial(symbols.paint_hut, clan=clan))


def _slice(box: QRectF, top: float, tall: float) -> QRectF:
    return QRectF(box.left(), box.top() + top, box.width(), tall)


# A village


def paint_score(painter: QPainter, box: QRectF, clan: Clan, points: int, gain: int) -> None:
    ink.plate(painter, box, theme.PANEL, 12)
    name = ink.text(words.clan(clan), 14, theme.DIM, True)
    box = ink.around(box.center(), box.width() - 16, 76)
    head = ink.around(_slice(box, 0, 24).center(), min(box.width(), 28 + ink.width(name)), 24)
    symbols.paint_hut(painter, QRectF(head.left(), head.top(), 24, 24), clan)
    ink.draw(painter, head.adjusted(28, 0, 0, 0), name)
    extra = ink.text(f"+{gain}", 22, theme.GOOD, True) if gain else ()
    figures = ink.join([ink.text(points, 46, bold=True), extra], 5)
    ink.draw(painter, _slice(box, 26, 50), figures, ink.CENTRE)


def terrain_note(terrain: Terrain, epoch: Epoch | None) -> str:
    if epoch is not None and terrain in epoch.favoured:
        return _("favoured: +{bonus}").format(bonus=epoch.bonus)
    return _("hostile") if epoch is not None and terrain in epoch.hostile else ""


def paint_terrain(painter: QPainter, box: QRectF, terrain: Terrain, epoch: Epoch | None) -> None:
    picture = box.adjusted(0, 2, 0, -24)
    picture = ink.around(picture.center(), picture.height() / 0.75, picture.height())
    symbols.paint_picture(painter, picture, f"terrain/{terrain}")
    name = ink.text(words.terrain(terrain).capitalize(), 15, bold=True)
    ink.draw(painter, _slice(box, box.height() - 22, 22), name, ink.CENTRE)
    if epoch is not None and (note := terrain_note(terrain, epoch)):
        colour = theme.WARNING if terrain in epoch.hostile else theme.GOOD
        line = ink.text(note, 12, colour, True)
        centre = QPointF(box.center().x(), picture.bottom() - 10)
        symbols.paint_pill(painter, symbols.pill_box(centre, line), line, colour)


def paint_huts(
    painter: QPainter, box: QRectF, clan: Clan, count: int, left: int, is_lost: bool
) -> None:
    """`left` is how many of the clan are in no village yet, these included."""
    side = min(box.height() - 22, box.width() * 0.56)
    both = ink.around(box.center() - QPointF(0, 7), min(box.width(), side + 48), side)
    paint = symbols.paint_lost_hut if is_lost else symbols.paint_hut
    paint(painter, QRectF(both.left(), both.top(), side, side), clan)
    colour = theme.WARNING if count > left else theme.TEXT if count else theme.DIM
    figure = ink.text(count or "+", 36, colour, True)
    ink.draw(painter, both.adjusted(side, 4, 0, 0), figure, ink.CENTRE)
    note = ink.text(_("{count} left").format(count=max(0, left - count)), 12, theme.DIM)
    ink.draw(painter, _slice(box, box.height() - 18, 18), note, ink.CENTRE)


def paint_founder(
    painter: QPainter, box: QRectF, seat: int, name: str, chips: int, gains: bool
) -> None:
    box = ink.around(box.center(), box.width(), 54)
    ink.draw(
        painter, ink.inset(_slice(box, 0, 22), 9, 0), ink.text(name, 16, bold=True), ink.CENTRE
    )
    count = ink.text(chips, 24, theme.ACCENT, True)
    extra = ink.text("+1", 16, theme.GOOD, True) if gains else ()
    line = ink.join([symbols.icon("chip", 24), count, extra], 5)
    foot = ink.around(_slice(box, 26, 28).center(), 40 + ink.width(line), 28)
    symbols.paint_totem(painter, QRectF(foot.left(), foot.top(), 28, 28), seat)
    ink.draw(painter, foot.adjusted(40, 0, 0, 0), line)


# The layout


def paint_region(
    painter: QPainter, box: QRectF, title: str, huts: Sequence[Clan], is_placed: bool
) -> None:
    side = min(box.width() / len(huts), box.height() - 30)
    box = ink.around(box.center(), box.width(), side + 34)
    tick = ink.icon("ui/check", 18, theme.GOOD) if is_placed else ()
    heading = ink.join(
        [tick, ink.text(title, 15, theme.GOOD if is_placed else theme.TEXT, True)], 4
    )
    ink.draw(painter, _slice(box, 0, 22), heading, ink.CENTRE)
    painter.setOpacity(0.3 if is_placed else 1)
    for place, clan in zip(ink.columns(_slice(box, 30, side), len(huts), 0), huts, strict=True):
        symbols.paint_hut(painter, place, clan)


# The reveal


def paint_owner(
    painter: QPainter, box: QRectF, name: str, clan: Clan | None, chips: int, points: int
) -> None:
    """`points` are those of the clan, once it is named."""
    tall = min(box.height() - 8, box.width() * 0.56)
    box = ink.around(box.center(), min(box.width(), tall * 0.7 + 180), tall)
    symbols.paint_card(painter, QRectF(box.left(), box.top(), tall * 0.7, tall), clan)
    chip = symbols.icon("chip", 18) + ink.text(f" {chips}", 16, theme.ACCENT, True)
    clans = ink.text("?" if clan is None else points, 16, bold=True) + ink.text(" + ", 16)
    total = ink.text("?" if clan is None else points + chips, 46, bold=True)
    lines = [ink.text(name, 17, bold=True), total, clans + chip]
    ink.draw_stack(painter, box.adjusted(tall * 0.7 + 6, 0, 0, 0), lines, 0)


def paint_clan(painter: QPainter, box: QRectF, clan: Clan, points: int, owners: str) -> None:
    art_box = box.adjusted(0, 14, 0, -50)
    symbols.paint_card(painter, art_box, clan)
    worth = ink.text(words.points(points), 19, bold=True)
    ink.draw(painter, _slice(box, box.height() - 46, 26), worth, ink.CENTRE)
    whose = ink.text(owners or words.clan(clan), 14, theme.ACCENT if owners else theme.DIM)
    ink.draw(painter, _slice(box, box.height() - 20, 20), whose, ink.CENTRE)
