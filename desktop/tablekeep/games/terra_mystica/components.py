"""The shapes of the printed components, as the YAML files give them."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, field

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.benefits import Action, Benefit, Conversion
from tablekeep.games.terra_mystica.powers import Power
from tablekeep.games.terra_mystica.terms import (
    NOTHING,
    Count,
    Cult,
    Goods,
    Positive,
    Printed,
    Rewarded,
    Structure,
    Terrain,
)


def _require_every_structure(given: dict[Structure, object]) -> None:
    for structure in Structure:
        if structure not in given:
            raise ValueError(_("“structures” lacks “{name}”.").format(name=structure))


class Start(Printed, frozen=True):
    goods: Goods
    bowls: tuple[Count, Count, Count]
    cults: dict[Cult, Annotated[int, Meta(ge=0, le=9)]]
    dwellings: Annotated[int, Meta(ge=1, le=4)]
    places_last: bool = False
    names_terrain_last: bool = False  # once all factions are known, if it names one at all
    favors: Annotated[int, Meta(ge=0, le=2)] = 0


class Slots(Printed, frozen=True):
    """What each slot of a row on the faction board adds to income, first built first."""

    workers: tuple[Count, ...] = ()
    coins: tuple[Count, ...] = ()
    priests: tuple[Count, ...] = ()
    power: tuple[Count, ...] = ()

    def between(self, first: int, end: int) -> Goods:
        return Goods(
            sum(self.workers[first:end]),
            sum(self.coins[first:end]),
            sum(self.priests[first:end]),
            sum(self.power[first:end]),
        )


class Row(Printed, frozen=True):
    cost: Goods
    income: Slots
    neighbour_cost: Goods | None = None  # beside an opponent


class ShippingTrack(Printed, frozen=True):
    start: Annotated[int, Meta(ge=0, le=9)]
    cost: Goods = NOTHING
    vp: tuple[Count, ...] = ()  # for each advance

    @property
    def top(self) -> int:
        return self.start + len(self.vp)

    def awards(self, level: int, advances: int) -> tuple[int, ...]:
        """The points for each advance from `level`. One beyond the track is lost."""
        return self.vp[level - self.start :][:advances]


class DiggingTrack(Printed, frozen=True):
    spade: tuple[Goods, ...] = ()  # the price at each level; with none, spades cannot be bought
    cost: Goods = NOTHING
    vp: Count = 0
    spade_vp: Count = 0  # for each spade bought

    @property
    def top(self) -> int:
        return max(0, len(self.spade) - 1)


class Stronghold(Printed, frozen=True):
    once: Benefit = Benefit()
    powers: tuple[Power, ...] = ()


class Faction(Printed, frozen=True):
    id: str
    name: str
    home: Terrain  # also its board. If it is not on the wheel, a starting terrain is named.
    start: Start
    income: Goods
    structures: dict[Structure, Row]
    digging: DiggingTrack = field(default_factory=DiggingTrack)
    shipping: ShippingTrack | None = None
    powers: tuple[Power, ...] = ()
    stronghold: Stronghold = field(default_factory=Stronghold)
    module: str = ""  # the option that adds it

    def __post_init__(self) -> None:
        _require_every_structure(dict(self.structures))
        if self.home is Terrain.RIVER:
            homes = ", ".join(kind for kind in Terrain if kind is not Terrain.RIVER)
            raise ValueError(_("“home” must be one of: {names}.").format(names=homes))


class BonusCard(Printed, frozen=True):
    id: str
    name: str
    powers: tuple[Power, ...]
    promo: str = ""


class FavorTile(Printed, frozen=True):
    id: str
    copies: Positive
    cult: Cult
    steps: Positive
    powers: tuple[Power, ...] = ()


class CultBonus(Printed, frozen=True):
    every: Positive
    cult: Cult | None = None  # None counts the priests on the cult board
    goods: Goods = NOTHING
    spades: Count = 0


class ScoringTile(Printed, frozen=True):
    id: str
    deeds: Annotated[tuple[Rewarded, ...], Meta(min_length=1)]
    vp: Positive
    bonus: CultBonus
    last_round: Positive = 99
    promo: str = ""


class TownTile(Printed, frozen=True):
    id: str
    copies: Positive
    keys: Count
    goods: Goods
    steps: Count = 0  # on every cult track
    shipping: Count = 0
    promo: str = ""


class FinalTile(Printed, frozen=True):
    """An extra ranking at the end, by what each faction's best network measures."""

    id: str
    name: str
    measure: Literal["distance", "stronghold-to-sanctuary", "border", "groups"]
    awards: tuple[Count, ...]


class Piece(Printed, frozen=True):
    count: Positive
    power: Positive
    replaces: Structure | None = None
    favor: bool = False


class TownRule(Printed, frozen=True):
    structures: Positive
    structures_with_sanctuary: Positive
    power: Positive


class CultBoard(Printed, frozen=True):
    top: Positive
    priest_spaces: tuple[Positive, ...]
    returned_priest: Positive
    power: dict[int, Positive]  # gained on reaching a level


class FinalAwards(Printed, frozen=True):
    cult: tuple[Count, ...]
    network: tuple[Count, ...]
    coins_per_vp: Positive


class Rules(Printed, frozen=True):
    rounds: Positive
    starting_vp: Count
    auction_vp: Count
    spare_cards: Positive
    priests: Positive
    bridges: Count
    structures: dict[Structure, Piece]
    town: TownRule
    cults: CultBoard
    conversions: tuple[Conversion, ...]
    power_actions: tuple[Action, ...]
    card_coins: Count
    final: FinalAwards

    def __post_init__(self) -> None:
        _require_every_structure(dict(self.structures))


class StartingVpTable(Printed, frozen=True):
    id: str
    vp: dict[str, Count]
    name: str = ""
    about: str = ""
    maps: tuple[str, ...] = ()  # those that it was made for, unless it is for any

    def suits(self, map_id: str) -> bool:
        return not self.maps or map_id in self.maps


class BeginnerSetup(Printed, frozen=True):
    dwellings: dict[str, tuple[str, ...]]
    bonus_cards: tuple[str, ...]
    scoring_tiles: tuple[str, ...]
