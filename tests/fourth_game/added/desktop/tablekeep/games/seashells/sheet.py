"""The score sheet: each shell as it is taken. Its place on the sheet says whose it is."""

from collections.abc import Sequence

from msgspec import Struct

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import LogEntry, ScoreLine
from tablekeep.core.i18n import _
from tablekeep.core.sheet_rules import Entry, SheetRules, Track
from tablekeep.games.seashells import shells
from tablekeep.games.seashells.game import Seashells


class Taken(Entry, frozen=True, tag="shell"):
    shell: str


class Position(Struct):
    names: tuple[str, ...]
    baskets: list[shells.Basket]

    def left(self, shell: str) -> int:
        return shells.all_shells().count(shell) - sum(each.count(shell) for each in self.baskets)


class SeashellsRules(SheetRules[Position, Taken]):
    id, title, seat_counts = Seashells.id, Seashells.title, Seashells.seat_counts
    entry_type = Taken

    def start(self, names: Sequence[str]) -> Position:
        return Position(tuple(names), [()] * len(names))

    def enter(self, position: Position, entry: Taken) -> LogEntry:
        seat = shells.on_turn(position.baskets)
        if seat is None or not position.left(entry.shell):
            raise IllegalMoveError(_("No such shell is left on the beach."))
        position.baskets[seat] += (entry.shell,)
        return LogEntry(seat, shells.taking(position.names[seat], entry.shell))

    def describe(self, position: Position, entry: Taken) -> str:
        return _("A shell")

    def tracks(self, position: Position) -> list[Track]:
        return list(map(Track, position.names, self.scores(position, len(position.names))))

    def progress(self, position: Position) -> str:
        return shells.progress(position.baskets)

    def is_over(self, position: Position) -> bool:
        return not shells.shells_left(position.baskets)

    def score_lines(self, position: Position) -> list[ScoreLine]:
        return shells.score_lines(position.baskets)


RULES = SeashellsRules()
