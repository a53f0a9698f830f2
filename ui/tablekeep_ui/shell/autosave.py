"""Keeping one match or score sheet on disk, and saying so when that fails."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeep.core.errors import StorageError
from tablekeep.core.i18n import _
from tablekeep.core.saves import Folder, SaveSlot
from tablekeep_ui.shell import thumbnails

if TYPE_CHECKING:
    from tablekeep.core.match import AnyMatch
    from tablekeep.scorekeeper.sheet import AnySheet

K = TypeVar("K", bound="AnyMatch | AnySheet")

RETRY_MS = 5000


class Autosave(QObject, Generic[K]):
    """Writes to `slot` or, without one, to a new save that it makes when first needed."""

    saved = Signal()
    warning_changed = Signal(str)  # carries nothing once the game is saved again

    def __init__(self, folder: Folder[K], kept: K, slot: SaveSlot[K] | None = None) -> None:
        super().__init__()
        self.problem = ""
        self.kept = kept
        self._folder, self._slot = folder, slot
        self._kept_elsewhere = False
        self._picture_is_stale = False
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.try_again)
        self._count_time()

    @property
    def path(self) -> Path | None:
        return None if self._slot is None else self._slot.path

    @property
    def is_at_risk(self) -> bool:
        """Whether leaving now would lose moves."""
        return bool(self.problem) and not self._kept_elsewhere

    def save(self) -> None:
        """Call after every change."""
        self._kept_elsewhere = False
        self._count_time()
        self._write()

    def try_again(self) -> None:
        if self.problem:
            self._write()

    def note_copy(self) -> None:
        """The game as it stands has been saved to a file of the players' choosing."""
        self._kept_elsewhere = True

    def close(self) -> None:
        """Leave a picture for the home screen, and let other copies of the app have the save."""
        self._retry.stop()
        slot, self._slot = self._slot, None
        if slot is None:
            return
        try:
            if self._picture_is_stale and not self.problem:
                thumbnails.write(self.kept, slot.picture_path)
        finally:
            slot.close()

    def _count_time(self) -> None:
        occasion = self.kept.occasion
        if occasion is not None:
            occasion.count()
            if self.kept.is_over:  # looking at the result is not playing
                occasion.pause()

    def _write(self) -> None:
        problem = ""
        try:
            if self._slot is None:
                self._slot = self._folder.create(self.kept)
            else:
                self._slot.save(self.kept)
            self._picture_is_stale = True
        except StorageError as error:
            problem = error.cause
            self._retry.start()
        if problem != self.problem:
            self.problem = problem
            warning = _(
                "This game is not being saved. {cause} "
                "You can play on while Tablekeep keeps trying."
            )
            self.warning_changed.emit(warning.format(cause=problem) if problem else "")
        if not problem:
            self.saved.emit()
