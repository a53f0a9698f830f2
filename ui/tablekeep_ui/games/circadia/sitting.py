"""What the panels of the table are drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablekeep.games.circadia.guide import Guide, Spot, Target
from tablekeep.games.circadia.view import View
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.table.session import Session


@dataclass(frozen=True)
class Sitting:
    view: View
    names: Sequence[str]
    decider: int | None
    focus: int  # whose cards lie at the near edge of the table
    guide: Guide | None  # None unless a person decides now
    bots: Sequence[int]

    def lights(self, held: Target | None) -> dict[Target, Light]:
        """What can be picked or, while something is `held`, where it can go."""
        if self.guide is None:
            return {}
        plans = self.guide.plans_of(held) if held else []
        lights: dict[Target, Light] = {}
        for plan in plans or self.guide.plans:
            if plans:
                ends = [plan.source, plan.goal]
            elif plan.goal.spot is Spot.HABITAT:
                ends = [plan.goal, plan.source]
            else:  # a set can always be thrown away, which is no reason to light it
                ends = [] if plan.source.spot is Spot.SET else [plan.source]
            for end in ends:
                if lights.get(end) is not Light.LIT:
                    lights[end] = Light.COSTLY if plan.costs_a_set else Light.LIT
        return lights


def focus_of(session: Session, is_picture: bool, before: int | None) -> int:
    """The viewer or else, while nobody holds the screen, the next person to play."""
    decider, people = session.match.decider, session.people
    if session.viewer is not None:
        return session.viewer
    if is_picture and decider is not None:
        return decider
    if session.reviewing or decider is None:
        return before or 0
    return next((seat for seat in people if seat >= decider), people[0] if people else 0)
