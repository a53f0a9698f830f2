"""Whom a new game or sheet seats before anyone has typed a name."""

from collections.abc import Sequence
from time import time

from tablekeep.bots.levels import LEVELS, STAND_IN
from tablekeep.core.game import AnyGame, Seat
from tablekeep_ui.kit.seat_editor import default_name
from tablekeep_ui.kit.settings import APP, Settings
from tablekeep_ui.kit.widgets import LONGEST_NAME
from tablekeep_ui.shell.chronicle import Chronicle

_USUAL_SEATS = 3
_EVENING = 12 * 3600  # seconds, for which a group is taken to be still at the table


def note_game(settings: Settings, game: AnyGame, seats: Sequence[Seat]) -> None:
    settings.put(game.id, seats=_written(seats))
    settings.put(APP, seats=_written(seats), seated_at=round(time()))


def note_sheet(settings: Settings, seats: Sequence[Seat]) -> None:
    names = [seat.name for seat in seats]
    settings.put(APP, sheet_players=names, seats=_written(seats), seated_at=round(time()))


def seats_for_game(settings: Settings, game: AnyGame, chronicle: Chronicle) -> list[Seat]:
    """Tonight's group, else this game's last players, else any game's, else a person and bots."""
    for seats in (_tonight(settings), _read(settings, game.id), _read(settings, APP)):
        if len(seats) in game.seat_counts:
            return _renamed(seats, chronicle)
    count = min(game.seat_counts, key=lambda count: abs(count - _USUAL_SEATS))
    bots = (Seat(default_name(index, bot=True), STAND_IN) for index in range(1, count))
    return [Seat(default_name(0)), *bots]


def seats_for_sheet(settings: Settings, seat_counts: range, chronicle: Chronicle) -> list[Seat]:
    """Tonight's group without its bots, or else whoever was on the last sheet of any game."""
    stored: list[object] = settings.get(APP, "sheet_players", [])
    last = [Seat(n[:LONGEST_NAME]) for n in stored if isinstance(n, str) and n.isprintable()]
    seats = _renamed((_people(_tonight(settings)) or last)[: seat_counts[-1]], chronicle)
    wanted = max(len(seats) or min(_USUAL_SEATS, seat_counts[-1]), seat_counts[0])
    return [*seats, *(Seat(default_name(index)) for index in range(len(seats), wanted))]


def _tonight(settings: Settings) -> list[Seat]:
    """The last seating, if it is recent and of several people."""
    seats, now = _read(settings, APP), round(time())
    is_recent = now - _EVENING < settings.get(APP, "seated_at", 0) <= now
    return seats if is_recent and len(_people(seats)) > 1 else []


def _people(seats: list[Seat]) -> list[Seat]:
    return [seat for seat in seats if not seat.bot]


def _written(seats: Sequence[Seat]) -> list[object]:
    return [{"name": seat.name, "bot": seat.bot} for seat in seats]


def _read(settings: Settings, section: str) -> list[Seat]:
    stored: list[object] = settings.get(section, "seats", [])
    seats = []
    for entry in stored:
        match entry:
            case {"name": str(name), "bot": str() | None as bot} if name.isprintable():
                level = bot if bot is None or bot in LEVELS else STAND_IN
                seats.append(Seat(name[:LONGEST_NAME], level))
    return seats


def _renamed(seats: list[Seat], chronicle: Chronicle) -> list[Seat]:
    names = chronicle.present_names([seat.name for seat in seats])
    return [Seat(name, seat.bot) for name, seat in zip(names, seats, strict=True)]
