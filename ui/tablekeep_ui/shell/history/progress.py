"""Long work on a thread of its own, with a dialog that shows how far it is and can cancel it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QElapsedTimer, QObject, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.kit.dialogs import Dialog
from tablekeep_ui.kit.widgets import STRETCH, OneLine, button, column, label, row, title

T = TypeVar("T")

SHOWN_AFTER_MS = 400  # shorter work would only flash a dialog
_POLL_MS = 40


class CancelledError(Exception):
    """Raised in the work, by its next report of progress."""


class Watch:
    """All that the two threads share. Each field has one writer, so there is no lock."""

    def __init__(self) -> None:
        self.subject = ""
        self.percent = 0
        self.cancelled = False

    def progress(self, done: int, total: int) -> None:
        if self.cancelled:
            raise CancelledError
        self.percent = 100 * done // max(total, 1)


class ProgressDialog(Dialog):
    def __init__(self, parent: QWidget, heading: str, watch: Watch) -> None:
        super().__init__(parent, heading)
        self._watch = watch
        self._subject = OneLine("", 15)
        self._percent = label("", 15, "dim")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(heading)
        self._bar.setFixedHeight(12)
        self._cancel = button(_("Cancel"), self.reject)
        self._cancel.setMinimumWidth(96)
        state = row(self._subject, self._percent)
        state.setStretchFactor(self._subject, 1)
        parts = (title(heading, 24), state, self._bar, 10, row(STRETCH, self._cancel))
        self.setLayout(column(*parts, margins=(28, 22)))
        self.setFixedSize(theme.grown(520), self.sizeHint().height())
        self.refresh()

    def refresh(self) -> None:
        watch = self._watch
        self._subject.setText(_("Stopping…") if watch.cancelled else watch.subject)
        self._percent.setText(_("{percent}%").format(percent=watch.percent))
        self._bar.setValue(watch.percent)

    def reject(self) -> None:
        """Stay until the work has stopped, so that nothing else starts on the history meanwhile."""
        self._watch.cancelled = True
        self._cancel.setEnabled(False)
        self.refresh()


class Worker(QObject):
    """Does one piece of work after another. The work itself may touch no widget."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._window = parent
        self._thread = ThreadPoolExecutor(1, "transfer")
        self._jobs: list[tuple[str, Watch, Future[Any], Callable[[Any], object]]] = []
        self._dialog: ProgressDialog | None = None
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._look)

    def start(self, heading: str, work: Callable[[Watch], T], then: Callable[[T], object]) -> None:
        """`then` gets the result on this thread, unless `work` lets `CancelledError` out."""
        if not self._jobs:
            self._clock.start()
            self._timer.start()
        watch = Watch()
        self._jobs.append((heading, watch, self._thread.submit(partial(work, watch)), then))

    def finish(self) -> None:
        """Cancel everything, and wait until it has let go of its files."""
        self._timer.stop()
        for _heading, watch, _future, _then in self._jobs:
            watch.cancelled = True
        self._thread.shutdown(cancel_futures=True)
        self._jobs.clear()
        self._close_dialog()

    def _look(self) -> None:
        heading, watch, future, then = self._jobs[0]
        if future.done():
            del self._jobs[0]
            self._clock.start()
            if not self._jobs:
                self._timer.stop()
            self._close_dialog()
            if not isinstance(future.exception(), CancelledError):
                then(future.result())  # a fault of our own is raised here, and so gets reported
        elif self._dialog is not None:
            self._dialog.refresh()
        elif self._clock.hasExpired(SHOWN_AFTER_MS):
            self._dialog = ProgressDialog(self._window, heading, watch)
            self._dialog.open()

    def _close_dialog(self) -> None:
        if self._dialog is not None:
            self._dialog.accept()
            self._dialog = None
