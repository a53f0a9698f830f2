"""Waiting for the bots' process without holding up the window."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

if TYPE_CHECKING:
    from concurrent.futures import Future

_POLL_MS = 4


class Errand(QObject):
    """At most one open question. Once it is dropped, nothing more is heard of it."""

    answered = Signal(object)
    failed = Signal(object)  # the exception

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._answer: Future[Any] | None = None
        self._is_due: Callable[[], bool] | None = None
        # A future calls back on the worker's thread, perhaps after this object is gone.
        # Polling keeps everything on the window's thread.
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._collect)

    @property
    def is_open(self) -> bool:
        return self._answer is not None

    def send(
        self, ask: Callable[[], Future[Any]], is_due: Callable[[], bool] | None = None
    ) -> None:
        """The answer is kept back until `is_due`."""
        self.drop()
        try:
            self._answer, self._is_due = ask(), is_due
        except Exception as error:  # such as a system that will not start another thread
            self.failed.emit(error)
        else:
            self._poll.start()

    def drop(self) -> None:
        answer, self._answer, self._is_due = self._answer, None, None
        self._poll.stop()
        if answer is not None:
            answer.cancel()

    def _collect(self) -> None:
        answer = self._answer
        if answer is None or not answer.done() or (self._is_due and not self._is_due()):
            return
        self.drop()
        if answer.cancelled():  # the window is closing
            return
        if (error := answer.exception()) is not None:
            self.failed.emit(error)
        else:
            self.answered.emit(answer.result())
