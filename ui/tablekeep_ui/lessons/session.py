"""A lesson at the table: the learner's clicks go to the walk, and rivals move by its script."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QTimer, Signal

from tablekeep.core.i18n import _
from tablekeep.lessons.walk import Walk
from tablekeep_ui.table.session import Session


class LessonSession(Session):
    """It has no worker, so no bot ever moves by itself. Undo goes back through the steps."""

    stepped = Signal()  # to another step, or on within one
    jumped = Signal()  # the table is about to show a position that no move leads to
    objected = Signal(str)  # a move was not played, for this reason

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk.match)
        self.walk = walk
        self._cue = QTimer(self, singleShot=True)
        self._cue.timeout.connect(self._show)

    @property
    def can_act(self) -> bool:
        return super().can_act and not self.walk.is_show_due

    @property
    def can_undo(self) -> bool:
        return self.walk.number > 0 or self.walk.is_begun

    def notice(self) -> str:
        """For the prompt, while no move is wanted. Nobody is thinking, and nobody is to choose."""
        if self.walk.is_finished:
            return _("Lesson finished")
        if self.walk.is_show_due:
            return _("Watch the table.")
        return "" if self.walk.left else _("Read what the coach says, then go on with Next.")

    def play(self, moves: Sequence[Any]) -> None:
        objection = self.walk.attempt(moves)
        if objection is None:
            self._arrive()
        else:
            self._announce()  # so that whatever was picked up is put down
            self.objected.emit(objection)

    def go_on(self) -> None:
        """To the next step, making this one's moves for the learner."""
        walk = self.walk
        if not walk.is_finished:
            walk.go_on()
            self._arrive(jumps=walk.is_finished or bool(walk.stage.skipped))

    def undo(self, agreed: bool = False) -> None:
        if self.can_undo:
            self.walk.go_to(self.walk.number - (not self.walk.is_begun))
            self._arrive(jumps=True)

    def close(self) -> None:
        self._cue.stop()
        super().close()

    def _arrive(self, jumps: bool = False) -> None:
        self._cue.stop()
        if jumps:
            self._shown = self.match.position
            self.jumped.emit()
        # Announcing nothing would cut short the animation of the move that was just made.
        if jumps or self._shown != self.match.position:
            self._announce()
        self.stepped.emit()
        if self.walk.is_show_due:
            if self.beat_ms:
                self._cue.start(max(self.beat_ms, self._pause.remainingTime()))
            else:
                self._show()

    def _show(self) -> None:
        self.walk.show()
        self._announce()
        self.stepped.emit()
