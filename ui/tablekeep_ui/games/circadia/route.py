"""The keyboard's way round the Circadia table."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from tablekeep.core.i18n import N_, _
from tablekeep.games.circadia.guide import Spot, Target, hand_targets
from tablekeep_ui.table.route import Route
from tablekeep_ui.table.sprites import Sprite

if TYPE_CHECKING:
    from tablekeep_ui.games.circadia.scene import Scene


class CircadiaRoute(Route):
    listed = (
        ("V", N_("Show my hand")),
        ("D", N_("Finish playing and claiming")),
        ("C", N_("Go to your cards")),
        ("M", N_("Go to the habitats and the display")),
        ("P", N_("Go to the other players")),
    )

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def due(self) -> Sequence[Hashable]:
        """The hand, the habitats, and last the display, since a draw gives up the other two.

        A set is reached through its card's offers.
        """
        sitting = self._scene.sitting
        if self._scene.session.awaited is not None:
            return [("button", _("Show my hand"))]
        lit = sitting.lights(None)
        hand = hand_targets(sitting.view.hands[sitting.focus] or ())
        others = [target for target in lit if target.spot in (Spot.DISPLAY, Spot.HABITAT)]
        others.sort(key=lambda target: (target.spot is Spot.DISPLAY, target.which, target.place))
        return [*(target for target in hand if target in lit), *others]

    def numbered(self) -> Sequence[Hashable]:
        return self.due() if self._scene.sitting.guide else ()

    def landing(self) -> Sequence[Hashable]:
        """Never where one Enter too many would show the next player's hand, or give up a claim."""
        if self._scene.session.awaited is not None:
            return ["handover"]
        return [
            target
            for target in self.due()[:1]
            if isinstance(target, Target) and target.spot is Spot.HABITAT
        ]

    def hotkeys(self) -> Mapping[Hashable, str]:
        return {("button", _("Show my hand")): "V"}

    def outline(self, sprite: Sprite) -> QPainterPath | None:
        """Round as much of a card in the fan as shows, to leave the next one's value in sight."""
        sitting, subject = self._scene.sitting, sprite.touch.subject if sprite.touch else None
        hand = hand_targets(sitting.view.hands[sitting.focus] or ())
        if not isinstance(subject, Target) or subject not in hand[:-1]:
            return None
        near, place = self._scene.places.near, hand.index(subject)
        lefts = [near.hand_card(n, len(hand)).box.left() for n in (place, place + 1)]
        path, box = QPainterPath(), sprite.rect()
        box.setWidth(min(box.width(), lefts[1] - lefts[0]))
        path.addRoundedRect(box.adjusted(-3, -3, -3, 3), 9, 9)
        return path

    def cap_spot(self, sprite: Sprite) -> QPointF:
        """At a card's foot, far from its value."""
        if sprite.touch and isinstance(sprite.touch.subject, Target):
            return QPointF(13, sprite.box.height() - 13)
        return super().cap_spot(sprite)
