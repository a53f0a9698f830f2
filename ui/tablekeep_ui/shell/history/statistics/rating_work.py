"""Bringing ratings up to date in the window's idle moments.

A thread would hold the interpreter lock against the window, and a process would take longer to
start than most ladders take to finish. So the work is done in slices shorter than a frame.
"""

from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeep.core.errors import TablekeepError
from tablekeep.history.ratings import Ladder
from tablekeep.history.store import Filter, History

_AT_ONCE = 200  # plays: so few are rated before the page is shown
_STEP = 25  # plays
_SLICE_SECONDS = 0.008


class RatingWork(QObject):
    progressed = Signal()
    finished = Signal()
    failed = Signal(str)

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self._only = Filter()
        self._done = self._total = 0
        self.ladder = Ladder(history)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(lambda: self._reporting(self._work))

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    @property
    def progress(self) -> tuple[int, int]:
        """Plays done, of so many."""
        return min(self._done, self._total), self._total

    def start(self, only: Filter) -> None:
        """Turn to this ladder. Unless it is then running, the ladder is up to date."""
        if only != self._only:
            self.stop()
            self._only, self.ladder = only, Ladder(self._history, only.game, only.bots)
        waiting = self.ladder.waiting()
        self._done = self._done if self.is_running else 0
        self._total = self._done + waiting
        if waiting <= _AT_ONCE:
            self._timer.stop()
            self.ladder.advance(_AT_ONCE)
            self.ladder.store()
        else:
            self._timer.start()

    def stop(self) -> None:
        """Keep what is done, so that the work can go on from there."""
        if self.is_running:
            self._timer.stop()
            self._reporting(self.ladder.store)

    def _work(self) -> None:
        deadline = perf_counter() + _SLICE_SECONDS
        while taken := self.ladder.advance(_STEP):
            self._done += taken
            if perf_counter() > deadline:
                self.progressed.emit()
                return
        self._timer.stop()
        self.ladder.store()
        self.finished.emit()

    def _reporting(self, action: Callable[[], None]) -> None:
        try:
            action()
        except TablekeepError as error:
            self._timer.stop()
            self.failed.emit(str(error))
