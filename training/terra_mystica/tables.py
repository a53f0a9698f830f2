"""The games that the bots practise on."""

from random import Random

from tablekeep.core.options import Value, settle
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.state import State

_USUAL_SHARE = 0.68  # four seats, with the base game on its map
_SEATS = (2, 3, 3, 4, 4, 4, 5, 5)
_SWITCHES = ("variable-turn-order", "promo-towns", "shipping-card", "temple-tile")


def practice_table(rng: Random) -> tuple[State, bool]:
    """A first position with factions dealt at random, and whether it is of the usual kind."""
    seats, is_usual = 4, rng.random() < _USUAL_SHARE
    chosen: dict[str, Value] = {"factions": "random"}
    if not is_usual:
        seats = rng.choice(_SEATS)
        chosen |= {switch: rng.random() < 0.85 for switch in _SWITCHES}
        if rng.random() < 0.5:
            chosen["map"] = rng.choice(list(GAME.box.maps))
        if rng.random() < 0.75:
            chosen |= {"expansion": "fire-and-ice", "extra-final-scoring": rng.random() < 0.5}
    options = settle(GAME.options, chosen, GAME.fixed_options)
    return GAME.start(seats, options, GAME.deal(seats, options, rng)), is_usual
