"""Stand-ins for all that would lead a random click out of its temporary folder."""

import random
import sys
from functools import partialmethod
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from PySide6 import QtPrintSupport, QtWidgets
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QDesktopServices, QPdfWriter
from PySide6.QtWidgets import QFileDialog, QWidget

from tablekeep.bots.worker import BotWorker

_THINKING_SECONDS = 0.05  # the time is for the window, so hints and hard bots are hurried


def install(documents: Path, rng: Random) -> None:
    """For the rest of this process. Every file that is picked or printed is in `documents`."""

    class Picker(QWidget):
        """Is never shown, and answers at once with any file, suitable or not."""

        AcceptMode, FileMode = QFileDialog.AcceptMode, QFileDialog.FileMode
        fileSelected, filesSelected = Signal(str), Signal(list)
        _name = ""  # proposed for a file to write

        def __init__(self, parent: QWidget, *_words: object) -> None:
            super().__init__(parent)

        def selectFile(self, name: str) -> None:
            self._name = Path(name).name

        def open(self) -> None:
            QTimer.singleShot(0, self, self._answer)

        def _answer(self) -> None:
            files = sorted(path for path in documents.rglob("*") if path.is_file())
            path = documents / self._name if self._name else rng.choice(files)
            if rng.random() < 0.1:
                path = documents / "no such folder" / path.name
            if rng.random() < 0.9:  # or else it is cancelled
                self.fileSelected.emit(str(path))
                self.filesSelected.emit([str(path)])
            self.deleteLater()

        setFileMode = setAcceptMode = setDefaultSuffix = setNameFilters = _ignore

    class Printer(QPdfWriter):
        PrinterMode = QtPrintSupport.QPrinter.PrinterMode
        setDocName = _ignore

        def __init__(self, _mode: object) -> None:
            super().__init__(str(documents / "printed.pdf"))

    class PrintDialog(QWidget):
        PrintDialogOption = QtPrintSupport.QPrintDialog.PrintDialogOption
        setOption = _ignore

        def __init__(self, _printer: Printer, parent: QWidget) -> None:
            super().__init__(parent)

        def exec(self) -> bool:
            return rng.random() < 0.8

    hurried = partialmethod(BotWorker.__init__, thinking_seconds=_THINKING_SECONDS)
    patch.object(BotWorker, "__init__", hurried).start()
    patch.object(QDesktopServices, "openUrl", lambda _url: rng.random() < 0.8).start()
    _replace_class(QtWidgets, "QFileDialog", Picker)
    _replace_class(QtPrintSupport, "QPrinter", Printer)
    _replace_class(QtPrintSupport, "QPrintDialog", PrintDialog)
    _seed_chance(rng.getrandbits(64))


def _replace_class(home: object, name: str, mock: type) -> None:
    """Both for modules that have imported it already, and for those that will."""
    ours = [module for key, module in sys.modules.items() if key.startswith("tablekeep_ui")]
    for module in (home, *ours):
        if hasattr(module, name):
            patch.object(module, name, mock).start()


def _ignore(*_arguments: object) -> None:
    """A call that only dresses a dialog."""


def _seed_chance(seed: int) -> None:
    """The app's own generators, which deal its games, then follow the run's seed too."""
    seeds, plain = Random(seed), Random.seed

    def seeded(self: Random, given: Any = None, version: int = 2) -> None:
        plain(self, seeds.getrandbits(64) if given is None else given, version)

    random.seed(seed)
    patch.object(Random, "seed", seeded).start()
