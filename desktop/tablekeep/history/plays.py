"""A play, as the history keeps it and as every import and export speaks of it."""

from datetime import datetime

from msgspec import Struct

from tablekeep.games import LISTINGS


class PlayedGame(Struct, frozen=True, omit_defaults=True):
    """Any board game. Two are the same if their `bgg_id`s are, or else their names."""

    name: str
    bgg_id: int | None = None  # BoardGameGeek's
    lowest_wins: bool = False


class PlaySeat(Struct, frozen=True, omit_defaults=True):
    name: str
    score: float | None = None  # a blank score is not 0
    winner: bool = False  # several seats can be
    rank: int | None = None  # from 1, where it is known
    role: str = ""  # a faction or a colour
    team: str = ""
    bot: bool = False
    anonymous: bool = False  # nobody in particular, who can fill several seats
    start_player: bool = False


class PlayLine(Struct, frozen=True, omit_defaults=True):
    label: str
    points: tuple[float | None, ...]  # by seat


class Play(Struct, frozen=True, omit_defaults=True):
    id: str  # a UUID in lower case, the same each time that this play is imported
    game: PlayedGame
    date: datetime  # when it began, in local time with no zone, to the second
    seats: tuple[PlaySeat, ...] = ()
    lines: tuple[PlayLine, ...] = ()
    minutes: int | None = None
    place: str = ""
    variant: str = ""
    note: str = ""
    cooperative: bool = False
    ignored: bool = False  # it is kept, but counts in no statistic


def is_scored_here(play: Play) -> bool:
    """Whether it came from a sheet or a table, for only those get UUIDs of version 5."""
    return play.id[14:15] == "5"


def own_game(game_id: str) -> PlayedGame:
    """One of the games that Tablekeep plays."""
    listing = LISTINGS[game_id]
    return PlayedGame(listing.title, next(iter(listing.bgg_ids), None))


def own_game_id(game: PlayedGame) -> str | None:
    """Which of Tablekeep's games this is: by its id, and by its exact name only without one."""
    for game_id, listing in LISTINGS.items():
        if game.bgg_id and listing.bgg_ids:
            if game.bgg_id in listing.bgg_ids:
                return game_id
        elif game.name.strip().casefold() == listing.title.casefold():
            return game_id
    return None
