"""One drawing of the table: what the panels need in order to lay their cards down."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tablekeep.games.circadia.guide import Target
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.games.circadia.places import Places
from tablekeep_ui.games.circadia.sitting import Sitting
from tablekeep_ui.table.sprites import Touch


@dataclass(frozen=True)
class Cloth:
    sitting: Sitting
    places: Places
    lights: Mapping[Target, Light]
    held: Target | None  # picked by a tap, or being dragged
    touch: Callable[[str, Target], Touch]  # how a thing of this name takes the pointer

    def light(self, target: Target, otherwise: Light = Light.PLAIN) -> Light:
        return self.lights.get(target, otherwise)
