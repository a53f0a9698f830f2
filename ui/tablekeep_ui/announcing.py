"""Saying something through a screen reader, without moving the focus."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent


def is_listening() -> bool:
    """Whether assistive technology is on. Words that are costly to find should wait for that."""
    return QAccessible.isActive()


def announce(source: QObject, text: str) -> None:
    """Have `text` spoken after whatever is being said. `source` is a widget that is showing."""
    if text and is_listening():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
