"""One strip above the pad: why an entry was refused, what is being mended, or a reminder."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame

from tablekeep_ui import announcing, theme
from tablekeep_ui.kit.widgets import button, label, row

_SMALLEST = 10


class Notice(QFrame):
    """It keeps its height when it has nothing to say, so that no key moves under a finger."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._words = label(wrap=True, bold=True)
        self._words.setMinimumWidth(1)
        self._act: Callable[[], object] | None = None
        self._button = button("", lambda: self._act and self._act())
        layout = row(self._words, self._button, margins=(14, 2))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFixedHeight(theme.grown(46))
        self._colours = ("", "")

    @property
    def text(self) -> str:
        return self._words.text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _fit_words(self) -> None:
        """In the largest type that the strip has room for."""
        taken = 0 if self._button.isHidden() else self._button.sizeHint().width() + 10
        room = QRect(0, 0, self.width() - 30 - taken, self.height() - 4)
        for size in range(theme.grown(16), _SMALLEST - 1, -1):
            font = theme.exact_font(size, True)
            needed = QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, self.text)
            if needed.height() <= room.height() and needed.width() <= room.width():
                break
        self._words.setFont(font)

    def say(
        self,
        text: str,
        *,
        is_warning: bool = False,
        offer: str = "",
        act: Callable[[], object] | None = None,
    ) -> None:
        if text != self.text or is_warning:
            announcing.announce(self, text)
        self._words.setText(text)
        self._act = act
        self._button.setText(offer)
        self._button.setAccessibleName(offer)
        self._button.setVisible(bool(offer))
        self._fit_words()
        colours = (theme.ALARM, theme.TEXT) if is_warning else (theme.PROMPT, theme.ACCENT)
        colours = colours if text else ("transparent", theme.TEXT)
        if colours != self._colours:
            self._colours = colours
            self.setStyleSheet(f"#notice {{ background: {colours[0]}; border-radius: 10px; }}")
            self._words.setStyleSheet(f"color: {colours[1]};")
