"""A process for bots to think in, so that search never holds the window's interpreter lock."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import Any

from tablekeep import games
from tablekeep.bots.levels import choose
from tablekeep.bots.processes import SPAWN, follow_parent
from tablekeep.core.errors import TablekeepError
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import _
from tablekeep.core.mind import Sight

_CANCEL_CHECK_SECONDS = 0.05

FindGame = Callable[[str], AnyGame]


class BotStoppedError(TablekeepError):
    """The bot's process could not start, or ended without an answer."""


@dataclass(frozen=True)
class _Question:
    game_id: str
    level: str
    sight: Sight[Any, Any]
    seed: int


_Request = tuple[_Question, Future[Any]]


class BotWorker:
    """Answers questions in order. Call it from one thread; futures are finished on another."""

    def __init__(self, find_game: FindGame = games.find_game) -> None:
        self._find_game = find_game
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._open: list[Future[Any]] = []
        self._courier: Thread | None = None

    def ask(self, game_id: str, level: str, sight: Sight[Any, Any], seed: int) -> Future[Any]:
        """The future moves of the seat that has this sight. Never blocks."""
        future: Future[Any] = Future()
        self._open = [*(other for other in self._open if not other.done()), future]
        self._requests.put((_Question(game_id, level, sight, seed), future))
        if self._courier is None:
            self._courier = Thread(target=self._carry, name="bot courier", daemon=True)
            self._courier.start()
        return future

    def cancel(self) -> None:
        """Cancel every unanswered question. A bot that goes on thinking is stopped."""
        for future in self._open:
            future.cancel()

    def close(self) -> None:
        """Cancel, and end the process. Another `ask` would start a new one."""
        self.cancel()
        if self._courier is not None:
            self._requests.put(None)
            self._courier.join()
            self._courier = None

    def _carry(self) -> None:
        # Only this thread touches the child, so nothing needs a lock.
        child = _Child(self._find_game)
        while (request := self._requests.get()) is not None:
            question, future = request
            try:
                move = child.answer(question, future.cancelled)
            except Exception as error:
                if future.set_running_or_notify_cancel():
                    future.set_exception(error)
            else:
                if future.set_running_or_notify_cancel():
                    future.set_result(move)
        child.stop()


class _Child:
    """The process, started whenever a question finds none running."""

    def __init__(self, find_game: FindGame) -> None:
        self._find_game = find_game
        self._process: Any = None
        self._pipe: Any = None  # its class differs between systems

    def answer(self, question: _Question, cancelled: Callable[[], bool]) -> object:
        if cancelled():
            raise CancelledError
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send(question)
            while not self._pipe.poll(_CANCEL_CHECK_SECONDS):
                if cancelled():
                    self.stop()
                    raise CancelledError
            reply = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.stop()
            raise BotStoppedError(_("The bot stopped before it had chosen a move.")) from error
        if isinstance(reply, Exception):
            raise reply
        return reply

    def stop(self) -> None:
        if self._process is not None:
            self._process.kill()  # it holds nothing that needs saving
            self._process.join()
            self._process = None
        if self._pipe is not None:
            self._pipe.close()
            self._pipe = None

    def _start(self) -> None:
        self.stop()
        self._pipe, far_end = SPAWN.Pipe()
        with far_end:  # with our copy closed, the child's death shows as the end of the pipe
            process = SPAWN.Process(target=_serve, args=(far_end, self._find_game), daemon=True)
            process.start()
        self._process = process


def _serve(pipe: Any, find_game: FindGame) -> None:
    follow_parent()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_reply(pipe.recv(), find_game))


def _reply(question: _Question, find_game: FindGame) -> object:
    try:
        return choose(find_game(question.game_id), question.level, question.sight, question.seed)
    except TablekeepError as error:
        return error
    except Exception:
        # A traceback cannot be pickled, and the parent's log needs it.
        return RuntimeError(f"the bot failed in its process:\n{traceback.format_exc()}")
