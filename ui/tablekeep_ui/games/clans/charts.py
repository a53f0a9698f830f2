"""The epoch chart with its chips, the clans' score track, and a reminder of the rules."""

from collections.abc import Hashable, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.clans import words
from tablekeep.games.clans.terms import CLANS, Clan, Terrain
from tablekeep.games.clans.view import View
from tablekeep.games.clans.villages import Epoch
from tablekeep_ui import theme
from tablekeep_ui.games.clans import symbols
from tablekeep_ui.table import ink
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.sprites import Layer, Look, Touch, look

HEADING = 28
CHIP = look(symbols.paint_picture, "icon/chip")

_HOLLOW = look(ink.plate, theme.role("#12151b", "#e3d7bc"), 9, theme.LINE)
_FAVOURED, _HOSTILE, _COLUMN = 120, 200, 58  # where the chart's columns begin, and their width
_WIDTH, _CHIP_ROOM = 276, 76

_Part = tuple[Hashable, QRectF, Look, Touch | None]


def _put_panel(layer: Layer, box: QRectF, title: str, widest: float = 999) -> QRectF:
    """Returns the room under the heading."""
    layer.put(("panel", title), box, look(ink.plate, theme.PANEL, 10), cached=False)
    head = QRectF(box.left() + 12, box.top() + 4, min(widest, box.width() - 24), HEADING - 4)
    layer.put(("heading", title), head, look(ink.draw, ink.text(title, 12, theme.DIM, True)))
    return _body(box)


def _body(panel: QRectF) -> QRectF:
    return panel.adjusted(6, HEADING, -6, -6)


# The epochs


def _lefts(width: float) -> tuple[float, float]:
    """Of the two columns, in a chart of this width."""
    spare = max(0, width - _WIDTH)
    return _FAVOURED + spare * 0.3, _HOSTILE + spare * 0.75


def _paint_terrains(painter: QPainter, box: QRectF, terrains: Sequence[Terrain]) -> None:
    if not terrains:
        ink.draw(painter, box, ink.text(_("none"), 12, theme.DIM), ink.CENTRE)
    across = min(2, len(terrains))
    rows = [terrains[:2], terrains[2:]] if len(terrains) > 2 else [terrains]
    for line, shown in enumerate(rows):
        for place, terrain in enumerate(shown):
            wide, tall = box.width() / across, box.height() / len(rows)
            cell = QRectF(box.left() + place * wide, box.top() + line * tall, wide, tall)
            symbols.paint_picture(painter, cell, f"terrain/{terrain}")


def _paint_epoch(painter: QPainter, box: QRectF, epoch: Epoch, is_now: bool, is_past: bool) -> None:
    fill, edge = (theme.PROMPT, theme.ACCENT) if is_now else (theme.WELL, "")
    ink.plate(painter, box, fill, 8, edge, 2)
    colour = theme.ACCENT if is_now else theme.DIM if is_past else theme.TEXT
    top = QRectF(10, 3, 86, box.height() / 2 - 1)
    ink.draw(painter, top, ink.title(epoch.name, 19, colour))
    painter.setOpacity(0.4 if is_past else 1)
    tall = min(box.height() - 10, _COLUMN * 0.75)
    corners = []  # for the signs, which must leave two small pictures in sight
    for left, terrains in zip(
        _lefts(box.width() + 12), (epoch.favoured, epoch.hostile), strict=True
    ):
        is_pair = len(terrains) == 2
        wide = _COLUMN + 4 if is_pair else tall / 0.75
        centre = QPointF(left + _COLUMN / 2 - 6 + 4 * is_pair, box.center().y())
        _paint_terrains(painter, ink.around(centre, wide, tall), terrains)
        corners.append(QPointF(left - 4 * is_pair, max(11, box.center().y() - 10)))
    if epoch.favoured:
        bonus = ink.text(f"+{epoch.bonus}", 12, theme.GOOD, True)
        pill = symbols.pill_box(corners[0] - QPointF(6, 0), bonus)
        symbols.paint_pill(painter, pill, bonus, theme.GOOD)
    if epoch.hostile:
        symbols.paint_picture(painter, ink.around(corners[1] - QPointF(3, 0), 22), "icon/destroyed")


def chart_height(epochs: Sequence[Epoch], room: float) -> float:
    """The usual five take almost half the room, and a longer chart takes some of the log's."""
    row = min(58.4, (room * 0.47 - HEADING - 6) / 5)
    return round(min(HEADING + 6 + row * len(epochs), room * 0.62))


def _chart(box: QRectF, epochs: Sequence[Epoch], taken: int, goes_on: bool) -> Iterator[_Part]:
    """All that stands on the chart's panel, apart from its heading."""
    favoured, hostile = _lefts(box.width())
    wide = min(hostile - favoured - 2, 2 * (box.width() - hostile) - _COLUMN - 4)
    for left, title in ((favoured, _("Favoured")), (hostile, _("Hostile"))):
        head = QRectF(box.left() + left + (_COLUMN - wide) / 2, box.top() + 4, wide, HEADING - 4)
        yield title, head, look(ink.draw, ink.text(title, 12, theme.DIM), ink.CENTRE), None
    body = _body(box)
    tall, first = (body.height() + 3) // len(epochs), 0
    for index, epoch in enumerate(epochs):
        row = QRectF(body.left(), body.top() + index * tall, body.width(), tall - 3)
        is_now = first <= taken < first + epoch.chips and goes_on
        shown = look(_paint_epoch, epoch, is_now, taken >= first + epoch.chips)
        yield epoch, row, shown, Touch(_("Epoch {epoch}").format(epoch=epoch.name), subject=epoch)
        step = min(20, _CHIP_ROOM / max(1, epoch.chips - 1))  # many lie in a spread
        for place in range(epoch.chips):
            first += 1
            slot = QRectF(row.left() + 8 + step * place, row.center().y() + 1, 18, 18)
            yield ("chip", first), slot, CHIP if first > taken else _HOLLOW, None


def put_epochs(layer: Layer, box: QRectF, view: View) -> None:
    _put_panel(layer, box, _("Epochs"), _FAVOURED - 26)
    for part in _chart(box, view.box.epochs, len(view.villages), view.mover is not None):
        layer.put(*part)


def paint_epochs(painter: QPainter, box: QRectF, epochs: Sequence[Epoch], taken: int) -> None:
    """The same chart as one picture."""
    ink.plate(painter, box, theme.PANEL, 10)
    head = QRectF(box.left() + 12, box.top() + 4, _FAVOURED - 24, HEADING - 4)
    ink.draw(painter, head, ink.text(_("Epochs"), 12, theme.DIM, True))
    for _key, place, shown, _touch in _chart(box, epochs, taken, goes_on=True):
        painter.save()
        painter.translate(place.topLeft())
        shown(painter, QRectF(QPointF(), place.size()))
        painter.restore()


# The clans' points


def track_look(view: View, clan: Clan, points: float, gain: int = 0) -> Look:
    """`gain` is what the previewed move would add."""
    length = max(30, (max(view.points) + 19) // 10 * 10)
    return look(_paint_track, clan, points, gain, length)


def _paint_track(
    painter: QPainter, box: QRectF, clan: Clan, points: float, gain: int, length: int
) -> None:
    rail = QRectF(18, box.center().y() - 4, box.width() - 84, 12)
    ink.plate(painter, rail.adjusted(-12, 0, 0, 0), theme.WELL, 6)

    def reach(score: float) -> QRectF:
        return rail.adjusted(-12, 0, rail.width() * (min(1, score / length) - 1), 0)

    colour = theme.colour(symbols.COLOURS[clan])
    for tens in range(10, length, 10):
        ink.plate(painter, QRectF(reach(tens).right(), rail.top() + 2, 1, 8), theme.LINE, 0)
    if gain:
        ink.plate(painter, reach(points + gain), theme.PROMPT, 6, theme.ACCENT)
    ink.plate(painter, reach(points), colour.name(), 6, colour.lighter(170).name())
    hut = ink.around(QPointF(reach(points).right(), box.center().y()), min(32, box.height()))
    symbols.paint_hut(painter, hut, clan)
    extra = ink.text(f"+{gain}", 12, theme.ACCENT, True) if gain else ()
    figures = ink.join([ink.text(round(points), 19, bold=True), extra], 5)
    ink.draw(painter, box.adjusted(box.width() - 62, 3, -6, 0), figures, ink.RIGHT)


def put_track(layer: Layer, box: QRectF, view: View, gains: Sequence[int]) -> None:
    body = _put_panel(layer, box, _("Clan points"))
    tall = body.height() // len(CLANS)
    for place, clan in enumerate(sorted(CLANS, key=lambda clan: -view.points[clan])):
        row = QRectF(body.left(), body.top() + place * tall, body.width(), tall)
        points = view.points[clan]
        name = _("{clan}: {points}").format(clan=words.clan(clan), points=words.points(points))
        shown = track_look(view, clan, points, gains[clan])
        layer.put(("track", clan), row, shown, Touch(name, glow=None))


# The rules in brief


def _paint_reminders(painter: QPainter, box: QRectF, reminders: Sequence[tuple[str, str]]) -> None:
    y = 0.0
    for picture, sentence in reminders:
        line, room = ink.text(sentence, 12, theme.SOFT), box.width() - 40
        if y + ink.wrapped_height(line, room) > box.height():
            break
        symbols.paint_picture(painter, QRectF(5, y + 3, 24, 24), f"icon/{picture}")
        y += ink.draw_wrapped(painter, QRectF(36, y, room, 0), line) + 7


def put_reminders(layer: Layer, box: QRectF) -> None:
    """As many as there is room for."""
    reminders = (
        ("village", _("Huts with only empty neighbours become a village.")),
        ("point", _("Every clan in a village scores its whole value.")),
        ("strife", _("If all five clans meet, those with one hut lose it.")),
        ("chip", _("The founder takes a chip, which is worth 1 point.")),
    )
    body = _put_panel(layer, box, _("Villages"))
    large = Magnified(layer)
    large.put("reminders", large.small(body), look(_paint_reminders, reminders))
