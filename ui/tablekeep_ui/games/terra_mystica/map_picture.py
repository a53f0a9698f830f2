"""A whole map in small, to choose it by."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.options import Choice
from tablekeep.games.terra_mystica.board import board_of
from tablekeep.games.terra_mystica.game import TerraMystica
from tablekeep_ui.games.terra_mystica import land


def paint(game: TerraMystica, choice: Choice, painter: QPainter, box: QRectF) -> None:
    land.paint_overview(painter, box, board_of(game.box.maps[choice.value]))
