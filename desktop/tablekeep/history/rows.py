"""Turning plays into the tables' rows, and back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import isfinite
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec.structs import replace

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.history.database import UnreadableError
from tablekeep.history.plays import Play
from tablekeep.history.roster import Roster, fold
from tablekeep.history.schema import Status, to_seconds
from tablekeep.history.shelf import Shelf
from tablekeep.history.standings import has_result, sides_of, standings_of

BATCH = 500  # plays in one statement; old SQLites allow 999 parameters

# msgspec takes no subclass of `str`, such as the name of a player's own faction.
_encode = msgspec.json.Encoder(enc_hook=lambda text: "".join(text)).encode
_decode = msgspec.json.Decoder(Play).decode
_RATED = "SELECT game, date, status, player, side, standing FROM seats WHERE play = ?"


def marks(values: Sequence[object]) -> str:
    """The parameters of an `IN (...)`."""
    return ",".join("?" * len(values))


def to_json(play: Play) -> str:
    """Raises `InputError` for a play that would not come back as it is."""
    try:
        data = _encode(play)
        # JSON has no NaN or infinity: they would come back as blanks.
        if _decode(data) != play and not _all_finite(play):
            raise ValueError(_("a score is not a number"))
        if play.date.tzinfo is not None:
            raise ValueError(_("its date has a time zone"))
        if max(abs(play.minutes or 0), abs(play.game.bgg_id or 0)) >= 2**63:
            raise ValueError(_("a number is too large"))
    except (ValueError, OverflowError, msgspec.MsgspecError) as error:
        raise InputError(
            _("The play of {date} cannot be kept: {reason}.").format(date=play.date, reason=error)
        ) from error
    return data.decode()


def _all_finite(play: Play) -> bool:
    numbers = [seat.score for seat in play.seats]
    numbers += [points for line in play.lines for points in line.points]
    return all(isfinite(number) for number in numbers if number is not None)


def from_json(text: str) -> Play:
    try:
        return _decode(text)
    except (msgspec.MsgspecError, TypeError, ValueError) as error:
        raise UnreadableError from error


def load(connection: Connection, keys: Sequence[int]) -> list[Play]:
    """These plays in this order, with their players' present names."""
    plays: dict[int, Play] = {}
    for start in range(0, len(keys), BATCH):
        batch = keys[start : start + BATCH]
        among = f"play IN ({marks(batch)})"
        for key, text in connection.execute(
            f"SELECT play, json FROM documents WHERE {among}", batch
        ):
            plays[key] = from_json(text)
        for key, position, name in connection.execute(
            "SELECT play, position, coalesce(nullif(spelling, ''), name) FROM seats "
            f"JOIN players ON key = player WHERE {among}",
            batch,
        ):
            if key not in plays or position not in range(len(plays[key].seats)):
                raise UnreadableError
            if plays[key].seats[position].name != name:
                seats = list(plays[key].seats)
                seats[position] = replace(seats[position], name=name)
                plays[key] = replace(plays[key], seats=tuple(seats))
    if len(plays) != len(keys):
        raise UnreadableError
    return [plays[key] for key in keys]


class Writer:
    """Puts plays into the tables, and notes from when on their ratings are out of date."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._roster = Roster(connection)
        self._shelf = Shelf(connection)
        self._changed: dict[int, int] = {}  # the earliest date, by game

    def add(self, plays: Sequence[Play]) -> int:
        """Add plays whose ids are new, and return the key of the last."""
        last: int = self._connection.execute("SELECT max(key) FROM plays").fetchone()[0] or 0
        documents, play_rows, seat_rows = [], [], []
        for key, play in enumerate(plays, last + 1):
            documents.append((key, to_json(play)))
            row, seats = self._rows(key, play, None)
            play_rows.append(row)
            seat_rows += seats
            self._note_change(row[2], row[3])
        self._connection.executemany("INSERT INTO documents (play, json) VALUES (?, ?)", documents)
        self._insert(play_rows, seat_rows)
        return last + len(plays)

    def rewrite(self, key: int, play: Play, hidden: Status | None = None) -> None:
        run = self._connection.execute
        run("UPDATE documents SET json = ? WHERE play = ?", (to_json(play), key))
        before = run(_RATED, (key,)).fetchall()
        run("DELETE FROM plays WHERE key = ?", (key,))
        run("DELETE FROM seats WHERE play = ?", (key,))
        row, seats = self._rows(key, play, hidden)
        self._insert([row], seats)
        after = run(_RATED, (key,)).fetchall()
        if before != after:  # a new note or place leaves the ratings standing
            for game, date, *_rest in before + after:
                self._note_change(game, date)

    def finish(self) -> None:
        self._connection.executemany(
            "INSERT INTO changes (game, date) VALUES (?, ?)", self._changed.items()
        )
        self._shelf.join_twins()

    def _note_change(self, game: int, date: int) -> None:
        self._changed[game] = min(date, self._changed.get(game, date))

    def _insert(self, plays: list[tuple[Any, ...]], seats: list[tuple[Any, ...]]) -> None:
        for table, rows in (("plays", plays), ("seats", seats)):
            if rows:
                self._connection.executemany(f"INSERT INTO {table} VALUES ({marks(rows[0])})", rows)

    def _rows(
        self, key: int, play: Play, hidden: Status | None
    ) -> tuple[tuple[Any, ...], list[tuple[Any, ...]]]:
        game, date = self._shelf.key_of(play.game), to_seconds(play.date)
        has_bot = any(seat.bot for seat in play.seats)
        status = int(_status_of(play, has_bot) if hidden is None else hidden)
        sides, decided = sides_of(play), has_result(play)
        standings = standings_of(play, sides)
        sitters = self._roster.seat(play.seats)
        again = _further_seats(play, [sitter.player for sitter in sitters], standings)
        words = [play.game.name, play.place, play.variant, play.note]
        seats = []
        for position, seat in enumerate(play.seats):
            player, spelling, _former = sitters[position]
            words.append(seat.role if player else f"{seat.role} {seat.name}")
            # sqlite3 binds a plain int several times faster than a bool.
            seats.append((
                key, position, player, spelling, int(position in again), game, date, status,
                int(seat.bot), seat.role.strip(), seat.score, int(seat.winner) if decided else None,
                sides[position], standings[position] if standings else None,
            ))  # fmt: skip
        row = (
            key, play.id, game, date, status, int(has_bot), int(play.game.lowest_wins),
            play.minutes or None, play.place, fold(" ".join(words)),
        )  # fmt: skip
        return row, seats


@contextmanager
def writer(connection: Connection) -> Iterator[Writer]:
    rows = Writer(connection)
    yield rows
    rows.finish()


def _status_of(play: Play, has_bot: bool) -> Status:
    if play.ignored:
        return Status.IGNORED
    return Status.WITH_BOTS if has_bot else Status.PEOPLE_ONLY


def _further_seats(play: Play, players: list[int | None], standings: list[int] | None) -> set[int]:
    """Somebody who played several hands has played once, and their best hand counts."""
    if len(set(players)) == len(players):
        return set()
    order = sorted(
        range(len(players)),
        key=lambda seat: (not play.seats[seat].winner, standings[seat] if standings else 0),
    )
    best = {players[seat]: seat for seat in reversed(order)}
    return {seat for seat, player in enumerate(players) if player and best[player] != seat}
