"""What stands in a page's place while it has nothing to show."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.kit.invitation import Invitation

_WIDTH = 600


class Notice(Invitation):
    def __init__(self, heading: str, text: str, picture: str = "app/podium") -> None:
        self.progress = _Progress()
        super().__init__(picture, heading, text, self.progress)
        self.progress.hide()

    def show_progress(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        self.progress.show()


class _Progress(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Progress"))
        self.setFixedSize(theme.grown(_WIDTH), theme.grown(48))

    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(0, 8, self.width(), 12)
        words = _("{done:,} of {total:,} plays").format(done=self.value(), total=self.maximum())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, share in ((theme.RAISED, 1), (theme.ACCENT, self.value() / self.maximum())):
                painter.setBrush(theme.colour(colour))
                painter.drawRoundedRect(track.adjusted(0, 0, (share - 1) * track.width(), 0), 6, 6)
            painter.setPen(theme.colour(theme.DIM))
            painter.setFont(theme.font(13))
            painter.drawText(self.rect().adjusted(0, 26, 0, 0), Qt.AlignmentFlag.AlignCenter, words)
