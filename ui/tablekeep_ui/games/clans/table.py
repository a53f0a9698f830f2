"""What the table is drawn from. It holds only what an onlooker knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablekeep.core.game import Seat
from tablekeep.games.clans.events import Founded, Moved
from tablekeep.games.clans.guide import Guide
from tablekeep.games.clans.view import View


class Ground(NamedTuple):
    """A territory, as something to point at."""

    number: int


@dataclass(frozen=True)
class Table:
    view: View
    seats: Sequence[Seat]
    guide: Guide
    acting: bool  # a person decides now
    recent: Sequence[Moved]  # the last lap of moves, the newest last

    def can_leave(self, number: int) -> bool:
        return self.acting and number in self.guide.targets

    def village_on(self, number: int) -> Founded | None:
        return next((each for each in self.view.villages if each.territory == number), None)
