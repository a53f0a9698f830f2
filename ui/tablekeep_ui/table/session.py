"""One match at the table: people's clicks, bots' turns, and going back and forth."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import Seat
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch

if TYPE_CHECKING:
    from concurrent.futures import Future

    from tablekeep.bots.worker import BotWorker

_log = logging.getLogger(__name__)

_TURN_PAUSE = 3  # in animations: one to watch the last turn, two to take it in
_POLL_MS = 4


@dataclass(frozen=True)
class _Question:
    """What a bot was asked. Its answer holds for this position only."""

    position: int
    answer: Future[Any]


class Session(QObject):
    """Stands between a match and the scene that draws it.

    Without a worker nothing moves by itself, which suits pictures of a table.
    """

    # The table must be drawn again. Carries the events to animate, as `viewer` may know them.
    changed = Signal(object)
    # An undo would pass a secret or another person's turn. Answer with `undo(agreed=True)`.
    consent_wanted = Signal()
    # A bot could not move. Carries a message for the players; `resume` asks the bot again.
    failed = Signal(str)

    # A scene emits these, and the window obeys.
    home_wanted = Signal()
    rematch_wanted = Signal()
    review_wanted = Signal()
    play_on_wanted = Signal()
    back_wanted = Signal()  # from a review to the game in play
    players_wanted = Signal()

    def __init__(
        self,
        match: AnyMatch,
        worker: BotWorker | None = None,
        *,
        reviewing: bool = False,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.match = match
        self.reviewing = reviewing
        self.can_go_back = False  # this is a review of a game in play
        self.animation_ms = 0  # the length of one animation; 0 is off
        self._worker = worker
        self._rng = Random()
        self._last_person: int | None = None
        self._screen_holder: int | None = None  # who has taken the screen for their turn
        self._handover_begun = False  # it outlasts a change of seats that would need none
        self._bots_wait = False
        self._shown = match.position  # the position that `changed` last announced
        self._question: _Question | None = None
        self._bot_failed = False
        self._pause = QDeadlineTimer(0)
        # A future calls back on the worker's thread, perhaps after this object is gone.
        # Polling keeps everything on the window's thread.
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._collect_answer)

    # Who is at the table

    @property
    def viewer(self) -> int | None:
        """The seat whose eyes the table uses, or None for an onlooker's."""
        if self.reviewing:
            return None
        if self._hands_over():
            return self._screen_holder if self._screen_holder == self.match.decider else None
        people = self.people
        candidates = (self.match.decider, self._last_person, *people)
        return next((seat for seat in candidates if seat in people), None)

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.match.seats) if seat.bot is None]

    @property
    def awaited(self) -> int | None:
        """The person to whom the screen must be passed before their hand may be shown."""
        seat = self.match.decider
        is_due = self._hands_over() and seat in self.people and seat != self._screen_holder
        return seat if is_due and not self.reviewing else None

    def take_screen(self) -> None:
        """The awaited person has the screen, and the others are looking away."""
        if self.awaited is not None:
            self._screen_holder, self._handover_begun = self.awaited, False
            self._announce()

    def _hands_over(self) -> bool:
        several = len(self.people) > 1 or self._handover_begun
        return several and self.match.game.hides_hands(self.match.options)

    @property
    def can_act(self) -> bool:
        """Whether a person decides now."""
        return not self.reviewing and self.match.decider in self.people and self.awaited is None

    @property
    def can_undo(self) -> bool:
        return not self.reviewing and self.match.undo_target() is not None

    @property
    def can_redo(self) -> bool:
        return not self.reviewing and self.match.redo_target() is not None

    @property
    def is_paused(self) -> bool:
        """Whether a move that needs no click is due, and waits for `resume`."""
        if self.reviewing or not self._is_held():
            return False
        return self._deciding_bot() is not None or self.match.automatic_move() is not None

    # Playing

    def start(self) -> None:
        """Let bots and standing answers move. Call it once the scene is listening."""
        self._go_on()

    def play(self, moves: Sequence[Any]) -> None:
        """Play a person's click, and the standing answers to it. Raises `IllegalMoveError`."""
        if not self.can_act:
            raise IllegalMoveError(_("No person is to move now."))
        person = self.match.decider
        self.match.play(moves)
        self._last_person = person
        self._play_standing_answers()
        self._announce()
        self._go_on()

    def resume(self) -> None:
        """Play on from the position on the table, forgetting any undone moves."""
        if not self.reviewing:
            self.match.forget_undone()
            self._start_afresh()

    def keep_bots_waiting(self, waiting: bool) -> None:
        """While the people are busy with something else, such as looking at their secrets."""
        self._bots_wait = waiting

    def linger(self, animations: float) -> None:
        """Keep the next bot's move back for at least this long."""
        wanted = round(self.animation_ms * animations)
        self._pause.setRemainingTime(max(wanted, self._pause.remainingTime()))

    def set_seat(self, index: int, seat: Seat) -> None:
        self._handover_begun = self.awaited is not None
        self.match.seats[index] = seat
        self._start_afresh()

    def close(self) -> None:
        """Stop for good. The worker is left running for the next table."""
        self._drop_question()
        self._worker = None

    # Going back and forth

    def undo(self, agreed: bool = False) -> None:
        if not self.can_undo:
            return
        if self.match.undo_needs_consent() and not agreed:
            self.consent_wanted.emit()
            return
        self.match.undo()
        self._start_afresh()

    def redo(self) -> None:
        target = self.match.redo_target()
        if self.reviewing or target is None:
            return
        self._drop_question()
        self.match.seek(target)
        self._announce()
        self._go_on()

    def seek(self, position: int) -> None:
        self.match.seek(position)
        self._start_afresh()

    def step(self, turns: int) -> None:
        """Go forward by whole turns, or back. One turn forward is animated."""
        here, stops = self.match.position, self.match.turn_starts()
        if turns > 0:
            passed = [stop for stop in stops if stop > here][:turns]
        else:
            passed = [stop for stop in reversed(stops) if stop < here][:-turns]
        if not passed:
            return
        self.match.seek(passed[-1])
        self._start_afresh(animated=turns == 1)

    # Moves that need no click

    def _deciding_bot(self) -> str | None:
        seat = self.match.decider
        return None if seat is None else self.match.seats[seat].bot

    def _is_held(self) -> bool:
        return self._bot_failed or self.match.position < self.match.length

    def _play_standing_answers(self) -> None:
        while (move := self.match.automatic_move()) is not None:
            self.match.play([move], chosen=False)

    def _go_on(self) -> None:
        if self._worker is None or self.reviewing or self._is_held():
            return
        if self.match.automatic_move() is not None:
            self._play_standing_answers()
            self._announce()
        self._ask_bot()

    def _ask_bot(self) -> None:
        match, level = self.match, self._deciding_bot()
        # A listener to `changed` may have closed the table, or asked already.
        if self._worker is None or level is None or self._question is not None:
            return
        sight, seed = match.sight(), self._rng.getrandbits(32)
        try:
            answer = self._worker.ask(match.game.id, level, sight, seed)
        except Exception as error:  # such as a system that will not start another process
            self._fail(error)
            return
        self._question = _Question(match.position, answer)
        self._poll.start()

    def _collect_answer(self) -> None:
        question, match = self._question, self.match
        if question is None or not question.answer.done():
            return
        if self._bots_wait or not self._pause.hasExpired():
            return
        self._drop_question()
        if question.position == match.position:
            try:
                match.play(question.answer.result(), chosen=False)
            except Exception as error:  # whatever a bot raises, the game must outlive it
                self._fail(error)
                return
            self._play_standing_answers()
        # A bot's small moves are shown together, so that none cuts off another's animation.
        if self._deciding_bot() is None or match.game.between_turns(match.state):
            self._announce()
        self._go_on()

    def _drop_question(self) -> None:
        question, self._question = self._question, None
        self._poll.stop()
        if question is not None and self._worker is not None and not question.answer.done():
            self._worker.cancel()

    def _fail(self, error: Exception) -> None:
        _log.error("A bot could not move", exc_info=error)
        seat = self.match.decider
        name = "" if seat is None else self.match.seats[seat].name
        self._bot_failed = True
        self._announce()
        self.failed.emit(_("The bot playing as {name} could not move.").format(name=name))

    # Telling the scene

    def _start_afresh(self, animated: bool = False) -> None:
        """Show a table that changed under the bots' feet, and ask them again."""
        self._drop_question()
        self._bot_failed = False
        if not animated:
            self._shown = self.match.position
        self._announce()
        self._go_on()

    def _announce(self) -> None:
        match = self.match
        if self._screen_holder != match.decider:
            self._screen_holder = None
        if self.can_act:
            self._last_person = match.decider
        events = match.events_since(self._shown, self.viewer)
        self._shown = match.position
        animations = _TURN_PAUSE if match.game.between_turns(match.state) else 1
        self._pause.setRemainingTime(self.animation_ms * animations)
        self.changed.emit(events)
