"""The window round the pages: its size, its first paint, its fault banner, and what is dropped."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QLocale, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui.shell.banner import Banner
from tablekeep_ui.shell.opening import content_of
from tablekeep_ui.shell.settings import APP, Settings
from tablekeep_ui.shell.widgets import button, column, discard, frame

_LEAST_SIZE = QSize(1100, 620)
_FIRST_SIZE = QSize(1500, 860)


def system_language() -> str:
    return QLocale.system().name().partition("_")[0]


class Casing(QMainWindow):
    """It keeps the home page for good, and any other only while it is up."""

    painted = Signal()  # once, when the first screen is up
    dropped = Signal(object)  # a file's path, or text
    home_wanted = Signal()

    def __init__(self, settings: Settings, home: QWidget) -> None:
        super().__init__()
        self.settings = settings
        self.was_painted = False
        self._pages = QStackedWidget()
        self._pages.addWidget(home)
        self._fault_banner = Banner(
            button(_("Dismiss"), lambda: self._fault_banner.say("")),
            button(_("Go home"), self.home_wanted.emit, "primary"),
        )
        self.setCentralWidget(frame("clear", column(self._fault_banner, self._pages, gap=0)))
        self.setWindowTitle("Tablekeep")
        self.setAcceptDrops(True)
        self.setMinimumSize(_LEAST_SIZE)

    @property
    def is_at_home(self) -> bool:
        return self._pages.currentIndex() == 0

    def turn_to(self, page: QWidget, subject: str) -> None:
        old_page = None if self.is_at_home else self._pages.currentWidget()
        self._fault_banner.say("")
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.setFocus()
        self.setWindowTitle(f"{subject} – Tablekeep" if subject else "Tablekeep")
        if old_page is not None:
            self._pages.removeWidget(old_page)
            discard(old_page)

    def show_fault(self, log_path: Path) -> None:
        """Own up to an unexpected exception. A banner cannot pile up as dialogs would."""
        words = _(
            "Sorry, something went wrong in Tablekeep. If the table misbehaves, go home and "
            "resume the game. The details are in {log}"
        )
        self._fault_banner.say(words.format(log=log_path))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def remember_size(self) -> None:
        self.settings.put(APP, geometry=self.saveGeometry().toBase64().toStdString())

    def restore_size(self) -> None:
        stored = self.settings.get(APP, "geometry", "").encode(errors="ignore")
        if not self.restoreGeometry(QByteArray.fromBase64(stored)):
            room = self.screen().availableSize()
            self.resize(_FIRST_SIZE.boundedTo(room))
            if self.size() != _FIRST_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.was_painted:
            self.was_painted = True
            QTimer.singleShot(0, self, self.painted.emit)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if content_of(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source would delete it
        event.accept()
        QTimer.singleShot(0, self, partial(self.dropped.emit, content_of(event.mimeData())))
