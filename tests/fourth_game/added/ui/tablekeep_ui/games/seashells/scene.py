"""The table: a row of shells whose ends can be taken, and a basket for each seat."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.seashells import shells
from tablekeep.games.seashells.game import End, State
from tablekeep_ui import art, theme
from tablekeep_ui.sheet.marks import initial_mark
from tablekeep_ui.table import ink, log, prompt
from tablekeep_ui.table.key import Meaning, Section
from tablekeep_ui.table.scene import TableScene
from tablekeep_ui.table.sprites import Look, Touch, look

_GAP, _TOP, _LOG, _PROMPT, _BASKET = 8, 52, 300, 46, 170
_SAND = theme.role("#4a4130", "#e6d09c")


def _paint_shell(painter: QPainter, box: QRectF, shell: str, lit: bool = False) -> None:
    if lit:
        ink.plate(painter, box, theme.PROMPT, 12, theme.ACCENT, 3)
    art.draw(painter, f"seashells/{shell}", ink.inset(box, box.width() / 10))


def _paint_basket(
    painter: QPainter, box: QRectF, name: str, mark: Look, basket: shells.Basket, on_turn: bool
) -> None:
    ink.plate(painter, box, theme.PANEL, 10, theme.ACCENT if on_turn else "", 2)
    head = QRectF(14, 12, box.width() - 28, 28)
    mark(painter, QRectF(14, 12, 28, 28))
    ink.draw(painter, head.adjusted(36, 0, -40, 0), ink.text(name, 16, bold=True))
    ink.draw(painter, head, ink.text(shells.points(basket), 22, theme.ACCENT, True), ink.RIGHT)
    places = ink.columns(QRectF(14, 0, head.width(), 0), len(basket), 0, 76)
    for shell, place in zip(sorted(basket), places, strict=True):
        _paint_shell(painter, QRectF(place.left(), 66, place.width(), place.width()), shell)


def _paint_mark(painter: QPainter, box: QRectF, name: str, seat: int) -> None:
    initial_mark(name, seat).paint(painter, box)


def _worth(shell: shells.Shell) -> str:
    return _("Points: {points}. For the most: {most}.").format(points=shell.points, most=shell.most)


class Scene(TableScene):
    view: State

    def take_view(self, view: State) -> None:
        self.view = view

    def mark(self, seat: int) -> Look:
        return look(_paint_mark, self.session.match.names[seat], seat)

    def key(self) -> tuple[str, Sequence[Section]]:
        meanings = [
            Meaning(look(_paint_shell, shell.id), _(shell.name), _worth(shell))
            for shell in shells.kinds().values()
        ]
        return _("Have the most points when the beach is empty."), [(_(shells.SHELLS), meanings)]

    def hinted(self) -> Sequence[Hashable]:
        return self.session.hints.moves

    def draw(self, bounds: QRectF) -> None:
        page, wide = bounds.adjusted(_GAP, _TOP, -_GAP, -_GAP), log.width(_LOG)
        side = page.adjusted(page.width() - wide, 0, 0, 0)
        main = page.adjusted(0, 0, -wide - _GAP, 0)
        bar = main.adjusted(0, main.height() - prompt.height(_PROMPT), 0, 0)
        baskets = QRectF(main.left(), bar.top() - _GAP - _BASKET, main.width(), _BASKET)
        beach = main.adjusted(0, 0, 0, baskets.top() - _GAP - main.bottom())

        title = ink.title(self.session.match.game.title, 27)
        self.panels.put("title", QRectF(14, 4, 300, 44), look(ink.draw, title))
        self.put_top_buttons(QRectF(page.left(), 10, page.width(), 34))
        self._put_beach(beach)
        self._put_baskets(baskets)
        self.put_prompt(bar, _("Take the shell at either end of the row."), [])
        self.put_log(side)
        self.hinting.put(side, side)

    def _put_beach(self, box: QRectF) -> None:
        self.name_region(_("Beach"), box)
        self.backdrop.put("beach", box, look(ink.plate, _SAND, 12), cached=False)
        row, session = self.view.row, self.session
        ends = {len(row) - 1: End.RIGHT, 0: End.LEFT}
        if not session.can_act or session.is_paused:
            ends = {}
        for index, place in enumerate(ink.columns(ink.inset(box, 16), len(row), 4, 130)):
            name, end = _(shells.kinds()[row[index]].name), ends.get(index)
            touch = Touch(name, glow=None)
            if end is not None:
                words = _("Left end: {shell}") if end is End.LEFT else _("Right end: {shell}")
                touch = Touch(words.format(shell=name), partial(session.play, [end]), primary=True)
            shown = look(_paint_shell, row[index], lit=end is not None)
            self.panels.put(end or index, ink.around(place.center(), place.width()), shown, touch)

    def _put_baskets(self, box: QRectF) -> None:
        self.name_region(_("Baskets"), box)
        names, baskets = self.session.match.names, self.view.baskets
        for seat, place in enumerate(ink.columns(box, len(names), _GAP)):
            on_turn = seat == shells.on_turn(baskets)
            shown = look(_paint_basket, names[seat], self.mark(seat), baskets[seat], on_turn)
            said = f"{names[seat]}: {shells.points(baskets[seat])}"
            self.panels.put(("player", seat), place, shown, Touch(said, glow=None))
