"""A small picture of one choice of an option, such as a map. The game's face paints it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.core.options import Choice
from tablekeep_ui import theme
from tablekeep_ui.kit.backdrop import Backdrop

PaintChoice = Callable[[Choice, QPainter, QRectF], None]


class ChoicePicture(QWidget):
    def __init__(self, paint: PaintChoice, choice: Choice) -> None:
        super().__init__()
        self._paint, self._backdrop = paint, Backdrop(theme.WELL, 9)
        self.show_choice(choice)

    def show_choice(self, choice: Choice) -> None:
        self._choice = choice
        self.setAccessibleName(_("Picture of {choice}").format(choice=choice.shown_label))
        self._backdrop.forget()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, partial(self._paint, self._choice))
