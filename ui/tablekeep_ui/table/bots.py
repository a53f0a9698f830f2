"""One table's questions to the bots' process."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from tablekeep.core.match import AnyMatch
from tablekeep_ui.table.errand import Errand

if TYPE_CHECKING:
    from concurrent.futures import Future

    from tablekeep.bots.worker import BotWorker


class Bots(QObject):
    """A bot thinks as soon as it is asked. Its moves are kept back until the table is ready."""

    chose = Signal(object)  # the moves
    failed = Signal(object)  # the exception

    def __init__(
        self, parent: QObject, match: AnyMatch, worker: BotWorker | None, pause: QDeadlineTimer
    ) -> None:
        super().__init__(parent)
        self.are_waiting = False
        self._match, self._worker, self._pause = match, worker, pause
        self._rng = Random()
        self._is_warm = False
        self._errand = Errand(self)
        self._errand.answered.connect(self.chose)
        self._errand.failed.connect(self.failed)

    @property
    def are_present(self) -> bool:
        return self._worker is not None

    @property
    def deciding_level(self) -> str | None:
        seat = self._match.decider
        return None if seat is None else self._match.seats[seat].bot

    def warm(self) -> None:
        if self._worker is not None and not (self._is_warm or self._match.is_over):
            self._is_warm = True
            self._worker.warm(self._match)

    def ask(self) -> None:
        """If a bot decides, and has not been asked already."""
        worker, level = self._worker, self.deciding_level
        if worker is not None and level is not None and not self._errand.is_open:
            self._is_warm = True
            choice = partial(worker.choose, self._match, level, self._rng.getrandbits(32))
            self._errand.send(choice, self._may_move)

    def advise(self) -> Future[Any]:
        assert self._worker is not None
        self._is_warm = True
        return self._worker.advise(self._match, self._rng.getrandbits(32))

    def stop_thinking(self) -> None:
        self._errand.drop()

    def dismiss(self) -> None:
        self._errand.drop()
        self._worker = None

    def _may_move(self) -> bool:
        return not self.are_waiting and self._pause.hasExpired()
