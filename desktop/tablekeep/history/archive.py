"""The backup's format: a zip file of the data folder, whose manifest lists what belongs to it."""

import lzma
import os
import sys
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import IO, Annotated
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec import Meta, Struct

from tablekeep import __version__
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.text_files import writing

FORMAT = 1
MANIFEST = "tablekeep-backup.json"
MAX_BYTES = 2_000_000_000  # unpacked
MAX_FILES = 100_000
_MAX_MANIFEST_BYTES = 30_000_000
_EARLIEST, _LATEST = 316_000_000, 4_000_000_000  # 1980 and 2096: dates that a zip file can hold
_CHUNK = 1 << 20
_ZIP_MARK = b"PK\x03\x04"
# What `zipfile` and its decoders raise when the bytes are not what they should be.
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, RuntimeError)

Progress = Callable[[int, int], None]  # bytes done, and in all; it raises to cancel
_Seconds = Annotated[float, Meta(ge=0, le=_LATEST)]


class _Heading(Struct):
    """What every format's manifest will have."""

    format: Annotated[int, Meta(ge=1)]


class Manifest(_Heading):
    made_by: str
    made: datetime  # local time
    files: dict[str, _Seconds]  # each one's name, with "/", and when it was last changed


def pack(stream: IO[bytes], sources: Mapping[str, Path], progress: Progress) -> None:
    """Write a backup of `sources`, by name. One that could not be restored is refused."""
    stats = {}
    for name, source in sources.items():
        with _reading(source):
            stats[name] = source.stat()
    total, done, files = sum(stat.st_size for stat in stats.values()), 0, {}
    _check_size(len(stats), total)
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, stat in stats.items():
            _check_name(name)
            content = None
            with _reading(sources[name]):
                content = sources[name].read_bytes()  # whole, so that its owner can replace it
            if content is None:
                continue
            files[name] = min(max(stat.st_mtime, _EARLIEST), _LATEST)
            entry = ZipInfo(name, time.localtime(files[name])[:6])
            entry.compress_type = ZIP_DEFLATED
            with archive.open(entry, "w") as member:
                for start in range(0, len(content), _CHUNK):
                    done += member.write(content[start : start + _CHUNK])
                    progress(min(done, total), total)
        made = datetime.now().replace(microsecond=0)
        manifest = Manifest(FORMAT, f"Tablekeep {__version__}", made, files)
        archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))


@contextmanager
def _reading(source: Path) -> Iterator[None]:
    try:
        with suppress(FileNotFoundError):  # another window has just deleted it
            yield
    except OSError as error:
        raise _unreadable(error, source) from error


def unpack(path: Path, folder: Path, progress: Progress) -> Manifest:
    """Put a backup's files into the empty `folder`, checking every name and every byte."""
    with _opened(path) as archive:
        prefix = _find_prefix(archive)
        manifest = _read_manifest(archive, prefix + MANIFEST)
        sizes = {member.filename: member.file_size for member in archive.infolist()}
        total, done = sum(sizes.get(prefix + name, 0) for name in manifest.files), 0
        _check_size(len(manifest.files), total)
        for name in manifest.files:
            _check_name(name)
            if prefix + name not in sizes:
                raise damaged(name)
        for name, changed in manifest.files.items():
            target = folder / name
            with writing(target):
                with _creating(target, name) as stream:
                    for chunk in _chunks(archive, prefix + name):
                        done += stream.write(chunk)
                        progress(done, total)
                os.utime(target, (changed, changed))  # the home screen dates a save by it
    return manifest


def damaged(name: str = "") -> InputError:
    return InputError(_("This backup is damaged or incomplete."), name[:100])


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        if path.exists() and not path.is_file():
            raise InputError(_("This is a folder, not a file."))
        _check_size(0, path.stat().st_size)
        stream = path.open("rb")
    except FileNotFoundError:
        raise InputError(_("There is no such file.")) from None
    except OSError as error:
        raise _unreadable(error, path) from error
    with stream:
        try:
            archive = ZipFile(stream)
        except _DAMAGE:
            stream.seek(0)  # a zip file that was cut short has lost only its table of contents
            raise (damaged() if stream.read(4) == _ZIP_MARK else _not_a_backup()) from None
        with archive:
            yield archive


def _find_prefix(archive: ZipFile) -> str:
    """A backup that was unpacked and zipped again lies one folder down."""
    found = [name for name in archive.namelist() if name.rpartition("/")[2] == MANIFEST]
    if not found:
        raise _not_a_backup()
    return min(found, key=len).removesuffix(MANIFEST)


def _read_manifest(archive: ZipFile, name: str) -> Manifest:
    if archive.getinfo(name).file_size > _MAX_MANIFEST_BYTES:
        raise damaged(MANIFEST)
    text = b"".join(_chunks(archive, name))
    try:
        if msgspec.json.decode(text, type=_Heading).format > FORMAT:
            raise InputError(
                _("This backup was made by a newer Tablekeep. Update the app to restore it.")
            )
        return msgspec.json.decode(text, type=Manifest)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise damaged(MANIFEST) from None


def _chunks(archive: ZipFile, name: str) -> Iterator[bytes]:
    """`zipfile` gives no more than the size that a member declares, and checks its sum."""
    try:
        with archive.open(name) as member:
            while chunk := member.read(_CHUNK):
                yield chunk
    except _DAMAGE:
        raise damaged(name) from None


@contextmanager
def _creating(target: Path, name: str) -> Iterator[IO[bytes]]:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        stream = target.open("xb")
    except (FileExistsError, NotADirectoryError):  # two of its names mean the same place
        raise damaged(name) from None
    with stream:
        yield stream


def _check_name(name: str) -> None:
    # Windows has the most ways to leave a folder, and reads both kinds of slash.
    parts = name.replace("\\", "/").split("/")
    is_odd = any(not part.strip(". ") or "\0" in part for part in parts)
    if is_odd or PureWindowsPath(name).drive or (sys.platform == "win32" and ":" in name):
        raise InputError(
            _("The name “{name}” leads outside Tablekeep’s folder.").format(name=name[:100])
        )


def _check_size(files: int, size: int) -> None:
    if files > MAX_FILES or size > MAX_BYTES:
        words = _("A backup can hold at most {files:,} files and {size} GB, and this is larger.")
        raise InputError(words.format(files=MAX_FILES, size=MAX_BYTES // 10**9))


def _not_a_backup() -> InputError:
    return InputError(
        _("This is not a Tablekeep backup. To add the plays from another app, use Import.")
    )


def _unreadable(error: OSError, path: Path) -> InputError:
    cause = _("The file cannot be read: {reason}.").format(reason=error.strerror)
    return InputError(cause, file=str(path))
