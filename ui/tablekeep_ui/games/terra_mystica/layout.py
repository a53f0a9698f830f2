"""Where each panel of the table goes."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from tablekeep.games.terra_mystica.game import View
from tablekeep_ui.games.terra_mystica.supply import card_rows
from tablekeep_ui.table import log, prompt

GAP, TOP = 6, 52
_SIDE, _ACTIONS, _PROMPT, _DOCK, _FINAL = 234, 128, 46, 116, 56


class Places(NamedTuple):
    title: QRectF
    top: QRectF  # the scoring tiles, and the buttons at its right end
    players: QRectF
    cards: QRectF | None  # nobody takes one in the last round
    chart: QRectF
    actions: QRectF
    prompt: QRectF
    dock: QRectF
    cults: QRectF
    final_tile: QRectF
    log: QRectF

    @property
    def sheet(self) -> QRectF:
        return self.chart.united(self.actions)


def places(bounds: QRectF, view: View) -> Places:
    page = bounds.adjusted(8, TOP, -8, -GAP)
    wide, low = log.width(_SIDE), prompt.height(_PROMPT)
    left = QRectF(page.left(), page.top(), _SIDE, page.height())
    middle = page.adjusted(_SIDE + GAP, 0, -wide - GAP, 0)
    right = page.adjusted(page.width() - wide, 0, 0, 0)

    cards = None
    if view.round < view.rules.rounds:
        rows = card_rows(len(view.cards))
        cards = left.adjusted(0, left.height() - 26 - (82 if rows == 1 else 62 * rows), 0, 0)
        left.setBottom(cards.top() - GAP)
    dock = middle.adjusted(0, middle.height() - _DOCK, 0, 0)
    upper = middle.adjusted(0, 0, 0, -_DOCK - low - 2 * GAP)
    cults = QRectF(right.left(), right.top(), wide, min(340, round(right.height() * 0.48)))
    final_tile = QRectF(right.left(), cults.bottom() + GAP, wide, _FINAL)
    right.setTop((final_tile if view.setting.final_tile else cults).bottom() + GAP)
    return Places(
        title=QRectF(left.left() + 6, 4, _SIDE - 6, 44),
        top=QRectF(middle.left(), 5, page.right() - middle.left(), 42),
        players=left,
        cards=cards,
        chart=upper.adjusted(0, 0, -_ACTIONS - GAP, 0),
        actions=upper.adjusted(upper.width() - _ACTIONS, 0, 0, 0),
        prompt=QRectF(middle.left(), upper.bottom() + GAP, middle.width(), low),
        dock=dock,
        cults=cults,
        final_tile=final_tile,
        log=right,
    )
