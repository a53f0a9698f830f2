"""Ratings over time, by openskill's Plackett-Luce model.

A rating depends on every earlier play, and openskill needs seconds for tens of thousands. So a
ladder is stored with each player's whole trail, advances a few plays at a time, and after a
change rewinds only to the date of that change.
"""

import sys
import zlib
from array import array
from bisect import bisect_left
from datetime import datetime
from functools import cache
from itertools import groupby
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from tablekeep.core.errors import StorageError
from tablekeep.history.database import DamagedHistoryError
from tablekeep.history.schema import counted, from_seconds
from tablekeep.history.statistics import Player, players_in
from tablekeep.history.store import History

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

START = 1000  # everyone's rating before their first play

_MU, _SIGMA = 25.0, 25 / 3  # openskill's own scale
_POINTS = 20  # for each unit of it
_RECENT = 10  # plays, over which a trend is taken
_BEGINNING = (-(2**62), 0)
_WORTH_STORING = 100  # plays; fewer are rated again sooner than the trails are written


class RatingRow(NamedTuple):
    player: Player
    rating: float
    doubt: float  # one standard deviation
    trend: float  # the change over the last ten rated plays
    plays: int


class _Seat(NamedTuple):
    date: int
    play: int
    player: int | None
    side: int
    standing: int | None


class Ladder:
    """The ratings in one game or in all. Call `advance` until no play is `waiting`."""

    def __init__(self, history: History, game: int | None = None, bots: bool = True) -> None:
        self._database = history.database
        self._key = (game or 0, int(bots))
        self._counting = f"status >= {counted(bots)}" + (f" AND game = {game:d}" if game else "")
        self._generation: int | None = None
        self._revision = 0
        self._last = _BEGINNING  # the date and key of the last play that has been taken in
        self._trails: dict[int, array[float]] = {}  # date, mu and sigma after each play
        self._unstored = 0

    def waiting(self) -> int:
        """How many plays it has still to take in."""
        with self._database.reading() as connection:
            self._follow_changes(connection)
            query = f"SELECT count(*) FROM plays WHERE {self._counting} AND (date, key) > (?, ?)"
            return int(connection.execute(query, self._last).fetchone()[0])

    def advance(self, most: int) -> int:
        """Take in up to `most` plays, and say how many there were."""
        with self._database.reading() as connection:
            self._follow_changes(connection)
            found = connection.execute(
                f"""SELECT next.date, key, CASE WHEN NOT again THEN player END, side, standing
                FROM (
                    SELECT date, key FROM plays WHERE {self._counting} AND (date, key) > (?, ?)
                    ORDER BY date, key LIMIT ?
                ) next LEFT JOIN seats ON play = key ORDER BY next.date, key, position""",
                (*self._last, most),
            ).fetchall()
        taken = 0
        for last, seats in groupby(map(_Seat._make, found), lambda seat: (seat.date, seat.play)):
            self._rate(list(seats))
            self._last = last
            taken += 1
        self._unstored += taken
        return taken

    def store(self) -> None:
        """Keep the work so far, unless the file is busy or read-only: it can be done again."""
        if self._unstored < _WORTH_STORING:
            return
        try:
            with self._database.writing(wait=False) as connection:
                if self._generation == self._database.generation:
                    self._write(connection)
        except DamagedHistoryError:
            raise
        except StorageError:
            return
        self._unstored = 0

    def rows(self) -> list[RatingRow]:
        """Highest first."""
        with self._database.reading() as connection:
            players = players_in(connection)
        rows = []
        for key in self._trails.keys() & players.keys():
            trail = self._trails[key]
            plays, rating = len(trail) // 3, _shown(trail[-2])
            before = _shown(trail[-2 - 3 * _RECENT]) if plays > _RECENT else START
            rows.append(
                RatingRow(players[key], rating, trail[-1] * _POINTS, rating - before, plays)
            )
        return sorted(rows, key=lambda row: (-row.rating, row.player.key))

    def trail(self, player: int, most: int) -> list[tuple[datetime, float]]:
        """The rating after each play. Beyond `most` plays, stretches of them are averaged."""
        trail = self._trails.get(player, array("d"))
        dates, mus = trail[::3], trail[1::3]
        step = len(mus) // most + 1
        points = [
            (dates[at], sum(part) / len(part))
            for at in range(0, len(mus) - 1, step)
            if (part := mus[at : at + step])
        ]
        points += zip(dates[-1:], mus[-1:], strict=True)  # it ends on the present rating
        return [(from_seconds(date), _shown(mu)) for date, mu in points]

    def _rate(self, seats: list[_Seat]) -> None:
        if seats[0].standing is None:
            return
        sides: dict[int, list[_Seat]] = {}
        for seat in seats:
            sides.setdefault(seat.side, []).append(seat)
        model, newcomer = _model(), (0, _MU, _SIGMA)  # as which an anonymous seat always plays
        teams = [
            [model.rating(*self._trails.get(seat.player or 0, newcomer)[-2:]) for seat in side]
            for side in sides.values()
        ]
        rated = model.rate(teams, ranks=[side[0].standing or 0 for side in sides.values()])
        for side, team in zip(sides.values(), rated, strict=True):
            for seat, rating in zip(side, team, strict=True):
                if seat.player is not None:
                    trail = self._trails.setdefault(seat.player, array("d"))
                    trail.extend((seat.date, rating.mu, rating.sigma))

    def _follow_changes(self, connection: Connection) -> None:
        if self._generation != self._database.generation:
            self._load(connection)
        revision, date = connection.execute(
            "SELECT max(revision), min(date) FROM changes WHERE revision > ? AND ? IN (0, game)",
            (self._revision, self._key[0]),
        ).fetchone()
        if revision is None:
            return
        self._revision = revision
        if date <= self._last[0]:
            self._last = (date, 0)
            for player, trail in list(self._trails.items()):
                del trail[3 * bisect_left(trail[::3], date) :]
                if not trail:
                    del self._trails[player]

    def _write(self, connection: Connection) -> None:
        connection.execute("DELETE FROM ratings WHERE game = ? AND bots = ?", self._key)
        connection.executemany(
            "INSERT INTO ratings VALUES (?, ?, ?, ?)",
            ((*self._key, player, _packed(trail)) for player, trail in self._trails.items()),
        )
        head = (*self._key, self._revision, *self._last)
        connection.execute("REPLACE INTO ladders VALUES (?, ?, ?, ?, ?)", head)

    def _load(self, connection: Connection) -> None:
        among = "WHERE game = ? AND bots = ?"
        query = f"SELECT revision, date, play FROM ladders {among}"
        head = connection.execute(query, self._key).fetchone()
        stored = connection.execute(f"SELECT player, trail FROM ratings {among}", self._key)
        try:
            self._trails = {player: _unpacked(trail) for player, trail in stored.fetchall()}
        except (zlib.error, TypeError):  # no play is lost, so the ratings just start afresh
            head, self._trails = None, {}
        self._revision, date, play = head or (0, *_BEGINNING)
        self._last, self._unstored = (date, play), 0
        self._generation = self._database.generation


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # a stored ladder that is up to date needs none

    return PlackettLuce(_MU, _SIGMA)


def _shown(mu: float) -> float:
    return START + (mu - _MU) * _POINTS


def _packed(trail: "array[float]") -> bytes:
    return zlib.compress(_portable(trail), level=0)  # for its checksum alone


def _unpacked(data: bytes) -> "array[float]":
    return _portable(array("d", zlib.decompress(data)))


def _portable(trail: "array[float]") -> "array[float]":
    """Between this processor's byte order and the file's, either way."""
    if sys.byteorder == "big":
        trail = trail[:]
        trail.byteswap()
    return trail
