"""The buttons that move the cursor, their keys, and where it stands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import OneLine, button, column, icon, row
from tablekeep_ui.review.session import ReviewSession

_CENTRE = Qt.AlignmentFlag.AlignCenter


class Controls(QWidget):
    def __init__(self, session: ReviewSession) -> None:
        super().__init__()
        self._session = session
        # The arrows are left out: the timeline and the table each know when they mean a turn.
        self.keys: dict[int, Callable[[], object]] = {}
        key, end = Qt.Key, session.course.length
        back, on = partial(session.step_round, False), partial(session.step_round, True)
        steps = row(
            self._step(_("To the start"), "first", partial(session.go_to, 0), key.Key_Home),
            self._step(_("Previous round"), "skip-back", back, key.Key_PageUp),
            self._step(_("Previous turn"), "previous", partial(session.step, -1), key.Key_Left),
            self._step(_("Next turn"), "next", partial(session.step, 1), key.Key_Right),
            self._step(_("Next round"), "skip-forward", on, key.Key_PageDown),
            self._step(_("To the end"), "last", partial(session.go_to, end), key.Key_End),
            gap=0,
        )
        self._progress, self._move = OneLine("", 15, bold=True), OneLine("", 12, "dim")
        for words in (self._progress, self._move):
            words.setAlignment(_CENTRE)
            words.setMinimumWidth(theme.grown(140))
        self._move.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        back, on = partial(session.step_move, False), partial(session.step_move, True)
        moves = row(
            self._step(_("Previous move"), "minus", back, key.Key_Comma),
            self._move,
            self._step(_("Next move"), "plus", on, key.Key_Period),
            gap=0,
        )
        moves.setStretch(1, 1)
        self._layout = column(self._progress, steps, moves, gap=0)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        session.changed.connect(self._refresh)
        self._refresh()

    def _step(self, name: str, picture: str, act: Callable[[], object], key: Qt.Key) -> QPushButton:
        made = button(name, act, "icon", picture)
        made.setIcon(icon(picture))
        spelt = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
        made.setToolTip(_("{action} ({key})").format(action=name, key=spelt))
        if key not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.keys[key] = act
        return made

    def lie_flat(self, flat: bool) -> None:
        self._progress.setVisible(not flat)  # the prompt says it too
        direction = QBoxLayout.Direction
        self._layout.setDirection(direction.LeftToRight if flat else direction.TopToBottom)

    def _refresh(self) -> None:
        match = self._session.match
        self._progress.setText(match.game.progress(match.state))
        text = _("Move {number} of {moves}")
        self._move.setText(text.format(number=match.position, moves=match.length))
