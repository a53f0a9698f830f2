"""Starting the application and its window."""

import signal
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tablekeep import __version__
from tablekeep.core.user_data import data_folder
from tablekeep_ui import art, display
from tablekeep_ui.kit.style import dress
from tablekeep_ui.shell.crashes import CrashGuard
from tablekeep_ui.shell.window import MainWindow


class Application(QApplication):
    """Takes the files to open. Finder sends them as events, the first before there is a window."""

    _waiting: Path | None = None  # only the latest, since the window has one table
    _open: Callable[[Path], object] | None = None

    def receive(self, file: Path) -> None:
        if self._open is None:
            self._waiting = file
        else:
            self._open(file)

    def open_files_with(self, open_file: Callable[[Path], object]) -> None:
        self._open = open_file
        if self._waiting is not None:
            open_file(self._waiting)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FileOpen and isinstance(event, QFileOpenEvent):
            self.receive(Path(event.file()))
            return True
        return super().event(event)


def application() -> QApplication:
    """The one application, made and dressed if it does not exist yet."""
    app = QApplication.instance()
    return app if isinstance(app, QApplication) else new_application()


def new_application(*, dressed: bool = True) -> Application:
    with display.explaining_failure():
        # `setStyle` would have PySide build all of QStyle's enums, which takes 10 ms.
        app = Application(["tablekeep", "-style", "Fusion"])
    app.setApplicationName("Tablekeep")
    app.setApplicationVersion(__version__)
    if dressed:
        dress(app)
    return app


def guard(window: MainWindow, log_path: Path) -> None:
    """From now on an unexpected exception is logged, and `window` says so."""
    crashes = CrashGuard(log_path, window)
    crashes.caught.connect(window.show_fault, Qt.ConnectionType.QueuedConnection)
    crashes.install()


def show_window(app: Application, file: Path | None) -> MainWindow:
    """Show the window, with `file` on the table if one is given."""
    QApplication.setWindowIcon(QIcon(art.pixmap("app/icon", 128, 128)))
    # Python would turn Ctrl-C into an exception in some handler. Every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folder = data_folder()
    window = MainWindow(folder)
    # Only now: under a style sheet, Qt restyles a widget each time that it gets a new parent.
    if not app.styleSheet():
        dress(app)
    guard(window, folder / "tablekeep.log")

    def open_file(file: Path) -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.opener.open(file)

    if file is not None:
        app.receive(file)
    window.painted.connect(lambda: app.open_files_with(open_file))
    window.show()
    return window
