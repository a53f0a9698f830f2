"""Reading our CSV: gathering its rows into plays, in whatever order they have been sorted."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from tablekeep.core.errors import InputError, at_line
from tablekeep.core.i18n import _
from tablekeep.history.exchange import dates, values
from tablekeep.history.exchange.csv_columns import find_heading
from tablekeep.history.exchange.csv_rows import Facts, Row, at_cell, read_rows
from tablekeep.history.exchange.values import Progress
from tablekeep.history.plays import Play, PlayedGame, PlayLine, PlaySeat
from tablekeep.history.roster import fold

_Orders = set[dates.Order]


def read_csv(text: str, progress: Progress = values.unwatched) -> list[Play]:
    heading = find_heading(text)
    if heading is None:
        raise InputError(
            _(
                "This is not a list of plays. Tablekeep reads files from BG Stats, XML from "
                "BoardGameGeek, and CSV with the headings “date” and “game”."
            )
        )
    rows = read_rows(text, heading, progress)
    orders = dates.possible_orders(row.date for row in rows if row.date)
    plays: list[Play] = []
    typed: Counter[str] = Counter()
    for group in _groups(rows, orders):
        try:
            play = _play(group, orders)
            values.check_size(plays=len(plays) + 1, seats=len(play.seats))
        except InputError as error:
            error.place = error.place or at_line(group[0].line)
            raise
        if not values.is_id(play.id):
            facts = _identity(play)
            typed[facts] += 1
            play = replace(play, id=values.derived_id("csv", facts, typed[facts]))
        plays.append(play)
    return plays


def _identity(play: Play) -> str:
    """What tells apart the plays that were typed without one of our ids."""
    seats = (f"{fold(seat.name)}={values.write_points(seat.score)}" for seat in play.seats)
    return "\n".join([play.date.isoformat(), fold(play.game.name), *sorted(seats)])


# Which rows belong together


def _groups(rows: list[Row], orders: _Orders) -> Iterator[list[Row]]:
    groups: dict[str | tuple[datetime, str], list[Row]] = {}
    key: str | tuple[datetime, str] | None = None
    for row in rows:
        if row.facts.play_id:
            key = row.facts.play_id.lower()
        elif row.date and row.facts.game:
            key = _date([row], orders), fold(row.facts.game)
        elif row.date or row.facts.game or key is None:
            raise _missing(row, "game" if row.date else "date")
        # A row with none of the three goes on from the one above.
        groups.setdefault(key, []).append(row)
    for key, group in groups.items():
        if isinstance(key, str):
            yield _without_copies(group)
        else:
            yield from _sittings(group)


def _sittings(rows: list[Row]) -> list[list[Row]]:
    """One game's rows of one date are several plays if the same people come round again."""
    who = [row.position or (fold(row.seat.name) if row.seat else "") for row in rows]
    counts = Counter(who)
    if len(set(counts.values())) > 1:
        cause = _(
            "This game was played more than once on this date, and it is unclear which rows "
            "belong together. Give each play its own time, or a number under “play_id”."
        )
        raise InputError(cause, at_line(rows[0].line))
    sittings: list[list[Row]] = [[] for _each in range(counts[who[0]])]
    for row, (_person, turn) in zip(rows, values.numbered(who), strict=True):
        sittings[turn].append(row)
    return sittings


def _without_copies(rows: list[Row]) -> list[Row]:
    """Two exports that were pasted together repeat their plays."""
    if len({row.position for row in rows}) == len(rows):
        return rows
    kept: dict[int, Row] = {}
    for row in rows:
        first = kept.setdefault(row.position or -row.line, row)
        if replace(row, line=first.line) != first:
            cause = _("Line {line} has the same play_id and seat. A new play needs no play_id.")
            raise InputError(cause.format(line=first.line), at_line(row.line))
    return list(kept.values())


# One play


def _play(rows: list[Row], orders: _Orders) -> Play:
    facts = _agreed(rows)
    if not facts.game:
        raise _missing(rows[0], "game")
    seated = [row for row in rows if row.seat]
    if len(seated) < (facts.seats or 0):
        cause = _(
            "This play has {seats} seats, but rows for only {rows}. "
            "If the others were removed on purpose, correct this column."
        ).format(seats=facts.seats, rows=len(seated))
        raise InputError(cause, at_cell(rows[0].line, "seats"))
    seated.sort(key=lambda row: row.position or values.MOST_WHOLE)
    seats = [row.seat for row in seated if row.seat]
    if not facts.cooperative and not any(row.winner_given for row in seated):
        seats = _with_winners(seats, bool(facts.lowest_wins))
    return Play(
        (facts.play_id or "").lower(),
        PlayedGame(facts.game, facts.bgg_id, bool(facts.lowest_wins)),
        _date(rows, orders),
        tuple(seats),
        _lines(seated),
        facts.minutes,
        facts.place or "",
        facts.variant or "",
        facts.note or "",
        bool(facts.cooperative),
        bool(facts.ignored),
    )


def _agreed(rows: list[Row]) -> Facts:
    """A fact need be in only one of a play's rows, but they may not contradict each other."""
    facts = rows[0].facts
    for row in rows:
        if row.facts != facts:
            pairs = list(zip(facts, row.facts, strict=True))
            for name, (old, new) in zip(Facts._fields, pairs, strict=True):
                if None not in (old, new) and fold(str(new)) != fold(str(old)):
                    raise _differs(row, name)
            facts = Facts._make(new if old is None else old for old, new in pairs)
    return facts


def _date(rows: list[Row], orders: _Orders) -> datetime:
    date, cell = None, None
    for row in rows:
        if row.date and row.date_cell != cell:
            try:
                settled = dates.settle(row.date, orders, row.date_cell)
            except InputError as error:
                raise InputError(error.cause, at_cell(row.line, "date")) from None
            if date not in (None, settled):
                raise _differs(row, "date")
            date, cell = settled, row.date_cell
    if date is None:
        raise _missing(rows[0], "date")
    return date


def _with_winners(seats: list[PlaySeat], lowest_wins: bool) -> list[PlaySeat]:
    scores = [seat.score for seat in seats if seat.score is not None]
    if len(scores) < 2:
        return seats
    best = min(scores) if lowest_wins else max(scores)
    return [replace(seat, winner=seat.score == best) for seat in seats]


def _lines(rows: list[Row]) -> tuple[PlayLine, ...]:
    if not any(row.lines for row in rows):
        return ()
    labels = [[label for label, _points in row.lines] for row in rows]
    values.check_size(seats=len(rows), lines=max(map(len, labels)))
    if labels.count(labels[0]) == len(labels):
        return tuple(
            PlayLine(across[0][0], tuple([points for _label, points in across]))
            for across in zip(*(row.lines for row in rows), strict=True)
        )
    table: dict[tuple[str, int], list[float | None]] = {}
    for seat, row in enumerate(rows):
        for key, (_label, points) in zip(values.numbered(labels[seat]), row.lines, strict=True):
            table.setdefault(key, [None] * len(rows))[seat] = points
        values.check_size(lines=len(table))
    return tuple(PlayLine(label, tuple(points)) for (label, _turn), points in table.items())


def _missing(row: Row, column: str) -> InputError:
    return InputError(_("This cell may not be empty."), at_cell(row.line, column))


def _differs(row: Row, column: str) -> InputError:
    cause = _("This differs from an earlier row of the same play. Make them agree.")
    return InputError(cause, at_cell(row.line, column))
