"""The rulebook's basic words."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]


class Printed(Struct, frozen=True, forbid_unknown_fields=True):
    """Something printed on a component, and so read from YAML."""


class Terrain(StrEnum):
    PLAINS = "plains"
    SWAMP = "swamp"
    LAKES = "lakes"
    FOREST = "forest"
    MOUNTAINS = "mountains"
    WASTELAND = "wasteland"
    DESERT = "desert"
    RIVER = "river"
    ICE = "ice"
    VOLCANO = "volcano"
    VARIABLE = "variable"  # never on the map: the board of factions that choose their home


WHEEL: tuple[Terrain, ...] = tuple(Terrain)[:7]
PERMANENT = (Terrain.ICE, Terrain.VOLCANO)  # once made, never transformed again


class Structure(StrEnum):
    DWELLING = "dwelling"
    TRADING_HOUSE = "trading-house"
    TEMPLE = "temple"
    STRONGHOLD = "stronghold"
    SANCTUARY = "sanctuary"


# Reading a member off its enum is slow, and the rules do it in their inner loops.
DWELLING, TRADING_HOUSE, TEMPLE, STRONGHOLD, SANCTUARY = Structure


class Cult(StrEnum):
    FIRE = "fire"
    WATER = "water"
    EARTH = "earth"
    AIR = "air"


CULTS = tuple(Cult)


class Deed(StrEnum):
    """What tiles and factions reward, besides building a `Structure`."""

    SPADE = "spade"
    TOWN = "town"


# A structure's name as a deed means building one.
Rewarded = Annotated[
    str, Meta(pattern="^(" + "|".join((*Structure, *Deed)) + ")$", description="a deed")
]


class Resource(StrEnum):
    WORKERS = "workers"
    COINS = "coins"
    PRIESTS = "priests"
    POWER = "power"
    VP = "vp"


class Goods(Printed, frozen=True):
    """A price or a gain. Power is spent from bowl III, and gained round the bowls."""

    workers: Count = 0
    coins: Count = 0
    priests: Count = 0
    power: Count = 0
    vp: Count = 0

    def __add__(self, other: Goods) -> Goods:
        return Goods(
            self.workers + other.workers,
            self.coins + other.coins,
            self.priests + other.priests,
            self.power + other.power,
            self.vp + other.vp,
        )

    def __mul__(self, times: int) -> Goods:
        return Goods(
            self.workers * times,
            self.coins * times,
            self.priests * times,
            self.power * times,
            self.vp * times,
        )

    def __bool__(self) -> bool:
        return bool(self.workers or self.coins or self.priests or self.power or self.vp)

    @staticmethod
    def of(resource: Resource, amount: int) -> Goods:
        return Goods(**{resource: amount})

    def amount(self, resource: Resource) -> int:
        amount: int = getattr(self, resource)
        return amount

    def items(self) -> list[tuple[Resource, int]]:
        """The resources that there are any of."""
        return [(each, self.amount(each)) for each in Resource if self.amount(each)]


NOTHING = Goods()


class Origin(StrEnum):
    """Where goods come from. The score table has a line for each that gave or cost points."""

    START = "start"
    ROUND = "round"
    FAVOR = "favor"
    CARD = "card"
    TOWN = "town"
    SHIPPING = "shipping"
    DIGGING = "digging"
    FACTION = "faction"
    LEECH = "leech"
    CONVERSION = "conversion"
    ACTION = "action"
    INCOME = "income"
    CULT_TRACK = "cult-track"
    CULT_BONUS = "cult-bonus"
    BY_HAND = "by-hand"  # on a score sheet only
    FINAL_TILE = "final-tile"
    FINAL_CULT = "final-cult"
    NETWORK = "network"
    RESOURCES = "resources"


class Source(NamedTuple):
    origin: Origin
    id: str = ""  # the tile, card, faction or cult
