"""A table at which nobody plays: only the cursor moves."""

from collections.abc import Mapping
from typing import Any

from tablekeep.bots.worker import BotWorker
from tablekeep.core.match import AnyMatch
from tablekeep.review.course import Course
from tablekeep_ui.review.analysis import Analysis
from tablekeep_ui.table.hints import Hints
from tablekeep_ui.table.session import Session


class _Lights(Hints):
    """Moves that the table lights as it does a hint's, whenever the cursor stands before them."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._match = session.match
        self.by_position: Mapping[int, tuple[Any, ...]] = {}

    @property
    def moves(self) -> tuple[Any, ...]:
        return self.by_position.get(self._match.position, ())


class ReviewSession(Session):
    def __init__(self, match: AnyMatch, worker: BotWorker) -> None:
        super().__init__(match, reviewing=True)
        self.course = Course(match)
        self.hides_nothing = self.course.is_finished
        self.hints = self._lights = _Lights(self)
        self.analysis = Analysis(self, match, worker, next(iter(self.people), 0))
        self.analysis.changed.connect(self._light_marks)

    @property
    def mover(self) -> int | None:
        """Whoever moved next. In a ledger, others may still owe an answer then."""
        match = self.match
        if match.position == match.length:
            return match.decider
        return match.game.author(match.state, match.move_at(match.position))

    @property
    def viewer(self) -> int | None:
        return None if self.course.keeps_secrets else self.mover

    @property
    def can_play_on(self) -> bool:
        """A copy of a game in play could be played until its secrets came out."""
        is_spoiler = self.course.keeps_secrets and self.match.position < self.match.length
        return not (self.match.is_over or is_spoiler)

    def close(self) -> None:
        self.analysis.cancel()
        super().close()

    def follow_language(self) -> None:
        self.course = Course(self.match)
        self.analysis.follow_language()

    def _light_marks(self) -> None:
        moves = {mark.turn.position: mark.objection.better.moves for mark in self.analysis.marks}
        if moves != self._lights.by_position:
            self._lights.by_position = moves
            self._lights.changed.emit()

    def go_to(self, position: int) -> None:
        if position != self.match.position:
            self.seek(position)

    def step_move(self, forward: bool) -> None:
        position = self.match.position + (1 if forward else -1)
        if 0 <= position <= self.match.length:
            self.match.seek(position)
            self._start_afresh(animated=forward)

    def step_round(self, forward: bool) -> None:
        self.go_to(self.course.next_round(self.match.position, forward))

    def _start_afresh(self, animated: bool = False) -> None:
        # The result is no news here, so its ceremony must not cover the table.
        super()._start_afresh(animated and not self.match.is_over)
