"""The small pictures that stand for a game and for a win."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.history.plays import PlayedGame, own_game_id
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.avatars import draw_monogram
from tablekeep_ui.kit.backdrop import draw_cover_badge
from tablekeep_ui.kit.widgets import Emblem


def draw_game(painter: QPainter, box: QRectF, game: PlayedGame) -> None:
    """A square of its cover if Tablekeep plays it, or else its initials."""
    face = FACES.get(own_game_id(game) or "")
    if face is None:
        draw_monogram(painter, box, game.name, box.width() / 5)
    else:
        draw_cover_badge(painter, face.cover, box)


def winners_trophy(side: int) -> QWidget:
    trophy = Emblem("ui/trophy", side, theme.ACCENT)
    trophy.setAccessibleName(_("Winner"))
    return trophy


class GameBadge(QWidget):
    def __init__(self, game: PlayedGame, side: int) -> None:
        super().__init__()
        self._game = game
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_game(painter, QRectF(self.rect()), self._game)
