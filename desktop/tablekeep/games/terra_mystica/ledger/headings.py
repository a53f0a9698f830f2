"""The comments that divide a written ledger into incomes, laps of turns and final awards."""

from tablekeep.games.terra_mystica.components import FinalTile
from tablekeep.games.terra_mystica.ledger.spelling import award_name
from tablekeep.games.terra_mystica.state import Chore, Duty
from tablekeep.games.terra_mystica.terms import CULTS

# Each is printed even if nobody scores under it.
_AWARDS = {cult.upper(): f"Scoring {cult.upper()} cult" for cult in CULTS} | {
    "network": "Scoring network",
    "resources": "Converting resources to VPs",
}


class Headings:
    def __init__(self, lines: list[str], tile: FinalTile | None) -> None:
        self._lines = lines
        self._awards_to_come = ({tile.id: f"Scoring {tile.id}"} if tile else {}) | _AWARDS
        self._chore: Chore | None = None
        self._lap = 0
        self._acted: set[int] = set()  # in this lap

    def before_turn(self, round_: int, seat: int) -> None:
        if not self._acted or seat in self._acted:
            self._lap += 1
            self._acted.clear()
            self._lines.append(f"Round {round_}, turn {self._lap}")
        self._acted.add(seat)

    def before_duty(self, round_: int, duty: Duty) -> None:
        self._lap = 0
        self._acted.clear()
        if duty.chore in (Chore.CULT_BONUS, Chore.INCOME):
            if duty.chore is not self._chore:
                number = round_ + 1 if duty.chore is Chore.CULT_BONUS else round_
                self._lines.append(f"Round {number} income")
        elif duty.source is not None:
            while award_name(duty.source) in self._awards_to_come:
                self._lines.append(self._awards_to_come.pop(next(iter(self._awards_to_come))))
        self._chore = duty.chore
