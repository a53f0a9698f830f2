"""An editor's running answer to the question: could this be played?"""

from PySide6.QtWidgets import QFrame

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import Emblem, label, row


class Verdict(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "panel")
        self.setMinimumHeight(
            theme.grown(48) // 2 + 24
        )  # two lines, so that the editor stands still above it
        self._sound = Emblem("ui/check", 22, theme.GOOD)
        self._faulty = Emblem("ui/warning", 22, theme.WARNING)
        self._words = label(wrap=True)
        layout = row(self._sound, self._faulty, self._words, gap=12, margins=(16, 4))
        layout.setStretchFactor(self._words, 1)
        self.setLayout(layout)

    def say(self, holds: str, problem: InputError | None) -> None:
        self._sound.setVisible(problem is None)
        self._faulty.setVisible(problem is not None)
        if problem is None:
            self._words.setText(_("Ready to play: {holds}.").format(holds=holds))
        else:
            self._words.setText(_("Not playable yet. {cause}").format(cause=problem.cause))
