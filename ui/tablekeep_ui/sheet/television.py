"""The scoreboard, on a whole screen: a second one if there is one."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.scorekeeper.sheet import AnySheet
from tablekeep_ui import theme
from tablekeep_ui.sheet import boards
from tablekeep_ui.table import ink


class Television(QWidget):
    def __init__(self, parent: QWidget, sheet: AnySheet) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._sheet = sheet
        self._covers_pad = False
        self.setWindowTitle(_("Scoreboard"))
        self.setAccessibleName(_("Scoreboard"))

    def switch(self) -> None:
        if self.isVisible():
            self.close()
            return
        own = (self.parentWidget() or self).screen()
        screen = next((each for each in QGuiApplication.screens() if each != own), own)
        self._covers_pad = screen == own
        # On a screen of its own it must leave the keyboard with the pad.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, not self._covers_pad)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.showFullScreen()
        self.present()

    def present(self) -> None:
        scores = (f"{track.name} {track.points}" for track in self._sheet.tracks)
        self.setAccessibleDescription(", ".join(scores))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        screen = QRectF(self.rect())
        with QPainter(self) as painter:
            boards.paint_page(painter, screen, self._sheet)
            if self._covers_pad:
                painter.resetTransform()
                hint = ink.text(_("Tap, or press any key, to go back to the sheet"), 12, theme.DIM)
                foot = QRectF(0, screen.bottom() - 22, screen.width(), 22)
                ink.draw(painter, foot, hint, ink.CENTRE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.close()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.close()
