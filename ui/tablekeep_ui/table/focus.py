"""Where the keyboard is on a table, and where it goes when the table changes."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, Signal

from tablekeep_ui.table import asking, compass
from tablekeep_ui.table.route import NUMBERS
from tablekeep_ui.table.sprites import Layer, Sprite
from tablekeep_ui.table.stops import Stop, Stops

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene

_Scope = tuple[Layer, Hashable] | None  # what lies over the table and wants the keys


class Focus(QObject):
    """It sleeps until a key is used, and again from the next click. Asleep, it costs nothing."""

    moved = Signal()
    changed = Signal()  # it has moved, woken or gone to sleep, or the table under it has changed

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.is_on = False
        self.sprite: Sprite | None = None
        self._stops: Stops | None = None
        self._scope: _Scope = None
        self._moment: Hashable = None
        self._back: Sprite | None = None  # where it was before a card or a sheet opened
        self._last_due: QRectF | None = None
        self._suggested: Sequence[Hashable] = ()

    # What there is

    @property
    def stops(self) -> Stops:
        if self._stops is None:
            self._stops = Stops(self._scene)
        return self._stops

    @property
    def stop(self) -> Stop | None:
        return self.stops.of(self.sprite) if self.is_on else None

    @property
    def is_confined(self) -> bool:
        """Whether something is open that has to be left by Escape."""
        return self._scope is not None and self._scope[0] is not self._scene.sheet

    def in_reach(self) -> list[Stop]:
        return self._in_scope() if self.is_confined else self.stops.focusable

    def round(self) -> list[Stop]:
        """What Tab goes through: whatever can be done now, and then the prompt's buttons."""
        if self._scope is not None:
            return [stop for stop in self._in_scope() if stop.acts]
        scene, stops = self._scene, self.stops
        due = stops.find(scene.route.due())
        near = [stop for stop in stops.within(asking.region_name()) if stop.is_button]
        found = due + [stop for stop in near if stop not in due]
        return found or [stop for stop in stops.focusable if stop.is_button]

    def numbered(self) -> list[Stop]:
        if self._scope is None:
            return self.stops.find(self._scene.route.numbered())[:NUMBERS]
        card = self._scene.card if self._scope[0] is self._scene.cards else None
        offers = range(len(card.offers)) if card else ()
        return [s for s in self.stops.find(("offer", n) for n in offers) if s.acts][:NUMBERS]

    def hotkeys(self) -> dict[str, Stop]:
        stops = self.stops
        found = {stop.touch.hotkey: stop for stop in stops.focusable if stop.touch.hotkey}
        for handle, letter in self._scene.route.hotkeys().items():
            for stop in stops.find([handle]):
                found[letter] = stop
        return found

    def _in_scope(self) -> list[Stop]:
        root = self._scope[0].root if self._scope else None
        return [stop for stop in self.stops.focusable if stop.sprite.parentItem() is root]

    # Moving

    def wake(self) -> None:
        if not self.is_on:
            self.is_on, self._scope, self._moment = True, None, None
            picked = self._scene.attended() if self._scene.picked is not None else None
            self.sprite = None
            self._scene.redraw()  # some of its words depend on whether keys are in use
            if picked is not None:  # the mouse opened a card, and the keys carry on from there
                self._back = picked
                if self._scope is None and (stop := self.stops.of(picked)):
                    self._put(stop)

    def sleep(self) -> None:
        if self.is_on:
            self.is_on = False
            self._scene.redraw()

    def go(self, stop: Stop, *, quietly: bool = False) -> None:
        """As the pointer would come there, so that its card shows, or else `quietly`."""
        scene = self._scene
        self._put(stop)
        if quietly:
            self.changed.emit()
            return
        if scene.picked is not None and not self.is_confined:
            scene.close_card()
        scene.point_at(stop.sprite)
        self.changed.emit()

    def suggest(self, handles: Sequence[Hashable]) -> None:
        """Have the focus land on the first of these sprites, subjects or keys that is in view."""
        if list(handles) != list(self._suggested):
            self._suggested, self._moment = handles, None
            self.settle()

    def follow(self) -> None:
        """Bring the focus into sight on a zoomed board."""
        if (stop := self.stop) and stop.on_board and self._scene.board.reveal(stop.box):
            self._stops = None
            self.changed.emit()

    def _put(self, stop: Stop) -> None:
        has_moved, self.sprite = stop.sprite is not self.sprite, stop.sprite
        if self._scope is None and stop.acts and not stop.is_button:
            self._last_due = stop.box
        self.follow()
        if has_moved:
            self.moved.emit()

    # Keeping up with the table

    def settle(self) -> None:
        """The table has been drawn again."""
        self._stops = None
        is_awake = self.is_on and self._scene.is_laid
        if is_awake and (stop := self._next_place()) and stop.sprite is not self.sprite:
            self._put(stop)
            self._scene.point_at(None)  # after a move, no card may hide what it did
        self.changed.emit()

    def _next_place(self) -> Stop | None:
        scene, stops = self._scene, self.stops
        was, self._scope = self._scope, self._find_scope()
        session = scene.session
        moment = (session.match.position, session.can_act, session.awaited, scene.route.moment())
        is_new, here = moment != self._moment, stops.of(self.sprite)
        if was is None and self._scope is not None:
            self._back = self.sprite
        if lit := scene.hinting.lit_row():
            return stops.of(lit)
        if self._scope is not None:
            stays = was == self._scope and here in self.in_reach()
            if not self.is_confined:  # a sheet may be all that a new moment asks about
                stays &= not (is_new and scene.route.landing())
                self._moment = moment if scene.route.landing() else self._moment
            return here if stays else self._entrance()
        self._moment = moment
        if was is not None:
            here = stops.of(self._back)
        if here is not None and here.touch.off:
            here = None
        wants_answer = session.can_act or session.awaited is not None or session.match.is_over
        if here is not None and not (is_new and wants_answer and not session.reviewing):
            return here
        return self._landing(here)

    def _find_scope(self) -> _Scope:
        scene = self._scene
        acting = {stop.sprite.parentItem() for stop in self.stops.focusable if stop.acts}
        for layer, _name in scene.overlays():
            if layer.root in acting:
                return layer, scene.picked if layer is scene.cards else None
        return None

    def _entrance(self) -> Stop | None:
        """Enter must not do by accident what a second click would not."""
        scene, inside = self._scene, self._in_scope()
        card = scene.card if self._scope and self._scope[0] is scene.cards else None
        if card is not None:
            likely = [("offer", n) for n, each in enumerate(card.offers) if each.primary]
            return next(iter(self.stops.find([*likely, "card"])), None)
        wanted = [stop for stop in self.stops.find(scene.route.landing()) if stop in inside]
        if scene.is_veiled:  # one Enter too many at the end of a game must not start the next
            wanted += self.stops.find(["heading"]) if scene.session.match.is_over else []
        wanted += [stop for stop in inside if stop.touch.primary]
        return next(iter(wanted + [stop for stop in inside if stop.is_button] + inside), None)

    def _landing(self, here: Stop | None) -> Stop | None:
        scene, stops = self._scene, self.stops
        if wanted := stops.find([*self._suggested, *scene.route.landing()]):
            return wanted[0]
        if due := stops.find(scene.route.due()):
            # Near where the last move was made, among the things that the game puts first.
            first = [stop for stop in due if stop.region == due[0].region]
            near = self._last_due
            if here in first or near is None:
                return here if here in first else first[0]
            return min(first, key=lambda stop: compass.distance(stop.box, near))
        primary = [stop for stop in self.round() if stop.touch.primary]
        rest = [here] if here else stops.find(["sentence"]) + self.round()
        return next(iter(primary + rest + stops.focusable), None)
