"""The games that Tablekeep plays. Each is imported when first asked for."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from tablekeep.core.errors import InputError
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import _


class Listing(NamedTuple):
    """What is known of a game without loading its rules."""

    module: str  # its `GAME` keeps the contract
    title: str
    bgg_ids: tuple[int, ...] = ()  # BoardGameGeek's: the game's own, then other editions'


LISTINGS = {
    "terra-mystica": Listing(
        "tablekeep.games.terra_mystica.game", "Terra Mystica", (120677, 181289)
    ),
    "clans": Listing("tablekeep.games.clans.game", "Clans", (4636, 249670)),
    "circadia": Listing("tablekeep.games.circadia.game", "Circadia"),
}

GAME_IDS = tuple(LISTINGS)


@cache
def find_game(game_id: str) -> AnyGame:
    listing = LISTINGS.get(game_id.strip().lower())
    if listing is None:
        raise InputError(
            _("There is no game “{game}”. The games are: {known}.").format(
                game=game_id[:40], known=", ".join(GAME_IDS)
            )
        )
    game: AnyGame = import_module(listing.module).GAME
    return game
