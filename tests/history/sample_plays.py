"""Short ways to write plays."""

from datetime import datetime, timedelta
from uuid import UUID

from tablekeep.history.plays import Play, PlayedGame, PlayLine, PlaySeat

AZUL = PlayedGame("Azul", 230802)
GOLF = PlayedGame("Golf", lowest_wins=True)

EVERY_FIELD = Play(
    "0b9f6a52-1c3d-4e5f-8a7b-9c0d1e2f3a4b",
    PlayedGame("Terra Mystica: Big Box", 181289),
    datetime(2024, 2, 29, 19, 30, 5),
    (
        PlaySeat("Zoë", 94.5, True, 1, "Witches", "North", start_player=True),
        PlaySeat("<b>x</b>; --", -3, rank=2, role="=1+1", team="South"),
        PlaySeat("Bot", 0, team="South", bot=True),
        PlaySeat("Guest", anonymous=True),
    ),
    (PlayLine("Cults", (12, None, 0, -1.25)),),
    minutes=135,
    place="Ann's 100% café",
    variant="Fire & Ice",
    note='Two\nlines, "quoted" 🎲',
    cooperative=True,
    ignored=True,
)


def seat(name, score=None, **fields):
    """A star after the name marks a winner."""
    return PlaySeat(name.rstrip("*"), score, name.endswith("*"), **fields)


def play(day, *seats, game=AZUL, **fields):
    """The play of that day. A seat may be only a name."""
    seats = tuple(seat(each) if isinstance(each, str) else each for each in seats)
    date = datetime(2024, 1, 1, 20) + timedelta(days=day)
    return Play(str(UUID(int=day)), game, date, seats, **fields)


def key_of(history, name):
    """Of the player or the game with this name."""
    keys = {entry.name: entry.key for entry in history.players()}
    return (keys | {entry.game.name: entry.key for entry in history.games()})[name]
