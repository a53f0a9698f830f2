"""The sheet for any other game: named rows by players, where highest or lowest wins."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import LogEntry, ScoreLine
from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.core.sheet_rules import Entry, SheetRules, Track
from tablekeep.core.user_data import PLAIN_SHEET

MOST_POINTS = 9_999_999  # in one cell, either way
LONGEST_LABEL = 60


class Heading(Entry, frozen=True, tag="heading"):
    """The game's name and its aim. The last one on a sheet holds."""

    game: str = ""
    lowest_wins: bool = False


class Points(Entry, frozen=True, tag="row"):
    """A row. A blank cell adds nothing, and a row with no name is called by its number."""

    points: tuple[int | None, ...]  # by seat
    label: str = ""


class End(Entry, frozen=True, tag="end"):
    """The game is over. Where its own rules break a tie, the table says for whom."""

    tie_won_by: int | None = None


PlainEntry = Heading | Points | End


@dataclass
class Position:
    names: tuple[str, ...]
    heading: Heading = field(default_factory=Heading)
    rows: tuple[Points, ...] = ()
    totals: tuple[int, ...] = ()
    end: End | None = None

    @property
    def leaders(self) -> list[int]:
        best = (min if self.heading.lowest_wins else max)(self.totals)
        return [seat for seat, total in enumerate(self.totals) if total == best]


def row_label(row: Points, index: int) -> str:
    return row.label.strip() or _("Round {number}").format(number=index + 1)


class PlainRules(SheetRules[Position, PlainEntry]):
    id = PLAIN_SHEET
    seat_counts = range(1, 11)
    entry_type = PlainEntry

    @property
    def title(self) -> str:  # type: ignore[override]  # unlike a game's, it is translated
        return _("Another game")

    def start(self, names: Sequence[str]) -> Position:
        return Position(tuple(names), totals=(0,) * len(names))

    def copy(self, position: Position) -> Position:
        return replace(position)

    def enter(self, position: Position, entry: PlainEntry) -> LogEntry:
        if position.end is not None:
            raise IllegalMoveError(_("The game is already over."))
        text = self.describe(position, entry)
        match entry:
            case Heading():
                _check_label(entry.game)
                position.heading = entry
                aim = _("The lowest score wins") if entry.lowest_wins else _("The highest wins")
                return LogEntry(None, text, aim)
            case Points():
                _add_row(position, entry)
            case End():
                _end(position, entry)
        return LogEntry(None, text)

    def describe(self, position: Position, entry: PlainEntry) -> str:
        match entry:
            case Heading():
                return entry.game.strip() or self.title
            case Points():
                return row_label(entry, len(position.rows))
            case End():
                return _("The game ends")

    def tracks(self, position: Position) -> list[Track]:
        return list(map(Track, position.names, position.totals))

    def progress(self, position: Position) -> str:
        if position.end is not None:
            return _("Final scores")
        count = len(position.rows)
        return ngettext("{count} row", "{count} rows", count).format(count=count)

    def stage(self, position: Position) -> str:
        return str(len(position.rows))

    def notice(self, position: Position) -> str:
        if position.end is None or position.end.tie_won_by is None:
            return _("The lowest score wins.") if position.heading.lowest_wins else ""
        return _("{players} are level, and {winner} wins the tie-break.").format(
            players=join_words([position.names[seat] for seat in position.leaders]),
            winner=position.names[position.end.tie_won_by],
        )

    def is_over(self, position: Position) -> bool:
        return position.end is not None

    def score_lines(self, position: Position) -> list[ScoreLine]:
        return [
            ScoreLine(row_label(row, index), tuple(points or 0 for points in row.points))
            for index, row in enumerate(position.rows)
        ]

    def ranks(self, position: Position, seats: int) -> list[int]:
        ranks = super().ranks(position, seats)
        winner = position.end.tie_won_by if position.end else None
        if winner is None:
            return ranks
        return [2 if rank == 1 and seat != winner else rank for seat, rank in enumerate(ranks)]

    def lowest_wins(self, position: Position) -> bool:
        return position.heading.lowest_wins

    def game_name(self, position: Position) -> str:
        return self.describe(position, position.heading)

    def rematch(self, position: Position) -> list[PlainEntry]:
        """The same game, with its named rows ready to fill in."""
        blank = (None,) * len(position.names)
        rows = [Points(blank, row.label) for row in position.rows if row.label]
        return [position.heading, *rows]


def _add_row(position: Position, row: Points) -> None:
    _check_label(row.label)
    if len(row.points) != len(position.names):
        raise IllegalMoveError(_("A row needs one cell for each player."))
    if any(abs(points or 0) > MOST_POINTS for points in row.points):
        raise IllegalMoveError(_("A cell holds at most {most} points.").format(most=MOST_POINTS))
    position.rows += (row,)
    pairs = zip(position.totals, row.points, strict=True)
    position.totals = tuple(total + (points or 0) for total, points in pairs)


def _end(position: Position, end: End) -> None:
    if all(points is None for row in position.rows for points in row.points):
        raise IllegalMoveError(_("Nobody has any points yet."))
    leaders = position.leaders
    if end.tie_won_by is not None and (end.tie_won_by not in leaders or len(leaders) < 2):
        raise IllegalMoveError(_("Only a player who shares the lead can win the tie-break."))
    position.end = end


def _check_label(label: str) -> None:
    if len(label) > LONGEST_LABEL:
        cause = _("A name has at most {most} letters here.").format(most=LONGEST_LABEL)
        raise IllegalMoveError(cause)


RULES = PlainRules()
