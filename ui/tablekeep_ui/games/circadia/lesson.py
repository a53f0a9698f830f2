"""Where on the Circadia table the coach points."""

from collections.abc import Hashable, Sequence

from PySide6.QtGui import QPainterPath

from tablekeep.games.circadia.cards import HABITATS
from tablekeep.games.circadia.guide import Spot, Target
from tablekeep.games.circadia.moves import NOWHERE, Done, Move
from tablekeep_ui.games.circadia import hinted
from tablekeep_ui.games.circadia.scene import Scene
from tablekeep_ui.table.sprites import Sprite

IS_CARRIED = True


def named(scene: Scene, place: str) -> Sequence[Hashable]:
    view, seat = scene.sitting.view, scene.sitting.focus
    rules = view.table.rules
    match place.split():
        case ["habitats"]:
            places = (NOWHERE, *range(rules.row))
            cards = [Target(Spot.HABITAT, each, at) for each in HABITATS for at in places]
            return [*cards, *(("label", each) for each in HABITATS)]
        case ["sets"]:
            return [Target(Spot.SET, seat, slot) for slot in range(rules.sets)]
        case ["display"]:
            return [Target(Spot.DISPLAY, at) for at in range(rules.display)]
        case ["line"]:
            claimed = range(len(view.table.players[seat].line))
            return [*(("line", seat, index) for index in claimed), "next"]
        case [kind, number]:
            return [(kind, int(number) - 1)]
    return ()


def touched(scene: Scene, moves: Sequence[Move]) -> Sequence[Hashable]:
    if isinstance(moves[0], Done):
        return [each.key for each in scene.panels if each.touch and each.touch.hotkey == "D"]
    return hinted.targets_of(scene.sitting.view, moves[:1])


def outline(scene: Scene, sprite: Sprite) -> QPainterPath | None:
    """The cards of a hand lie fanned out."""
    if not sprite.rotation():
        return None
    path = QPainterPath()
    path.addRoundedRect(sprite.rect(), 8, 8)
    return path
