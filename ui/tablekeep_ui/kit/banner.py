"""Words across the top of the window, which leave the game playable."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import Emblem, discard, label, row

_TOAST_MS = 3000
_TOAST_TOP = 34  # over the page's heading, where it hides no work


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


class Toast(QFrame):
    """A confirmation that shows itself, and goes after a moment or when the next one comes."""

    def __init__(self, window: QWidget, text: str) -> None:
        for earlier in window.window().findChildren(Toast):
            discard(earlier)
        super().__init__(window)
        self.setProperty("kind", "toast")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        sign = Emblem("ui/check", 20, theme.GOOD)
        words = label(text, 15)
        if words.sizeHint().width() > window.width() - 120:
            words.setWordWrap(True)
            words.setFixedWidth(window.width() * 2 // 3)
        self.setLayout(row(sign, words, gap=10, margins=(18, 10)))
        self.adjustSize()
        self.move((window.width() - self.width()) // 2, _TOAST_TOP)
        self.show()
        QTimer.singleShot(_TOAST_MS, self, self.deleteLater)
