"""A process for bots to think in, so that search never holds the window's interpreter lock."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from dataclasses import replace
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any, NoReturn

from tablekeep import games
from tablekeep.bots.processes import SPAWN
from tablekeep.bots.thinking import STOP, FindGame, Question, serve
from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch

THINKING_SECONDS = 5.0  # after this a bot answers with the best that it has found
_WEIGHING = 8  # times as long for a played turn, since a hurried opinion is worth nothing
_STUCK_SECONDS = 60.0  # a virus scanner can hold up a new process for a long time
_GRACE_SECONDS = 0.5  # for a cancelled bot to stop by itself, which keeps its process warm
_CHECK_SECONDS = 0.02

_Request = tuple[Question, Future[Any]]


class BotStoppedError(TablekeepError):
    """The bot's process could not start, or gave no answer."""


class BotWorker:
    """Answers questions in order. Call it from one thread; futures are finished on another.

    No call blocks. Cancelling a future stops the thinking for it.
    """

    def __init__(
        self,
        find_game: FindGame = games.find_game,
        language: str = "en",
        thinking_seconds: float = THINKING_SECONDS,
        stuck_seconds: float = _STUCK_SECONDS,
    ) -> None:
        self._child = _Child(find_game, stuck_seconds)
        self._language = language
        self._seconds = thinking_seconds
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._open: list[Future[Any]] = []
        self._courier: Thread | None = None

    def choose(self, match: AnyMatch, level: str, seed: int) -> Future[Any]:
        """The next moves of the deciding seat. Only its sight leaves this process."""
        return self._ask(Question.about(match, level, seed, self._seconds))

    def advise(self, match: AnyMatch, seed: int) -> Future[Any]:
        """The `Advice` for the deciding seat."""
        return self._ask(Question.about(match, None, seed, self._seconds))

    def weigh(
        self, match: AnyMatch, position: int, seat: int, played: Sequence[Any]
    ) -> Future[Any]:
        """The `Objection`, if any, to a turn from `position`. The bot sees what `seat` saw then."""
        content, sight = match.game.content_in_play(match.options), match.sight_at(position, seat)
        seconds = self._seconds * _WEIGHING
        # With the position as its seed, a game is judged the same every time.
        return self._ask(Question(match.game.id, content, None, sight, position, seconds, played))

    def warm(self, match: AnyMatch) -> None:
        """Start the process and load this game's bots, by a question with no time to think."""
        self._ask(Question.about(match, "hard", 0, seconds=0))

    def use_language(self, language: str) -> None:
        """For the questions that are asked from now on."""
        self._language = language

    def close(self) -> None:
        """Cancel everything, and end the process. Another question would start a new one."""
        for future in self._open:
            future.cancel()
        if self._courier is not None:
            self._child.interrupt()
            self._requests.put(None)
            self._courier.join()
            self._courier = None

    def _ask(self, question: Question) -> Future[Any]:
        future: Future[Any] = Future()
        self._open = [*(other for other in self._open if not other.done()), future]
        if self._courier is None:
            courier = Thread(target=self._carry, name="bot courier", daemon=True)
            courier.start()
            self._courier = courier
        self._requests.put((replace(question, language=self._language), future))
        return future

    def _carry(self) -> None:
        while (request := self._requests.get()) is not None:
            question, future = request
            try:
                reply = self._child.answer(question, future.cancelled)
            except Exception as error:
                if future.set_running_or_notify_cancel():
                    future.set_exception(error)
            else:
                if future.set_running_or_notify_cancel():
                    future.set_result(reply)
        self._child.stop()


class _Child:
    """The process, started whenever a question finds none. It belongs to the courier's thread."""

    def __init__(self, find_game: FindGame, stuck_seconds: float) -> None:
        self._find_game = find_game
        self._stuck_seconds = stuck_seconds
        self._process: Any = None
        self._pipe: Any = None  # its class differs between systems
        self._is_ready = False

    def answer(self, question: Question, cancelled: Callable[[], bool]) -> object:
        """A process that dies is replaced and asked again, once."""
        for _attempt in range(2):
            if cancelled():
                raise CancelledError
            try:
                reply = self._exchange(question, cancelled)
            except (EOFError, OSError) as error:
                self.stop()
                cause = error
            else:
                if isinstance(reply, Exception):
                    raise reply
                return reply
        raise BotStoppedError(_("The bot stopped before it had chosen a move.")) from cause

    def _exchange(self, question: Question, cancelled: Callable[[], bool]) -> object:
        if self._process is None or not self._process.is_alive():
            self._start()
        if not self._is_ready:
            self._wait_until_ready(cancelled)
        self._pipe.send(question)
        deadline, is_told = monotonic() + self._stuck_seconds, False
        while not self._pipe.poll(_CHECK_SECONDS):
            if cancelled() and not is_told:
                self._pipe.send(STOP)
                deadline, is_told = monotonic() + _GRACE_SECONDS, True
            elif monotonic() > deadline:
                self._give_up()
        return self._pipe.recv()

    def _wait_until_ready(self, cancelled: Callable[[], bool]) -> None:
        """On Windows, a process that dies before then leaves the pipe open, and a send stuck."""
        deadline = monotonic() + self._stuck_seconds
        while not self._pipe.poll(_CHECK_SECONDS):
            if cancelled():
                raise CancelledError  # it goes on starting, for the next question
            if not self._process.is_alive():
                raise EOFError
            if monotonic() > deadline:
                self._give_up()
        self._pipe.recv()
        self._is_ready = True

    def _give_up(self) -> NoReturn:
        self.stop()
        raise BotStoppedError(_("The bot took far too long, and was stopped."))

    def interrupt(self) -> None:
        """Free the courier from any wait. This alone may be called from another thread."""
        if (process := self._process) is not None:
            process.kill()

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()  # it holds nothing that needs saving
            process.join()
        if self._pipe is not None:
            self._pipe.close()
            self._pipe = None

    def _start(self) -> None:
        self.stop()
        self._pipe, far_end = SPAWN.Pipe()
        with far_end:  # with our copy closed, the child's death shows as the end of the pipe
            process = SPAWN.Process(target=serve, args=(far_end, self._find_game), daemon=True)
            process.start()
        self._process, self._is_ready = process, False
