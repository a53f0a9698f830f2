"""Writing plays for BG Stats: as a `.bgsplay` file, and as the link that its app opens."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from urllib.parse import quote

import msgspec

from tablekeep.history.exchange import bgstats_layout as theirs
from tablekeep.history.exchange.values import derived_id, write_points
from tablekeep.history.plays import Play, PlayedGame, PlaySeat

LINK = "https://app.bgstatsapp.com/createPlay.html?data="

_ABOUT = "This is a Play file that can be read by Board Game Stats. It was written by Tablekeep."
_ANONYMOUS = "Anonymous player"
# Older than any edit in the app, so that a game or a player that it has keeps its details.
_LONG_AGO = "2000-01-01 00:00:00"


def write_bgstats(plays: Iterable[Play]) -> str:
    lists = _Lists()
    # Each play is encoded at once, so that only its text is held.
    entries = [msgspec.Raw(msgspec.json.encode(lists.entry(play))) for play in plays]
    file = {
        "about": _ABOUT,
        "players": list(lists.players.values()),
        "locations": list(lists.locations.values()),
        "games": list(lists.games.values()),
        "plays": entries,
        "userInfo": {"meRefId": lists.most_frequent_player()},
    }
    return _json(file) + "\n"


def write_link(play: Play) -> str:
    players = [
        {
            "name": seat.name or _ANONYMOUS,
            "sourcePlayerId": f"guest {number}" if seat.anonymous or not seat.name else seat.name,
            "score": None if seat.score is None else msgspec.Raw(write_points(seat.score)),
            "rank": seat.rank,
            "winner": seat.winner,
            "startPlayer": seat.start_player,
            "role": _joined(seat.role),
        }
        for number, seat in enumerate(play.seats, start=1)
    ]
    game = {
        "name": play.game.name,
        "bggId": play.game.bgg_id,
        "sourceGameId": str(play.game.bgg_id or play.game.name),
        "highestWins": not play.game.lowest_wins,
        "noPoints": _has_no_points(play),
    }
    data = {
        "sourceName": "Tablekeep",
        "sourcePlayId": play.id,
        "playDate": _date(_in_utc(play.date)),
        "durationMin": play.minutes,
        "board": _joined(play.variant),
        "location": play.place,
        "comments": play.note,
        "game": _without_blanks(game),
        "players": [_without_blanks(player) for player in players],
    }
    return LINK + quote(_json(_without_blanks(data)), safe=":,")  # which a query may hold


class _Lists:
    """The games, players and locations that the plays point at, each numbered from 1."""

    def __init__(self) -> None:
        self.games: dict[tuple[PlayedGame, bool], theirs.Game] = {}
        self.players: dict[tuple[str | None, bool], theirs.Player] = {}
        self.locations: dict[str, theirs.Location] = {}
        self._appearances: dict[int, int] = {}

    def most_frequent_player(self) -> int:
        """The file must name its sender, and this is the likeliest."""
        return max(self._appearances, key=self._appearances.__getitem__, default=0)

    def entry(self, play: Play) -> theirs.Play:
        date = _date(play.date)
        teams = list(dict.fromkeys(seat.team for seat in play.seats if seat.team))
        return theirs.Play(
            play.id,
            self._game(play),
            date,
            entry_date=date,
            modification_date=date,
            location_ref_id=self._location(play.place) if play.place else None,
            duration_min=play.minutes or 0,
            uses_teams=bool(teams),
            ignored=play.ignored,
            manual_winner=True,  # the app knows no game's tie-break
            board=_joined(play.variant),
            comments=play.note,
            player_scores=[self._seat(play, index, teams) for index in range(len(play.seats))],
            scoresheet=_sheet(play) if play.lines else None,
        )

    def _game(self, play: Play) -> int:
        """The app knows cooperative games, but not cooperative plays of other games."""
        game, key = play.game, (play.game, play.cooperative)
        if key not in self.games:
            self.games[key] = theirs.Game(
                len(self.games) + 1,
                game.name,
                derived_id("game", game.name, game.bgg_id, game.lowest_wins, play.cooperative),
                _LONG_AGO,
                game.bgg_id or 0,
                highest_wins=not game.lowest_wins,
                cooperative=play.cooperative,
                no_points=True,
                uses_teams=False,
            )
        entry = self.games[key]
        entry.no_points = entry.no_points and _has_no_points(play)
        return entry.id

    def _location(self, name: str) -> int:
        if name not in self.locations:
            number, uuid = len(self.locations) + 1, derived_id("location", name)
            self.locations[name] = theirs.Location(number, name, uuid, _LONG_AGO)
        return self.locations[name].id

    def _player(self, seat: PlaySeat) -> int:
        key = (None if seat.anonymous else seat.name, seat.bot)
        if key not in self.players:
            self.players[key] = theirs.Player(
                len(self.players) + 1,
                _ANONYMOUS if seat.anonymous else seat.name,
                derived_id("player", *key),
                _LONG_AGO,
                seat.anonymous,
                _json(theirs.Details(is_npc=int(seat.bot))),
            )
        number = self.players[key].id
        if not (seat.anonymous or seat.bot):
            self._appearances[number] = self._appearances.get(number, 0) + 1
        return number

    def _seat(self, play: Play, index: int, teams: list[str]) -> theirs.Seat:
        seat = play.seats[index]
        details = theirs.Details(
            score_uuid=_column(index) if play.lines else None, tablekeep_team=seat.team or None
        )
        return theirs.Seat(
            self._player(seat),
            write_points(seat.score),
            seat.winner,
            seat.rank or 0,
            seat_order=index + 1,
            start_player=seat.start_player,
            new_player=False,
            role=_joined(seat.role),
            team=str(teams.index(seat.team)) if seat.team else None,
            anonymous_name=seat.name if seat.anonymous else None,
            meta_data=_json(details) if play.lines or seat.team else None,
        )


def _sheet(play: Play) -> str:
    rows = [
        theirs.Row(
            f"row{number}",
            line.label,
            scores={_column(seat): write_points(points) for seat, points in enumerate(line.points)},
        )
        for number, line in enumerate(play.lines, start=1)
    ]
    group = theirs.Group("1", repetition=1, rows=rows)
    return _json(theirs.Sheet(play.game.bgg_id or 0, 1, "en", "bestTotalWins", [group]))


@lru_cache
def _column(seat: int) -> str:
    return derived_id("seat", seat)


def _has_no_points(play: Play) -> bool:
    return all(seat.score is None for seat in play.seats)


def _joined(text: str) -> str:
    return text.replace(theirs.OUR_JOINT, theirs.THEIR_JOINT)


def _date(date: datetime) -> str:
    return date.isoformat(" ", "seconds")


def _in_utc(date: datetime) -> datetime:
    try:
        return date.astimezone(UTC).replace(tzinfo=None)
    except (OSError, OverflowError, ValueError):  # Windows knows no zone before 1970
        return date


def _without_blanks(fields: Mapping[str, object]) -> dict[str, object]:
    """Every letter makes the QR code finer."""
    return {name: value for name, value in fields.items() if value not in (None, "")}


def _json(data: object) -> str:
    return msgspec.json.encode(data).decode()
