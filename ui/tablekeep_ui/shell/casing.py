"""The window round the pages: its size, its first paint, its fault banner, and what is dropped."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui.kit.banner import Banner
from tablekeep_ui.kit.dialogs import LEAST_WINDOW
from tablekeep_ui.kit.settings import APP, Settings
from tablekeep_ui.kit.widgets import button, column, discard, frame
from tablekeep_ui.shell import preferences
from tablekeep_ui.shell.opening import content_of

_FIRST_SIZE = QSize(1500, 860)


class Casing(QMainWindow):
    """It keeps the home page for good, and any other only while it is up."""

    painted = Signal()  # once, when the first screen is up
    dropped = Signal(object)  # a file's path, or text
    home_wanted = Signal()
    settings_followed = Signal(bool)  # True if the pages and menus must be made afresh

    def __init__(self, settings: Settings, home: QWidget) -> None:
        super().__init__()
        self.settings = settings
        self.was_painted = False
        self._pages = QStackedWidget()
        self._pages.addWidget(home)
        self._fault_banner = self._new_fault_banner()
        self._column = column(self._fault_banner, self._pages, gap=0)
        self.setCentralWidget(frame("clear", self._column))
        self.setWindowTitle("Tablekeep")
        self.setAcceptDrops(True)
        self.setMinimumSize(LEAST_WINDOW)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.follow_settings)

    def _new_fault_banner(self) -> Banner:
        return Banner(
            button(_("Dismiss"), lambda: self._fault_banner.say("")),
            button(_("Go home"), self.home_wanted.emit, "primary"),
        )

    def show_settings(self) -> None:
        from tablekeep_ui.shell.settings_dialog import SettingsDialog

        SettingsDialog(self).open()

    def follow_settings(self) -> None:
        """Put what is stored into effect."""
        is_stale = preferences.apply(preferences.read(self.settings))
        if is_stale:
            old, self._fault_banner = self._fault_banner, self._new_fault_banner()
            self._column.replaceWidget(old, self._fault_banner)
            discard(old)
        self.settings_followed.emit(is_stale)

    @property
    def page(self) -> QWidget:
        page = self._pages.currentWidget()
        assert page is not None  # there is always the home page
        return page

    def replace_home(self, home: QWidget) -> None:
        old, page = self._pages.widget(0), home if self.is_at_home else self.page
        self._pages.insertWidget(0, home)
        self._pages.setCurrentWidget(page)
        if page is home:
            home.setFocus()  # or Qt would ring its first button
        if old is not None:
            self._pages.removeWidget(old)
            discard(old)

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
