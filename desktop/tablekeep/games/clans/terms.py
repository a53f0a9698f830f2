"""The things that the rulebook names: clans, terrains, huts and the two kinds of move."""

from enum import IntEnum, StrEnum

from msgspec import Struct


class Clan(IntEnum):
    """Its value is its place in every row of figures by clan."""

    RED = 0
    BLUE = 1
    GREEN = 2
    YELLOW = 3
    BLACK = 4

    @property
    def id(self) -> str:
        return self.name.lower()


class Terrain(StrEnum):
    FOREST = "forest"
    MOUNTAIN = "mountain"
    STEPPE = "steppe"
    GRASSLAND = "grassland"


CLANS = tuple(Clan)

Huts = tuple[int, ...]  # how many of each clan stand together
NO_HUTS: Huts = (0,) * len(CLANS)

LARGE_GROUP = 7  # this many huts move only onto a group that is at least as large


def one_by_one(huts: Huts) -> tuple[Clan, ...]:
    """The clan of each single hut."""
    return tuple(clan for clan in CLANS for _hut in range(huts[clan]))


class MoveHuts(Struct, frozen=True):
    """Territories go by their numbers, from 1."""

    source: int
    target: int


class Found(Struct, frozen=True):
    """Names the next of several villages that wait to be founded."""

    territory: int


Move = MoveHuts | Found
