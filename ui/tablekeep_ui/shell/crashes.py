"""What happens to an exception that nobody expected: it is logged, and the app goes on."""

import logging
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from traceback import walk_tb
from types import TracebackType

from PySide6.QtCore import QObject, Signal

from tablekeep import __version__

_log = logging.getLogger("tablekeep_ui")  # every module's logger reports to this one

_LOG_BYTES = 500_000
_REPEATS_LOGGED = 3  # a fault in painting comes back with every frame


class _LogFile(logging.Handler):
    """Opens its file only to write, so that several running copies can share it."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        versions = f"Tablekeep {__version__}, Python {sys.version.split()[0]} on {sys.platform}"
        self.setFormatter(logging.Formatter(f"%(asctime)s {versions}: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        path = self._path
        with suppress(OSError):  # the fault may well be a full disk
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > _LOG_BYTES:
                path.replace(path.with_suffix(".old.log"))
            with path.open("a", encoding="utf-8", errors="backslashreplace") as stream:
                stream.write(f"{self.format(record)}\n\n")


class CrashGuard(QObject):
    """Takes the place of `sys.excepthook`, to which Qt hands what a slot or a handler raises."""

    # Carries the log's path. Connect with a queue: the fault may come in the middle of a paint.
    caught = Signal(object)

    def __init__(self, log_path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._log_path = log_path
        self._seen: Counter[tuple[object, ...]] = Counter()

    def install(self) -> None:
        _log.addHandler(_LogFile(self._log_path))
        _log.addHandler(logging.StreamHandler())
        sys.excepthook = self._report

    def _report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(trace)]
        fault = (kind, *places[-1:])
        self._seen[fault] += 1
        if self._seen[fault] <= _REPEATS_LOGGED:
            _log.error("Unexpected exception", exc_info=(kind, error, trace))
        self.caught.emit(self._log_path)
