"""What lies in place of a hand until its owner has taken the screen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.game import LogEntry
from tablekeep.core.i18n import _
from tablekeep.games.circadia.cards import CREATURES
from tablekeep_ui import art, theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.felt import paint_felt
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_button
from tablekeep_ui.table.log import last_turn_of
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.sprites import SOLID, Layer, look

_BUTTON, _HEADING = 132, 44
_NARROWEST = 430  # its text grows as far as that allows


def put_handover(
    layer: Layer,
    box: QRectF,
    seat: int,
    name: str,
    log: Sequence[LogEntry],
    take: Callable[[], object],
) -> None:
    """The public table stays in sight."""
    news = [entry for entry in log[last_turn_of(log, seat) + 1 :] if entry.seat is not None]
    # In the middle of their own turn, after an undo or a resume, that turn is the news.
    news = news or [entry for entry in log if entry.seat is not None][-1:]
    heading = _("{name}’s turn").format(name=name)
    layer = Magnified(layer, max(1, min(theme.appearance().text_scale, box.width() / _NARROWEST)))
    box = layer.small(box)
    go_on = Button(_("Show my hand"), take, primary=True)
    wide = max(_BUTTON, go_on.width(), min(box.width() / 4, box.height() - 60))
    button = QRectF(box.right() - wide - 10, box.bottom() - 48, wide, 38)
    shown = look(_paint, seat, heading, button.translated(-box.topLeft()), news)
    layer.put("handover", box, shown, SOLID._replace(name=heading))
    put_button(layer, button, go_on)


def _paint(
    painter: QPainter,
    box: QRectF,
    seat: int,
    heading: str,
    button: QRectF,
    news: Sequence[LogEntry],
) -> None:
    """A creature sits on the button, and makes way for a long heading."""
    paint_felt(painter, box)
    title = ink.title(heading, 23, theme.ACCENT)
    faces.paint_mark(painter, QRectF(14, 12, 30, 30), seat)
    is_long = 54 + ink.width(title) * 1.15 > button.left()
    ink.draw(painter, QRectF(54, 10, (box.right() if is_long else button.left()) - 64, 34), title)
    side = min(button.width(), button.top() - (_HEADING if is_long else 6))
    perch = QPointF(button.center().x(), button.top() - side / 2)
    creature = CREATURES[seat % len(CREATURES)].name.lower()
    art.draw(painter, f"circadia/creature/{creature}", ink.around(perch, side))
    body = QRectF(16, _HEADING + 2, button.left() - 26, box.height() - _HEADING - 10)
    if news:
        _paint_news(painter, body, news)
    else:
        _paint_deal(painter, body)


def _paint_deal(painter: QPainter, box: QRectF) -> None:
    line = ink.text(_("The cards are dealt. Only you may see yours."), 13, theme.SOFT)
    box.setTop(box.top() + ink.draw_wrapped(painter, box, line) + 8)
    tall = min(box.height() - 14, box.width() / 2.6)
    card = ink.around(QPointF(), tall * 0.7, tall)
    for place in range(-2, 3):
        painter.save()
        painter.translate(box.center() + QPointF(place * tall * 0.42, place**2 * 2 - 4))
        painter.rotate(place * 5)
        faces.paint_back(painter, card)
        painter.restore()


def _paint_news(painter: QPainter, box: QRectF, news: Sequence[LogEntry]) -> None:
    body = box.adjusted(24, 23, 0, 0)
    told: list[tuple[int, ink.Line]] = []
    room = body.height()
    for entry in reversed(news):  # the latest are kept when not all fit
        line = ink.text(entry.text, 13) + ink.gap(8) + ink.text(entry.detail, 12, theme.DIM)
        room -= ink.wrapped_height(line, body.width()) + 4
        if room < -4:
            break
        if entry.seat is not None:
            told.insert(0, (entry.seat, line))
    label = _("What just happened")
    if len(told) < len(news):
        label = _("What just happened ({n} more in the log)").format(n=len(news) - len(told))
    row = QRectF(box.left(), box.top(), box.width(), 20)
    ink.draw(painter, row, ink.text(label, 12, theme.DIM, True))
    for actor, line in told:
        faces.paint_mark(painter, QRectF(box.left(), body.top() + 1, 16, 16), actor)
        body.setTop(body.top() + ink.draw_wrapped(painter, body, line) + 4)
