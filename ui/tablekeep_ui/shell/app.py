"""Starting the application and its window."""

import signal
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from tablekeep import __version__
from tablekeep.core.i18n import use_language
from tablekeep.core.user_data import data_folder
from tablekeep_ui import art, display
from tablekeep_ui.shell.crashes import CrashGuard
from tablekeep_ui.shell.style import dress
from tablekeep_ui.shell.window import MainWindow


def application() -> QApplication:
    """The one application, made and dressed if it does not exist yet."""
    app = QApplication.instance()
    if isinstance(app, QApplication):
        return app
    with display.explaining_failure():
        app = QApplication(["tablekeep"])
    app.setApplicationName("Tablekeep")
    app.setApplicationVersion(__version__)
    dress(app)
    return app


def guard(window: MainWindow, log_path: Path) -> None:
    """From now on an unexpected exception is logged, and `window` says so."""
    crashes = CrashGuard(log_path, window)
    crashes.caught.connect(window.show_fault, Qt.ConnectionType.QueuedConnection)
    crashes.install()


def show_window(file: Path | None) -> MainWindow:
    """Show the window, with `file` on the table if one is given."""
    use_language(QLocale.system().name().partition("_")[0])
    QApplication.setWindowIcon(QIcon(art.pixmap("app/icon", 128, 128)))
    # Python would turn Ctrl-C into an exception in some handler. Every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folder = data_folder()
    window = MainWindow(folder)
    guard(window, folder / "tablekeep.log")
    if file is not None:
        window.painted.connect(lambda: window.opener.open(file))
    window.show()
    return window
