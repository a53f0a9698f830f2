"""The score pad for Clans: a page each for dealing the huts, the villages and the reveal."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QStackedLayout, QWidget

from tablekeep.games.clans.setup import deal_huts
from tablekeep.games.clans.sheet import ClansEntry, Deal, Founding, Position, Reveal
from tablekeep.games.clans.terms import CLANS
from tablekeep_ui.games.clans import symbols
from tablekeep_ui.games.clans.pad.layout import LayoutPage
from tablekeep_ui.games.clans.pad.looks import ClansDesk, clan_mark
from tablekeep_ui.games.clans.pad.reveal import RevealPage
from tablekeep_ui.games.clans.pad.villages import VillagePage
from tablekeep_ui.sheet.marks import Mark, initial_mark
from tablekeep_ui.sheet.pad import BasePad


class Pad(BasePad[Position, ClansEntry]):
    def __init__(self, desk: ClansDesk) -> None:
        super().__init__(desk)
        self._villages = VillagePage(desk, self._show_layout, lambda: self._turn_to(self._reveal))
        self._layout = LayoutPage(self._deal, self._back)
        self._reveal = RevealPage(desk, self._back, self.correct)
        self._pages = QStackedLayout(self)
        for page in (self._villages, self._layout, self._reveal):
            self._pages.addWidget(page)
        self._begun_at: tuple[int, bool, ClansEntry | None] | None = None
        self.present()
        if desk.position.layout and not desk.position.villages:
            self._turn_to(self._layout)

    def present(self) -> None:
        desk = self.desk
        # A half-made entry is kept for as long as it is still meant for the same row.
        if self._begun_at != (here := (desk.index, desk.is_mending, desk.corrected)):
            self._begun_at = here
            self._villages.clear()
            self._reveal.clear()
            is_due = desk.position.is_played_out or desk.position.owners
            self._turn_to(self._reveal if is_due and not desk.is_mending else self._villages)
        self._villages.present()
        self._layout.present(desk.sheet.position.layout)
        self._reveal.present()

    def fill_in(self, entry: ClansEntry) -> None:
        match entry:
            case Founding():
                self._villages.fill_in(entry)
                self._turn_to(self._villages)
            case Reveal():
                self._reveal.fill_in(entry)
                self._turn_to(self._reveal)
            case Deal():
                self._turn_to(self._layout)

    @staticmethod
    def mark(key: str, name: str, index: int) -> Mark:
        for clan in CLANS:
            if clan.id == key:
                return clan_mark(clan)
        return initial_mark(name, index)._replace(paint=partial(symbols.paint_totem, seat=index))

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)

    def _back(self) -> None:
        self.desk.stop_mending()
        self._turn_to(self._villages)

    def _show_layout(self) -> None:
        if self.desk.sheet.position.layout:
            self._turn_to(self._layout)
        else:
            self._deal()

    def _deal(self) -> None:
        """The layout is the sheet's first entry, so that it is still there after a kill."""
        self.desk.stop_mending()
        deal = Deal(tuple(deal_huts(self.desk.position.box, Random())))
        replaced = sum(isinstance(entry, Deal) for entry in self.desk.sheet.entries[:1])
        if self.desk.put(0, replaced, [deal]):
            self._turn_to(self._layout)
