"""The bar that says who decides and what."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _, join_words
from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_row
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import Layer, Look, Touch, look

_BUTTON = 34  # the height of one
_BUTTONS_SHARE = 0.38  # of the bar's width, up to which they grow with the text


def height(usual: float) -> int:
    """Of the bar. Larger text is taller, and needs another line too."""
    return theme.grown(usual + 36) - 36


def verdict(session: Session) -> str:
    match = session.match
    winners = [match.names[seat] for seat in match.game.winners(match.state)]
    text = _("{names} wins!") if len(winners) == 1 else _("{names} share the win!")
    return text.format(names=join_words(winners))


def _paint_sentence(painter: QPainter, box: QRectF, sentence: str, mark: Look | None) -> None:
    if mark is not None:
        mark(painter, QRectF(0, box.center().y() - 11, 22, 22))
        box = box.adjusted(30, 0, 0, 0)
    for size in (15, 14, 13, 12, 11, 10):
        line = ink.text(sentence, size)
        tall = ink.wrapped_height(line, box.width())
        if tall <= box.height() - 4 and (size < 15 or tall < 30):
            break
    ink.draw_wrapped(painter, box.adjusted(0, (box.height() - tall) / 2, 0, 0), line)


def put_prompt(
    layer: Layer,
    box: QRectF,
    sentence: str,
    mark: Look | None,
    buttons: Sequence[Button],
    urgent: bool,
) -> None:
    fill, edge = (theme.PROMPT, theme.GILT) if urgent else (theme.PANEL, "")
    layer.put("prompt", box, look(ink.plate, fill, 10, edge), cached=False)
    reading, wanted = Magnified(layer), sum(button.width() + 6 for button in buttons)
    keys = Magnified(layer, max(1, min(reading.scale, box.width() * _BUTTONS_SHARE / (wanted + 1))))
    row = keys.small(ink.inset(box, 6))
    row = ink.around(row.center(), row.width(), min(row.height(), _BUTTON))
    taken = put_row(keys, row, buttons) * keys.scale
    words = reading.small(box.adjusted(11, 0, -taken - 16, 0))
    reading.put(
        "sentence", words, look(_paint_sentence, sentence, mark), Touch(sentence, glow=None)
    )
