"""The folder of autosaved games, and the lock that gives each to one running copy of the app."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from tablekeep.core.errors import InputError, StorageError
from tablekeep.core.i18n import _
from tablekeep.core.text_files import read_text, remove_drafts, write_atomically, writing
from tablekeep.core.user_data import SHEET_SUFFIX, SUFFIX

if TYPE_CHECKING:
    from tablekeep.core.match import AnyMatch
    from tablekeep.core.record import Heading

K = TypeVar("K")  # what is kept: a match or a score sheet


@dataclass(frozen=True)
class SavedGame:
    """A save as the home screen lists it. Its moves are checked only when it is opened."""

    path: Path
    modified: datetime  # local time
    game_id: str = ""
    names: tuple[str, ...] = ()
    finished: bool = False
    title: str = ""  # a score sheet's
    problem: str | None = None  # why it cannot be read

    @property
    def is_sheet(self) -> bool:
        return self.path.suffix == SHEET_SUFFIX

    @property
    def picture_path(self) -> Path:
        return _picture_of(self.path)


class SaveSlot(Generic[K]):
    """The sole right to write one save, until `close` or the end of the process."""

    def __init__(self, path: Path, write: Callable[[K], str]) -> None:
        from filelock import FileLock, Timeout  # slow to import, and not needed at launch

        self.path = path
        self.picture_path = _picture_of(path)
        self._write = write
        # The system frees this kind of lock when a process dies, so it is never stale.
        self._lock = FileLock(_lock_of(path), thread_local=False)
        with writing(path):
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                raise StorageError(
                    _("This game is open in another Tablekeep window. Close it there first.")
                ) from None
        remove_drafts(path)

    def save(self, kept: K) -> None:
        """Raises `StorageError`, and then the last save still stands."""
        if not self._lock.is_locked:
            raise ValueError(f"the slot of {self.path} is closed")
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, self._write(kept))

    def close(self) -> None:
        if not self._lock.is_locked:
            return
        self._lock.release()
        # While a save exists its lock file stays, or two copies could lock two different files.
        with suppress(OSError):
            if not self.path.exists():
                _lock_of(self.path).unlink()


class Folder(ABC, Generic[K]):
    """The saves directly inside `root`, which is made when the first one is."""

    suffix: str

    def __init__(self, root: Path) -> None:
        self.root = root
        self._listed: dict[tuple[Path, int, int], SavedGame] = {}  # by path, time and size

    def games(self) -> list[SavedGame]:
        """Every save, newest first, damaged ones included. No rules are imported."""
        found = {}
        with suppress(OSError):  # a folder that cannot be listed has nothing to resume
            for path in self.root.iterdir():
                if path.suffix == self.suffix:
                    with suppress(OSError):  # another copy has just deleted it
                        stat = path.stat()
                        version = (path, stat.st_mtime_ns, stat.st_size)
                        found[version] = self._listed.get(version) or self._describe(path, stat)
        # A problem, such as a missing permission, can be mended without changing the file.
        self._listed = {version: game for version, game in found.items() if not game.problem}
        return sorted(found.values(), key=lambda game: (game.modified, game.path), reverse=True)

    def create(self, kept: K) -> SaveSlot[K]:
        """Save `kept` as a new game. No player's name goes into the file's name."""
        stem = f"{self._game_id(kept)}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"
        with writing(self.root):
            self.root.mkdir(parents=True, exist_ok=True)
        slot = SaveSlot(self.root / f"{stem}{self.suffix}", self._write)
        try:
            slot.save(kept)
        except StorageError:
            slot.close()
            raise
        return slot

    def claim(self, path: Path) -> SaveSlot[K]:
        """Take a save over, or raise `StorageError` if it is open elsewhere. Read it afterwards."""
        if not os.path.lexists(path):
            raise InputError(_("There is no such file."), file=str(path))
        return SaveSlot(path, self._write)

    def delete(self, path: Path) -> None:
        """Remove a save and its picture, or raise `StorageError` if it is open."""
        slot = SaveSlot(path, self._write)
        try:
            with writing(path):
                path.unlink(missing_ok=True)
                slot.picture_path.unlink(missing_ok=True)
        finally:
            slot.close()

    def _describe(self, path: Path, stat: os.stat_result) -> SavedGame:
        modified = datetime.fromtimestamp(stat.st_mtime)
        try:
            top = self._read_heading(read_text(path))
        except InputError as error:
            error.file = ""
            return SavedGame(path, modified, problem=str(error))
        return SavedGame(path, modified, top.game_id, top.names, top.finished, top.title)

    @abstractmethod
    def _game_id(self, kept: K) -> str: ...

    @abstractmethod
    def _write(self, kept: K) -> str: ...

    @abstractmethod
    def _read_heading(self, text: str) -> Heading: ...


class SaveFolder(Folder["AnyMatch"]):
    """The games that are played in the app."""

    suffix = SUFFIX

    def _game_id(self, kept: AnyMatch) -> str:
        return kept.game.id

    def _write(self, kept: AnyMatch) -> str:
        from tablekeep.core.record import write_record  # YAML is too slow to import at launch

        return write_record(kept)

    def _read_heading(self, text: str) -> Heading:
        from tablekeep.core.record import read_heading

        return read_heading(text)


def _picture_of(save: Path) -> Path:
    return save.with_suffix(".png")


def _lock_of(save: Path) -> Path:
    return save.with_name(f".{save.name}.lock")
