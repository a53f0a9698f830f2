"""Which player a name leads to, and renaming and merging players."""

import re
import unicodedata
from functools import cache
from sqlite3 import Connection
from typing import NamedTuple

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import LANGUAGES, _, speaking
from tablekeep.history.plays import PlaySeat
from tablekeep.history.schema import LISTED, from_seconds

# Of a row of `players`. A person may share a bot's name, and is then not one.
IS_BOT = "NOT EXISTS (SELECT 1 FROM seats WHERE player = key AND NOT bot)"


def fold(text: str) -> str:
    """The form in which names are compared and words are searched."""
    return " ".join(unicodedata.normalize("NFC", text.casefold()).split())


def is_placeholder(name: str) -> bool:
    """Whether this is a name like "Player 1", which will be somebody else next time."""
    pattern = re.sub(r"\d+", "{number}", fold(name))
    return pattern.endswith(" {number}") and any(pattern == _placeholder(c) for c in LANGUAGES)


@cache
def _placeholder(code: str) -> str:
    with speaking(code):
        return fold(_("Player {number}"))


class Sitter(NamedTuple):
    """Whom a name leads to."""

    player: int | None = None
    spelling: str = ""  # the name, if it differs from the player's in case or spacing
    by_former_name: bool = False


_NOBODY = Sitter()


class Roster:
    """The players, for the length of one write."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._found: dict[str, Sitter] = {}

    def seat(self, seats: tuple[PlaySeat, ...]) -> list[Sitter]:
        """Who is in each seat. A new name becomes a new player."""
        sitters = [
            _NOBODY if seat.anonymous else self._found.get(seat.name) or self._find(seat.name)
            for seat in seats
        ]
        for position, sitter in enumerate(sitters):
            # Beside the player whose name it once was, a former name is somebody else's.
            if sitter.by_former_name and any(
                other.player == sitter.player and fold(seat.name) != fold(seats[position].name)
                for seat, other in zip(seats, sitters, strict=True)
            ):
                self._enrol(seats[position].name)
                self._found.clear()
                return self.seat(seats)
        return sitters

    def _find(self, name: str) -> Sitter:
        if not (folded := fold(name)):
            return _NOBODY
        key, known_as = _player_called(self._connection, folded) or self._enrol(name)
        former = fold(known_as) != folded
        self._found[name] = Sitter(key, "" if former or name == known_as else name, former)
        return self._found[name]

    def _enrol(self, name: str) -> tuple[int, str]:
        key = self._connection.execute("INSERT INTO players (name) VALUES (?)", (name,)).lastrowid
        assert key is not None
        _lead(self._connection, name, key)
        return key, name


def present_name(connection: Connection, name: str) -> str:
    found = _player_called(connection, fold(name))
    return name if found is None else found[1]


def rename(connection: Connection, key: int, name: str) -> None:
    name = " ".join(name.split())
    if not name:
        raise InputError(_("A player needs a name."))
    old = _name_of(connection, key)
    other, known_as = _player_called(connection, fold(name)) or (key, old)
    if other != key and fold(known_as) == fold(name):
        listed = "SELECT 1 FROM seats WHERE player = ? AND status >= ?"
        if connection.execute(listed, (other, LISTED)).fetchone():
            raise InputError(
                _(
                    "There is already a player called “{name}”. "
                    "If they are the same person, merge the two instead."
                ).format(name=known_as)
            )
        merge(connection, other, key)  # all their plays are deleted, so nobody can see them
    _retire(connection, old)
    _lead(connection, name, key)
    connection.execute("UPDATE players SET name = ? WHERE key = ?", (name, key))
    connection.execute("UPDATE seats SET spelling = '' WHERE player = ? AND spelling != ''", (key,))


def merge(connection: Connection, key: int, into: int) -> None:
    name, kept = _name_of(connection, key), _name_of(connection, into)
    if key == into:
        raise InputError(_("Choose two different players to merge."))
    together = connection.execute(
        """SELECT games.name, one.date FROM seats one
        CROSS JOIN seats other ON other.play = one.play JOIN games ON games.key = one.game
        WHERE one.player = ? AND other.player = ? AND one.status >= ? LIMIT 1""",
        (key, into, LISTED),
    ).fetchone()
    if together:
        raise InputError(
            _(
                "{one} and {other} both played in {game} on {date}, so they cannot be the same "
                "player. If that play is wrong, correct it first."
            ).format(one=name, other=kept, game=together[0], date=from_seconds(together[1]).date())
        )
    connection.execute(
        "INSERT INTO changes (game, date) SELECT game, min(date) FROM seats WHERE player = ? "
        "GROUP BY game",
        (key,),
    )
    _retire(connection, name)
    connection.execute("UPDATE seats SET player = ?, spelling = '' WHERE player = ?", (into, key))
    connection.execute("UPDATE player_names SET player = ? WHERE player = ?", (into, key))
    connection.execute("DELETE FROM players WHERE key = ?", (key,))


def _player_called(connection: Connection, folded: str) -> tuple[int, str] | None:
    found: tuple[int, str] | None = connection.execute(
        "SELECT key, name FROM player_names JOIN players ON key = player WHERE folded = ?",
        (folded,),
    ).fetchone()
    return found


def _name_of(connection: Connection, key: int) -> str:
    row = connection.execute("SELECT name FROM players WHERE key = ?", (key,)).fetchone()
    if row is None:
        raise InputError(_("This player is no longer in the history."))
    return str(row[0])


def _lead(connection: Connection, name: str, key: int) -> None:
    connection.execute("REPLACE INTO player_names VALUES (?, ?)", (fold(name), key))


def _retire(connection: Connection, name: str) -> None:
    if is_placeholder(name):
        connection.execute("DELETE FROM player_names WHERE folded = ?", (fold(name),))
