"""Long work in a thread of its own, behind a dialog that shows how far it has come."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep_ui.shell.dialogs import Dialog
from tablekeep_ui.shell.widgets import STRETCH, button, column, row, title

T = TypeVar("T")
Progress = Callable[[int, int], None]  # done, and out of how many

_STEPS = 1000
_POLL_MS = 40


class _Cancelled(Exception):
    """Raised in the work's thread, from its call to `Progress`."""


class Job(Dialog):
    """`work` must touch no widget. `then` or `otherwise` follows it, unless it was cancelled."""

    def __init__(
        self,
        parent: QWidget,
        heading: str,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
        otherwise: Callable[[TablekeepError], object],
    ) -> None:
        super().__init__(parent, heading)
        self._then, self._otherwise = then, otherwise
        self._cancelled, self._share = Event(), 0.0
        self._bar = QProgressBar(textVisible=False, maximum=_STEPS)
        self._bar.setAccessibleName(heading)
        self._cancel = button(_("Cancel"), self.reject)
        layout = column(title(heading, 24), self._bar, 10, row(STRETCH, self._cancel))
        layout.setContentsMargins(28, 22, 28, 22)
        self.setLayout(layout)
        self.setFixedSize(520, self.sizeHint().height())
        threads = ThreadPoolExecutor(1)
        self._outcome: Future[Any] = threads.submit(work, self._on_progress)
        threads.shutdown(wait=False)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._on_poll)
        self._poll.start()

    def reject(self) -> None:
        """Ask the work to stop. Past the point where it can, it ends and is reported as usual."""
        self._cancelled.set()
        self._cancel.setEnabled(False)

    def finish(self) -> None:
        """Stop now and report nothing, since the window is closing."""
        self._poll.stop()
        self._cancelled.set()
        wait([self._outcome])
        self.done(0)

    def _on_progress(self, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise _Cancelled
        self._share = done / max(1, total)

    def _on_poll(self) -> None:
        self._bar.setValue(round(self._share * _STEPS))
        if not self._outcome.done():
            return
        self._poll.stop()
        self.accept()
        try:
            result = self._outcome.result()
        except _Cancelled:
            return
        except TablekeepError as error:
            self._otherwise(error)
        else:
            self._then(result)
