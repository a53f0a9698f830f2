"""Someone who does what the coach asks, with the mouse or with the keys alone."""

from importlib import import_module

from tablekeep_ui.games import FACES
from tablekeep_ui.kit.settings import APP
from tests.ui.hand import Hand


class Learner:
    def __init__(self, player):
        self.player, self.window = player, player.window
        self.window.resize(1366, 700)
        self.window.settings.put(APP, animation_ms=0)

    @property
    def page(self):
        return self.window.lesson

    @property
    def hand(self):
        return Hand(self.page.view)

    @property
    def hears(self):
        return self.page.coach.words

    def begin(self, game, lesson, how="Start"):
        self.player.click(f"Learn {game}")
        self.player.click(f"{how} “{lesson}”")

    def go_to(self, words):
        """Hurry on to the step at which the coach says this."""
        while words not in self.hears:
            self.player.click("Show me" if self.page.walk.left else "Next")

    def things_to_pick(self):
        package = FACES[self.page.match.game.id].module.rpartition(".")[0]
        pointing = import_module(f"{package}.lesson")
        hand = self.hand
        known = {sprite.key: sprite for sprite in hand.sprites() if sprite.touch}
        known |= {sprite.touch.subject: sprite for sprite in hand.sprites() if sprite.touch}
        return [known[each] for each in pointing.touched(hand.scene, self.page.walk.left)]

    def named_offer(self):
        """The offer that the coach has quoted. Else the first or, after an objection, the last."""
        quoted = self.page.walk.quoted()
        offers = self.hand.offers()
        named = [offer for offer in offers if offer.touch.name in quoted]
        assert named or not quoted, f"{quoted} is not among {[o.touch.name for o in offers]}"
        return (named or offers)[-1 if self.hears.startswith("Not this time") else 0]

    def click_the_move(self):
        hand, before = self.hand, self.page.match.position
        things = self.things_to_pick()
        if len(things) == 2:
            hand.drag(*map(hand.spot, things))
            things = []
        for thing in things:
            if thing.touch.subject is None or thing.touch.subject != hand.scene.picked:
                hand.click(thing)
        if self.page.match.position == before:
            hand.click(self.named_offer())
        assert self.page.match.position > before, self.hears

    def type_the_move(self, typist):
        scene, before = self.page.view.table, self.page.match.position

        def pick(sprite):
            for _ in range(60):
                if self.page.view.hasFocus() and scene.focus.is_on and scene.focus.sprite is sprite:
                    typist.press("Enter")
                    return
                typist.press("Tab")
            raise AssertionError(f"Tab never comes to {sprite.touch.name!r}: {self.hears}")

        for thing in self.things_to_pick():
            is_open = thing.touch.subject is not None and thing.touch.subject == scene.picked
            # An open card holds the focus, and offers the move by itself.
            if not is_open and not self.hand.offers():
                pick(thing)
        if self.page.match.position == before:
            was_corrected = self.hears.startswith("Not this time")
            pick(self.named_offer())
            assert self.page.match.position > before or not was_corrected, self.hears
