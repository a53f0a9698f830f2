"""What tells one running score from another: a colour, and never that alone."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep_ui import theme
from tablekeep_ui.kit.avatars import initials
from tablekeep_ui.table import ink

Paint = Callable[[QPainter, QRectF], None]


class Mark(NamedTuple):
    colour: str  # of its line in the chart, so it must show on a panel
    paint: Paint  # into a square of any size


def initial_mark(name: str, index: int) -> Mark:
    """A disc with the name's first letter or, for "Player 2", its number."""
    colour = theme.SERIES[index % len(theme.SERIES)]
    return Mark(colour, partial(_paint_initial, initials(name, 1), colour))


def _paint_initial(letter: str, colour: str, painter: QPainter, box: QRectF) -> None:
    ink.plate(painter, box, colour, box.width() / 2)
    size = max(1, round(box.height() * 0.54))
    ink.draw(painter, box, ink.text(letter, size, theme.ON_ACCENT, bold=True), ink.CENTRE)
