"""Reading BG Stats' backups and `.bgsplay` files."""

import re
from collections import Counter
from functools import lru_cache
from typing import TypeVar

import msgspec

from tablekeep.core.errors import InputError, at_line
from tablekeep.core.i18n import _
from tablekeep.core.validation import explain
from tablekeep.history.exchange import bgg, values
from tablekeep.history.exchange import bgstats_layout as theirs
from tablekeep.history.exchange.values import Progress, checked_text
from tablekeep.history.plays import Play, PlayedGame, PlayLine, PlaySeat

T = TypeVar("T")


def read_bgstats(
    text: str, progress: Progress = values.unwatched, on_bgg: dict[str, str] | None = None
) -> list[Play]:
    """`on_bgg` is filled with the id that each play would have if it came from BoardGameGeek."""
    file = _decode_file(text)
    values.check_size(plays=len(file.plays))
    reader = _Reader(file)
    plays = []
    for index, entry in enumerate(file.plays):
        if index % values.PROGRESS_STEP == 0:
            progress(index, len(file.plays))
        try:
            play = reader.play(entry)
        except InputError as error:
            place = _("play {number} ({date})").format(number=index + 1, date=entry.play_date[:10])
            raise InputError(error.cause, ", ".join(filter(None, (place, error.place)))) from None
        plays.append(play)
        if on_bgg is not None and entry.bgg_id:
            on_bgg[play.id] = bgg.play_id(entry.bgg_id, play.game)
    return plays


class _Reader:
    """Follows a play's references to the file's games, players and locations."""

    def __init__(self, file: theirs.File) -> None:
        self._games = {game.id: game for game in file.games or ()}
        self._players = {player.id: player for player in file.players or ()}
        self._places = {place.id: place.name for place in file.locations or ()}

    def play(self, entry: theirs.Play) -> Play:
        game = self._games.get(entry.game_ref_id)
        if game is None:
            raise values.quoting(_("Its game, number {text}, is not listed."), entry.game_ref_id)
        if not game.name.strip():
            raise InputError(_("The game has no name."))
        seats = _in_seat_order(entry.player_scores or [])
        teams = _teams(seats) if entry.uses_teams else [""] * len(seats)
        uuid = entry.uuid.lower()
        return Play(
            uuid if values.is_id(uuid) else values.derived_id("bgstats", uuid),
            PlayedGame(
                checked_text(game.name.strip()),
                _positive(game.bgg_id),
                lowest_wins=game.highest_wins is not None and not game.highest_wins,
            ),
            values.read_iso_date(entry.play_date),
            tuple([self._seat(seat, team) for seat, team in zip(seats, teams, strict=True)]),
            _lines(entry.scoresheet, seats) if entry.scoresheet else (),
            _positive(entry.duration_min),
            self._place(entry.location_ref_id),
            _joined(entry.board),
            checked_text(entry.comments or ""),
            bool(game.cooperative),
            bool(entry.ignored),
        )

    def _place(self, reference: int | None) -> str:
        if reference in self._places:
            return checked_text(self._places[reference])
        if _positive(reference):
            raise values.quoting(_("Its location, number {text}, is not listed."), reference)
        return ""

    def _seat(self, seat: theirs.Seat, team: str) -> PlaySeat:
        player = self._players.get(seat.player_ref_id)
        if player is None:
            raise values.quoting(_("Its player number {text} is not listed."), seat.player_ref_id)
        name = checked_text((player.is_anonymous and seat.anonymous_name) or player.name).strip()
        return PlaySeat(
            name,
            _points(seat.score),
            bool(seat.winner),
            _positive(seat.rank),
            _joined(seat.team_role or seat.role),
            team,
            bot=bool(_details(player.meta_data).is_npc),
            anonymous=bool(player.is_anonymous) or not name,
            start_player=bool(seat.start_player),
        )


def _positive(number: int | None) -> int | None:
    return number if number and number > 0 else None


def _joined(text: str | None) -> str:
    return checked_text(text).replace(theirs.THEIR_JOINT, theirs.OUR_JOINT) if text else ""


def _points(score: theirs.Score) -> float | None:
    if isinstance(score, str):
        return values.read_sum(score)
    return None if score is None else values.checked_points(score, score)


def _in_seat_order(seats: list[theirs.Seat]) -> list[theirs.Seat]:
    values.check_size(seats=len(seats))
    if any(seat.seat_order for seat in seats):
        return sorted(seats, key=lambda seat: seat.seat_order or 0)
    if all(seat.start_position for seat in seats):
        return values.in_order(seats, [bgg.position(str(s.start_position)) for s in seats]) or seats
    return seats


def _teams(seats: list[theirs.Seat]) -> list[str]:
    """Each seat's team: by the teams' names if those tell them apart, or by number from 1."""
    keys = ["" if seat.team is None else str(seat.team) for seat in seats]
    names = [
        _details(seat.meta_data).tablekeep_team or (_joined(seat.role) if seat.team_role else "")
        for seat in seats
    ]
    pairs = set(zip(keys, names, strict=True))
    if len(pairs) != len(set(keys)) or len(pairs) != len(set(names)) or not _paired(pairs):
        names = [str(int(key) + 1) if re.fullmatch("[0-9]{1,9}", key) else key for key in keys]
    return [checked_text(name) for name in names]


def _paired(pairs: set[tuple[str, str]]) -> bool:
    return all(bool(key) == bool(name) for key, name in pairs)


# Score sheets


def _lines(text: str, seats: list[theirs.Seat]) -> tuple[PlayLine, ...]:
    """The rows that somebody filled in. A template also lists those of every expansion."""
    sheet = _decode_inner(text, theirs.Sheet, "scoresheet")
    columns = [_details(seat.meta_data).score_uuid or "" for seat in seats]
    lines, headings = [], []
    for group in (*(sheet.groups or ()), *(sheet.rounds or ())):
        for number, row in enumerate(group.rows or (), start=1):
            if not row.scores or row.scores.keys().isdisjoint(columns):
                continue
            points = [_points(row.scores.get(column)) for column in columns]
            if row.negative:
                points = [each and -each for each in points]
            label = checked_text(row.label or "").replace("{row}", str(number))
            lines.append(PlayLine(label, tuple(points)))
            headings.append(group)
            values.check_size(lines=len(lines))
    if all(group is headings[0] for group in headings):
        return tuple(lines)
    uses = Counter(line.label for line in lines)
    return tuple(
        # "A", or the same word in each round, says little without its heading.
        _under(group, line) if uses[line.label] > 1 or len(line.label) < 3 else line
        for group, line in zip(headings, lines, strict=True)
    )


def _under(group: theirs.Group, line: PlayLine) -> PlayLine:
    number = group.repetition or 1
    heading = re.sub(r"\{(round|group)\}", str(number), checked_text(group.label or ""))
    heading = heading or _("Round {number}").format(number=number)
    return PlayLine(f"{heading}: {line.label}", line.points)


# JSON


@lru_cache(maxsize=1024)
def _details(text: str | None) -> theirs.Details:
    return _decode_inner(text or "{}", theirs.Details, "metaData")


def _decode_inner(text: str, into: type[T], field: str) -> T:
    try:
        return _decode(text if text.strip() not in ("", "null") else "{}", into)
    except msgspec.DecodeError:
        raise InputError(_("This is not valid JSON."), field) from None
    except InputError as error:
        raise InputError(error.cause, f"{field}.{error.place}".rstrip(".")) from None


def _decode_file(text: str) -> theirs.File:
    try:
        return _decode(text, theirs.File)
    except msgspec.DecodeError as error:
        raise _malformed(text, str(error)) from None
    except InputError as error:
        if found := re.fullmatch(r"plays\[(\d+)\]\.?(.*)", error.place):
            play = _("play {number}").format(number=int(found[1]) + 1)
            error.place = ", ".join(filter(None, (play, found[2])))
        elif not error.place:
            error.cause = _("This is not a file from BG Stats. {cause}").format(cause=error.cause)
        raise


def _decode(text: str, into: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=into)
    except msgspec.ValidationError as error:
        explained = next(explain(error, None, into))
        if "out of range" in explained.cause:
            explained.cause = _("This number is too large.")
        raise explained from None
    except RecursionError:
        raise InputError(_("It is nested far too deeply.")) from None


def _malformed(text: str, message: str) -> InputError:
    found = re.search(r"\(byte (\d+)\)", message)
    if found is None:
        cause = _("The file ends too early. It may have been copied only in part.")
        return InputError(cause, at_line(text.rstrip().count("\n") + 1))
    before = text.encode()[: int(found[1])].decode(errors="ignore")
    # The app writes a whole backup on one line.
    place = _("line {line}, character {column}").format(
        line=before.count("\n") + 1, column=len(before) - before.rfind("\n")
    )
    if "surrogate" in message or "end of escaped utf-16" in message:
        return InputError(_("A text holds half of a character, so the file is damaged."), place)
    return InputError(_("This is not valid JSON, so the file is damaged."), place)
