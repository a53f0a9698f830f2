"""The hard bot going through one player's turns, a turn at a time, in its own process."""

from __future__ import annotations

import logging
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


class Analysis(QObject):
    """It is about one `seat` at a time, and remembers what it found for the others."""

    changed = Signal()
    finished = Signal()

    def __init__(self, parent: QObject, match: AnyMatch, worker: BotWorker, seat: int) -> None:
        super().__init__(parent)
        self._match, self._worker = match, worker
        self.seat = seat
        self.has_failed = False
        self.turns: list[Turn] = []
        self.weighed = 0  # of `turns`
        self._so_far: list[Mark] = []
        self._found: dict[int, list[Mark]] = {}
        self._language = language()
        self._errand = Errand(self)
        self._errand.answered.connect(self._take)
        self._errand.failed.connect(self._fail)

    @property
    def is_running(self) -> bool:
        return self._errand.is_open

    @property
    def is_done(self) -> bool:
        return self.seat in self._found

    @property
    def marks(self) -> list[Mark]:
        """The greatest disagreement first."""
        return self._found.get(self.seat, [])

    def turn_to(self, seat: int) -> None:
        if seat != self.seat:
            self.seat, self.has_failed = seat, False
            self.cancel()

    def start(self) -> None:
        self.turns, self.weighed, self._so_far = turns_of(self._match, self.seat), 0, []
        self.has_failed = False
        self._go_on()

    def cancel(self) -> None:
        self._errand.drop()
        self.changed.emit()

    def follow_language(self) -> None:
        """What the bot has said cannot be translated, so it must be asked again."""
        if self._language != language():
            self._language = language()
            self._found.clear()
            self.cancel()

    def _go_on(self) -> None:
        if self.weighed < len(self.turns):
            self._errand.send(partial(self._worker.weigh, self._match, *self.turns[self.weighed]))
            self.changed.emit()
        else:
            self._found[self.seat] = worst(self._so_far)
            self.changed.emit()
            self.finished.emit()

    def _take(self, objection: Objection[Any] | None) -> None:
        if objection is not None:
            self._so_far.append(Mark(self.turns[self.weighed], objection))
        self.weighed += 1
        self._go_on()

    def _fail(self, error: Exception) -> None:
        _log.error("A turn could not be weighed", exc_info=error)
        self.has_failed = True
        self.changed.emit()
