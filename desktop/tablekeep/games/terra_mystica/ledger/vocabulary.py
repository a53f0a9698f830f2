"""The ledger's words for things."""

from hashlib import sha1

from tablekeep.games.terra_mystica.board import Map, board_of
from tablekeep.games.terra_mystica.state import Chore
from tablekeep.games.terra_mystica.terms import PERMANENT, WHEEL, Resource, Structure, Terrain

COLOURS = dict(
    zip(WHEEL, ("brown", "black", "blue", "green", "gray", "red", "yellow"), strict=True)
) | {terrain: str(terrain) for terrain in PERMANENT}
STRUCTURES = dict(zip(Structure, ("D", "TP", "TE", "SH", "SA"), strict=True))
RESOURCES = {
    Resource.WORKERS: "W",
    Resource.COINS: "C",
    Resource.PRIESTS: "P",
    Resource.POWER: "PW",
    Resource.VP: "VP",
}
# Ledger options that change play, and the switches that they are here.
SWITCHES = {
    "errata-cultist-power": "cultist-errata",
    "mini-expansion-1": "promo-towns",
    "shipping-bonus": "shipping-card",
    "temple-scoring-tile": "temple-tile",
    "variable-turn-order": "variable-turn-order",
    "fire-and-ice-final-scoring": "extra-final-scoring",
    "fire-and-ice-factions/ice": "ice-factions",
    "fire-and-ice-factions/variable_v5": "variable-factions",
    "fire-and-ice-factions/volcano": "volcano-factions",
}
SUPERSEDED = tuple(f"fire-and-ice-factions/variable{v}" for v in ("", "_v2", "_v3", "_v4"))
# Without the last, the referee would shuffle the seats.
ALWAYS_ON = (
    "strict-leech",
    "strict-darkling-sh",
    "strict-chaosmagician-sh",
    "maintain-player-order",
)
DRAFT_MAPS = {
    "b8a54c8e8ea3f50867297da35be5c01b9a6791d2": "Loon Lakes 1.3",
    "c07f36f9e050992d2daf6d44af2bc51dca719c46": "Loon Lakes 1.5",
    "224736500d20520f195970eb0fd4c41df040c08c": "Fjords 1.0",
    "54919e13090127079e7cc3540ad0065311f2ecd7": "Fjords 2.0",
}
CHORES = {
    Chore.CULT_BONUS: "cult_income_for_faction",
    Chore.INCOME: "other_income_for_faction",
    Chore.RESOURCES: "score_resources",
}
NOTES = {True: "[opponent accepted power]", False: "[all opponents declined power]"}


def map_id(definition: Map, starting_vp: str) -> str:
    """The referee's id of a map, which also selects the table of starting points."""
    board = board_of(definition)
    words = ["E"] * (ord(definition.first_row) - ord("A"))
    for cell, terrain in enumerate(board.terrain):
        words.append("x" if terrain is Terrain.RIVER else COLOURS[terrain])
        if cell + 1 == len(board.places) or board.places[cell + 1][1] != board.places[cell][1]:
            words.append("E")
    if starting_vp != "equal":
        words.append(f"original_{starting_vp}")
    return sha1(" ".join(words).encode(), usedforsecurity=False).hexdigest()
