"""The page for the end, where each player in turn names their clan."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.games.clans import words
from tablekeep.games.clans.setup import LETTERS
from tablekeep.games.clans.sheet import Colour, Reveal
from tablekeep.games.clans.terms import CLANS, Clan
from tablekeep_ui.games.clans.pad import looks
from tablekeep_ui.kit.widgets import column, row
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.misfit import misfit
from tablekeep_ui.sheet.painted import PaintedKey, Preview, shares
from tablekeep_ui.table.sprites import look


class RevealPage(QWidget):
    def __init__(
        self, desk: looks.ClansDesk, on_back: Callable[[], None], correct: Callable[[int], None]
    ) -> None:
        super().__init__()
        self._desk, self._correct = desk, correct
        self._owners: dict[int, Clan] = {}
        self._seat = 0  # whose clan is named next
        self._players = [
            PaintedKey("", partial(self._ask, seat), str(seat + 1), (200, 130))
            for seat in range(len(desk.names))
        ]
        self._clans = [
            PaintedKey(words.clan(clan), partial(self._name, clan), letter.upper(), (130, 220))
            for clan, letter in zip(CLANS, LETTERS, strict=True)
        ]
        self._preview = Preview()
        self._back = Key(_("Back"), on_back, "ui/previous", "Backspace")
        self._done = Key("", self._enter, "ui/trophy", "Enter", primary=True)
        foot = shares(row(gap=8), (self._back, 13), (self._preview, 65), (self._done, 22))
        players, clans = row(*self._players, gap=8), row(*self._clans, gap=8)
        self.setLayout(shares(column(gap=12), (players, 180), (clans, 280), (foot, 106)))

    def clear(self) -> None:
        self._owners, self._seat = dict(enumerate(self._desk.position.owners)), 0

    def fill_in(self, entry: Reveal) -> None:
        self._owners = dict(enumerate(entry.owners[: len(self._players)]))
        self.present()

    def present(self) -> None:
        names, points = self._desk.names, self._desk.position.points
        trouble = misfit(self._desk)
        for seat, chips in enumerate(self._desk.position.chips):
            key, clan = self._players[seat], self._owners.get(seat)
            worth = 0 if clan is None else points[clan]
            key.say(names[seat])
            shown = look(looks.paint_owner, names[seat], clan, chips, worth)
            is_asked = seat == self._seat and not trouble
            key.show_as(shown, "" if clan is None else words.clan(clan), picked=is_asked)
        for clan, key in zip(CLANS, self._clans, strict=True):
            owners = join_words([names[s] for s, owned in self._owners.items() if owned is clan])
            shown = look(looks.paint_clan, clan, points[clan], owners)
            key.show_as(shown, words.points(points[clan]))
        self._back.setEnabled(not trouble)
        self._done.say(_("Correct that entry") if trouble else _("Show the result"))
        self._done.picture = "ui/pencil" if trouble else "ui/trophy"
        if trouble:
            self._preview.say(trouble.title, trouble.advice, trouble.reason)
        else:
            self._show_preview()

    def _show_preview(self) -> None:
        if self._unnamed():
            sum_up = _("Each player scores their clan’s points, and 1 for each chip.")
            doubt = self._doubt()
            self._preview.say(self._question(self._seat), "" if doubt else sum_up, doubt)
            return
        tried = self._desk.preview(self._entry())
        if tried.problem:
            self._preview.say(self._question(self._seat), warning=tried.problem)
        else:
            self._preview.foretell(self._desk, tried.position, self._doubt())

    def _doubt(self) -> str:
        """An early end with huts to spare is allowed, but most likely a village was missed."""
        position = self._desk.position
        if position.is_played_out:
            return ""
        left = sum(position.huts_left)
        return ngettext(
            "{count} hut is in no village, so a move should be left. Was a village missed?",
            "{count} huts are in no village, so a move should be left. Was a village missed?",
            left,
        ).format(count=left)

    def _question(self, seat: int) -> str:
        return _("{name}, which clan is yours?").format(name=self._desk.names[seat])

    def _unnamed(self) -> list[int]:
        return [seat for seat in range(len(self._players)) if seat not in self._owners]

    def _entry(self) -> Reveal:
        return Reveal(tuple(cast(Colour, self._owners[seat].id) for seat in sorted(self._owners)))

    def _reopen(self) -> None:
        """Clans that are entered already are changed in their own entry."""
        if misfit(self._desk):
            rows = self._desk.sheet.rows
            self._correct(next(n for n, each in enumerate(rows) if each.position.owners))

    def _ask(self, seat: int) -> None:
        self._reopen()
        self._seat = seat
        self.present()

    def _name(self, clan: Clan) -> None:
        self._reopen()
        self._owners[self._seat] = clan
        self._ask([*self._unnamed(), self._seat][0])

    def _enter(self) -> None:
        if trouble := misfit(self._desk):
            self._correct(trouble.row)
        elif unnamed := self._unnamed():
            self._desk.refuse(self._question(unnamed[0]))
        else:
            self._desk.enter(self._entry())
