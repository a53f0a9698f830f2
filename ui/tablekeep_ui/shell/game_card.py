"""A game on the home screen's shelf: its cover, a few words, and Play."""

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import art, theme
from tablekeep_ui.games import GameFace
from tablekeep_ui.shell.backdrop import COVER_SHAPE, Backdrop
from tablekeep_ui.shell.widgets import STRETCH, button, column, label, row, title

_WIDEST_COVER = 3.0  # in card heights; any wider would crop most of the picture away
_WORDS_WIDTH = 430


class GameCard(QWidget):
    """Alone on the shelf it is a wide banner. Beside others, the words lie over the cover."""

    play_wanted = Signal(str)  # the game's id

    def __init__(self, face: GameFace) -> None:
        super().__init__()
        self._face = face
        self._shows_cover = False
        self._backdrop = Backdrop(theme.PANEL, corner_radius=16)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        play = button(_("Play"), lambda: self.play_wanted.emit(face.id), "primary")
        play.setAccessibleName(_("Play {game}").format(game=face.title))
        play.setFont(theme.font(17, bold=True))
        play.setStyleSheet("min-height: 44px; padding: 0 48px;")
        self._words = QWidget(self)
        self._words.setLayout(
            column(
                STRETCH,
                title(face.title, 38),
                label(_(face.blurb), 16, wrap=True),
                label(_(face.facts), 13, "dim"),
                10,
                row(play, STRETCH),
                STRETCH,
                gap=6,
                margins=(32, 8),
            )
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._words.setGeometry(0, 0, min(self.width(), _WORDS_WIDTH), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, self._draw_cover)
        if not self._shows_cover:
            QTimer.singleShot(0, self, self._show_cover)

    def _show_cover(self) -> None:
        """Covers are slow to draw, so the screen first comes up without them."""
        self._shows_cover = True
        self._backdrop.forget()
        self.update()

    def _draw_cover(self, painter: QPainter, card: QRectF) -> None:
        if not self._shows_cover:
            return
        beside_words = min(card.width() - _WORDS_WIDTH * 0.7, card.height() * _WIDEST_COVER)
        width = max(card.height() * COVER_SHAPE, beside_words)
        height = width / COVER_SHAPE
        cover = QRectF(card.width() - width, (card.height() - height) * 0.62, width, height)
        # The panel's colour fades out over the cover, late enough to keep the words legible.
        fade = QLinearGradient(
            cover.left(), 0, max(cover.left() + width / 3, _WORDS_WIDTH * 1.5), 0
        )
        for stop, opacity in ((0, 1), (0.3, 0.8), (0.7, 0.2), (1, 0)):
            colour = QColor(theme.PANEL)
            colour.setAlphaF(opacity)
            fade.setColorAt(stop, colour)
        art.draw(painter, self._face.cover, cover)
        painter.fillRect(card, fade)
