"""The keyboard's way round the Circadia table."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING

from tablekeep.core.i18n import N_, _
from tablekeep.games.circadia.guide import Spot, hand_targets
from tablekeep_ui.table.route import Route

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
        """From left to right, and habitats last. A set is reached through its card's offers."""
        sitting = self._scene.sitting
        if self._scene.session.awaited is not None:
            return [("button", _("Show my hand"))]
        lit = sitting.lights(None)
        hand = hand_targets(sitting.view.hands[sitting.focus] or ())
        others = [target for target in lit if target.spot in (Spot.DISPLAY, Spot.HABITAT)]
        others.sort(key=lambda target: (target.spot.value, target.which, target.place))
        return [*(target for target in hand if target in lit), *others]

    def numbered(self) -> Sequence[Hashable]:
        return self.due() if self._scene.sitting.guide else ()

    def landing(self) -> Sequence[Hashable]:
        """Not on its button, or one Enter too many would show the next player's hand."""
        return ["handover"] if self._scene.session.awaited is not None else ()

    def hotkeys(self) -> Mapping[Hashable, str]:
        return {("button", _("Show my hand")): "V"}
