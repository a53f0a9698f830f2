"""Opening a game from text or a file, whichever format it is in."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tablekeep import games
from tablekeep.bots.levels import LEVELS, STAND_IN
from tablekeep.core.errors import InputError
from tablekeep.core.game import ForeignFormat, Playthrough
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch
from tablekeep.core.record import Record, looks_like_record, read_record
from tablekeep.core.text_files import naming, read_text, tidy


@dataclass(frozen=True)
class Opened:
    match: AnyMatch
    imported: bool  # it came in another program's format


def read_game(text: str) -> Playthrough[Any, Any]:
    """Check and replay a record or a foreign format, keeping only the last position."""
    return _read(text)[0].played


def load_game(path: Path | str) -> Playthrough[Any, Any]:
    with naming(path):
        return read_game(read_text(Path(path)))


def open_match(text: str, salvage: bool = False) -> Opened:
    """A match to play on, with its undone moves, and with a bot that exists in every bot's seat.

    With `salvage`, a record is read only as far as its moves are sound.
    """
    record, imported = _read(text, salvage)
    match = record.match()
    match.seats = [
        seat if seat.bot is None or seat.bot in LEVELS else replace(seat, bot=STAND_IN)
        for seat in match.seats
    ]
    return Opened(match, imported)


def open_match_file(path: Path, salvage: bool = False) -> Opened:
    with naming(path):
        return open_match(read_text(path), salvage)


def looks_like_game(text: str) -> bool:
    """Whether `text` is meant to be a game in any format, even if it is damaged."""
    return looks_like_record(text) or _foreign_format(text) is not None


def foreign_formats() -> list[ForeignFormat[Any, Any]]:
    """Every game's foreign formats. This imports all the rules."""
    return [each for game_id in games.GAME_IDS for each in games.find_game(game_id).formats]


def _foreign_format(text: str) -> ForeignFormat[Any, Any] | None:
    return next((each for each in foreign_formats() if each.recognises(text)), None)


def _read(text: str, salvage: bool = False) -> tuple[Record, bool]:
    text = tidy(text)
    if not text.strip():
        raise InputError(_("This is empty."))
    if looks_like_record(text):
        return read_record(text, games.find_game, salvage), False
    if foreign := _foreign_format(text):
        return Record(foreign.read(text)), True
    known = ", ".join(dict.fromkeys(["record", *(each.name for each in foreign_formats())]))
    raise InputError(
        _("This is not a game in any format that Tablekeep reads: {known}.").format(known=known)
    )
