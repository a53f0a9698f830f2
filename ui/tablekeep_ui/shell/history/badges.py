"""The small pictures that stand for a game and for a player."""

import re
from functools import lru_cache
from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QLinearGradient, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.history.plays import PlayedGame, own_game_id
from tablekeep_ui import art, theme
from tablekeep_ui.games import FACES
from tablekeep_ui.shell.backdrop import COVER_SHAPE
from tablekeep_ui.shell.widgets import Emblem


def draw_game(painter: QPainter, box: QRectF, game: PlayedGame) -> None:
    """A square of its cover if Tablekeep plays it, or else its initials."""
    face = FACES.get(own_game_id(game) or "")
    if face is None:
        _draw_monogram(painter, box, game.name, box.width() / 5)
    else:
        side = round(box.width() * painter.device().devicePixelRatioF())
        picture = _cover(face.cover, side)
        painter.drawPixmap(box, picture, QRectF(picture.rect()))


def draw_player(painter: QPainter, box: QRectF, name: str, bot: bool) -> None:
    if not bot:
        _draw_monogram(painter, box, name, box.width() / 2)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(theme.RAISED_HOVER))
    painter.drawEllipse(box)
    inset = box.width() / 5
    art.draw(painter, "ui/bot", box.adjusted(inset, inset, -inset, -inset), theme.TEXT)


@lru_cache(maxsize=24)
def _cover(name: str, side: int) -> QPixmap:
    square, rounded = QPixmap(side, side), QPixmap(side, side)
    square.fill(Qt.GlobalColor.transparent)
    rounded.fill(Qt.GlobalColor.transparent)
    width = side * COVER_SHAPE
    with QPainter(square) as painter:  # what there is to see lies right of the middle
        art.draw(painter, name, QRectF((side - width) * 0.75, 0, width, side))
    with QPainter(rounded) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(square))
        painter.drawRoundedRect(QRectF(0, 0, side, side), side / 5, side / 5)
    return rounded


@theme.on_dark()
def _draw_monogram(painter: QPainter, box: QRectF, name: str, radius: float) -> None:
    colour = theme.colour(theme.SERIES[crc32(name.casefold().encode()) % len(theme.SERIES)])
    shade = QLinearGradient(box.topLeft(), box.bottomRight())
    shade.setColorAt(0, colour)
    shade.setColorAt(1, colour.darker(135))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shade)
    painter.drawRoundedRect(box, radius, radius)
    initials = [word[0].upper() for word in re.findall(r"\w[\w'’]*", name[:80])]
    painter.setPen(theme.colour(theme.ON_ACCENT))
    painter.setFont(theme.exact_font(round(box.height() * 0.38), title=True))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "".join(initials[:2]) or "?")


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


class PlayerBadge(QWidget):
    def __init__(self, name: str, bot: bool, side: int) -> None:
        super().__init__()
        self._name, self._bot = name, bot
        self.setFixedSize(side, side)

    def show_player(self, name: str, bot: bool) -> None:
        self._name, self._bot = name, bot
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_player(painter, QRectF(self.rect()), self._name, self._bot)
