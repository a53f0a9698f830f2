"""The group's history: every finished play, in one SQLite file in the data folder."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, Self

from msgspec import Struct

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.history import roster, rows
from tablekeep.history.database import Database
from tablekeep.history.plays import Play, PlayedGame
from tablekeep.history.renewal import renewed
from tablekeep.history.schema import LISTED, Status, from_seconds
from tablekeep.history.wording import player_name, stored_forms

FILE_NAME = "history.sqlite"

_MOST_WORDS = 12  # of a search; any further ones are passed over


class Filter(Struct, frozen=True):
    game: int | None = None  # a key from `games`
    player: int | None = None  # a key from `players`
    bots: bool = True  # False leaves out every play that has a bot
    text: str = ""  # each word is searched in game, players, roles, place, variant and note


EVERYTHING = Filter()


class Added(NamedTuple):
    new: int
    known: int


class PlayerEntry(NamedTuple):
    key: int
    name: str
    plays: int
    last: datetime | None
    bot: bool


class GameEntry(NamedTuple):
    key: int
    game: PlayedGame
    plays: int


class History:
    """Use one in each thread. Every failure is a `TablekeepError`, and changes nothing.

    Damage found on opening shows in `set_aside`. Found later, it also raises
    `DamagedHistoryError`. Either way this object carries on with an empty history.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder / FILE_NAME)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    @property
    def set_aside(self) -> Path | None:
        """Where a damaged database was moved. `database.damage_report` words it."""
        return self.database.set_aside

    def close(self) -> None:
        self.database.close()

    def copy_to(self, path: Path) -> None:
        self.database.copy_to(path)

    # Changing plays

    def add_all(
        self,
        plays: Sequence[Play],
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> Added:
        """Add the plays whose ids are new: all or, if even `progress` raises, none."""
        new = 0
        with self.database.writing() as connection, rows.writer(connection) as writer:
            for start in range(0, len(plays), rows.BATCH):
                batch = plays[start : start + rows.BATCH]
                ids = [play.id for play in batch]
                query = f"SELECT id FROM plays WHERE id IN ({rows.marks(ids)})"
                known = {play_id for (play_id,) in connection.execute(query, ids)}
                fresh: dict[str, Play] = {}
                for play in batch:
                    if play.id not in known:
                        fresh.setdefault(play.id, play)
                writer.add(list(fresh.values()))
                new += len(fresh)
                progress(start + len(batch), len(plays))
        return Added(new, len(plays) - new)

    def record(self, play: Play) -> None:
        """Add a sheet's or a table's play, or renew its result and keep people's edits."""
        with self.database.writing() as connection, rows.writer(connection) as writer:
            key, status = _find(connection, play.id)
            if status is None:
                key = writer.add([play])
            elif status == Status.DELETED:
                return
            else:
                query = "SELECT recorded FROM documents WHERE play = ?"
                (kept,) = rows.load(connection, [key])
                (before,) = connection.execute(query, (key,)).fetchone()
                writer.rewrite(key, renewed(kept, rows.from_json(before) if before else None, play))
            connection.execute(
                "UPDATE documents SET recorded = ? WHERE play = ?", (rows.to_json(play), key)
            )

    def update(self, play: Play) -> None:
        with self.database.writing() as connection, rows.writer(connection) as writer:
            key, status = _find(connection, play.id)
            if status is None or status < LISTED:
                raise InputError(_("This play is no longer in the history."))
            writer.rewrite(key, play)

    def withdraw(self, play_id: str) -> None:
        """The game's end was undone. `record` brings the play back with its edits."""
        self._move(play_id, Status.WITHDRAWN, lambda status: status >= LISTED)

    def delete(self, play_id: str) -> None:
        """Only `restore` brings it back; importing or recording it again does not."""
        self._move(play_id, Status.DELETED, lambda status: status != Status.DELETED)

    def restore(self, play_id: str) -> None:
        self._move(play_id, None, lambda status: status == Status.DELETED)

    def _move(self, play_id: str, hidden: Status | None, applies: Callable[[int], bool]) -> None:
        with self.database.writing() as connection, rows.writer(connection) as writer:
            key, status = _find(connection, play_id)
            if status is not None and applies(status):
                writer.rewrite(key, rows.load(connection, [key])[0], hidden)

    # Reading plays

    def knows(self, play_id: str) -> bool:
        """Whether it was ever added, even if it has since been withdrawn or deleted."""
        with self.database.reading() as connection:
            return _find(connection, play_id)[1] is not None

    def get(self, play_id: str) -> Play | None:
        with self.database.reading() as connection:
            key, status = _find(connection, play_id)
            return None if status is None or status < LISTED else rows.load(connection, [key])[0]

    def count(self, only: Filter = EVERYTHING) -> int:
        with self.database.reading() as connection:
            where, values = _where(connection, only)
            query = f"SELECT count(*) FROM plays WHERE {where}"
            return int(connection.execute(query, values).fetchone()[0])

    def page(self, only: Filter, offset: int, limit: int) -> list[Play]:
        """Newest first."""
        with self.database.reading() as connection:
            where, values = _where(connection, only)
            found = connection.execute(
                f"SELECT key FROM plays WHERE {where} "
                "ORDER BY date DESC, key DESC LIMIT ? OFFSET ?",
                [*values, limit, offset],
            )
            return rows.load(connection, [key for (key,) in found])

    def position(self, play_id: str, only: Filter = EVERYTHING) -> int | None:
        """The offset at which `page` has this play, or None if the filter hides it."""
        with self.database.reading() as connection:
            where, values = _where(connection, only)
            query = f"SELECT date, key FROM plays WHERE {where} AND id = ?"
            if (found := connection.execute(query, [*values, play_id]).fetchone()) is None:
                return None
            query = f"SELECT count(*) FROM plays WHERE {where} AND (date, key) > (?, ?)"
            return int(connection.execute(query, [*values, *found]).fetchone()[0])

    def plays(self, only: Filter = EVERYTHING) -> Iterator[Play]:
        """Oldest first. The file is not held between batches, so a slow reader blocks nobody."""
        with self.database.reading() as connection:
            where, values = _where(connection, only)
            query = f"SELECT key FROM plays WHERE {where} ORDER BY date, key"
            keys = [key for (key,) in connection.execute(query, values)]
            generation = self.database.generation
        for start in range(0, len(keys), rows.BATCH):
            with self.database.reading() as connection:
                if self.database.generation != generation:
                    raise InputError(_("The history was replaced while it was being read."))
                batch = rows.load(connection, keys[start : start + rows.BATCH])
            yield from batch

    # Players, games and places

    def players(self) -> list[PlayerEntry]:
        """Everyone with a listed play, by name."""
        with self.database.reading() as connection:
            entries = [
                PlayerEntry(key, player_name(name, bot), plays, from_seconds(last), bool(bot))
                for key, name, plays, last, bot in connection.execute(
                    f"""SELECT key, name, plays, last, {roster.IS_BOT} FROM (
                        SELECT player, count(*) plays, max(date) last FROM seats
                        WHERE status >= ? AND NOT again GROUP BY player
                    ) JOIN players ON key = player""",
                    (LISTED,),
                )
            ]
        return sorted(entries, key=lambda entry: roster.fold(entry.name))

    def games(self) -> list[GameEntry]:
        """Every game with a listed play, by name."""
        with self.database.reading() as connection:
            return sorted(games_in(connection), key=lambda entry: roster.fold(entry.game.name))

    def places(self) -> list[str]:
        """Latest first."""
        with self.database.reading() as connection:
            found = connection.execute(
                "SELECT place FROM plays WHERE status >= ? AND place != '' "
                "GROUP BY place ORDER BY max(date) DESC",
                (LISTED,),
            )
            return [place for (place,) in found]

    def recent_names(self, limit: int) -> list[str]:
        """People, latest first, without bots and placeholders."""
        people = [e for e in self.players() if not e.bot and not roster.is_placeholder(e.name)]
        people.sort(key=lambda entry: entry.last or datetime.min, reverse=True)
        return [entry.name for entry in people[:limit]]

    def present_name(self, name: str) -> str:
        """What the player who went by this name is called, after any renaming and merging."""
        with self.database.reading() as connection:
            return roster.present_name(connection, name)

    def rename_player(self, key: int, name: str) -> None:
        with self.database.writing() as connection:
            roster.rename(connection, key, name)

    def merge_players(self, key: int, into: int) -> None:
        with self.database.writing() as connection:
            roster.merge(connection, key, into)


def games_in(connection: Connection, only: int | None = None) -> list[GameEntry]:
    """The lowest score wins a game if any play says so, since some sources cannot say it."""
    found = connection.execute(
        f"""SELECT key, name, bgg_id, lowest, plays FROM (
            SELECT game, max(lowest_wins) lowest, count(*) plays FROM plays
            WHERE status >= ? {"AND game = ?" if only else ""} GROUP BY game
        ) JOIN games ON key = game""",
        (LISTED, only) if only else (LISTED,),
    )
    return [
        GameEntry(key, PlayedGame(name, bgg_id, bool(lowest_wins)), plays)
        for key, name, bgg_id, lowest_wins, plays in found
    ]


def _find(connection: Connection, play_id: str) -> tuple[int, int | None]:
    """A play's key and status, which is None if there is no such play."""
    row = connection.execute("SELECT key, status FROM plays WHERE id = ?", (play_id,)).fetchone()
    return row or (0, None)


def _where(connection: Connection, only: Filter) -> tuple[str, list[int | str]]:
    terms = ["status >= ?"]
    values: list[int | str] = [LISTED]
    if only.game is not None:
        terms.append("game = ?")
        values.append(only.game)
    if only.player is not None:
        # The plus keeps SQLite walking the plays in order of date, rather than sorting them.
        terms.append("+key IN (SELECT play FROM seats WHERE player = ?)")
        values.append(only.player)
    if not only.bots:
        terms.append("NOT has_bot")
    words = roster.fold(only.text).split()[:_MOST_WORDS]
    players = {word: _keys_named(connection, "players", word) for word in words}
    # Looking at a play's seats is the slow part, so the words that need none come first.
    for word in sorted(players, key=lambda word: bool(players[word])):
        forms = [word, *stored_forms(word)]
        ways = ["instr(words, ?)"] * len(forms)
        ways.append(f"+game IN ({_keys_named(connection, 'games', word)})")
        if named := players[word]:
            seats = f"SELECT 1 FROM seats WHERE play = plays.key AND +player IN ({named})"
            ways.append(f"EXISTS ({seats})")
        terms.append(f"({' OR '.join(ways)})")
        values += forms
    return " AND ".join(terms), values


def _keys_named(connection: Connection, table: str, word: str) -> str:
    """As a list for SQL. Python compares the names, as SQLite folds only ASCII letters."""
    named = connection.execute(f"SELECT key, name FROM {table}")
    both = ((key, f"{name} {player_name(name, bot=table == 'players')}") for key, name in named)
    return ",".join(str(key) for key, names in both if word in roster.fold(names))
