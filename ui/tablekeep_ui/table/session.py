"""One match at the table: people's clicks, bots' turns, and going back and forth."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import Seat
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch
from tablekeep_ui.table.bots import Bots
from tablekeep_ui.table.hints import Hints
from tablekeep_ui.table.sharing import Sharing

if TYPE_CHECKING:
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
        self._shown = match.position  # the position that `changed` last announced
        self._bot_failed = False
        self._pause = QDeadlineTimer(0)  # until the next move that needs no click may be shown
        self._sharing = Sharing(match)
        self._bots = Bots(self, match, None if reviewing else worker, self._pause)
        self._bots.chose.connect(self._play_for_bot)
        self._bots.failed.connect(self._fail)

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
        return None if self.reviewing else self._sharing.viewer

    @property
    def mover(self) -> int | None:
        """The seat that the prompt names."""
        return self.match.decider

    @property
    def people(self) -> list[int]:
        return self._sharing.people

    @property
    def awaited(self) -> int | None:
        """The person to whom the screen must be passed before their hand may be shown."""
        return None if self.reviewing else self._sharing.awaited

    def take_screen(self) -> None:
        """The awaited person has the screen, and the others are looking away."""
        if self.awaited is not None:
            self._sharing.hand_over()
            self._announce()

    @property
    def can_act(self) -> bool:
        """Whether a person decides now."""
        return not self.reviewing and self.match.decider in self.people and self.awaited is None

    @property
    def can_hint(self) -> bool:
        return self._has_free_bots() and self.can_act and not self.is_paused

    @property
    def thinker(self) -> int | None:
        """The seat whose bot is about to move."""
        is_due = self._has_free_bots() and not self._is_held()
        return self.match.decider if is_due and self._bots.deciding_level is not None else None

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
        return self._bots.deciding_level is not None or self.match.automatic_move() is not None

    # Playing

    def start(self) -> None:
        """Let bots and standing answers move. Call it once the scene is listening."""
        self._go_on()
        self._warm_for_seats()

    def warm(self) -> None:
        """Have the bots ready before anyone waits for them."""
        self._bots.warm()

    def open_hint(self, *, covered: bool = False, after_ms: int = 0) -> None:
        if self.can_hint:
            self.hints.open(self._bots.advise, covered=covered, after_ms=after_ms)

    def play(self, moves: Sequence[Any]) -> None:
        """Play a person's click, and the standing answers to it. Raises `IllegalMoveError`."""
        if not self.can_act:
            raise IllegalMoveError(_("No person is to move now."))
        self._sharing.follow_turn()  # a table's first position has not been announced
        self.match.play(moves)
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
        self._bots.are_waiting = waiting

    def linger(self, animations: float) -> None:
        """Keep the next bot's move back for at least this long."""
        wanted = round(self.beat_ms * animations)
        self._pause.setRemainingTime(max(wanted, self._pause.remainingTime()))

    def set_seats(self, seats: Sequence[Seat]) -> None:
        self._sharing.set_seats(seats)
        self._start_afresh()
        self._warm_for_seats()

    def close(self) -> None:
        """Stop for good. The worker is left running for the next table."""
        self._bots.dismiss()
        self.hints.forget()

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
        self._bots.stop_thinking()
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

    def _warm_for_seats(self) -> None:
        if len(self.people) < len(self.match.seats):
            self.warm()

    def _has_free_bots(self) -> bool:
        return self._bots.are_present and not self._bots.are_waiting

    def _is_held(self) -> bool:
        return self._bot_failed or self.match.position < self.match.length

    def _play_standing_answers(self) -> None:
        while (move := self.match.automatic_move()) is not None:
            self.match.play([move], chosen=False)

    def _go_on(self) -> None:
        if not self._bots.are_present or self._is_held():
            return
        if self.match.automatic_move() is not None:
            self._play_standing_answers()
            self._announce()
        self._bots.ask()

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
        self._bots.stop_thinking()
        self._bot_failed = False
        if not animated:
            self._shown = self.match.position
        self._announce()
        self._go_on()

    def _announce(self) -> None:
        match = self.match
        self._sharing.follow_turn()
        events = match.events_since(self._shown, self.viewer)
        self._shown = match.position
        pace = self.pace_ms if match.game.between_turns(match.state) else 0
        self._pause.setRemainingTime(self.beat_ms + pace)
        self.hints.forget()
        self.changed.emit(events)
