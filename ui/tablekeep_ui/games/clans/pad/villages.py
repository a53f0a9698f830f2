"""The page for a village: its terrain, its huts and its founder, beside the epoch chart."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.games.clans import words
from tablekeep.games.clans.setup import LETTERS
from tablekeep.games.clans.sheet import Founding, Gathered
from tablekeep.games.clans.terms import CLANS, NO_HUTS, Clan, Terrain
from tablekeep.games.clans.villages import Village
from tablekeep_ui.games.clans import charts
from tablekeep_ui.games.clans.pad import looks
from tablekeep_ui.kit.widgets import column, row
from tablekeep_ui.sheet.keys import FINGER, Key
from tablekeep_ui.sheet.painted import Painted, PaintedKey, Preview, shares
from tablekeep_ui.table.sprites import look

_TERRAIN_KEYS = dict(zip(Terrain, "FMSL", strict=True))  # G is green, so L is for grassland


class VillagePage(QWidget):
    def __init__(
        self, desk: looks.ClansDesk, on_deal: Callable[[], None], on_end: Callable[[], None]
    ) -> None:
        super().__init__()
        self._desk = desk
        self._terrain: Terrain | None = None
        self._huts = list(NO_HUTS)
        self._founder: int | None = None
        self._scores = [Painted(words.clan(clan), (124, 90)) for clan in CLANS]
        self._terrains = {
            terrain: PaintedKey(
                words.terrain(terrain).capitalize(), partial(self._pick, terrain), key, (120, 88)
            )
            for terrain, key in _TERRAIN_KEYS.items()
        }
        self._more = [self._hut_key(clan) for clan in CLANS]
        self._fewer = [self._minus_key(clan) for clan in CLANS]
        self._founders = [
            PaintedKey("", partial(self._name, seat), str(seat + 1), (140, 56))
            for seat in range(len(desk.names))
        ]
        self._preview = Preview()
        self._chart = Painted(_("Epochs"), (272, 300))
        self._found = Key("", self._enter, "clans/icon/village", "Enter", primary=True, size=18)
        self._deal = Key("", on_deal, "ui/dice", "D", size=14)
        self._end = Key(_("End the game"), on_end, "ui/trophy", "F9", size=14)
        entry = shares(
            column(gap=8),
            (row(*self._scores, gap=8), 92),
            (row(*self._terrains.values(), gap=8), 108),
            (
                shares(column(gap=3), (row(*self._more, gap=8), 2), (row(*self._fewer, gap=8), 1)),
                150,
            ),
            (row(*self._founders, gap=8), 76),
            (self._preview, 100),
        )
        side = shares(
            column(gap=8),
            (self._chart, 358),
            (row(self._deal, self._end, gap=8), 76),
            (self._found, 100),
        )
        self.setLayout(shares(row(gap=12), (entry, 72), (side, 28)))

    def clear(self) -> None:
        self._terrain, self._huts, self._founder = None, list(NO_HUTS), None

    def fill_in(self, entry: Founding) -> None:
        self._terrain, self._huts = entry.terrain, [max(0, count) for count in entry.huts.counts]
        self._founder = entry.founder if entry.founder in range(len(self._founders)) else None
        self.present()

    def present(self) -> None:
        desk, position = self._desk, self._desk.position
        village = self._show_preview()
        for clan, points, left in zip(CLANS, position.points, position.huts_left, strict=True):
            gain = village.value if village and clan in village.scorers else 0
            said = f"{points} +{gain}" if gain else str(points)
            self._scores[clan].show_as(look(looks.paint_score, clan, points, gain), said)
            count = self._huts[clan]
            is_lost = bool(village and count and not village.huts[clan])
            shown = look(looks.paint_huts, clan, count, left, is_lost)
            self._more[clan].show_as(shown, words.huts(count), picked=count > 0)
            self._fewer[clan].setEnabled(count > 0)
        for terrain, key in self._terrains.items():
            shown = look(looks.paint_terrain, terrain, position.epoch)
            note = looks.terrain_note(terrain, position.epoch)
            key.show_as(shown, note, picked=terrain is self._terrain)
        for seat, (name, chips) in enumerate(zip(desk.names, position.chips, strict=True)):
            key, is_founder = self._founders[seat], seat == self._founder
            key.say(name)
            shown = look(looks.paint_founder, seat, name, chips, is_founder)
            key.show_as(shown, words.chips(chips), picked=is_founder)
        chart = look(charts.paint_epochs, position.box.epochs, len(position.villages))
        self._chart.show_as(chart, words.epoch(position.epoch) if position.epoch else "")
        self._found.say(_("Correct the village") if desk.corrected else _("Found the village"))
        self._deal.say(_("Show the layout") if position.layout else _("Deal the huts"))
        self._deal.setEnabled(not desk.is_mending and not position.villages)
        self._end.setEnabled(not desk.is_mending and bool(position.villages))

    def _show_preview(self) -> Village | None:
        """The village as it would be, once there is enough to tell."""
        position = self._desk.position
        title = _("Village {number}").format(number=len(position.villages) + 1)
        if position.epoch is not None and not any(self._huts):
            hint = _("Tap the terrain, each hut in the village, and the founder.")
            self._preview.say(title, hint)
            return None
        tried = self._desk.preview(self._entry())
        if tried.problem:
            self._preview.say(title, warning=tried.problem)
            return None
        if self._terrain is None:
            self._preview.say(title, self._missing())
            return None
        village = tried.position.villages[-1]
        if self._founder is None:
            title = self._missing()
        else:
            title = _("{name} takes chip {number}").format(
                name=self._desk.names[self._founder], number=len(tried.position.villages)
            )
        if village.destroyed:
            self._preview.say(title, warning=words.outcome(village))
        else:
            self._preview.say(title, words.worth(village), words.strife(village))
        return village

    def _entry(self) -> Founding:
        """What is still to be picked is made up, since neither decides whether the huts fit."""
        terrain = self._terrain or Terrain.FOREST
        return Founding(self._founder or 0, terrain, Gathered(*self._huts))

    def _missing(self) -> str:
        if self._terrain is None:
            return _("Which terrain is the village on?")
        return _("Who founded the village?") if self._founder is None else ""

    def _hut_key(self, clan: Clan) -> PaintedKey:
        name = _("One more {colour} hut").format(colour=words.colours([clan]))
        return PaintedKey(name, partial(self._count, clan, 1), LETTERS[clan].upper(), (104, 78))

    def _minus_key(self, clan: Clan) -> Key:
        key = Key(
            "−", partial(self._count, clan, -1), "", f"Shift+{LETTERS[clan].upper()}", size=24
        )
        key.setAccessibleName(_("One {colour} hut fewer").format(colour=words.colours([clan])))
        key.setMaximumHeight(FINGER * 4 // 3)
        return key

    def _pick(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self.present()

    def _count(self, clan: Clan, step: int) -> None:
        self._huts[clan] += step
        self.present()

    def _name(self, seat: int) -> None:
        self._founder = seat
        self.present()

    def _enter(self) -> None:
        if reason := self._desk.preview(self._entry()).problem or self._missing():
            self._desk.refuse(reason)
        else:
            self._desk.enter(self._entry())
