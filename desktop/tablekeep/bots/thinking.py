"""The worker's far end: the questions that its process takes, and how it answers them."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any

from tablekeep.bots.levels import advise, choose, weigh
from tablekeep.bots.processes import follow_parent
from tablekeep.core.errors import TablekeepError
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import use_language
from tablekeep.core.match import AnyMatch
from tablekeep.core.mind import Sight

FindGame = Callable[[str], AnyGame]

READY = "ready"  # the process's first word, once it has its end of the pipe
STOP = "stop"  # sent after a question whose answer is no longer wanted
_LISTEN_SECONDS = 0.02


@dataclass(frozen=True)
class Question:
    game_id: str
    content: Sequence[Mapping[str, Any]]  # the players' own, as a record carries it
    level: str | None  # None asks for advice
    sight: Sight[Any, Any]
    seed: int
    seconds: float
    played: Sequence[Any] = ()  # with these, it asks for them to be weighed
    language: str = "en"  # of the answer

    @classmethod
    def about(cls, match: AnyMatch, level: str | None, seed: int, seconds: float) -> Question:
        content = match.game.content_in_play(match.options)
        return cls(match.game.id, content, level, match.sight(), seed, seconds)


class _Lateness:
    """True for good once the time is up, or the parent has sent `STOP`."""

    def __init__(self, pipe: Any, seconds: float) -> None:
        self._pipe = pipe
        self._listen_at = monotonic()
        self._deadline = self._listen_at + seconds

    def __call__(self) -> bool:
        now = monotonic()
        if self._listen_at <= now < self._deadline:  # search may ask at every node
            self._listen_at = now + _LISTEN_SECONDS
            if self._pipe.poll():
                self._deadline = now
        return now >= self._deadline


class _Thinker:
    """It keeps the last game, since players' own content is slow to check."""

    def __init__(self, pipe: Any, find_game: FindGame) -> None:
        self._pipe, self._find_game = pipe, find_game
        self._last: tuple[object, AnyGame] | None = None

    def reply(self, question: Question) -> object:
        use_language(question.language)
        try:
            game, is_late = self._game(question), _Lateness(self._pipe, question.seconds)
            if question.played:
                return weigh(game, question.sight, question.played, question.seed, is_late)
            if question.level is None:
                return advise(game, question.sight, question.seed, is_late)
            return choose(game, question.level, question.sight, question.seed, is_late)
        except TablekeepError as error:
            return error
        except Exception:
            # A traceback cannot be pickled, and the parent's log needs it.
            return RuntimeError(f"the bot failed in its process:\n{traceback.format_exc()}")

    def _game(self, question: Question) -> AnyGame:
        wanted = (question.game_id, question.content)
        if self._last is None or self._last[0] != wanted:
            game = self._find_game(question.game_id)
            for each in question.content:
                game = game.with_content(each)
            self._last = (wanted, game)
        return self._last[1]


def serve(pipe: Any, find_game: FindGame) -> None:
    """Reply once to each question, until the parent goes."""
    follow_parent()
    thinker = _Thinker(pipe, find_game)
    with suppress(EOFError, ConnectionError):
        pipe.send(READY)
        while True:
            if isinstance(message := pipe.recv(), Question):
                pipe.send(thinker.reply(message))
