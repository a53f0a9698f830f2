"""The hint for the position on the table: asked for, awaited, shown and forgotten."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeep.core.mind import HINTS, Advice
from tablekeep_ui.table.errand import Errand

if TYPE_CHECKING:
    from concurrent.futures import Future

_log = logging.getLogger(__name__)


class Hints(QObject):
    """An open hint is covered, failed, being thought about, or else has `advice`."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_open = False
        self.has_failed = False
        self.lit = 0  # which piece of advice the table shows
        self._found: Sequence[Advice[Any]] = ()  # kept while the position stands
        self._covered = False
        self._lifting = QTimer(self, singleShot=True)
        self._lifting.timeout.connect(self.changed)
        self._errand = Errand(self)
        self._errand.answered.connect(self._take)
        self._errand.failed.connect(self._fail)

    @property
    def is_covered(self) -> bool:
        return self._covered or self.is_lifting

    @property
    def is_lifting(self) -> bool:
        """Whether the cover is about to come off."""
        return self._lifting.isActive()

    @property
    def advice(self) -> Sequence[Advice[Any]]:
        """What may be seen now, best first."""
        return self._found if self.is_open and not self.is_covered else ()

    @property
    def moves(self) -> tuple[Any, ...]:
        """Those of the lit advice."""
        return self.advice[self.lit].moves if self.advice else ()

    def open(
        self, ask: Callable[[], Future[Any]], *, covered: bool = False, after_ms: int = 0
    ) -> None:
        self.is_open, self._covered, self.has_failed, self.lit = True, covered, False, 0
        if after_ms:
            self._lifting.start(after_ms)
        if not self._found and not self._errand.is_open:
            self._errand.send(ask)
        self.changed.emit()

    def light(self, index: int) -> None:
        if index != self.lit and index in range(len(self.advice)):
            self.lit = index
            self.changed.emit()

    def close(self) -> None:
        """The thinking goes on, so that a second look need not wait again."""
        if self.is_open:
            self.is_open = False
            self._lifting.stop()
            self.changed.emit()

    def forget(self) -> None:
        """The position has changed, and the table is about to be drawn anyway."""
        self._errand.drop()
        self._lifting.stop()
        self.is_open, self._found = False, ()

    def _take(self, advice: Sequence[Advice[Any]]) -> None:
        self._found, self.has_failed = advice[:HINTS], not advice
        if self.is_open:
            self.changed.emit()

    def _fail(self, error: Exception) -> None:
        _log.error("No hint could be found", exc_info=error)
        self._take(())
