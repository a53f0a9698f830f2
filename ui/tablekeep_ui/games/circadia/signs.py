"""What tells where the game stands: the round, the three steps, and the handover."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.game import LogEntry
from tablekeep.core.i18n import N_, _
from tablekeep.games.circadia.cards import CREATURES
from tablekeep.games.circadia.state import Step
from tablekeep_ui import art, theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.market import paint_felt
from tablekeep_ui.games.circadia.sitting import Sitting
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_button
from tablekeep_ui.table.log import last_turn_of
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.sprites import SOLID, Layer, Touch, look

STAND_IN = "stand-in"  # the subject of the sign that says so
STEPS_WIDTH, _STACKED_WIDTH = 246, 124
_STACKED = 70  # in a bar this tall, the steps stand one under another
_BUTTON = 132
_NARROWEST = 380  # of the handover, whose text grows as far as that allows

_STEPS = (N_("Play"), N_("Claim"), N_("Draw"))
_NUMBERS = {Step.PLAY: 0, Step.CLAIM: 1}  # refilling and discarding belong to the third


def put_round(layer: Layer, box: QRectF, sitting: Sitting, progress: str) -> None:
    table = sitting.view.table
    signs = [(progress, theme.TEXT, theme.PANEL, None)]
    if table.closer is not None and sitting.decider is not None:
        text = _("Last round: {name} has {goal} points or more")
        text = text.format(name=sitting.names[table.closer], goal=table.rules.goal)
        signs = [(text, theme.ON_ACCENT, theme.WARNING, None)]
    x = box.left()
    stand_in = [(_("Stand-in deck"), theme.DIM, theme.PANEL, STAND_IN)] * table.stand_in
    for index, (text, colour, fill, subject) in enumerate([*signs, *stand_in]):
        line = ink.text(text, 13, colour, subject is None)
        sign = QRectF(x, box.top(), min(ink.width(line) + 28, box.width() - 130), box.height())
        touch = Touch(text, subject=subject, glow=None)
        layer.put(("sign", index), sign, look(faces.paint_sign, line, fill), touch)
        x = sign.right() + 8


def steps_width(bar: QRectF) -> int:
    return _STACKED_WIDTH if bar.height() >= _STACKED else STEPS_WIDTH


def _step_cells(box: QRectF) -> list[QRectF]:
    inner = ink.inset(box, 6, 4)
    if box.width() > _STACKED_WIDTH:
        row = ink.around(box.center(), inner.width(), min(44, box.height() - 12))
        return ink.columns(row, len(_STEPS), 2)
    inner.setHeight(inner.height() / len(_STEPS))
    return [inner.translated(0, index * inner.height()) for index in range(len(_STEPS))]


def _paint_steps(painter: QPainter, box: QRectF, now: int) -> None:
    ink.plate(painter, box, theme.PANEL, 10)
    for index, cell in enumerate(_step_cells(box)):
        colour = theme.ON_ACCENT if index == now else theme.DIM
        if index == now:
            ink.plate(painter, cell, theme.ACCENT)
        number = (
            ink.icon("ui/check", 13, theme.GOOD) if index < now else ink.text(index + 1, 13, colour)
        )
        line = ink.join([number, ink.text(_(_STEPS[index]), 13, colour, True)], 5)
        ink.draw(painter, ink.inset(cell, 3, 0), line, ink.CENTRE)


def put_steps(layer: Layer, box: QRectF, sitting: Sitting) -> None:
    now = _NUMBERS.get(sitting.guide.step if sitting.guide else sitting.view.table.step, 2)
    name = _("Step {number}: {step}").format(number=now + 1, step=_(_STEPS[now]))
    layer.put("steps", box, look(_paint_steps, now), Touch(name, glow=None))


def _paint_handover(
    painter: QPainter, box: QRectF, seat: int, heading: str, button: float, news: Sequence[LogEntry]
) -> None:
    paint_felt(painter, box)
    body = ink.inset(box, 16, 10)
    side = box.height() - 24
    is_wide = box.width() > 3 * side  # otherwise the creature fades behind the words
    creature = CREATURES[seat % len(CREATURES)].name.lower()
    painter.setOpacity(1 if is_wide else 0.08)
    art.draw(painter, f"circadia/creature/{creature}", QRectF(body.right() - side, 12, side, side))
    painter.setOpacity(1)
    body.setWidth(body.width() - side * is_wide)
    heading_room = body.width() - 38 - button * (not is_wide)
    faces.paint_mark(painter, QRectF(body.left(), body.top() + 3, 28, 28), seat)
    title = QRectF(body.left() + 38, body.top(), heading_room, 34)
    ink.draw(painter, title, ink.title(heading, 23, theme.ACCENT))
    row = QRectF(body.left(), title.bottom() + 2, body.width(), 20)
    body.setTopLeft(row.bottomLeft())
    body.adjust(24, 3, 0, 0)
    told: list[tuple[int, ink.Line]] = []
    room = body.height()
    for entry in reversed(news):  # the latest are kept when not all fit
        line = ink.text(entry.text, 13) + ink.gap(8) + ink.text(entry.detail, 12, theme.DIM)
        room -= ink.wrapped_height(line, body.width()) + 4
        if room < -4:
            break
        if entry.seat is not None:
            told.insert(0, (entry.seat, line))
    label = _("What just happened") if news else _("The cards are dealt. Only you may see yours.")
    if len(told) < len(news):
        label = _("What just happened ({n} more in the log)").format(n=len(news) - len(told))
    ink.draw(painter, row, ink.text(label, 12, theme.DIM, bool(news)))
    for actor, line in told:
        faces.paint_mark(painter, QRectF(row.left(), body.top() + 1, 16, 16), actor)
        body.setTop(body.top() + ink.draw_wrapped(painter, body, line) + 4)


def put_handover(
    layer: Layer,
    box: QRectF,
    seat: int,
    name: str,
    log: Sequence[LogEntry],
    take: Callable[[], object],
) -> None:
    """It lies where the hand will be, so that the public table stays in sight."""
    news = [entry for entry in log[last_turn_of(log, seat) + 1 :] if entry.seat is not None]
    # In the middle of their own turn, after an undo or a resume, that turn is the news.
    news = news or [entry for entry in log if entry.seat is not None][-1:]
    heading = _("{name}’s turn").format(name=name)
    layer = Magnified(layer, max(1, min(theme.appearance().text_scale, box.width() / _NARROWEST)))
    box = layer.small(box)
    go_on = Button(_("Show my hand"), take, primary=True)
    wide = max(_BUTTON, go_on.width())
    shown = look(_paint_handover, seat, heading, wide, news)
    layer.put("handover", box, shown, SOLID._replace(name=heading))
    button = QRectF(box.right() - wide - 10, box.top() + 9, wide, 36)
    put_button(layer, button, go_on)
