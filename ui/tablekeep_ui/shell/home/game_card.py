"""A game on the home screen's shelf: its cover, a few words, and the ways to play and learn it."""

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.games import GameFace
from tablekeep_ui.kit.backdrop import Backdrop, draw_cover
from tablekeep_ui.kit.widgets import STRETCH, button, column, label, row, title

_TALL = 330  # a lower card has no room for the blurb
_WIDE = 290  # nor a narrower one for large type on its buttons
_MARGIN = 18
_FADE = 64  # the height in which the cover gives way to the words


class GameCard(QFrame):
    play_wanted = Signal(str)  # the game's id
    score_wanted = Signal(str)
    learn_wanted = Signal(str)
    rules_wanted = Signal(str)

    def __init__(self, face: GameFace) -> None:
        super().__init__()
        self._face = face
        self._shows_cover = False
        self._backdrop = Backdrop(theme.PANEL, corner_radius=14)
        self.setProperty("kind", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        play = button(_("Play"), lambda: self.play_wanted.emit(face.id), "primary")
        play.setAccessibleName(_("Play {game}").format(game=face.title))
        score = button(_("Keep score"), lambda: self.score_wanted.emit(face.id))
        score.setAccessibleName(_("Keep score for {game}").format(game=face.title))
        self._large = (play, score)
        for each in self._large:
            each.setProperty("large", True)
        learn = button(_("Learn"), lambda: self.learn_wanted.emit(face.id), "quiet", "learn")
        learn.setAccessibleName(_("Learn {game}").format(game=face.title))
        rules = button(_("Rules"), lambda: self.rules_wanted.emit(face.id), "quiet", "book")
        rules.setAccessibleName(_("Rules of {game}").format(game=face.title))
        self._small = {each: each.text() for each in (learn, rules)}
        self._title = title(face.title, 28)
        facts = label(_(face.facts), 13, "dim", wrap=True)
        heading = column(row(self._title, STRETCH, learn, rules, gap=0), facts, gap=0)
        self._blurb = label(_(face.blurb), 14, wrap=True)
        parts = (STRETCH, heading, self._blurb, row(play, score))
        self.setLayout(column(*parts, gap=8, margins=(_MARGIN, 16)))
        learn.setHidden(not face.has_lessons)
        rules.setHidden(not face.reference_module)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._blurb.setVisible(self.height() >= theme.grown(_TALL))
        for each in self._large:
            each.setFont(theme.font(17 if self.width() >= theme.grown(_WIDE) else 13, bold=True))
        size = min(theme.grown(28), self.width() // 12 + 1)
        self._title.setFont(theme.exact_font(size, title=True))
        # By the card's width alone, so that all cards drop the words together.
        has_room = self.width() >= theme.grown(_WIDE + 110)
        for each, words in self._small.items():
            each.setText(words if has_room else "")
            each.setToolTip("" if has_room else each.accessibleName())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shows_cover:
            self._backdrop.paint(self, self._draw_cover)
        else:
            super().paintEvent(event)
            QTimer.singleShot(0, self, self._show_cover)

    def _show_cover(self) -> None:
        """Covers are slow to draw, so the screen first comes up without them."""
        self._shows_cover = True
        self.update()

    def _draw_cover(self, painter: QPainter, card: QRectF) -> None:
        window = QRectF(0, 0, card.width(), self._title.geometry().top() + 14)
        draw_cover(painter, self._face.cover, window)
        fade = QLinearGradient(
            0, window.bottom() - min(_FADE, window.height() / 3), 0, window.bottom()
        )
        clear = theme.colour(theme.PANEL)
        clear.setAlpha(0)
        fade.setColorAt(0, clear)
        fade.setColorAt(1, theme.colour(theme.PANEL))
        painter.fillRect(card, fade)
