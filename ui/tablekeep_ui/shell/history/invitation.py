"""What stands in the place of a list that is empty."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton

from tablekeep_ui import theme
from tablekeep_ui.shell.widgets import STRETCH, Emblem, centred, column, frame, label, row, title


def invitation(picture: str, heading: str, text: str, *buttons: QPushButton) -> QFrame:
    words = label(text, 16, "dim", wrap=True)
    words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return frame(
        "outline",
        column(
            STRETCH,
            row(STRETCH, Emblem(f"ui/{picture}", 84, theme.ACCENT), STRETCH),
            row(STRETCH, title(heading, 30), STRETCH),
            centred(words, 600, (20, 0)),
            10,
            row(STRETCH, *buttons, STRETCH),
            STRETCH,
        ),
    )
