"""The page that deals the huts.

Cardboard has no numbers on it, and editions differ. So the page shows no map, but a row of huts
for each region: any order of the regions, and of their territories, is as random as any other.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeep.core.i18n import _
from tablekeep.games.clans import words
from tablekeep.games.clans.box import standard_box
from tablekeep.games.clans.setup import Layout
from tablekeep_ui.games.clans.pad import looks
from tablekeep_ui.kit.widgets import column, row
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.painted import PaintedKey, Preview, shares
from tablekeep_ui.table.sprites import look

_ACROSS = 3


class LayoutPage(QWidget):
    def __init__(self, on_deal: Callable[[], None], on_done: Callable[[], None]) -> None:
        super().__init__()
        self._layout: Layout = ()
        self._placed: set[int] = set()
        self._regions: list[PaintedKey] = []
        grid = QGridLayout()
        grid.setSpacing(8)
        for region in range(len(standard_box().board.regions)):
            name = _("Region {number}").format(number=region + 1)
            self._regions.append(PaintedKey(name, partial(self._tick, region), "", (240, 84)))
            grid.addWidget(self._regions[-1], *divmod(region, _ACROSS))
        how = Preview(_("How to place the huts"))
        how.say(
            _("Set out the huts, one region at a time"),
            _(
                "Rivers part your board into regions of five territories. Take them from the top "
                "left, row by row, and in each put one hut on every territory from left to right."
            ),
        )
        keys = row(
            Key(_("Deal again"), on_deal, "ui/dice", "A"),
            Key(_("Tick off a region"), self._tick_next, "ui/check", "N"),
            Key(_("On to the villages"), on_done, "clans/icon/village", "Enter", primary=True),
            gap=8,
        )
        self.setLayout(shares(column(gap=8), (how, 90), (grid, 420), (keys, 64)))

    def present(self, layout: Layout) -> None:
        if layout != self._layout:
            self._layout, self._placed = layout, set()
        for region, key in enumerate(self._regions):
            key.setVisible(bool(layout))
            if layout:
                huts, is_placed = layout[region], region in self._placed
                shown = look(looks.paint_region, key.name, huts, is_placed)
                key.show_as(shown, _("placed") if is_placed else words.colours(huts))

    def _tick(self, region: int) -> None:
        self._placed ^= {region}
        self.present(self._layout)

    def _tick_next(self) -> None:
        if left := set(range(len(self._layout))) - self._placed:
            self._tick(min(left))
