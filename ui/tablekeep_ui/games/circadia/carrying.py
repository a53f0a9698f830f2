"""A card, or a whole set, under the pointer while it is dragged."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from tablekeep.games.circadia.guide import Spot, Target
from tablekeep_ui.games.circadia.flights import Flight
from tablekeep_ui.games.circadia.places import NearPlaces, Pose
from tablekeep_ui.games.circadia.sitting import Sitting
from tablekeep_ui.games.circadia.tilting import plain_look
from tablekeep_ui.table import ink
from tablekeep_ui.table.cards import Card, put_card
from tablekeep_ui.table.motion import Motion
from tablekeep_ui.table.sprites import Layer, Sprite

_LEFT_BEHIND = 0.25  # the opacity of what stays on the table


class Carrier:
    def __init__(self, stage: QGraphicsItem, middle: Layer, panels: Layer) -> None:
        self._middle, self._panels = middle, panels
        self._doubles = Layer(stage)
        self._hint = Layer(stage)
        self._sprites: Sequence[Sprite] = ()
        self.target: Target | None = None

    def cards_of(self, sitting: Sitting, target: Target) -> list[Sprite]:
        found = (self._middle.get(key) or self._panels.get(key) for key in keys_of(sitting, target))
        return [sprite for sprite in found if sprite is not None]

    def lift(self, target: Target, sprites: Sequence[Sprite]) -> None:
        self.target, self._sprites = target, sprites
        self._doubles.root.setPos(QPointF())
        for index, sprite in enumerate(sprites):
            self._doubles.put(index, resting_pose(sprite).box, plain_look(sprite.look))
            sprite.setOpacity(_LEFT_BEHIND)
        self._doubles.sweep()

    def move(self, step: QPointF) -> None:
        self._doubles.root.moveBy(step.x(), step.y())

    def hint(self, card: Card | None, at: QPointF, near: QRectF, bounds: QRectF) -> None:
        """What a drop `at` this point would do, clear of both its goal and what is carried."""
        goal = near if near.contains(at) else ink.around(at, 90)
        if card is not None:
            put_card(self._hint, card, QRectF(), bounds, pinned=False)
        self._hint.sweep()
        if card is not None:
            drawn, carried = self._hint.root.childrenBoundingRect(), self._box()
            x = min(carried.center().x() - drawn.width() / 2, bounds.right() - drawn.width())
            y = min(carried.top(), goal.top()) - drawn.height()
            corner = QPointF(max(0, x), y if y > 0 else max(carried.bottom(), goal.bottom()))
            self._hint.root.setPos(corner - drawn.topLeft())

    def put_down(self) -> list[Pose]:
        """Let go, and say where each carried card was."""
        poses = [Pose(double.sceneBoundingRect()) for double in self._doubles]
        for sprite in self._sprites:
            sprite.setOpacity(1)
        self.target, self._sprites = None, ()
        self._doubles.sweep()
        self._hint.sweep()
        return poses

    def _box(self) -> QRectF:
        root = self._doubles.root
        return root.mapRectToScene(root.childrenBoundingRect())


def keys_of(sitting: Sitting, target: Target) -> list[Hashable]:
    """Those of the sprites that are carried together."""
    if target.spot is Spot.HAND:
        return [("held", sitting.focus, target)]
    if target.spot is Spot.SET:
        cards = sitting.view.table.players[target.which].sets[target.place]
        return [("set", target.which, target.place, index) for index in range(len(cards))]
    return [target]


def end_at(
    sitting: Sitting, near: NearPlaces, start: Target, at: QPointF, under: Sprite | None
) -> Target | None:
    """Drops are forgiving: a set's whole column counts, and so does the whole near panel."""
    focus = sitting.focus
    player = sitting.view.table.players[focus]
    if start.spot in (Spot.HAND, Spot.HABITAT):
        for slot, box in enumerate(near.slots):
            if ink.inset(box, -6, -20).contains(at):
                if player.sets[slot]:
                    return Target(Spot.SET, focus, slot)
                if start.spot is Spot.HAND and player.free_slot is not None:
                    return Target(Spot.SET, focus, player.free_slot)
    if start.spot in (Spot.DISPLAY, Spot.HABITAT):
        return Target(Spot.PLAYER, focus) if near.panel.contains(at) else None
    end = under.touch.subject if under and under.touch else None
    wanted = Spot.SET if start.spot is Spot.HAND else Spot.HABITAT
    return end if isinstance(end, Target) and end.spot in (wanted, Spot.DISCARDS) else None


def fly_home(motion: Motion, sprites: Sequence[Sprite], poses: Sequence[Pose]) -> None:
    """From where they were let go."""
    for sprite, pose in zip(sprites, poses, strict=True):
        flight = Flight(pose, plain_look(sprite.look), waits=True)
        flight.to(resting_pose(sprite), 0).run(motion, sprite)


def resting_pose(sprite: Sprite) -> Pose:
    """In the scene's units, whatever the zoom."""
    return Pose(sprite.parentItem().mapRectToScene(sprite.box), sprite.rotation())
