"""Where on the Clans table the coach points."""

from collections.abc import Hashable, Sequence

from PySide6.QtGui import QPainterPath

from tablekeep.games.clans.terms import CLANS, Found, Move
from tablekeep_ui.games.clans.scene import Scene
from tablekeep_ui.games.clans.table import Ground
from tablekeep_ui.table.sprites import Sprite

IS_CARRIED = True


def named(scene: Scene, place: str) -> Sequence[Hashable]:
    epochs = scene.table.view.box.epochs
    match place.split():
        case ["territory", number]:
            return [Ground(int(number))]
        case ["epoch", number]:
            return [epochs[int(number) - 1]]
        case ["epochs"]:
            return epochs
        case ["player", number]:
            return [("player", int(number) - 1)]
        case ["track"]:
            return [("track", clan) for clan in CLANS]
        case ["secret"]:
            return [("hold", scene.session.viewer)]
    return ()


def touched(scene: Scene, moves: Sequence[Move]) -> Sequence[Hashable]:
    move = moves[0]
    if isinstance(move, Found):
        return [Ground(move.territory)]
    return [Ground(move.source), Ground(move.target)]


def outline(scene: Scene, sprite: Sprite) -> QPainterPath | None:
    subject = sprite.touch.subject if sprite.touch else None
    if not isinstance(subject, Ground):
        return None
    plot = scene.land.plots[subject.number]
    return plot.path.translated(-plot.box.topLeft())
