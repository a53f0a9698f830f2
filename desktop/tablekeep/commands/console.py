"""How every command behaves in a terminal: its streams, its errors and its exit status."""

import codecs
import errno
import glob
import io
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _, use_language
from tablekeep.core.text_files import naming

UNUSABLE = TablekeepError.exit_status
INTERRUPTED = 130  # as shells report Ctrl-C
PIPE_CLOSED = 141  # as shells report a reader, such as `head`, that has seen enough

_LOOKALIKES = str.maketrans("“”’–−×·›", '""\'--x->') | str.maketrans({"±": "+/-", "…": "..."})
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class _OutputError(Exception):
    """Standard output takes no more, so the whole command ends."""

    def __init__(self, error: OSError) -> None:
        super().__init__(error.strerror)
        # Windows reports a closed pipe as an invalid argument.
        self.pipe_closed = error.errno in (errno.EPIPE, errno.EINVAL)


def session(command: Callable[[], int]) -> int:
    """Run `command`, and turn whatever ends it into a message and an exit status."""
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=_encoding_for(stream), errors="lookalike")
    # Not the app's setting, nor the system's: a script must get the same words on any machine.
    wanted = os.environ.get("TABLEKEEP_LANGUAGE", "").strip().lower()
    use_language(wanted)
    try:
        status = _attempt(command)
        _write("")
    except KeyboardInterrupt:
        return INTERRUPTED
    except _OutputError as error:
        # Python flushes once more as it exits, and would complain again.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
        if error.pipe_closed:
            return PIPE_CLOSED
        complain(_("The output cannot be written: {reason}.").format(reason=error))
        return UNUSABLE
    return status


def for_each_file(files: Sequence[str], action: Callable[[str], None]) -> int:
    """Try every file, even after a failure, and return the worst status."""

    def try_file(file: str) -> int:
        with naming(file):
            action(file)
        return 0

    if sys.platform == "win32":  # its shells leave wildcards to the program
        files = [found for file in files for found in _matching(file) or [file]]
    return max(_attempt(partial(try_file, file), file) for file in files)


def say(text: str) -> None:
    """Print a result for a person. A name from a file cannot send codes to the terminal."""
    _write(_CONTROLS.sub("?", text) + "\n")


def print_file(text: str) -> None:
    """Print a file's content: exactly, and in UTF-8 when it is being saved or piped."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="lookalike", newline="\n")
    _write(text)


def complain(text: str) -> None:
    if sys.stderr is not None:  # or `print` would fall back on standard output
        with suppress(OSError):
            print(_CONTROLS.sub("?", text), file=sys.stderr, flush=True)


def table(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    """Rows as indented columns. `align` has `<` or `>` for each column; empty ones are left out."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return [
        "".join(
            f"  {cell:{side}{width + len(cell) - _width(cell)}}"
            for cell, side, width in zip(row, align, widths, strict=True)
            if width
        ).rstrip()
        for row in rows
    ]


def _width(text: str) -> int:
    """In a terminal's columns: a separate accent takes none, and a Chinese character two."""
    shown = (letter for letter in text if not unicodedata.combining(letter))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in shown)


def _encoding_for(stream: io.TextIOWrapper) -> str:
    """For a pipe or a file, Python on Windows would take a code page that lacks most letters."""
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        return "utf-8"  # which its consoles have already
    return stream.encoding


def _matching(pattern: str) -> list[str]:
    """The only wildcards of Windows are `*` and `?`. Brackets are part of a name."""
    return sorted(glob.glob(pattern.replace("[", "[[]")))  # noqa: PTH207


def _write(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        raise _OutputError(error) from error


def _attempt(action: Callable[[], int], file: str = "") -> int:
    try:
        return action()
    except TablekeepError as error:
        complain(str(error))
        return error.exit_status
    except _OutputError:
        raise
    except Exception as error:
        if os.environ.get("TABLEKEEP_DEBUG"):
            raise
        cause = _(
            "Tablekeep ran into a fault of its own ({fault}). "
            "To report it, run this again with TABLEKEEP_DEBUG=1 set."
        ).format(fault=f"{type(error).__name__}: {error}")
        complain(str(TablekeepError(cause, file=file)))
        return UNUSABLE


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """Plain punctuation, or else an escape, for what the console's encoding lacks."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end].translate(_LOOKALIKES)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
