"""The history's tables, as the list of migrations that builds them.

A play is kept whole, as JSON. Every other column is derived from it, so that lists and
statistics can be answered from an index alone.
"""

import sqlite3
from datetime import datetime, timedelta
from enum import IntEnum

APPLICATION_ID = int.from_bytes(b"TbKp")  # tells our file from any other SQLite database

_EPOCH = datetime(1970, 1, 1)
_SECOND = timedelta(seconds=1)


class Status(IntEnum):
    """How far a play counts. A query asks for a status or any higher one."""

    DELETED = 0
    WITHDRAWN = 1
    IGNORED = 2  # the lowest that is listed
    WITH_BOTS = 3  # the lowest that counts in statistics
    PEOPLE_ONLY = 4


LISTED = Status.IGNORED.value


def counted(bots: bool) -> int:
    """The lowest status that a statistic takes in."""
    return (Status.WITH_BOTS if bots else Status.PEOPLE_ONLY).value


def to_seconds(date: datetime) -> int:
    """A local time as the tables hold it. No zone is involved, so it never shifts."""
    return (date - _EPOCH) // _SECOND


def from_seconds(seconds: float) -> datetime:
    return _EPOCH + timedelta(seconds=seconds)


_VERSION_1 = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    "CREATE TABLE players (key INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL)",
    # Present and former names.
    "CREATE TABLE player_names (folded TEXT PRIMARY KEY, player INTEGER NOT NULL) WITHOUT ROWID",
    """CREATE TABLE games (
        key INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, bgg_id INTEGER UNIQUE
    )""",
    "CREATE TABLE game_names (folded TEXT PRIMARY KEY, game INTEGER NOT NULL) WITHOUT ROWID",
    """CREATE TABLE plays (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        game INTEGER NOT NULL,
        date INTEGER NOT NULL,
        status INTEGER NOT NULL,
        has_bot INTEGER NOT NULL,
        lowest_wins INTEGER NOT NULL,
        minutes INTEGER,
        place TEXT NOT NULL,
        words TEXT NOT NULL  -- case-folded, for searching
    )""",
    "CREATE INDEX plays_by_date ON plays (date, key, status, has_bot, game)",
    "CREATE INDEX plays_by_game ON plays (game, date, key, status, has_bot, lowest_wins, minutes)",
    """CREATE TABLE documents (
        play INTEGER PRIMARY KEY,
        json TEXT NOT NULL,
        recorded TEXT  -- as a sheet or a table last gave it, before anyone's edits
    )""",
    """CREATE TABLE seats (
        play INTEGER NOT NULL,
        position INTEGER NOT NULL,
        player INTEGER,  -- NULL for nobody in particular
        spelling TEXT NOT NULL,  -- empty, unless this play wrote the name in another case
        again INTEGER NOT NULL,  -- the player has another seat in this play, which counts instead
        game INTEGER NOT NULL,
        date INTEGER NOT NULL,
        status INTEGER NOT NULL,
        bot INTEGER NOT NULL,
        role TEXT NOT NULL,
        score REAL,
        won INTEGER,  -- NULL if the play has no result
        side INTEGER NOT NULL,  -- the same for a team's seats
        standing INTEGER,  -- from 1; NULL unless sides played each other to a result
        PRIMARY KEY (play, position)
    ) WITHOUT ROWID""",
    """CREATE INDEX seats_by_player
        ON seats (player, game, status, again, won, score, date, bot, side, standing)""",
    "CREATE INDEX seats_by_role ON seats (game, role, status, won, score, player, again)",
    # From which date on each write has put a game's ratings out of date.
    """CREATE TABLE changes (
        revision INTEGER PRIMARY KEY, game INTEGER NOT NULL, date INTEGER NOT NULL
    )""",
    """CREATE TABLE ladders (
        game INTEGER NOT NULL,  -- 0 for all games
        bots INTEGER NOT NULL,
        revision INTEGER NOT NULL,  -- the last change that it has taken in
        date INTEGER NOT NULL,  -- with `play`, the last play that it has rated
        play INTEGER NOT NULL,
        PRIMARY KEY (game, bots)
    )""",
    """CREATE TABLE ratings (
        game INTEGER NOT NULL,
        bots INTEGER NOT NULL,
        player INTEGER NOT NULL,
        trail BLOB NOT NULL,  -- date, mu and sigma after each play: zlib, little-endian doubles
        PRIMARY KEY (game, bots, player)
    )""",
)

# People keep their histories: never change a released migration, but append another.
MIGRATIONS: list[tuple[str, ...]] = [_VERSION_1]


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, inside the caller's transaction."""
    done = version_of(connection)
    for version, statements in enumerate(MIGRATIONS[done:], done + 1):
        for statement in statements:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")
