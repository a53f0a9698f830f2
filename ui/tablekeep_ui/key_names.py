"""Keys as the player's keyboard labels them."""

from PySide6.QtGui import QKeySequence

from tablekeep.core.i18n import pgettext


def spelled(keys: str) -> str:
    """`keys` is one key, with any modifiers, as Qt spells it."""
    if keys.startswith("Ctrl+"):  # ⌘ on a Mac
        return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
    names = {
        "Left": "←",
        "Up": "↑",
        "Down": "↓",
        "Right": "→",
        "Enter": pgettext("key", "Enter"),
        "Space": pgettext("key", "Space"),
        "Shift": pgettext("key", "Shift"),
        "Backspace": pgettext("key", "Backspace"),
        "Del": pgettext("key", "Del"),
        "Home": pgettext("key", "Home"),
        "End": pgettext("key", "End"),
        "PgUp": pgettext("key", "PgUp"),
        "PgDown": pgettext("key", "PgDown"),
    }
    parts = [keys] if len(keys) == 1 else keys.split("+")
    return "+".join(names.get(part, part) for part in parts)
