"""A picture of the real table, as an onlooker sees it."""

import shiboken6
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem

from tablekeep.core.match import AnyMatch
from tablekeep_ui.games import FACES
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.view import fit_scene


def render_table(match: AnyMatch, width: int, height: int) -> QImage:
    scene = FACES[match.game.id].make_scene(Session(match, reviewing=True))
    scene.is_picture = True
    fit_scene(scene, width, height)
    for item in scene.items():  # each is painted once, so keeping it would only cost memory
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    painter = QPainter(image)
    scene.render(painter)
    painter.end()
    shiboken6.delete(scene)
    return image
