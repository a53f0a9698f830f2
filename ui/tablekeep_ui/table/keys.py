"""What each key does at a table."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tablekeep_ui.table import compass, zoom
from tablekeep_ui.table.seeking import Seeking
from tablekeep_ui.table.stops import Stop

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene

_Key, _With = Qt.Key, Qt.KeyboardModifier
_PICKS = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space)
_ZOOMS: dict[int, float] = {
    _Key.Key_Plus: zoom.STEP,
    _Key.Key_Equal: zoom.STEP,
    _Key.Key_Minus: 1 / zoom.STEP,
    _Key.Key_0: 0,  # as far out as it goes
}
_COMMANDS = _With.ControlModifier | _With.AltModifier | _With.MetaModifier


class Keys:
    def __init__(self, scene: TableScene) -> None:
        self._scene, self._focus = scene, scene.focus
        self.seeking = Seeking(scene)
        self.extra: dict[int, Callable[[], object]] = {}  # for whoever adds to a table
        self.leave: Callable[[bool], bool] = lambda onwards: False  # for a widget beside it
        self._held: tuple[int, Callable[[bool], object]] | None = None
        self._lane: tuple[object, float] | None = None  # see `compass.towards`

    def press(self, event: QKeyEvent) -> bool:
        """Returns whether the key means anything here."""
        scene, focus, key = self._scene, self._focus, event.key()
        if event.modifiers() & _COMMANDS or not scene.is_laid:
            return False
        is_shifted = bool(event.modifiers() & _With.ShiftModifier)
        if self.seeking.takes(event):
            return True
        if key == _Key.Key_Escape:
            if not scene.is_ending:
                scene.close_all()
        elif key in _PICKS and event.isAutoRepeat():
            pass  # a key that is held makes one move, not a run of them
        elif scene.hinting.takes_key(_Key(key)):
            pass
        elif key in self.extra and not scene.is_veiled and scene.picked is None:
            self.extra[key]()
        elif key in (_Key.Key_Left, _Key.Key_Right) and scene.session.reviewing and not is_shifted:
            scene.session.step(compass.HEADINGS[key][0])
        elif key in _ZOOMS:
            stop = focus.stop
            scene.board.zoom(_ZOOMS[key], stop.box.center() if stop and stop.on_board else None)
            focus.follow()
        elif act := self._focus_key(key, is_shifted):
            # The first of these only shows where the focus is, so that nothing is done blindly.
            if focus.is_on:
                act()
            focus.wake()
        else:
            return self._hotkey(event)
        return True

    def release(self, event: QKeyEvent) -> None:
        if self._held and self._held[0] == event.key() and not event.isAutoRepeat():
            self.let_go()

    def let_go(self) -> None:
        """Also when the release may never come, since what shows while held must not stay."""
        held, self._held = self._held, None
        if held:
            held[1](False)

    def pick(self, stop: Stop, key: int, *, unseen: bool = False) -> None:
        """What is picked `unseen` has not had the focus, and gets the care of a finger's tap."""
        scene = self._scene
        if stop.touch.hold:
            self.let_go()
            self._held = (key, stop.touch.hold)
            stop.touch.hold(True)
        elif stop.acts:
            scene.motion.finish_now()
            scene.by_finger = unseen
            scene.click(stop.sprite)

    def enter(self, onwards: bool) -> None:
        """The focus has come from a widget beside the table."""
        focus = self._focus
        focus.wake()
        # After Tab has left by one end of the round, it comes back by the other.
        if (stops := focus.round()) and focus.stop == stops[-1 if onwards else 0]:
            focus.go(stops[0 if onwards else -1])

    def _focus_key(self, key: int, is_shifted: bool) -> Callable[[], object] | None:
        if key in _PICKS:
            return lambda: self.pick(stop, key) if (stop := self._focus.stop) else None
        if key in compass.HEADINGS:
            return lambda: self._arrow(compass.HEADINGS[key])
        if key in (_Key.Key_Tab, _Key.Key_Backtab):
            return lambda: self._tab(key == _Key.Key_Tab and not is_shifted)
        return (lambda: self._next_region(not is_shifted)) if key == _Key.Key_F6 else None

    def _hotkey(self, event: QKeyEvent) -> bool:
        scene, focus, key = self._scene, self._focus, event.key()
        is_number = _Key.Key_1 <= key <= _Key.Key_9
        if not (is_number or _Key.Key_A <= key <= _Key.Key_Z):
            return False
        if event.isAutoRepeat():
            return True
        was_on, letter = focus.is_on, chr(key)
        focus.wake()
        region = next((each for each in scene.regions if each.hotkey == letter), None)
        if is_number:
            # The numbers show only with the focus, so the first one cannot have been read.
            for stop in focus.numbered()[int(letter) - 1 :][:was_on]:
                focus.go(stop, quietly=True)
                self.pick(stop, key, unseen=True)
        elif letter == Seeking.KEY and not scene.is_veiled:
            self.seeking.begin()
        elif button := focus.hotkeys().get(letter):
            self.pick(button, key)
        elif region is not None and not scene.is_veiled:
            scene.close_card()
            self._visit(region.name)
        return True

    # Moving

    def _arrow(self, heading: compass.Heading) -> None:
        focus, here = self._focus, self._focus.stop
        if here is None:
            return
        if here.touch.wheel and not here.on_board and heading[1]:  # a list that scrolls
            here.touch.wheel(here.box.center(), -heading[1])
            self._scene.announce(self._scene.voice.description(here))
            return
        others = [stop for stop in focus.in_reach() if stop.sprite is not here.sprite]
        if focus.is_confined and here.sprite.key == "card":  # it lies round all its offers
            focus.go(focus.round()[0 if sum(heading) > 0 else -1])
            return
        others = [stop for stop in others if stop.sprite.key != "card" or not focus.is_confined]
        is_run = self._lane is not None and self._lane[0] is here.sprite
        drift = self._lane[1] if self._lane and is_run else 0  # kept apart from any panning
        lane = here.box.center().x() + drift
        frame = self._scene.board.box
        for stops in (
            [stop for stop in others if stop.region == here.region],
            [stop for stop in others if not stop.on_board or frame.contains(stop.box.center())],
        ):
            index = compass.towards(here.box, heading, [stop.box for stop in stops], lane)
            if index is not None:
                there = stops[index]
                is_kept = heading[1] and there.region == here.region
                self._lane = (there.sprite, lane - there.box.center().x()) if is_kept else None
                focus.go(there)
                return

    def _tab(self, onwards: bool) -> None:
        focus, here = self._focus, self._focus.stop
        stops = focus.round()
        if here in stops:
            index = stops.index(here) + (1 if onwards else -1)
            if index in range(len(stops)) or focus.is_confined or not self.leave(onwards):
                focus.go(stops[index % len(stops)])
        elif not stops:
            self.leave(onwards)
        elif here and not focus.is_confined and (near := _beside(here, stops)):
            focus.go(min(near, key=lambda stop: compass.distance(stop.box, here.box)))
        else:
            focus.go(stops[0 if onwards else -1])

    def _next_region(self, onwards: bool) -> None:
        scene, focus = self._scene, self._focus
        if scene.picked is not None:
            scene.close_card()
        here, names = focus.stop, [n for n in focus.stops.regions if focus.stops.within(n)]
        index = names.index(here.region) + (1 if onwards else -1) if here else 0
        if names and (index in range(len(names)) or not self.leave(onwards)):
            self._visit(names[index % len(names)])

    def _visit(self, region: str) -> None:
        """Go to the first thing to do there or, from one of those, to the next."""
        focus, inside = self._focus, self._focus.stops.within(region)
        due = [stop for stop in focus.round() if stop in inside] or inside
        if due:
            here = focus.stop
            focus.go(due[(due.index(here) + 1) % len(due) if here in due else 0])


def _beside(here: Stop, stops: list[Stop]) -> list[Stop]:
    return [stop for stop in stops if stop.region == here.region]
