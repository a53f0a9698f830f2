"""A warning across the top of the window, which leaves the game playable."""

from PySide6.QtWidgets import QFrame, QPushButton

from tablekeep_ui import theme
from tablekeep_ui.shell.widgets import Emblem, label, row


class Banner(QFrame):
    def __init__(self, *buttons: QPushButton) -> None:
        super().__init__()
        self.setProperty("kind", "banner")
        self._words = label(wrap=True)
        sign = Emblem("ui/warning", 22, theme.WARNING)
        layout = row(sign, self._words, *buttons, gap=12, margins=(16, 6))
        layout.setStretchFactor(self._words, 1)
        self.setLayout(layout)
        self.hide()

    @property
    def text(self) -> str:
        return self._words.text()

    def say(self, text: str) -> None:
        """Show `text`, or leave if there is none."""
        self._words.setText(text)
        self.setVisible(bool(text))
