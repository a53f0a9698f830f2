"""The rows of our CSV, each read on its own, however a spreadsheet or a person left them."""

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from msgspec import Struct

from tablekeep.core.errors import InputError, at_line
from tablekeep.core.i18n import _
from tablekeep.history.exchange import cells, dates, values
from tablekeep.history.exchange.csv_columns import COLUMNS, Heading, column_names, split_row
from tablekeep.history.plays import PlaySeat

MOST_ROWS = 2_000_000

_CHECK = re.compile(r"d([0-9]{8}t[0-9]{6})(?:s(-?[0-9]+\.[0-9]+))?")
_SECONDS = re.compile(r":[0-9]{2}:[0-9]{2}")
_SEAT_COLUMNS = (
    *("player", "score", "winner", "rank", "role", "team", "seat"),
    *("start_player", "bot", "anonymous", "score_lines", "check"),
)


class Facts(NamedTuple):
    """What a row says of its whole play, by column. None is a blank cell."""

    play_id: str | None
    game: str | None
    bgg_id: int | None
    lowest_wins: bool | None
    seats: int | None
    minutes: int | None
    place: str | None
    variant: str | None
    note: str | None
    cooperative: bool | None
    ignored: bool | None


_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("play_id", "game", "player", "role", "team"), cells.read_text),
    **dict.fromkeys(("place", "variant", "note"), cells.read_text),
    **dict.fromkeys(("bgg_id", "seats", "minutes", "rank", "seat"), cells.read_whole),
    **dict.fromkeys(("lowest_wins", "cooperative", "ignored", "winner"), cells.read_flag),
    **dict.fromkeys(("start_player", "bot", "anonymous"), cells.read_flag),
    "score_lines": lambda cell: cell.strip() and cells.read_lines(cell),
}


class Row(Struct, gc=False):
    line: int
    facts: Facts
    date_cell: str
    date: dates.Meanings  # empty if the cell is
    seat: PlaySeat | None = None
    position: int | None = None
    lines: tuple[tuple[str, float | None], ...] = ()
    winner_given: bool = False


def at_cell(line: int, column: str) -> str:
    return _("line {line}, column “{column}”").format(line=line, column=column)


def read_rows(text: str, heading: Heading, progress: values.Progress) -> list[Row]:
    reader, rows, total = _RowReader(heading), [], text.count("\n")
    if total > MOST_ROWS:
        raise InputError(_("There are more than {most} lines.").format(most=MOST_ROWS))
    for count, (line, row) in enumerate(_split(text, heading)):
        if count % values.PROGRESS_STEP == 0:
            progress(line, total)
        try:
            rows.append(reader.read(line, row))
        except InputError as error:
            if column_names(row[:-1]) == heading.names:  # of a second export, pasted below
                continue
            column = reader.faulty_column(row)
            raise InputError(error.cause, at_cell(line, column)) from None
    return rows


def _split(text: str, heading: Heading) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with its line, and one blank cell for the missing columns."""
    width, line = len(heading.names), heading.line + 1
    unended = text.count("\n") + 1  # the last line, if it has no line break
    lines = map(re.Match.group, re.compile(r".+\n?|\n").finditer(text, heading.end))
    reader = csv.reader(lines, delimiter=heading.delimiter, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            if len(row) != width:
                row = _fitted(row, heading, line, is_unended=line == unended)
            if "".join(row).strip():
                yield line, [*row, ""]
            line = heading.line + reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            cause = _("A cell is far too long, or its closing quotation mark is missing.")
        else:
            cause = _("A quotation mark is missing or out of place, or the file ends too early.")
        raise InputError(cause, at_line(line)) from None


def _fitted(row: list[str], heading: Heading, line: int, is_unended: bool) -> list[str]:
    width = len(heading.names)
    if len(row) == 1 and heading.delimiter in row[0]:
        row = split_row(row[0], heading.delimiter)
    if "".join(row[width:]).strip():
        cause = _("This row has more cells than there are headings. A text may need quotes.")
        raise InputError(cause, at_line(line))
    # People type short rows too, but leave out the seconds.
    if is_unended and len(row) < width and "check" in heading.names and _SECONDS.search(row[0]):
        cause = _("The file ends in the middle of a row. It may have been copied only in part.")
        raise InputError(cause, at_line(line))
    return (row + [""] * width)[:width]


class _RowReader:
    def __init__(self, heading: Heading) -> None:
        for name in COLUMNS:
            if heading.names.count(name) > 1:
                raise InputError(_("There are two such columns."), at_cell(heading.line, name))
        self._places = {
            name: heading.names.index(name) if name in heading.names else -1 for name in COLUMNS
        }
        self._play_cells = itemgetter(*(self._places[name] for name in Facts._fields))
        self._seat_cells = itemgetter(*(self._places[name] for name in _SEAT_COLUMNS))

    def read(self, line: int, row: list[str]) -> Row:
        player, score, winner, rank, role, team, position, start, bot, anonymous, lines, check = (
            self._seat_cells(row)
        )
        date_cell = row[self._places["date"]]
        date, exported_score = _date_and_score(date_cell, check)
        facts = _facts(self._play_cells(row))
        name = cells.read_text(player)
        if not (name or position.strip() or score.strip()):
            return Row(line, facts, date_cell, date)
        seat = PlaySeat(
            name,
            cells.read_score(score, exported_score),
            cells.read_flag(winner),
            cells.read_whole(rank),
            cells.read_text(role),
            cells.read_text(team),
            cells.read_flag(bot),
            cells.read_flag(anonymous) or not name,
            cells.read_flag(start),
        )
        points = tuple(cells.read_lines(lines)) if lines.strip() else ()
        number = cells.read_whole(position)
        return Row(line, facts, date_cell, date, seat, number, points, bool(winner.strip()))

    def faulty_column(self, row: list[str]) -> str:
        """Looked for only after an error, which keeps the reading of good rows quick."""
        check = row[self._places["check"]]
        readers: dict[str, Callable[[str], object]] = {
            "date": lambda cell: _date_and_score(cell, check),
            **{name: _READERS[name] for name in Facts._fields},
            "player": cells.read_text,
            "score": lambda cell: cells.read_score(cell, _check(check)[1]),
            **_READERS,
        }
        for name, read in readers.items():
            try:
                read(row[self._places[name]])
            except InputError:
                return name
        return ""


@lru_cache(maxsize=1024)  # the rows of one play usually follow each other
def _facts(written: tuple[str, ...]) -> Facts:
    return Facts._make(
        [
            _READERS[name](cell) if cell.strip() else None
            for name, cell in zip(Facts._fields, written, strict=True)
        ]
    )


@lru_cache(maxsize=1024)
def _date_and_score(cell: str, check: str) -> tuple[dates.Meanings, str]:
    date, score = _check(check)
    return dates.read_date(cell, date) if cell.strip() else {}, score


def _check(cell: str) -> tuple[datetime | None, str]:
    """The date, and a score with a fraction, as we wrote them. It is only ever a help."""
    if found := _CHECK.fullmatch(cell.strip().lower()):
        with suppress(ValueError):
            return datetime.fromisoformat(found[1]), found[2] or ""
    return None, ""
