"""Where on the Terra Mystica table the coach points."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.guide import prompts
from tablekeep.games.terra_mystica.guide.targets import Spot, Target, hex_target
from tablekeep.games.terra_mystica.moves import Move
from tablekeep_ui.games.terra_mystica import dock, hinted
from tablekeep_ui.games.terra_mystica.scene import Scene
from tablekeep_ui.table.sprites import Sprite

IS_CARRIED = False

_CORNERS = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))


def named(scene: Scene, place: str) -> Sequence[Hashable]:
    view = scene.table.view
    match place.split():
        case ["hex", name]:
            return [hex_target(view.board.cells[name.lower()])]
        case ["round", number]:
            return [Target(Spot.ROUND, number=int(number))]
        case ["player" | "purse" | "score" as kind, number]:
            return [(kind, int(number) - 1)]
        case ["cult" | "action" as spot, which]:
            return [Target(Spot[spot.upper()], which)]
        case ["shipping" | "digging" | "convert" | "pass" as spot]:
            return [Target(Spot[spot.upper()])]
        case ["favors"]:
            return [dock.Tab.FAVORS, *(Target(Spot.FAVOR, tile) for tile in view.box.favors)]
        case ["towns"]:
            return [dock.Tab.TOWNS, *(Target(Spot.TOWN, tile) for tile in view.box.towns)]
        case ["replies"]:
            return [("button", reply.label) for reply in prompts.replies(view)]
        case ["scores"]:
            return [("button", _("Scores"))]
    return [place]  # a panel, by its key


def touched(scene: Scene, moves: Sequence[Move]) -> Sequence[Hashable]:
    """What a plan ends on, since picking that offers all of it."""
    view = scene.table.view
    last = hinted.targets_of(view, moves)[-1:]
    # A tile on a tab that is not open is reached through its tab.
    tabs = [] if any(map(scene.panels.get, last)) else dock.tabs_of(last)
    return hinted.replies_to(view, moves) or [*last, *tabs]


def outline(scene: Scene, sprite: Sprite) -> QPainterPath | None:
    subject = sprite.touch.subject if sprite.touch else None
    if not isinstance(subject, Target) or subject.spot is not Spot.HEX:
        return None
    box, path = sprite.rect(), QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x * box.width(), y * box.height()) for x, y in _CORNERS]))
    path.closeSubpath()
    return path
