"""Enter takes a button as it does on the table, where Qt would have Space alone do so."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget


def enter_clicks(within: QWidget, event: QKeyEvent) -> bool:
    """Whether the key was Enter on a button. Held down, it would rush through the steps."""
    focused = within.focusWidget()
    is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
    if not is_enter or not isinstance(focused, QPushButton):
        return False
    if not event.isAutoRepeat():
        focused.click()
    return True
