"""The final score that one seat can expect from a position."""

from collections.abc import Sequence
from typing import Protocol

from tablekeep.games.terra_mystica.bot.survey.surveyor import Memory, Surveyor
from tablekeep.games.terra_mystica.state import Digging, FavorDue, State, Task, TownDue

# For ranking half-made plans only: roughly the points that each open task will add.
_PROMISE: dict[type[Task], float] = {TownDue: 11.0, FavorDue: 6.0, Digging: 2.0}


class Valuer(Protocol):
    def worths(self, rows: Sequence[bytes]) -> list[float]:
        """The final score to expect from each survey."""


class Judge:
    """Good for as long as the other seats stand still."""

    def __init__(self, valuer: Valuer, state: State, seat: int, memory: Memory) -> None:
        self.seat = seat
        self.positions = 0  # weighed so far, which is what budgets count
        self._valuer = valuer
        self._surveyor = Surveyor(state, seat, memory)

    def weigh(self, states: Sequence[State]) -> tuple[list[bytes], list[float]]:
        rows = list(map(self._surveyor.row, states))
        worths = self._valuer.worths(rows)
        self.positions += len(rows)
        for index, state in enumerate(states):
            for task in state.tasks:
                worths[index] += _PROMISE.get(type(task), 0.0)
        return rows, worths
