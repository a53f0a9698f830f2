"""Running the app in a process of its own, which reports to its parent in lines of JSON."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures" / "format-1"

Report = dict[str, Any]


def tell(**report: object) -> None:
    """In the child. A line that a kill cuts short is not heard."""
    print(json.dumps(report), flush=True)


class Child:
    def __init__(self, process: subprocess.Popen[bytes], errors: Path) -> None:
        self.process, self._errors = process, errors
        self._reports: SimpleQueue[Report | None] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def reports(self, patience: float) -> Iterator[Report]:
        """Until the child and every process that it started have ended, for they share its output.

        Raises `TimeoutError` after so many seconds of silence.
        """
        try:
            while (report := self._reports.get(timeout=patience)) is not None:
                yield report
        except Empty:
            raise TimeoutError from None
        self._reports.put(None)

    def last_words(self) -> str:
        return self._errors.read_text(errors="replace")[-5000:]

    def _listen(self) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as lines:
            for line in lines:
                if line.endswith(b"\n"):
                    self._reports.put(json.loads(line))
        self._reports.put(None)


@contextmanager
def started(module: str, seed: int, home: Path, *arguments: object) -> Iterator[Child]:
    """`python -m module seed …`, with no screen, and with all its folders inside `home`."""
    folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(home))
    variables = {"TABLEKEEP_HOME": str(home / "data"), "QT_QPA_PLATFORM": "offscreen"}
    environment = os.environ | folders | variables | {"PYTHONHASHSEED": str(seed % 2**32)}
    command = [sys.executable, "-X", "faulthandler", "-m", module, *map(str, (seed, *arguments))]
    with (errors := home / "errors.txt").open("wb") as stream:
        process = subprocess.Popen(
            command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, stderr=stream
        )
    try:
        yield Child(process, errors)
    finally:
        process.kill()
        process.wait()
