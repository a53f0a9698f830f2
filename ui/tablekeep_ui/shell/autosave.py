"""Keeping one match on disk, and saying so when that fails."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeep.core.errors import StorageError
from tablekeep.core.match import AnyMatch
from tablekeep.core.saves import SaveFolder, SaveSlot
from tablekeep_ui.shell import thumbnails

RETRY_MS = 5000


class Autosave(QObject):
    """Writes to `slot` or, without one, to a new save that it makes when first needed."""

    # Carries why the match is not saved, or nothing once it is saved again.
    problem_changed = Signal(str)

    def __init__(self, folder: SaveFolder, match: AnyMatch, slot: SaveSlot | None = None) -> None:
        super().__init__()
        self.problem = ""
        self._folder, self._match, self._slot = folder, match, slot
        self._kept_elsewhere = False
        self._picture_is_stale = False
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.try_again)

    @property
    def path(self) -> Path | None:
        return None if self._slot is None else self._slot.path

    @property
    def is_at_risk(self) -> bool:
        """Whether leaving now would lose moves."""
        return bool(self.problem) and not self._kept_elsewhere

    def save(self) -> None:
        """Call after every change to the match."""
        self._kept_elsewhere = False
        self._write()

    def try_again(self) -> None:
        if self.problem:
            self._write()

    def note_copy(self) -> None:
        """The match as it stands has been saved to a file of the players' choosing."""
        self._kept_elsewhere = True

    def close(self) -> None:
        """Leave a picture for the home screen, and let other copies of the app have the save."""
        self._retry.stop()
        slot, self._slot = self._slot, None
        if slot is None:
            return
        try:
            if self._picture_is_stale and not self.problem:
                thumbnails.write(self._match, slot.picture_path)
        finally:
            slot.close()

    def _write(self) -> None:
        problem = ""
        try:
            if self._slot is None:
                self._slot = self._folder.create(self._match)
            else:
                self._slot.save(self._match)
            self._picture_is_stale = True
        except StorageError as error:
            problem = error.cause
            self._retry.start()
        if problem != self.problem:
            self.problem = problem
            self.problem_changed.emit(problem)
