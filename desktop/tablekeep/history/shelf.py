"""Which game a play is of, whichever edition or name it came with."""

from sqlite3 import Connection

from tablekeep.history.plays import PlayedGame, own_game, own_game_id
from tablekeep.history.roster import fold


class Shelf:
    """The games, for the length of one write."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._keys: dict[PlayedGame, int] = {}
        self._twins: dict[int, int] = {}  # each game without an id, and which it has proved to be

    def key_of(self, game: PlayedGame) -> int:
        if game not in self._keys:
            own = own_game_id(game)
            self._keys[game] = self._find(own_game(own) if own else game)
        return self._keys[game]

    def join_twins(self) -> None:
        """Call this last, when every play of the write is in the tables."""
        run = self._connection.execute
        for twin, game in self._twins.items():
            run(
                "INSERT INTO changes (game, date) SELECT ?, min(date) FROM plays WHERE game = ? "
                "GROUP BY game",
                (game, twin),
            )
            for table in ("plays", "seats", "game_names"):
                run(f"UPDATE {table} SET game = ? WHERE game = ?", (game, twin))
            run("DELETE FROM games WHERE key = ?", (twin,))

    def _find(self, game: PlayedGame) -> int:
        run, folded, bgg_id = self._connection.execute, fold(game.name), game.bgg_id or None
        namesake, namesakes_id = run(
            "SELECT key, bgg_id FROM game_names JOIN games ON key = game WHERE folded = ?",
            (folded,),
        ).fetchone() or (0, None)
        unclaimed = namesake and not namesakes_id and namesake not in self._twins
        key: int
        if namesake and not bgg_id:
            key = namesake
        elif known := run("SELECT key FROM games WHERE bgg_id = ?", (bgg_id,)).fetchone():
            key = known[0]
            if unclaimed:
                self._twins[namesake] = key
        elif unclaimed:
            key = namesake
            run("UPDATE games SET bgg_id = ? WHERE key = ?", (bgg_id, key))
        else:
            added = run("INSERT INTO games (name, bgg_id) VALUES (?, ?)", (game.name, bgg_id))
            assert added.lastrowid is not None
            key = added.lastrowid
        run("INSERT OR IGNORE INTO game_names VALUES (?, ?)", (folded, key))
        return key
