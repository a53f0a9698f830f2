"""The plainest table: the toy game's moves and the session's requests, as things to click."""

from types import SimpleNamespace

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from tablekeep_ui import theme
from tablekeep_ui.games import GameFace
from tablekeep_ui.table.sprites import BLANK

FACE = GameFace("toy", "Toy", "Take stones.", "2–4 players", "app/icon", __name__)

_MOVES = ("take 1", "take 2", "take 3", "keep", "share")
_REQUESTS = ("home", "rematch", "review", "play_on", "players")


class Scene(QGraphicsScene):
    explanation_wanted = Signal(object)

    def __init__(self, session):
        super().__init__()
        self.session, self.keys = session, SimpleNamespace(extra={})
        self.words = {word: self.addSimpleText(word) for word in (*_MOVES, *_REQUESTS)}
        for line, item in enumerate(self.words.values()):
            item.setPos(0, 30 * line)

    def mousePressEvent(self, event):
        word = self.items(event.scenePos())[0].text()
        if word in _MOVES:
            self.session.play([word])
        else:
            getattr(self.session, f"{word}_wanted").emit()

    mouseDoubleClickEvent = mousePressEvent

    def livery(self, view, seat):
        return theme.SERIES[seat], BLANK

    def restyle(self):
        """Its words are never translated, and have no colour."""


class View(QGraphicsView):
    def __init__(self, scene):
        super().__init__(scene)
        self.setAcceptDrops(False)
        self.table, self.zoom = scene, 0

    def zoom_in(self):
        self.zoom += 1

    def zoom_out(self):
        self.zoom -= 1

    def zoom_to_fit(self):
        self.zoom = 0


def render_table(match, width, height):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(match.position)
    return image
