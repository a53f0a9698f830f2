"""Running text, whose links answer to the mouse and to the keyboard."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLabel

from tablekeep.core.rulebook import Words, spoken
from tablekeep_ui import theme

BODY = 16  # the size of running text

_Flag = Qt.TextInteractionFlag


def html_of(words: Words, *, linked: bool = True) -> str:
    parts = []
    for span in words:
        part = escape(span.text).replace("\n", "<br>")
        if span.bold:
            part = f'<span style="font-weight: 600">{part}</span>'
        if span.link and linked:
            part = f'<a href="{escape(span.link)}" style="color: {theme.ACCENT}">{part}</a>'
        parts.append(part)
    return "".join(parts)


class _Prose(QLabel):
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would stop on the paragraph itself first, where no focus can be seen."""
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            is_forward = event.reason() is Qt.FocusReason.TabFocusReason
            self.focusNextPrevChild(is_forward)


def prose(
    words: Words, follow: Callable[[str], object], size: int = BODY, kind: str = ""
) -> QLabel:
    made = _Prose(textFormat=Qt.TextFormat.RichText, wordWrap=True)
    made.setFont(theme.font(size))
    made.setProperty("kind", kind)
    made.setText(f'<div style="line-height: 120%">{html_of(words)}</div>')
    made.setAccessibleName(spoken(words))
    made.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
    if any(span.link for span in words):
        made.setTextInteractionFlags(_Flag.LinksAccessibleByMouse | _Flag.LinksAccessibleByKeyboard)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.linkActivated.connect(follow)
    else:
        made.setTextInteractionFlags(_Flag.NoTextInteraction)
    return made
