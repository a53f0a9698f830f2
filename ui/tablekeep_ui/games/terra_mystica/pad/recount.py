"""Putting right what the sheet has counted for a player, after deeds that nobody entered."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.sheet import counting, supply
from tablekeep.games.terra_mystica.sheet.entries import Recount
from tablekeep_ui.games.terra_mystica.pad import faces
from tablekeep_ui.games.terra_mystica.pad.clerk import Clerk
from tablekeep_ui.games.terra_mystica.pad.questions import (
    grid_of,
    lettered,
    small_key,
    stretched,
    title_bar,
)
from tablekeep_ui.kit.widgets import column, frame, label, row
from tablekeep_ui.sheet.keys import FINGER, Stepper


class RecountView(QWidget):
    def __init__(self, clerk: Clerk, seat: int) -> None:
        super().__init__()
        self._clerk, position = clerk, clerk.desk.position
        self._player = player = position.players[seat]
        corrected = clerk.desk.corrected
        shown = player
        if isinstance(corrected, Recount) and corrected.seat == seat:
            shown = clerk.desk.preview(corrected).position.players[seat]
        self._steppers = {
            key: Stepper(counting.count_name(key), most=99)
            for key, possible in counting.limits(position, player).items()
            if len(possible) > 1
        }
        counts = []
        for key, stepper in self._steppers.items():
            stepper.set_value(shown.counts[key])
            stepper.setFixedHeight(max(FINGER, stepper.field.sizeHint().height()))
            name = label(counting.count_name(key), 14, "dim", bold=True)
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            counts.append(frame("clear", column(name, stepper, gap=2)))
        self._favors = {
            tile: faces.favor_key(position.box.favors[tile])
            for tile in position.box.favors
            if tile in player.favors or tile in supply.free_favors(position, player)
        }
        for tile, favor in self._favors.items():
            favor.tick(tile in shown.favors)
        self._cards = {
            card: faces.card_key(position.box.cards[card], partial(self._hold, card))
            for card in supply.possible_cards(position)
            if card == player.card or card in supply.free_cards(position)
        }
        self._card = ""
        self._hold(shown.card)
        lettered([*self._favors.values(), *self._cards.values()])
        done = small_key(_("Enter it"), self._enter, "Enter", "ui/check", primary=True)
        title = _("What does {name} have now? This scores nothing.").format(name=player.name)
        layout = column(
            title_bar(title, clerk.back, done),
            grid_of(counts, 4),
            label(_("Favor tiles"), 14, "dim", bold=True),
            grid_of(list(self._favors.values()), 6),
            label(_("Bonus card"), 14, "dim", bold=True),
            row(*self._cards.values(), gap=8),
            gap=6,
        )
        self.setLayout(stretched(layout, 0, 0, 0, 2, 0, 1))

    def _hold(self, card: str) -> None:
        self._card = "" if card == self._card else card
        for each, key in self._cards.items():
            key.tick(each == self._card)

    def _enter(self) -> None:
        player = self._player
        for stepper in self._steppers.values():
            if stepper.hasFocus():
                stepper.field.selectAll()  # if it is refused, the next number replaces it
        counts = {str(key): stepper.value for key, stepper in self._steppers.items()}
        favors = tuple(tile for tile, key in self._favors.items() if key.isChecked())
        entry = Recount(
            player.seat,
            {key: count for key, count in counts.items() if count != player.counts[key]},
            None if set(favors) == set(player.favors) else favors,
            None if self._card == player.card else self._card,
        )
        if entry == Recount(player.seat) and not self._clerk.desk.is_mending:
            self._clerk.back()
        else:
            self._clerk.desk.enter(entry)
