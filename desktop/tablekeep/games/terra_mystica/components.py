"""The shapes of the printed components, as the YAML files give them."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, field

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.powers import Action, Benefit, Conversion, Power
from tablekeep.games.terra_mystica.terms import (
    NOTHING,
    WHEEL,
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
    cost: Goods
    vp: tuple[Count, ...]  # for each advance

    @property
    def top(self) -> int:
        return self.start + len(self.vp)

    def awards(self, level: int, advances: int) -> tuple[int, ...]:
        """The points for each advance from `level`. One beyond the track is lost."""
        return self.vp[level - self.start :][:advances]


class DiggingTrack(Printed, frozen=True):
    spade: Annotated[tuple[Goods, ...], Meta(min_length=1)]  # the price at each level
    cost: Goods = NOTHING
    vp: Count = 0
    spade_vp: Count = 0  # for each spade bought

    @property
    def top(self) -> int:
        return len(self.spade) - 1


class Stronghold(Printed, frozen=True):
    once: Benefit = Benefit()
    powers: tuple[Power, ...] = ()


class Faction(Printed, frozen=True):
    id: Annotated[str, Meta(pattern="^[a-z]+$")]
    name: str
    home: Terrain
    start: Start
    income: Goods
    structures: dict[Structure, Row]
    digging: DiggingTrack
    shipping: ShippingTrack | None = None
    powers: tuple[Power, ...] = ()
    stronghold: Stronghold = field(default_factory=Stronghold)

    def __post_init__(self) -> None:
        _require_every_structure(dict(self.structures))
        if self.home not in WHEEL:
            raise ValueError(_("“home” must be one of: {names}.").format(names=", ".join(WHEEL)))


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
