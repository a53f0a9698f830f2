"""One strip above the pad: why an entry was refused, what is being mended, or a reminder."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from tablekeep_ui import theme
from tablekeep_ui.shell.widgets import button, label, row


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
        self.setFixedHeight(46)
        self._colours = ("", "")

    @property
    def text(self) -> str:
        return self._words.text()

    def say(
        self,
        text: str,
        *,
        is_warning: bool = False,
        offer: str = "",
        act: Callable[[], object] | None = None,
    ) -> None:
        self._words.setText(text)
        self._words.setFont(
            theme.font(16 if len(text) < 90 else 14 if len(text) < 170 else 12, True)
        )
        self._act = act
        self._button.setText(offer)
        self._button.setAccessibleName(offer)
        self._button.setVisible(bool(offer))
        colours = (theme.ALARM, theme.TEXT) if is_warning else (theme.PROMPT, theme.ACCENT)
        colours = colours if text else ("transparent", theme.TEXT)
        if colours != self._colours:
            self._colours = colours
            self.setStyleSheet(f"#notice {{ background: {colours[0]}; border-radius: 10px; }}")
            self._words.setStyleSheet(f"color: {colours[1]};")
