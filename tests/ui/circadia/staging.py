"""A hand that can pick one card out of a fan."""

from PySide6.QtCore import QPointF

from tablekeep.games.circadia.guide import Spot, Target
from tablekeep_ui.table.sprites import Sprite
from tests.ui.hand import Hand


class CircadiaHand(Hand):
    def spot(self, what):
        sprite = what if isinstance(what, Sprite) else self.find(what)
        subject = sprite.touch.subject
        if isinstance(subject, Target) and subject.spot is Spot.HAND:
            return self.view.mapFromScene(sprite.mapToScene(QPointF(12, 30)))  # on its value
        return super().spot(sprite)

    def carry(self, what, where):
        self.drag(self.spot(what), self.spot(where))

    def played(self):
        return self.match.notation()[: self.match.position]

    def lit(self):
        """The names of what is lit for picking."""
        held = self.scene.picked if isinstance(self.scene.picked, Target) else None
        return {self.find(target).touch.name for target in self.scene.sitting.lights(held)}

    def play_something(self, rng):
        """One thing that is offered, by a drag or by taps: a claim if there is one."""
        self.session.least_guard_ms = 0
        while self.session.awaited is not None:  # the first moment's clicks are ignored
            self.click("Show my hand")
        plans = self.scene.sitting.guide.plans
        claims = [plan for plan in plans if plan.goal.spot is Spot.HABITAT]
        free = [plan for plan in plans if not plan.costs_a_set]
        free = [plan for plan in free if plan.goal.spot is Spot.SET] or free
        adding = [plan for plan in free if plan.label.startswith("Add")]
        if not free and "Done" in self.names():
            self.click("Done")
            return
        costly = [plan for plan in plans if plan.source.spot is Spot.HAND]
        plan, position = rng.choice(claims or adding or free or costly), self.match.position
        if rng.random() < 0.5:
            self.carry(plan.source, plan.goal)
        else:
            self.click(plan.source)
        if self.match.position == position:
            self.click(next(offer for offer in self.offers() if offer.touch.name == plan.label))
