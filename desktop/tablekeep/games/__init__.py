"""The games that Tablekeep plays. Each is imported when first asked for."""

from functools import cache
from importlib import import_module

from tablekeep.core.errors import InputError
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import _

# A game's id, and the module whose `GAME` keeps the contract.
_MODULES = {
    "terra-mystica": "tablekeep.games.terra_mystica.game",
    "clans": "tablekeep.games.clans.game",
    "circadia": "tablekeep.games.circadia.game",
}

GAME_IDS = tuple(_MODULES)


@cache
def find_game(game_id: str) -> AnyGame:
    module = _MODULES.get(game_id.strip().lower())
    if module is None:
        raise InputError(
            _("There is no game “{game}”. The games are: {known}.").format(
                game=game_id[:40], known=", ".join(GAME_IDS)
            )
        )
    game: AnyGame = import_module(module).GAME
    return game
