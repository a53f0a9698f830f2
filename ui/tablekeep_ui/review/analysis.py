"""The hard bot going through one player's turns, a turn at a time, in its own process."""

from __future__ import annotations

import logging
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from tablekeep.core.i18n import language
from tablekeep.core.match import AnyMatch
from tablekeep.core.mind import Objection
from tablekeep.review.turns import Mark, Turn, turns_of, worst
from tablekeep_ui.table.errand import Errand

if TYPE_CHECKING:
    from tablekeep.bots.worker import BotWorker

_log = logging.getLogger(__name__)


@dataclass
class _Work:
    """How far the bot has come with one player."""

    turns: list[Turn]
    weighed: int = 0
    marks: list[Mark] = field(default_factory=list)  # the worst so far


class Analysis(QObject):
    """It is about one `seat` at a time. What it has found is kept, so that it can go on."""

    changed = Signal()
    finished = Signal()

    def __init__(self, parent: QObject, match: AnyMatch, worker: BotWorker, seat: int) -> None:
        super().__init__(parent)
        self._match, self._worker = match, worker
        self.seat = seat
        self.has_failed = False
        self._begun: dict[int, _Work] = {}
        self._language = language()
        self._errand = Errand(self)
        self._errand.answered.connect(self._take)
        self._errand.failed.connect(self._fail)

    @property
    def is_running(self) -> bool:
        return self._errand.is_open

    @property
    def is_done(self) -> bool:
        return self.seat in self._begun and self.weighed == self.turns

    @property
    def turns(self) -> int:
        return len(self._work.turns)

    @property
    def weighed(self) -> int:
        return self._work.weighed

    @property
    def marks(self) -> list[Mark]:
        """Among the turns weighed so far, the greatest disagreement first."""
        return self._work.marks

    @property
    def _work(self) -> _Work:
        return self._begun.get(self.seat) or _Work([])

    def turn_to(self, seat: int) -> None:
        if seat != self.seat:
            self.seat, self.has_failed = seat, False
            self.cancel()

    def start(self) -> None:
        """Or go on from where it stopped."""
        if self.seat not in self._begun:
            self._begun[self.seat] = _Work(turns_of(self._match, self.seat))
        self.has_failed = False
        self._go_on()

    def cancel(self) -> None:
        self._errand.drop()
        self.changed.emit()

    def follow_language(self) -> None:
        """What the bot has said cannot be translated, so it must be asked again."""
        if self._language != language():
            self._language, self.has_failed = language(), False
            self._begun.clear()
            self.cancel()

    def _go_on(self) -> None:
        if not self.is_done:
            turn = self._work.turns[self.weighed]
            self._errand.send(partial(self._worker.weigh, self._match, *turn))
        self.changed.emit()
        if self.is_done:
            self.finished.emit()

    def _take(self, objection: Objection[Any] | None) -> None:
        work = self._work
        if objection is not None:
            work.marks = worst([*work.marks, Mark(work.turns[work.weighed], objection)])
        work.weighed += 1
        self._go_on()

    def _fail(self, error: Exception) -> None:
        _log.error("A turn could not be weighed", exc_info=error)
        self.has_failed = True
        self.changed.emit()
