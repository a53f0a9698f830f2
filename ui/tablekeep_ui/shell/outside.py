"""Handing a file or a folder to whichever program the system has for it."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QProcess, QProcessEnvironment, QUrl
from PySide6.QtGui import QDesktopServices


def open_outside(path: Path) -> bool:
    """Whether a program could be started."""
    if not (sys.platform == "linux" and getattr(sys, "frozen", False)):
        return QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    # The frozen program's environment leads to its own Qt, which a KDE editor would load and die.
    environment = QProcessEnvironment.systemEnvironment()
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        environment.remove(name)
    if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        environment.insert("LD_LIBRARY_PATH", original)
    opener = QProcess()
    opener.setProcessEnvironment(environment)
    opener.setProgram("xdg-open")
    opener.setArguments([str(path.absolute())])
    return bool(opener.startDetached())
