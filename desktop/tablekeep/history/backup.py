"""Backing up everything in the data folder as one file, and restoring it."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tablekeep.core.errors import InputError, StorageError, TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.saves import SaveSlot
from tablekeep.core.text_files import naming, replacing, writing
from tablekeep.core.user_data import SHEET_SUFFIX, SUFFIX
from tablekeep.history import archive
from tablekeep.history.archive import Progress
from tablekeep.history.database import DamagedHistoryError, damage_report
from tablekeep.history.store import FILE_NAME, History

KEPT = "backups"  # in the data folder: the state before each restore
_PASSING = (".lock", ".tmp", ".log")


class Contents(NamedTuple):
    made: datetime
    plays: int
    saves: int
    sheets: int


class Restored(NamedTuple):
    before: Path  # a backup of what was there
    in_use: list[str]  # saves and sheets that another window has open, and that stay as they are
    damage: str  # if the history that was there proved damaged, where it has been put


def _quiet(done: int, total: int) -> None:
    """Progress that nobody watches."""


def back_up(folder: Path, path: Path, progress: Progress = _quiet) -> None:
    """Write the data folder to `path`: wholly or, with a `TablekeepError`, not at all."""
    with writing(path), TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        snapshot = Path(scratch, FILE_NAME)
        with History(folder) as history:
            if history.set_aside:  # an empty history must not pass for a backup of it
                raise DamagedHistoryError(damage_report(history.set_aside))
            history.copy_to(snapshot)
        sources = {FILE_NAME: snapshot, **dict(_files(folder, "", frozenset()))}
        with replacing(path) as stream:
            archive.pack(stream, sources, progress)


def inspect(path: Path, progress: Progress = _quiet) -> Contents:
    """What a backup holds, after the same checks as `restore` makes."""
    with writing(path), TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        return _unpack(path, Path(scratch), progress)[0]


def restore(path: Path, folder: Path, progress: Progress = _quiet) -> Restored:
    """Replace the history, and every file that the backup has too. Other files stay.

    Nothing changes until the backup is unpacked and checked, and the present state is backed up.
    `progress` is not called after that, so cancelling changes nothing either.
    """
    with writing(folder), ExitStack() as stack:
        folder.mkdir(parents=True, exist_ok=True)
        # On the same disk, so that no room is needed once files begin to be replaced.
        scratch = TemporaryDirectory(".tmp", ".restore-", folder, ignore_cleanup_errors=True)
        unpacked = Path(stack.enter_context(scratch))
        names = _unpack(path, unpacked, lambda done, total: progress(done, 2 * total))[1]
        for name in names:
            _make_way(folder / name)
        before, damage = _keep(folder, lambda done, total: progress(total + done, 2 * total))
        try:
            with History(folder) as history:
                history.database.replace_with(unpacked / FILE_NAME)
            return Restored(before, _move_in(names, unpacked, folder), damage)
        except TablekeepError as error:
            words = _("{cause} Restoring stopped part of the way. What you had is kept in {backup}")
            error.cause = words.format(cause=error.cause, backup=before)
            raise


def _belongs(name: str) -> bool:
    """Whether a file or a folder is data. The database is copied by SQLite instead."""
    parts = PurePosixPath(name.lower()).parts
    if parts[0] == KEPT or parts[-1].endswith(_PASSING):
        return False
    if len(parts) == 1 and (parts[0].endswith(".zip") or ".sqlite" in parts[0]):
        return False  # a backup, the database's journal, or a database that was set aside
    return not any(part.startswith(".") for part in parts)


def _files(folder: Path, prefix: str, above: frozenset[str]) -> Iterator[tuple[str, Path]]:
    """Links are followed, since people link their saves to a shared folder."""
    real = os.path.realpath(folder)
    for path in () if real in above else sorted(folder.iterdir()):
        if _belongs(name := prefix + path.name):
            if path.is_dir():
                yield from _files(path, f"{name}/", above | {real})
            elif path.is_file():
                yield name, path


def _unpack(path: Path, scratch: Path, progress: Progress) -> tuple[Contents, list[str]]:
    """What the backup holds, and the names of its files other than the database."""
    with naming(path):
        manifest = archive.unpack(path, scratch, progress)
        if FILE_NAME not in manifest.files or not (scratch / FILE_NAME).stat().st_size:
            raise archive.damaged(FILE_NAME)
        try:
            with History(scratch) as history:  # which also brings an older schema up to date
                plays = history.count()
                with history.database.reading() as connection:
                    is_sound = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        except DamagedHistoryError:
            raise archive.damaged(FILE_NAME) from None
        except TablekeepError as error:
            raise InputError(error.cause, FILE_NAME) from error
        if history.set_aside or not is_sound:
            raise archive.damaged(FILE_NAME)
    names = [name for name in manifest.files if _belongs(name)]
    saves, sheets = (sum(name.endswith(end) for name in names) for end in (SUFFIX, SHEET_SUFFIX))
    return Contents(manifest.made, plays, saves, sheets), names


def _make_way(target: Path) -> None:
    """Find what would stop a file from being restored while nothing has changed yet."""
    with writing(target):
        nearest = next(parent for parent in target.parents if parent.exists())
        if not nearest.is_dir():
            raise NotADirectoryError(errno.ENOTDIR, "")
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, "")
        if not os.access(nearest, os.W_OK):
            raise PermissionError(errno.EACCES, "")


def _keep(folder: Path, progress: Progress) -> tuple[Path, str]:
    stem = f"before-restore-{datetime.now():%Y-%m-%d-%H%M}"
    names = (f"{stem}-{number}.zip" if number > 1 else f"{stem}.zip" for number in count(1))
    path = next(path for name in names if not (path := folder / KEPT / name).exists())
    path.parent.mkdir(exist_ok=True)
    try:
        back_up(folder, path, progress)
    except DamagedHistoryError as error:  # it is set aside, which is just when people restore
        back_up(folder, path, progress)
        return path, error.cause
    return path, ""


def _move_in(names: list[str], unpacked: Path, folder: Path) -> list[str]:
    in_use: list[Path] = []
    for name in sorted(names, key=lambda name: name.endswith(".png")):  # pictures follow saves
        target = folder / name
        if any(target == save.with_suffix(".png") for save in in_use):
            continue
        with writing(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            with _claiming(target) as is_free:
                if is_free:
                    _move(unpacked / name, Path(os.path.realpath(target)))
                else:
                    in_use.append(target)
    return [save.name for save in in_use]


@contextmanager
def _claiming(target: Path) -> Iterator[bool]:
    """Hold a save's lock, since a window that has it open would write over it again."""
    with ExitStack() as stack:
        is_free = True
        if target.suffix in (SUFFIX, SHEET_SUFFIX) and target.exists():
            try:
                stack.callback(SaveSlot(target, str).close)
            except StorageError:
                is_free = False
        yield is_free


def _move(source: Path, target: Path) -> None:
    try:
        source.replace(target)
    except OSError:  # a linked folder on another disk, or Windows while the file is being read
        with source.open("rb") as content, replacing(target) as stream:
            shutil.copyfileobj(content, stream)
        shutil.copystat(source, target)
