"""One match at the table: people's clicks, bots' turns, and going back and forth."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import Seat
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch
from tablekeep_ui.table.errand import Errand
from tablekeep_ui.table.hints import Hints

if TYPE_CHECKING:
    from concurrent.futures import Future

    from tablekeep.bots.worker import BotWorker

_log = logging.getLogger(__name__)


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
        self.hides_nothing = False  # this is a review of a finished game
        self.can_go_back = False  # this is a review of a game in play
        self.animation_ms = 0  # the length of one animation; 0 is off
        self.still_ms = 0  # with reduced motion, how long a still mark stands in for an animation
        self.least_guard_ms = 0
        self.pace_ms = 0  # how long a turn stays to be taken in, before a bot's follows
        self.hints = Hints(self)
        self._worker = worker
        self._rng = Random()
        self._last_person: int | None = None
        self._screen_holder: int | None = None  # who has taken the screen for their turn
        self._handover_begun = False  # it outlasts a change of seats that would need none
        self._bots_wait = False
        self._shown = match.position  # the position that `changed` last announced
        self._is_warm = False
        self._bot_failed = False
        self._pause = QDeadlineTimer(0)
        self._errand = Errand(self)
        self._errand.answered.connect(self._play_for_bot)
        self._errand.failed.connect(self._fail)

    @property
    def beat_ms(self) -> int:
        """How long one thing that happens is shown for, whether or not it moves."""
        return self.animation_ms or self.still_ms

    @property
    def guard_ms(self) -> int:
        """The pause before a secret shows."""
        return max(self.least_guard_ms, 2 * self.animation_ms)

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
    def mover(self) -> int | None:
        """The seat that the prompt names."""
        return self.match.decider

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
    def can_hint(self) -> bool:
        is_free = self._worker is not None and not self._bots_wait
        return is_free and self.can_act and not self.is_paused

    @property
    def thinker(self) -> int | None:
        """The seat whose bot is about to move."""
        is_idle = self._worker is None or self.reviewing or self._bots_wait or self._is_held()
        return None if is_idle or self._deciding_bot() is None else self.match.decider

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
        if len(self.people) < len(self.match.seats):
            self.warm()

    def warm(self) -> None:
        """Have the bots ready before anyone waits for them."""
        if self._worker and not (self._is_warm or self.reviewing or self.match.is_over):
            self._is_warm = True
            self._worker.warm(self.match)

    def open_hint(self, *, covered: bool = False, after_ms: int = 0) -> None:
        if self.can_hint:
            self.hints.open(partial(self._ask, None), covered=covered, after_ms=after_ms)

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
        wanted = round(self.beat_ms * animations)
        self._pause.setRemainingTime(max(wanted, self._pause.remainingTime()))

    def set_seats(self, seats: Sequence[Seat]) -> None:
        before, viewer, was_due = self.people, self.viewer, self.awaited is not None
        for index, seat in enumerate(seats):
            self.match.set_seat(index, seat)
        # Whoever is at the screen now must not see the hand of whoever is left at the table.
        is_passed_on = bool(before) and self.people not in (before, [viewer])
        self._handover_begun = was_due or is_passed_on or self._handover_begun
        self._start_afresh()
        if len(self.people) < len(seats):
            self.warm()

    def close(self) -> None:
        """Stop for good. The worker is left running for the next table."""
        self._errand.drop()
        self.hints.forget()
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
        self._errand.drop()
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
        level = self._deciding_bot()
        # A listener to `changed` may have closed the table, or asked already.
        if self._worker is not None and level is not None and not self._errand.is_open:
            self._errand.send(partial(self._ask, level), self._may_bot_move)

    def _ask(self, level: str | None) -> Future[Any]:
        """For a bot's moves or, without a level, for advice."""
        assert self._worker is not None
        self._is_warm, seed = True, self._rng.getrandbits(32)
        if level is None:
            return self._worker.advise(self.match, seed)
        return self._worker.choose(self.match, level, seed)

    def _may_bot_move(self) -> bool:
        return not self._bots_wait and self._pause.hasExpired()

    def _play_for_bot(self, moves: Sequence[Any]) -> None:
        match, seat = self.match, self.match.decider
        try:
            if not moves:
                raise IllegalMoveError(_("The bot chose no move."))
            match.play(moves, chosen=False)
        except Exception as error:  # whatever a bot answers, the game must outlive it
            self._fail(error)
            return
        self._play_standing_answers()
        # A bot's plans for one turn are shown together, so that none cuts off another's animation.
        if match.decider != seat or match.game.between_turns(match.state):
            self._announce()
        self._go_on()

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
        self._errand.drop()
        self._bot_failed = False
        if not animated:
            self._shown = self.match.position
        self._announce()
        self._go_on()

    def _announce(self) -> None:
        match = self.match
        if self._screen_holder != match.decider or self._deciding_bot() is not None:
            self._screen_holder = None
        if self.can_act:
            self._last_person = match.decider
        events = match.events_since(self._shown, self.viewer)
        self._shown = match.position
        pace = self.pace_ms if match.game.between_turns(match.state) else 0
        self._pause.setRemainingTime(self.beat_ms + pace)
        self.hints.forget()
        self.changed.emit(events)
