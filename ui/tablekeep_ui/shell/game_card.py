"""A game on the home screen's shelf: its cover, a few words, and the ways to play and learn it."""

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import art, theme
from tablekeep_ui.games import GameFace
from tablekeep_ui.shell.backdrop import COVER_SHAPE, Backdrop
from tablekeep_ui.shell.widgets import STRETCH, button, column, label, row, title

_WORDS, _BLURB = 132, 48  # the height of the strip that they stand on, and what the blurb adds
_TALL = 330  # a lower card has no room for the blurb
_WIDE = 290  # nor a narrower one for large type on its buttons


class GameCard(QWidget):
    play_wanted = Signal(str)  # the game's id
    score_wanted = Signal(str)
    learn_wanted = Signal(str)
    rules_wanted = Signal(str)

    def __init__(self, face: GameFace) -> None:
        super().__init__()
        self._face = face
        self._shows_cover = False
        self._backdrop = Backdrop(theme.PANEL, corner_radius=16)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        play = button(_("Play"), lambda: self.play_wanted.emit(face.id), "primary")
        play.setAccessibleName(_("Play {game}").format(game=face.title))
        score = button(_("Keep score"), lambda: self.score_wanted.emit(face.id))
        score.setAccessibleName(_("Keep score for {game}").format(game=face.title))
        self._large = (play, score)
        for each in self._large:
            each.setStyleSheet(f"min-height: {theme.grown(24) + 18}px; padding: 0 8px;")
        learn = button(_("Learn"), lambda: self.learn_wanted.emit(face.id), picture="learn")
        learn.setAccessibleName(_("Learn {game}").format(game=face.title))
        rules = button(_("Rules"), lambda: self.rules_wanted.emit(face.id), picture="book")
        rules.setAccessibleName(_("Rules of {game}").format(game=face.title))
        for each in (learn, rules):
            each.setStyleSheet("padding: 0 10px;")
        facts = label(_(face.facts), 13, "dim", wrap=True)
        heading = column(title(face.title, 28), facts, gap=0)
        self._blurb = label(_(face.blurb), 14, wrap=True)
        parts = (row(learn, rules, STRETCH, gap=8), STRETCH, heading, self._blurb, row(play, score))
        self.setLayout(column(*parts, gap=8, margins=(18, 16)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._blurb.setVisible(self.height() >= theme.grown(_TALL))
        for each in self._large:
            each.setFont(theme.font(17 if self.width() >= theme.grown(_WIDE) else 13, bold=True))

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
        words = theme.grown(_WORDS + _BLURB * self._blurb.isVisible())
        window = card.adjusted(0, 0, 0, 40 - words)
        width = max(window.width(), window.height() * COVER_SHAPE)
        height = width / COVER_SHAPE
        # What there is to see lies right of the middle, and below the sky.
        left, top = (window.width() - width) * 0.75, (window.height() - height) * 0.55
        art.draw(painter, self._face.cover, QRectF(left, top, width, height))
        fade = QLinearGradient(0, window.bottom() - 56, 0, window.bottom())
        clear = theme.colour(theme.PANEL)
        clear.setAlpha(0)
        fade.setColorAt(0, clear)
        fade.setColorAt(1, theme.colour(theme.PANEL))
        painter.fillRect(card, fade)
