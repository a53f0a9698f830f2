"""A sheet as a picture: the scoreboard while it runs, and the result once it is over."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _, figure, join_words, ngettext, signed
from tablekeep.scorekeeper.sheet import AnySheet
from tablekeep_ui import charts, theme
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.backdrop import GAME_NIGHT, draw_cover_badge
from tablekeep_ui.kit.dates import describe_day
from tablekeep_ui.sheet.marks import Mark
from tablekeep_ui.sheet.pad import pad_class
from tablekeep_ui.table import ink
from tablekeep_ui.table.victory import paint_victory

_PAGE = QSize(1280, 720)  # pictures are laid out in at least this, and scaled
_LEAST_ROW, _WIDEST_COLUMN = 21, 230
_NOTICE_ROWS = 4


def track_marks(sheet: AnySheet) -> list[Mark]:
    mark = pad_class(sheet.rules.id).mark
    return [mark(track.key, track.name, index) for index, track in enumerate(sheet.tracks)]


def score_chart(sheet: AnySheet) -> tuple[list[charts.Series], charts.Ticks]:
    """Each track's points, with a step for every entry that changed anybody's, and the stages."""
    rules, empty = sheet.rules, sheet.position_before(0)
    steps, stage = [tuple(rules.tracks(empty))], rules.stage(empty)
    ticks = {0: stage} if stage else {}
    for row in sheet.rows:
        if any(row.gains):
            steps.append(row.tracks)
        if (now := rules.stage(row.position)) != stage:
            steps = steps if ticks else steps[-1:]
            ticks[len(steps) - 1] = stage = now
    series = [
        charts.Series(track.name, mark.colour, [(x, s[index].points) for x, s in enumerate(steps)])
        for index, (track, mark) in enumerate(zip(sheet.tracks, track_marks(sheet), strict=True))
    ]
    return series, list(ticks.items())


def result_height(sheet: AnySheet) -> float:
    """What `paint_result` needs for every score line, short of a plain sheet's endless rounds."""
    return 270 + _LEAST_ROW * min(24, len(sheet.rules.score_lines(sheet.position)))


def headline(sheet: AnySheet) -> str:
    names = [sheet.names[seat] for seat in sheet.winners]
    if len(sheet.names) == 1:
        return _("{name} scores {points}").format(name=names[0], points=figure(sheet.scores[0]))
    words = ngettext("{names} wins", "{names} share the win", len(names))
    return words.format(names=join_words(names))


def render(sheet: AnySheet, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_page(painter, QRectF(image.rect()), sheet)
    return image


def paint_page(painter: QPainter, screen: QRectF, sheet: AnySheet) -> None:
    """For a television, a picture to share, or the home screen."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(screen, theme.colour(theme.BACKGROUND))
    tall = max(_PAGE.height(), result_height(sheet) + 120 if sheet.is_over else 0)
    scale = min(screen.width() / _PAGE.width(), screen.height() / tall)
    painter.scale(scale, scale)
    page = ink.inset(QRectF(0, 0, screen.width() / scale, screen.height() / scale), 32, 22)
    top = QRectF(page.left(), page.top(), page.width() * 0.6, 52)
    cover = FACES[sheet.rules.id].cover if sheet.rules.id in FACES else GAME_NIGHT
    draw_cover_badge(painter, cover, QRectF(top.left(), top.top() - 2, 56, 56))
    ink.draw(painter, top.adjusted(72, 0, 0, 0), ink.title(sheet.title, 38))
    aside = QRectF(top.right() + 20, top.top(), page.right() - top.right() - 20, top.height())
    body = page.adjusted(0, 68, 0, 0)
    if sheet.is_over:
        day = describe_day(sheet.occasion.started)
        ink.draw(painter, aside, ink.text(day, 20, theme.DIM), ink.RIGHT)
        ink.plate(painter, body, theme.PANEL, 18)
        paint_result(painter, ink.inset(body, 24, 16), sheet, with_chart=True)
    else:
        progress = sheet.rules.progress(sheet.position)
        ink.draw(painter, aside, ink.text(progress, 28, theme.ACCENT, bold=True), ink.RIGHT)
        _paint_running(painter, body, sheet)


def _notice(sheet: AnySheet, room: float, size: int, colour: str, bold: bool = False) -> ink.Line:
    """It may quote names, and one from a file can be long enough to leave the scores no room."""
    words = ink.text(sheet.rules.notice(sheet.position), size, colour, bold)
    return ink.cut_short(words, room * _NOTICE_ROWS)


def _paint_running(painter: QPainter, box: QRectF, sheet: AnySheet) -> None:
    if notice := _notice(sheet, box.width() - 40, 22, theme.ACCENT, bold=True):
        tall = ink.wrapped_height(notice, box.width() - 40)
        if tall:
            strip = QRectF(box.left(), box.bottom() - tall - 24, box.width(), tall + 24)
            ink.plate(painter, strip, theme.PROMPT, 14)
            ink.draw_wrapped(painter, ink.inset(strip, 20, 12), notice, ink.CENTRE)
            box = box.adjusted(0, 0, 0, -strip.height() - 14)
    tracks, marks = sheet.tracks, track_marks(sheet)
    gains = sheet.rows[-1].gains if sheet.rows else (0,) * len(tracks)
    sign = 1 if sheet.rules.lowest_wins(sheet.position) else -1
    order = sorted(range(len(tracks)), key=lambda index: sign * tracks[index].points)
    tall = min(170, (box.height() + 10) / len(tracks))
    digits = max(3, *(len(figure(track.points)) for track in tracks))
    for place, index in enumerate(order):
        track = tracks[index]
        card = QRectF(box.left(), box.top() + place * tall, box.width() * 0.58, tall - 10)
        leads = track.points == tracks[order[0]].points != tracks[order[-1]].points
        ink.plate(painter, card, theme.PANEL, 16, theme.ACCENT if leads else "", 3)
        side = min(76, card.height() - 14)
        marks[index].paint(
            painter, QRectF(card.left() + 18, card.center().y() - side / 2, side, side)
        )
        size = round(min(104, card.height() * 0.8))
        wide = min(card.width() * 0.45, size * 0.66 * digits)
        points = QRectF(card.right() - wide - 22, card.top(), wide, card.height())
        total = ink.text(figure(track.points), size, theme.ACCENT if leads else theme.TEXT, True)
        ink.draw(painter, points, total, ink.RIGHT)
        if gains[index]:
            gain = ink.text(signed(gains[index]), min(30, size * 2 // 3), theme.SOFT, bold=True)
            ink.draw(painter, QRectF(points.left() - 70, card.top(), 64, card.height()), gain, 1)
        left = card.left() + side + 36
        words = QRectF(left, card.top(), points.left() - 76 - left, card.height())
        has_note = bool(track.note) and card.height() > 70
        name = ink.text(track.name, min(40, size), bold=True)
        ink.draw(painter, words.translated(0, -14 * has_note), name)
        if has_note:
            ink.draw(painter, words.translated(0, 24), ink.text(track.note, 20, theme.DIM))
    panel = box.adjusted(box.width() * 0.58 + 14, 0, 0, 0)
    ink.plate(painter, panel, theme.PANEL, 16)
    charts.paint_lines(painter, ink.inset(panel, 18), *score_chart(sheet), size=17)


def paint_result(painter: QPainter, box: QRectF, sheet: AnySheet, *, with_chart: bool) -> None:
    """The winner, and under that the score lines with the players in their places."""
    paint_victory(painter, QRectF(box.left(), box.top(), box.width(), 56), headline(sheet), 38)
    box = box.adjusted(0, 56, 0, 0)
    notice = _notice(sheet, box.width(), 16, theme.DIM)
    box = box.adjusted(0, ink.draw_wrapped(painter, box, notice, ink.CENTRE) + 12, 0, 0)
    series, ticks = score_chart(sheet)
    if with_chart and len(series[0].points) > 2:
        if len(sheet.names) <= 5:
            chart = box.adjusted(box.width() * 0.66, 0, 0, 0)
            box = box.adjusted(0, 0, -chart.width() - 24, 0)
        else:
            chart = box.adjusted(0, box.height() * 0.64, 0, 0)
            box = box.adjusted(0, 0, 0, -chart.height() - 10)
        charts.paint_lines(painter, chart, series, ticks, size=14)
    _paint_lines(painter, box, sheet)


def _paint_lines(painter: QPainter, box: QRectF, sheet: AnySheet) -> None:
    rules, position, ranks, scores = sheet.rules, sheet.position, sheet.ranks, sheet.scores
    order = sorted(range(len(ranks)), key=lambda seat: ranks[seat])
    head, foot = 84, 62
    room = box.height() - head - foot
    lines = _folded(rules.score_lines(position), max(1, int(room // _LEAST_ROW)))
    tall = min(72, room / max(1, len(lines)))
    longest = max((ink.width(ink.text(line.label, 16)) for line in lines), default=0)
    spare = box.width() - _WIDEST_COLUMN * len(order)
    margin = max(min(210, box.width() * 0.24), min(longest + 24, spare))
    wide = min(_WIDEST_COLUMN, (box.width() - margin) / len(order))
    box = ink.around(box.center(), margin + wide * len(order), box.height())
    bottom = box.top() + head + tall * len(lines)
    size = round(min(22, tall * 0.66))

    for number, line in enumerate(lines):
        strip = QRectF(box.left(), box.top() + head + number * tall, box.width(), tall)
        if number % 2 == 0:
            ink.plate(painter, strip, theme.WELL, 7)
        label = ink.text(line.label, min(16, size), theme.DIM)
        ink.draw(painter, QRectF(strip.left() + 10, strip.top(), margin - 14, tall), label)
    ink.draw(painter, QRectF(box.left() + 10, bottom, margin, foot), ink.title(_("Total"), 24))
    for place, seat in enumerate(order):
        column = QRectF(
            box.left() + margin + place * wide, box.top(), wide, bottom + foot - box.top()
        )
        has_won = ranks[seat] == 1
        if has_won:
            ink.plate(painter, column, theme.PROMPT, 12, theme.ACCENT, 2)
        left, across = column.left() + 6, wide - 12
        name = sheet.names[seat]
        mark = pad_class(rules.id).mark(rules.seat_key(position, seat), name, seat)
        mark.paint(painter, QRectF(column.center().x() - 16, column.top() + 8, 32, 32))
        role = ink.text(rules.role(position, seat), 13, theme.DIM)
        titles = [ink.text(name, 17, bold=True), role if role[0].text else ()]
        ink.draw_stack(painter, QRectF(left, column.top() + 41, across, 42), titles, 0)
        for number, line in enumerate(lines):
            points = line.points[seat]
            cell = (
                ink.text(figure(points), size, bold=True)
                if points
                else ink.text("–", size, theme.DIM)
            )
            box_of_cell = QRectF(left, box.top() + head + number * tall, across, tall)
            note = ink.text(line.notes[seat], 12, theme.DIM) if line.notes else ()
            if note and note[0].text and tall >= 38:
                ink.draw_stack(painter, box_of_cell, [cell, note], -3)
            else:
                ink.draw(painter, box_of_cell, cell, ink.CENTRE)
        total = ink.text(figure(scores[seat]), 40, theme.ACCENT if has_won else theme.TEXT, True)
        ink.draw(painter, QRectF(left, bottom, across, foot), total, ink.CENTRE)


def _folded(lines: Sequence[ScoreLine], most: int) -> Sequence[ScoreLine]:
    """The first lines of a long sheet are added up, so that the rest stay readable."""
    if len(lines) <= most:
        return lines
    count = len(lines) - most + 1
    sums = tuple(map(sum, zip(*(line.points for line in lines[:count]), strict=True)))
    return [ScoreLine(_("The first {count} rows").format(count=count), sums), *lines[count:]]
