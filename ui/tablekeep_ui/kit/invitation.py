"""What stands in the place of a list that is empty: a picture, why, and what can be done."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from tablekeep_ui import art, theme
from tablekeep_ui.kit.widgets import STRETCH, centred, column, label, row, title

_SIGN, _ILLUSTRATION = 72, 300  # their greatest heights


class _Picture(QWidget):
    """It gives way to the words where there is little room."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.setMaximumHeight(_SIGN if name.startswith("ui/") else _ILLUSTRATION)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.draw(painter, self._name, QRectF(self.rect()), theme.ACCENT)


class Invitation(QFrame):
    def __init__(self, picture: str, heading: str, text: str, *controls: QWidget) -> None:
        super().__init__()
        self.setProperty("kind", "panel")
        self.heading, self.text = title(heading, 30), label(text, 16, "dim", wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        drawing = _Picture(picture)
        layout = column(
            STRETCH,
            drawing,
            row(STRETCH, self.heading, STRETCH),
            centred(self.text, theme.grown(600), (20, 0)),
            10,
            row(STRETCH, *controls, STRETCH),
            STRETCH,
            margins=(0, 12),
        )
        layout.setStretchFactor(drawing, 6)
        self.setLayout(layout)
