"""Buttons, drawn in the scene so that they grow with the table."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import SOLID, Layer, Touch, look

_OFF = theme.role("#222731", "#efe6d2")


class Button(NamedTuple):
    name: str
    click: Callable[[], object] | None = None
    icon: str = ""
    primary: bool = False
    enabled: bool = True
    worded: bool = True  # False shows the icon alone
    subject: Hashable = None  # opens this subject's card instead of calling `click`
    hold: Callable[[bool], object] | None = None  # these three are as in `Touch`
    drag: Callable[[QPointF, QPointF], object] | None = None
    drop: Callable[[QPointF], object] | None = None
    hotkey: str = ""

    def touch(self) -> Touch:
        if not self.enabled:
            return SOLID._replace(off=self.name)
        touch = Touch(self.name, self.click, self.subject, self.drag, self.drop, self.hold)
        return touch._replace(hotkey=self.hotkey, primary=self.primary)

    def face(self) -> ink.Line:
        usual = theme.ON_ACCENT if self.primary else theme.TEXT
        colour = usual if self.enabled else theme.FADED
        picture = ink.icon(self.icon, 17, colour) if self.icon else ()
        return ink.join([picture, ink.text(self.name, 13, colour, True) if self.worded else ()], 6)

    def width(self) -> float:
        return max(38, ink.width(self.face()) + (24 if self.worded else 0))


def _paint(painter: QPainter, box: QRectF, face: ink.Line, fill: str) -> None:
    ink.plate(painter, box, fill)
    ink.draw(painter, ink.inset(box, 4, 0), face, ink.CENTRE)


def put_button(layer: Layer, box: QRectF, button: Button) -> None:
    fill = _OFF if not button.enabled else theme.ACCENT if button.primary else theme.RAISED
    layer.put(("button", button.name), box, look(_paint, button.face(), fill), button.touch())


def put_row(
    layer: Layer, box: QRectF, buttons: Sequence[Button], align: float = ink.RIGHT
) -> float:
    """Lay buttons side by side, and return the width that they take."""
    total = sum(button.width() + 6 for button in buttons) - 6
    x = box.left() + (box.width() - total) * align
    for button in buttons:
        put_button(layer, QRectF(x, box.top(), button.width(), box.height()), button)
        x += button.width() + 6
    return max(0, total)
