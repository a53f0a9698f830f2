"""What happens to an exception that nobody expected: it is logged, and the app goes on."""

import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Signal

from tablekeep import __version__

_LOG_BYTES = 500_000
_REPEATS_LOGGED = 3  # a fault in painting comes back with every frame


class CrashGuard(QObject):
    """Stands in for `sys.excepthook`, to which Qt hands what a slot or a handler raises."""

    # Connect with a queue: the fault may come from the middle of a paint, or another thread.
    caught = Signal(object)  # the path of the log

    def __init__(self, log_path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.log_path = log_path
        self._seen: Counter[tuple[object, ...]] = Counter()

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self.log(error)
        self.caught.emit(self.log_path)

    def log(self, error: BaseException) -> None:
        """Write `error` to standard error and to the log file, without troubling the players."""
        import platform
        import time
        import traceback

        frames = traceback.extract_tb(error.__traceback__)
        fault = (type(error), *((frame.filename, frame.lineno) for frame in frames[-1:]))
        self._seen[fault] += 1
        if self._seen[fault] > _REPEATS_LOGGED:
            return
        entry = (
            f"{time.strftime('%Y-%m-%d %H:%M:%S')} Tablekeep {__version__}, "
            f"Python {platform.python_version()} on {sys.platform}\n"
            f"{''.join(traceback.format_exception(error))}\n"
        )
        with suppress(OSError):
            print(entry, end="", file=sys.stderr)
        with suppress(OSError):  # the fault may well be a full disk
            self._append(entry)

    def _append(self, entry: str) -> None:
        path = self.log_path
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as stream:
            stream.write(entry)
