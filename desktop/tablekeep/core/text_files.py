"""Reading text however people saved it, and writing it so that a failure loses nothing."""

import codecs
import errno
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from tablekeep.core.errors import InputError, StorageError, TablekeepError
from tablekeep.core.i18n import N_, _

MAX_BYTES = 5_000_000
_START_BYTES = 65_536

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROLS = [chr(code) for code in range(32) if chr(code) not in "\t\n\v\f\r"]
_FENCE = re.compile(r"(?P<above>\s*)```\w*(?=\n)")

_CAUSES = {
    errno.ENOSPC: N_("The disk is full."),
    errno.EDQUOT: N_("Your share of the disk is full."),
    errno.EFBIG: N_("The system does not allow a file this large."),
    errno.EROFS: N_("The disk is read-only."),
    errno.EACCES: N_("The file or its folder is read-only."),
    errno.EPERM: N_("The file or its folder is read-only."),
    errno.ENOENT: N_("The folder does not exist."),
    errno.ENOTDIR: N_("A file is in the way of the folder."),
    errno.EEXIST: N_("A file is in the way of the folder."),
    errno.EISDIR: N_("This is a folder, not a file."),
    errno.ENAMETOOLONG: N_("The name is too long."),
}

_ON_WINDOWS = sys.platform == "win32"
_WINDOWS_LONGEST_PATH = 259  # unless an administrator has lifted the limit
# Windows would take the first kind for a device, and what follows a colon for a hidden stream.
_WINDOWS_BAD_NAME = r'(?i)^(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$)|[<>:"|?*]'


@contextmanager
def naming(file: Path | str) -> Iterator[None]:
    """Put the name of `file` on any error from this block that has none."""
    try:
        yield
    except TablekeepError as error:
        error.file = error.file or str(file)
        raise


# Reading


def read_text(path: Path, most_bytes: int = MAX_BYTES) -> str:
    """The text of a file, as `decode` gives it. Raises `InputError`, naming the file."""
    with naming(path):
        try:
            if path.is_dir():
                raise InputError(_("This is a folder, not a file."))
            with path.open("rb") as stream:
                return decode(stream.read(most_bytes + 1), most_bytes)
        except (FileNotFoundError, NotADirectoryError):
            raise InputError(_("There is no such file.")) from None
        except PermissionError:
            if _ON_WINDOWS:  # where Python reports both alike
                cause = _("Another program has locked this file, or you may not read it.")
            else:
                cause = _("You are not allowed to read this file.")
            raise InputError(cause) from None
        except OSError as error:
            cause = _("The file cannot be read: {reason}.").format(reason=error.strerror)
            raise InputError(cause) from error


def read_start(path: Path) -> str:
    """Enough of a file's text to tell its format by, or nothing if it cannot be read."""
    try:
        if not path.is_file():  # what is taken from a pipe cannot be read again
            return ""
        with path.open("rb") as stream:
            data = stream.read(_START_BYTES)
    except OSError:
        return ""
    return data.decode(_likely_encodings(data)[0], "replace").lstrip("\ufeff")


def decode(data: bytes, most_bytes: int = MAX_BYTES) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, marked or not, as `tidy` leaves it."""
    check_size(len(data), most_bytes)
    for encoding in _likely_encodings(data):
        with suppress(UnicodeDecodeError):
            return tidy(data.decode(encoding), most_bytes)
    raise _not_text()


def tidy(text: str, most_bytes: int = MAX_BYTES) -> str:
    """Text from a file or the clipboard, with plain line ends, and no mark or code fence."""
    check_size(len(text), most_bytes)
    # Old Windows tools end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if any(control in text for control in _CONTROLS):  # far quicker than a regular expression
        raise _not_text()
    return _without_fence(text)


def _without_fence(text: str) -> str:
    """Blank out the code fence that a chat puts round a file, so that line numbers stay."""
    opening, closing = _FENCE.match(text), text.rstrip()
    if opening is None or not closing.endswith("\n```"):
        return text
    return opening["above"] + closing[opening.end() : -len("```")]


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Our files are mostly ASCII, so in UTF-16 nearly every other byte is zero.
    start = data[:4096]
    for high_bytes, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return (encoding,)
    return ("utf-8", "cp1252")


def check_size(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        cause = _("This is larger than {limit} MB, which is the limit for this kind of file.")
        raise InputError(cause.format(limit=most_bytes // 1_000_000))


def _not_text() -> InputError:
    return InputError(_("This is not a text file, or it is damaged."))


# Writing


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write `path` into a `StorageError` with a plain cause."""
    if _ON_WINDOWS and re.search(_WINDOWS_BAD_NAME, path.name):
        raise StorageError(_("Windows does not allow this name."), file=str(path))
    try:
        yield
    except OSError as error:
        raise StorageError(_why_not_written(path, error), file=str(path)) from error


def _why_not_written(path: Path, error: OSError) -> str:
    if _ON_WINDOWS:
        if error.errno == errno.EACCES and os.access(path, os.W_OK) and path.is_file():
            return _("Another program has this file open, or its folder is read-only.")
        length = len(str(Path(error.filename2 or error.filename or path).absolute()))
        if error.errno in (errno.ENOENT, errno.EINVAL) and length > _WINDOWS_LONGEST_PATH:
            return _("The name, with those of its folders, is too long for Windows.")
    if error.errno in _CAUSES:
        return _(_CAUSES[error.errno])
    return _("It cannot be written: {reason}.").format(reason=error.strerror or error)


def write_atomically(path: Path, text: str) -> None:
    """Replace `path` with `text` in UTF-8: wholly or, with `StorageError`, not at all."""
    data = text.encode()
    with replacing(path) as stream:
        stream.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes take the place of `path`, unless the block raises."""
    with writing(path):
        target = Path(os.path.realpath(path))  # write through a link instead of replacing it
        exists = target.exists()
        if exists and not target.is_file():
            raise StorageError(_("This is a folder or a device, not a file."), file=str(path))
        if exists and not os.access(target, os.W_OK):
            raise StorageError(_("The file is read-only."), file=str(path))
        draft = target.with_name(f".{target.name[:50]}.{os.urandom(4).hex()}.tmp")
        try:
            with draft.open("xb") as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())  # or a power cut could leave an empty file
            if exists:
                with suppress(OSError):  # some disks have no permissions to copy
                    shutil.copymode(target, draft)
            _replace(draft, target)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise


def remove_drafts(path: Path) -> None:
    """Clear away what a process left when it was killed in the middle of writing `path`."""
    with suppress(OSError):
        for draft in path.parent.glob(".*.tmp"):
            if draft.name.startswith(f".{path.name[:50]}."):
                draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    # Windows refuses while another program, such as a virus scanner, is reading the target.
    for pause in (0.01, 0.05, 0.2) if _ON_WINDOWS else ():
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)
