"""The small picture that stands for a player, the same before a game and in the history."""

import re
from collections.abc import Sequence
from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QLinearGradient, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tablekeep_ui import art, theme


def initials(name: str, most: int = 2) -> str:
    """The first letters of its words or, for "Player 12", the number."""
    words: list[str] = re.findall(r"\w[\w'’]*", name[:80])
    if words and words[-1].isdecimal() and len(words[-1]) < 4:
        return words[-1]
    return "".join(word[0].upper() for word in words[:most]) or name.strip()[:1]


def colour_of(name: str) -> str:
    """Numbered players take the colours in turn, as on a score sheet."""
    letters = initials(name)
    number = int(letters) - 1 if letters.isdecimal() else crc32(name.casefold().encode())
    return theme.SERIES[number % len(theme.SERIES)]


def colours_of(names: Sequence[str]) -> list[str]:
    """Each player's own colour or, where an earlier one has it, the next that is free."""
    found: list[str] = []
    for name in names:
        first = theme.SERIES.index(colour_of(name))
        in_turn = theme.SERIES[first:] + theme.SERIES[:first]
        found.append(next((each for each in in_turn if each not in found), in_turn[0]))
    return found


def draw_player(painter: QPainter, box: QRectF, name: str, bot: bool) -> None:
    if not bot:
        draw_monogram(painter, box, name, box.width() / 2)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(theme.RAISED_HOVER))
    painter.drawEllipse(box)
    inset = box.width() / 5
    art.draw(painter, "ui/bot", box.adjusted(inset, inset, -inset, -inset), theme.TEXT)


@theme.on_dark()
def draw_monogram(painter: QPainter, box: QRectF, name: str, radius: float) -> None:
    colour, letters = theme.colour(colour_of(name)), initials(name) or "?"
    shade = QLinearGradient(box.topLeft(), box.bottomRight())
    shade.setColorAt(0, colour.lighter(108))
    shade.setColorAt(1, colour.darker(120))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shade)
    painter.drawRoundedRect(box, radius, radius)
    painter.setPen(theme.colour(theme.ON_ACCENT))
    share = 0.5 if len(letters) == 1 else 0.38
    painter.setFont(theme.exact_font(round(box.height() * share), bold=True))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, letters)


def avatar_icon(name: str, side: int) -> QIcon:
    picture = QPixmap(3 * side, 3 * side)  # sharp up to three times the scale
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_player(painter, QRectF(picture.rect()), name, bot=False)
    return QIcon(picture)


class Avatar(QWidget):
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
