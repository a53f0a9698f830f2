"""What tells where the game stands: the round, the three steps, and the buttons beside them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import N_, _
from tablekeep.games.circadia.guide import Guide
from tablekeep.games.circadia.moves import Move
from tablekeep.games.circadia.state import Step
from tablekeep_ui import theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.places import GAP
from tablekeep_ui.games.circadia.sitting import Sitting
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import Layer, Touch, look

STAND_IN = "stand-in"  # the subject of the sign that says so
_WIDTH, _STACKED_WIDTH = 246, 124
_STACKED = 70  # in a bar this tall, the steps stand one under another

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


def put_steps(layer: Layer, bar: QRectF, sitting: Sitting) -> QRectF:
    """At the left of the bar. Returns the rest of it."""
    box = QRectF(bar)
    box.setWidth(_STACKED_WIDTH if bar.height() >= _STACKED else _WIDTH)
    now = _NUMBERS.get(sitting.guide.step if sitting.guide else sitting.view.table.step, 2)
    name = _("Step {number}: {step}").format(number=now + 1, step=_(_STEPS[now]))
    layer.put("steps", box, look(_paint_steps, now), Touch(name, glow=None))
    return bar.adjusted(box.width() + GAP, 0, 0, 0)


def turn_buttons(
    session: Session, guide: Guide, has_begun: bool, play: Callable[[Sequence[Move]], object]
) -> list[Button]:
    match = session.match
    is_free = has_begun and session.can_undo
    is_free = is_free and not (match.undo_unsees() or match.undo_needs_consent())
    back = Button(_("Take back"), session.undo, enabled=is_free)
    if (done := guide.done()) is None:
        # It keeps its place, so that Take back never slides under a second click.
        return [back, Button(_("Done"), enabled=False)]
    name, move = done
    return [back, Button(name, partial(play, [move]), primary=not guide.can_claim, hotkey="D")]
