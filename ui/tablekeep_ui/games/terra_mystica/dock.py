"""The strip under the map: a faction board, a supply of tiles, or factions or terrains to pick."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import N_, _, pgettext
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.guide import terrains
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.rules import favors, towns
from tablekeep.games.terra_mystica.state import Player
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import line_up, terrain_strip, tiles
from tablekeep_ui.games.terra_mystica.faction_board import put_faction_board
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.tracks import digging_name, track_lines
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import SOLID, Layer, Touch, look

_RAIL = 70
_TRACKS = 136


class Tab(Enum):
    BOARD = N_("Board")
    FAVORS = N_("Favors")
    TOWNS = N_("Towns")


_SPOTS = {Tab.FAVORS: Spot.FAVOR, Tab.TOWNS: Spot.TOWN, Tab.BOARD: Spot.TERRAIN}


def _is_due(table: Table, tab: Tab) -> bool:
    return any(target.spot is _SPOTS.get(tab) for target in table.lit)


def tabs_of(targets: Sequence[Target]) -> list[Tab]:
    """The tabs on which these lie, in their order."""
    tabs = {spot: tab for tab, spot in _SPOTS.items()}
    tabs |= dict.fromkeys((Spot.FACTION, Spot.SHIPPING, Spot.DIGGING), Tab.BOARD)
    return list(dict.fromkeys(tabs[target.spot] for target in targets if target.spot in tabs))


def _paint_tab(painter: QPainter, box: QRectF, name: str, chosen: bool, due: bool) -> None:
    ink.plate(painter, box, theme.RAISED if chosen else theme.WELL, 7, theme.ACCENT * due, 1.5)
    colour = theme.ACCENT if due else theme.TEXT if chosen else theme.DIM
    ink.draw(painter, ink.inset(box, 3, 0), ink.text(name, 12, colour, True), ink.CENTRE)


def _paint_track(painter: QPainter, box: QRectF, head: ink.Line, step: ink.Line, lit: bool) -> None:
    ink.plate(painter, box, theme.RAISED if lit else theme.WELL, 8, theme.ACCENT * lit, 2)
    ink.draw_stack(painter, ink.inset(box, 5, 0), [head, step], 2)


class Dock:
    """Remembers the tab and the page of factions that are turned to."""

    def __init__(self, changed: Callable[[], None], show_player: Callable[[int], None]) -> None:
        self.tab = Tab.BOARD
        self.reading: int | str | None = None  # the seat or the faction whose sheet is open
        self._changed, self._show_player = changed, show_player
        self._pages = line_up.Pages(changed)

    def turn_to(self, table: Table, targets: Sequence[Target] = ()) -> None:
        """To the first of these that lies here, or else to whatever is due."""
        due = [tab for tab in _SPOTS if _is_due(table, tab)]
        self.tab = [*tabs_of(targets), *due, Tab.BOARD][0]
        self._pages.wanted = next((each.id for each in targets if each.spot is Spot.FACTION), "")

    def ways_to(self, targets: Sequence[Target]) -> list[Tab]:
        """The other tabs on which some of these lie."""
        return [tab for tab in tabs_of(targets) if tab is not self.tab]

    def put(self, layer: Layer, box: QRectF, table: Table) -> None:
        layer.put("dock", box, look(ink.plate, theme.PANEL, 10), SOLID, cached=False)
        rail = QRectF(box.left() + 6, box.top() + 6, _RAIL, (box.height() - 12 - 8) / len(Tab))
        choosing = len(table.view.players) < len(table.seats)
        asked = table.decider if table.choices else None
        if asked is not None and not terrains.is_due(table.view, asked):
            asked = None
        board = pgettext("of a faction", "Board")
        first = _("Terrains") if asked is not None else _("Factions") if choosing else board
        for index, each in enumerate(Tab):
            name = first if each is Tab.BOARD else _(each.value)
            shown = look(_paint_tab, name, each is self.tab, _is_due(table, each))
            spot = rail.translated(0, index * (rail.height() + 4))
            layer.put(each, spot, shown, Touch(name, partial(self._choose, each)))
        area = box.adjusted(_RAIL + 16, 6, -6, -6)
        if self.tab is Tab.FAVORS:
            _put_favors(layer, area, table)
        elif self.tab is Tab.TOWNS:
            _put_towns(layer, area, table)
        elif asked is not None:
            terrain_strip.put_terrains(layer, area, table, asked)
        elif not choosing:
            _put_board(layer, area, table, table.view.players[table.focus], self._show_player)
        elif len(table.view.lots) == len(table.seats):
            line_up.put_lots(layer, area, table, self.reading)
        else:
            line_up.put_factions(layer, area, table, self._pages, self.reading)

    def _choose(self, tab: Tab) -> None:
        self.tab = tab
        self._changed()


def _put_board(
    layer: Layer, box: QRectF, table: Table, player: Player, show: Callable[[int], None]
) -> None:
    touch = Touch(_("Faction board"), partial(show, player.seat), glow=None)
    put_faction_board(layer, box.adjusted(0, 0, -_TRACKS, 0), table, player, touch)
    tall = (box.height() - 4) / 2
    for index, (spot, head, step) in enumerate(track_lines(player)):
        target = Target(spot)
        place = QRectF(box.right() - _TRACKS, box.top() + index * (tall + 4), _TRACKS, tall)
        name = _("Shipping") if spot is Spot.SHIPPING else digging_name(player)
        layer.put(
            target,
            place,
            look(_paint_track, head, step, target in table.lit),
            Touch(name, subject=target),
        )


def _put_favors(layer: Layer, box: QRectF, table: Table) -> None:
    view = table.view
    supply = list(view.box.favors.values())
    for tile, place in zip(supply, ink.columns(box, len(supply), 1.5), strict=True):
        target = Target(Spot.FAVOR, tile.id)
        shown = look(
            tiles.paint_favor,
            tile,
            favors.tiles_left(view, tile.id),
            target in table.lit,
            _is_due(table, Tab.FAVORS),
        )
        layer.put(target, place, shown, Touch(words.favor(tile), subject=target))


def _put_towns(layer: Layer, box: QRectF, table: Table) -> None:
    view = table.view
    supply = [view.box.towns[tile] for tile in view.setting.town_tiles]
    for tile, place in zip(supply, ink.columns(box, len(supply), 4, 104), strict=True):
        target = Target(Spot.TOWN, tile.id)
        shown = look(tiles.paint_town, tile, towns.tiles_left(view, tile.id), target in table.lit)
        layer.put(target, place, shown, Touch(words.town(tile), subject=target))
