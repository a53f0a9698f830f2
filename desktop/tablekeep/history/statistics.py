"""Wins, averages and bests, by player, game and role, and head to head.

Ignored plays count nowhere. A blank score is left out of an average, and scores are compared
only within one game. A play with no result is a play, but neither a win nor a loss.
"""

from collections import Counter
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from tablekeep.history.plays import PlayedGame
from tablekeep.history.roster import IS_BOT, fold
from tablekeep.history.schema import counted, from_seconds
from tablekeep.history.store import EVERYTHING, Filter, History, games_in
from tablekeep.history.wording import player_name, role_name


class Tally(NamedTuple):
    """Some seats, added up."""

    plays: int = 0
    decided: int = 0  # the plays that have a result
    wins: int = 0
    scored: int = 0  # the plays that have a score
    average: float | None = None
    best: float | None = None

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.decided if self.decided else None


class Player(NamedTuple):
    key: int
    name: str
    bot: bool


class PlayerRow(NamedTuple):
    player: Player
    tally: Tally
    last: datetime


class GameRow(NamedTuple):
    game: PlayedGame
    plays: int
    tally: Tally  # of one player's seats, or else of all seats
    winning_average: float | None
    minutes: float | None  # on average, whoever played


class RoleRow(NamedTuple):
    role: str
    game: PlayedGame
    tally: Tally


class RivalRow(NamedTuple):
    """How often a player finished ahead of this rival, level, and behind."""

    rival: Player
    ahead: int
    level: int
    behind: int

    @property
    def plays(self) -> int:
        return self.ahead + self.level + self.behind


class Totals(NamedTuple):
    plays: int
    games: int
    minutes: int


_TALLY = "count(*), count(won), total(won), count(score), avg(score), min(score), max(score)"


def any_plays(history: History, only: Filter = EVERYTHING) -> bool:
    """Whether any play of the filter's game counts."""
    where, values = _counting(Filter(only.game, bots=only.bots))
    with history.database.reading() as connection:
        return bool(connection.execute(f"SELECT 1 FROM plays WHERE {where}", values).fetchone())


def totals(history: History, only: Filter = EVERYTHING) -> Totals:
    """Of the filter's game, whoever played."""
    where, values = _counting(Filter(only.game, bots=only.bots))
    with history.database.reading() as connection:
        games = connection.execute(
            f"SELECT count(*), total(minutes) FROM plays WHERE {where} GROUP BY game", values
        ).fetchall()
    return Totals(sum(row[0] for row in games), len(games), round(sum(row[1] for row in games)))


def lowest_wins(history: History, game: int) -> bool:
    with history.database.reading() as connection:
        return any(entry.game.lowest_wins for entry in games_in(connection, game))


def regulars(history: History, only: Filter = EVERYTHING) -> list[Player]:
    """Who has played the filter's game, the keenest first."""
    where, values = _counting(Filter(only.game, bots=only.bots))
    with history.database.reading() as connection:
        players = players_in(connection)
        found = connection.execute(
            f"SELECT key, (SELECT count(*) FROM seats WHERE player = key AND {where}) FROM players",
            values,
        ).fetchall()
    found.sort(key=lambda row: -row[1])
    return [players[key] for key, seats in found if seats]


def by_player(history: History, only: Filter = EVERYTHING) -> list[PlayerRow]:
    """With an average and a best only if the filter names one game."""
    where, values = _counting(only)
    figures = _TALLY if only.game else "count(*), count(won), total(won), 0, NULL, NULL, NULL"
    with history.database.reading() as connection:
        players = players_in(connection)
        game = _games(connection, only.game).get(only.game) if only.game else None
        found = connection.execute(
            f"""SELECT player, max(date), {figures} FROM seats INDEXED BY seats_by_player
            WHERE player IN (SELECT key FROM players) AND {where} AND NOT again GROUP BY player""",
            values,
        )
        return [
            PlayerRow(players[key], _tally(game, *tally), from_seconds(last))
            for key, last, *tally in found
        ]


def by_game(history: History, only: Filter = EVERYTHING) -> list[GameRow]:
    where, values = _counting(only)
    plays_where, plays_values = _counting(Filter(only.game, bots=only.bots))
    with history.database.reading() as connection:
        games = _games(connection, only.game)
        played = connection.execute(
            f"SELECT game, count(*), avg(minutes) FROM plays WHERE {plays_where} GROUP BY game",
            plays_values,
        ).fetchall()
        seats = connection.execute(
            f"SELECT game, avg(CASE WHEN won THEN score END), {_TALLY} FROM seats "
            f"WHERE {where} GROUP BY game",
            values,
        )
        tallies = {key: (_tally(games[key], *tally), winning) for key, winning, *tally in seats}
    rows = []
    for key, plays, minutes in played:
        tally, winning = tallies.get(key) or (Tally(), None)
        if plays := tally.plays if only.player else plays:
            rows.append(GameRow(games[key], plays, tally, winning, minutes))
    return rows


def by_role(history: History, only: Filter = EVERYTHING) -> list[RoleRow]:
    """Factions and other roles, as shown and whatever their case. Each game's "Red" is its own."""
    where, values = _counting(only)
    rows: dict[tuple[int, str], RoleRow] = {}
    with history.database.reading() as connection:
        games = _games(connection, only.game)
        found = connection.execute(
            f"SELECT game, role, {_TALLY} FROM seats INDEXED BY seats_by_role "
            f"WHERE {where} AND role != '' GROUP BY game, role",
            values,
        ).fetchall()
    for key, role, *figures in found:
        game, role = games[key], role_name(games[key], role)
        same = key, fold(role)
        tally = _tally(game, *figures)
        if same in rows:
            role, tally = rows[same].role, _added(game, rows[same].tally, tally)
        rows[same] = RoleRow(role, game, tally)
    return list(rows.values())


def head_to_head(history: History, only: Filter) -> list[RivalRow]:
    """The filter's player against each opponent. Team-mates are not opponents."""
    where, values = _counting(only)
    with history.database.reading() as connection:
        players = players_in(connection)
        # Counting in Python takes half the time of a GROUP BY, which would sort every meeting.
        lists = connection.execute(
            f"""SELECT
                group_concat(CASE WHEN own.standing < other.standing THEN player END),
                group_concat(CASE WHEN own.standing = other.standing THEN player END),
                group_concat(CASE WHEN own.standing > other.standing THEN player END)
            FROM (
                SELECT play, side, standing FROM seats WHERE {where} AND standing
                ORDER BY play LIMIT -1  -- so that the other seats are read in the file's order
            ) own
            CROSS JOIN seats other ON other.play = own.play
            WHERE other.side != own.side AND NOT other.again""",
            values,
        ).fetchone()
    outcomes = [Counter(keys.split(",") if keys else ()) for keys in lists]
    rows = (
        RivalRow(player, *(counts[str(key)] for counts in outcomes))
        for key, player in players.items()
    )
    return [row for row in rows if row.plays]


def players_in(connection: Connection) -> dict[int, Player]:
    found = connection.execute(f"SELECT key, name, {IS_BOT} FROM players")
    return {key: Player(key, player_name(name, bot), bool(bot)) for key, name, bot in found}


def _games(connection: Connection, game: int | None) -> dict[int, PlayedGame]:
    return {entry.key: entry.game for entry in games_in(connection, game)}


def _counting(only: Filter) -> tuple[str, list[int]]:
    """The condition for the seats that count or, without a player, for the plays."""
    terms = {"status >= ?": counted(only.bots)}
    if only.game:
        terms["game = ?"] = only.game
    if only.player:
        terms["player = ? AND NOT again"] = only.player
    return " AND ".join(terms), list(terms.values())


def _tally(
    game: PlayedGame | None,
    plays: int,
    decided: int,
    wins: float,
    scored: int,
    average: float | None,
    lowest: float | None,
    highest: float | None,
) -> Tally:
    best = lowest if game and game.lowest_wins else highest
    return Tally(plays, decided, int(wins), scored, average, best)


def _added(game: PlayedGame, *parts: Tally) -> Tally:
    plays, decided, wins, scored = (
        sum(counts) for counts in zip(*(p[:4] for p in parts), strict=True)
    )
    if not scored:
        return Tally(plays, decided, wins)
    average = sum((part.average or 0) * part.scored for part in parts) / scored
    bests = [part.best for part in parts if part.best is not None]
    return _tally(game, plays, decided, wins, scored, average, min(bests), max(bests))
