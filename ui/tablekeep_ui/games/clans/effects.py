"""What moves in a turn, in the rulebook's order: the huts, strife, destruction, chip and points.

The table already shows the outcome. Doubles of the huts act the turn out, while the real ones hide.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from tablekeep.core.i18n import _
from tablekeep.games.clans.events import Event, Founded, Moved
from tablekeep.games.clans.terms import CLANS, Clan, Huts, one_by_one
from tablekeep.games.clans.view import View
from tablekeep_ui import theme
from tablekeep_ui.games.clans import charts, players, symbols
from tablekeep_ui.games.clans.land import Land
from tablekeep_ui.table import ink
from tablekeep_ui.table.motion import Motion, between
from tablekeep_ui.table.sprites import Layer, Look, Sprite, look

_MISHAP = 2.0  # in animations: how long strife or destruction takes


def _progress(time: float, start: float) -> float:
    """Of a step that takes one animation, easing in and out."""
    t = max(0.0, min(1.0, time - start))
    return t * t * (3 - 2 * t)


def _cry(picture: str, text: str, colour: str) -> ink.Line:
    return ink.join([symbols.icon(picture, 32), ink.text(text, 22, colour, True)], 5)


class _Double:
    """One hut, and the boxes that it goes to. A box of no size is its end."""

    def __init__(self, sprite: Sprite, clan: Clan) -> None:
        self.sprite, self.clan = sprite, clan
        self.stops = [(0.0, sprite.box)]
        # It changes size as it goes, so one picture is scaled rather than many painted.
        sprite.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def fall(self, start: float) -> None:
        box = self.stops[-1][1]
        self.stops.append((start, QRectF(box.center().x(), box.bottom(), 0, 0)))

    def show(self, time: float) -> None:
        corner, size = self.sprite.box.topLeft(), self.sprite.box.width()
        for (_since, before), (start, after) in pairwise(self.stops):
            if t := _progress(time, start):
                corner = between(before.topLeft(), after.topLeft(), t)
                size = before.width() + (after.width() - before.width()) * t
        self.sprite.setPos(corner)
        self.sprite.setScale(size / self.sprite.box.width())
        self.sprite.setZValue(corner.y())


class Story:
    """Turns events into effects on `motion`."""

    def __init__(self, motion: Motion, land: Land, panels: Layer, view: View) -> None:
        self._motion, self._land, self._panels, self._view = motion, land, panels, view
        self._now = 0.0
        self._doubles: list[_Double] = []
        self._standing: dict[int, list[_Double]] = {}
        self._gains: dict[Hashable, list[tuple[float, int]]] = defaultdict(list)  # by sprite

    def tell(self, events: Sequence[Event], dragged_by: QPointF) -> None:
        """The first huts to move set out from where they were let go."""
        if self._motion.is_still:
            self._mark(events)
            return
        for event in events:
            if isinstance(event, Moved):
                self._move(event, dragged_by)
                dragged_by = QPointF()
            elif isinstance(event, Founded):
                self._found(event)
        self._land.passing.sweep()
        if not self._now:
            return
        self._motion.run(self._show_huts, 0, self._now)
        for seat, chips in enumerate(self._view.chips):
            self._count(("chips", seat), chips, lambda count: players.chips_look(round(count)))
        for clan in CLANS:
            shown = partial(charts.track_look, self._view, clan)
            self._count(("track", clan), self._view.points[clan], shown)
            if row := self._panels.get(("track", clan)):
                self._motion.glide(row, self._now)

    def _mark(self, events: Sequence[Event]) -> None:
        """With reduced motion: frames round what has changed, and each village's fate in words."""
        changed: list[Sprite | None] = []
        for event in events:
            if isinstance(event, Moved):
                changed.append(self._land.groups.get(event.target))
            elif isinstance(event, Founded):
                village = event.village
                changed.append(self._panels.get(("chips", event.seat)))
                changed += [self._panels.get(("track", clan)) for clan in village.scorers]
                strife = [_cry("strife", _("Strife!"), theme.WARNING)] if village.fallen else []
                fate = _cry("point", f"+{village.value}", theme.ACCENT)
                if village.destroyed:
                    fate = _cry("destroyed", _("Destroyed!"), theme.WARNING)
                line = ink.join([*strife, fate])
                box = self._land.plots[event.territory].tag_box(sum(village.huts) or 1, line)
                shown = look(symbols.paint_pill, line)
                self._motion.hold(self._land.passing.put(object(), box, shown))
        self._land.passing.sweep()
        for sprite in dict.fromkeys(filter(None, changed)):
            self._motion.frame(sprite)

    # The huts

    def _on(self, territory: int, huts: Huts, offset: QPointF) -> list[_Double]:
        if territory not in self._standing:
            boxes = self._land.plots[territory].hut_boxes(sum(huts))
            self._standing[territory] = []
            for box, clan in zip(boxes, one_by_one(huts), strict=True):
                shown = look(symbols.paint_hut, clan)
                sprite = self._land.passing.put(object(), box.translated(offset), shown)
                self._standing[territory].append(_Double(sprite, clan))
            self._doubles += self._standing[territory]
        return self._standing[territory]

    def _settle(self, territory: int, doubles: list[_Double], start: float) -> None:
        self._standing[territory] = doubles = sorted(doubles, key=lambda double: double.clan)
        boxes = self._land.plots[territory].hut_boxes(len(doubles))
        for double, box in zip(doubles, boxes, strict=True):
            double.stops.append((start, box))

    def _show_huts(self, share: float) -> None:
        for double in self._doubles:
            double.show(share * self._now)
            double.sprite.setVisible(share < 1)
        for territory in self._standing:
            if group := self._land.groups.get(territory):
                group.setVisible(share == 1)

    def _move(self, event: Moved, offset: QPointF) -> None:
        leaving = self._on(event.source, event.huts, offset)
        staying = self._on(event.target, event.joined, QPointF())
        self._standing[event.source] = []
        self._settle(event.target, staying + leaving, self._now)
        self._now += 1

    # A village

    def _found(self, event: Founded) -> None:
        territory, village = event.territory, event.village
        self._on(territory, village.gathered, QPointF())
        if village.fallen:
            self._lose(territory, village.fallen, "strife", _("Strife!"))
        if village.destroyed:
            self._lose(territory, CLANS, "destroyed", _("Destroyed!"))
        if ground := self._land.villages.get(territory):
            self._motion.ease(ground.setOpacity, self._now)
        self._fly_chip(event)
        self._now += 1
        if village.scorers:
            self._remark(territory, "point", f"+{village.value}", theme.ACCENT)
            for clan in village.scorers:
                self._gains["track", clan].append((self._now, village.value))
            self._now += 1

    def _lose(self, territory: int, clans: Sequence[Clan], cause: str, cry: str) -> None:
        self._remark(territory, cause, cry, theme.WARNING)
        doubles, start = self._standing[territory], self._now + _MISHAP - 1
        for double in doubles:
            if double.clan in clans:
                double.fall(start - 0.4)
        self._settle(territory, [double for double in doubles if double.clan not in clans], start)
        self._now += _MISHAP

    def _remark(self, territory: int, picture: str, text: str, colour: str) -> None:
        """In the board's units, so that it stays on its village when the board is zoomed."""
        line = _cry(picture, text, colour)
        box = self._land.plots[territory].tag_box(len(self._standing[territory]) or 1, line)
        sprite = self._land.passing.put(object(), box, look(symbols.paint_pill, line, colour))
        sprite.setZValue(box.bottom() + 1000)  # above every double

        def rise(t: float) -> None:
            sprite.setY(box.top() + 8 * (1 - t))
            sprite.setOpacity(min(1.0, 8 * t, 6 * (1 - t)))

        self._motion.run(rise, self._now, _MISHAP + 0.3)

    def _fly_chip(self, event: Founded) -> None:
        slot, purse = (
            self._panels.get(("chip", event.number)),
            self._panels.get(("chips", event.seat)),
        )
        if slot is None or purse is None:
            return
        chip = self._motion.extra(slot.box, charts.CHIP)
        chip.setTransformOriginPoint(chip.rect().center())
        home = QPointF(purse.box.left() + 2, purse.box.center().y() - slot.box.height() / 2)

        def fly(t: float) -> None:
            chip.setPos(between(slot.box.topLeft(), home, _progress(t, 0)))
            chip.setScale(1 + 6 * t * (1 - t))
            chip.setVisible(t < 1)

        self._motion.run(fly, self._now, 1.5)
        self._gains["chips", event.seat].append((self._now + 1, 1))

    def _count(self, key: Hashable, final: int, shown: Callable[[float], Look]) -> None:
        """One effect for all of a figure's gains, since several would overwrite each other."""
        sprite, gains = self._panels.get(key), self._gains[key]
        if sprite is None or not gains:
            return
        length = gains[-1][0] + 1

        def count(share: float) -> None:
            due = sum(gain * (1 - _progress(share * length, start)) for start, gain in gains)
            sprite.show_as(shown(final - due))

        self._motion.run(count, 0, length)
