"""What stays in sight during the rounds: the scoring tiles and the players."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.sheet import explaining, telling
from tablekeep_ui.games.terra_mystica.pad import faces
from tablekeep_ui.games.terra_mystica.pad.clerk import Clerk
from tablekeep_ui.games.terra_mystica.pad.questions import stretched
from tablekeep_ui.kit.widgets import column, row
from tablekeep_ui.sheet.track_card import TrackCard


class Head(QWidget):
    def __init__(self, clerk: Clerk, pick: Callable[[int], None]) -> None:
        super().__init__()
        self._desk = clerk.desk
        position = self._desk.position
        self._rounds = [
            faces.round_key(position, number, partial(clerk.ask_tile, number))
            for number in range(1, position.box.rules.rounds + 1)
        ]
        self._cards = [
            TrackCard(partial(pick, each.seat), str(each.seat + 1)) for each in position.players
        ]
        for card in self._cards:
            card.setCheckable(True)
        layout = column(row(*self._rounds, gap=6), row(*self._cards, gap=8), gap=8)
        self.setLayout(stretched(layout, 1, 2))

    def present(self, picked: int) -> None:
        desk, position = self._desk, self._desk.position
        for number, key in enumerate(self._rounds, 1):
            faces.show_round(key, position, number)
        gains = desk.sheet.rows[desk.index - 1].gains if desk.index else (0,) * len(desk.names)
        for seat, (card, track) in enumerate(zip(self._cards, desk.tracks, strict=True)):
            if seat in position.passed:
                turn = _("passed {place}").format(
                    place=explaining.place(position.passed.index(seat))
                )
            else:
                turn = _("plays {place}").format(place=explaining.place(position.order.index(seat)))
            role = desk.sheet.rules.role(position, seat)
            note = telling.SEPARATOR.join(filter(None, (role, turn)))
            gain = gains[seat] if gains[seat] != track.points else 0  # not the starting points
            card.show_track(
                track._replace(note=note), faces.mark(track.key, track.name, seat), gain
            )
            card.setChecked(seat == picked)
