"""What the panels of the table are drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tablekeep.core.game import Seat
from tablekeep.games.terra_mystica.game import View
from tablekeep.games.terra_mystica.guide.choices import Choices, Light
from tablekeep.games.terra_mystica.guide.targets import Target
from tablekeep.games.terra_mystica.state import Player
from tablekeep_ui.games.terra_mystica.symbols import Owner, owner_of


@dataclass(frozen=True)
class Table:
    view: View
    seats: Sequence[Seat]
    decider: int | None
    focus: int  # whose faction board and special actions are shown
    choices: Choices | None = None  # None unless a person decides now
    lit: dict[Target, Light] = field(default_factory=dict)
    recent: Sequence[int] = ()  # the hexes last changed, the newest last

    def player(self, seat: int) -> Player | None:
        return self.view.players[seat] if seat < len(self.view.players) else None

    def owner(self, seat: int) -> Owner:
        player = self.player(seat)
        return owner_of(seat, player.faction if player else None)
