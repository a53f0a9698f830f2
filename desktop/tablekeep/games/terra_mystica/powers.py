"""Lasting powers of factions, strongholds, bonus cards and favor tiles.

Each power is data with one hook, `grant`, which writes it into a player's `Abilities`. The rules
consult only the abilities, so they never ask which faction or tile is acting.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct, field

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.terms import (
    NOTHING,
    Count,
    Goods,
    Positive,
    Printed,
    Resource,
    Rewarded,
    Source,
    Structure,
)


class Conversion(Printed, frozen=True):
    pay: Positive
    give: Resource
    get: Positive
    take: Resource


class Exchange(Printed, frozen=True):
    """A conversion that may be made up to `limit` times, now or never."""

    limit: Positive
    rate: Conversion


class Spades(Printed, frozen=True):
    count: Positive
    may_buy: bool = False
    may_split: bool = False


class Benefit(Printed, frozen=True):
    """What an action or a new stronghold gives, once."""

    goods: Goods = NOTHING
    spades: Spades | None = None
    bridges: Count = 0
    cult_steps: Count = 0  # all on one track
    favors: Count = 0
    shipping: Count = 0
    actions: Count = 0
    ride: bool = False  # a free dwelling on any empty hex of home terrain
    free_upgrade: bool = False  # a dwelling becomes a trading house
    sandstorm: bool = False  # a hex that shares an edge becomes home terrain
    exchange: Exchange | None = None


class Action(Printed, frozen=True):
    id: str
    name: str
    benefit: Benefit
    cost: Goods = NOTHING
    repeatable: bool = False


class Abilities(Struct):
    """All that one player's powers add up to. Made anew when they change, never edited later."""

    power_values: dict[Structure, int]
    conversions: list[Conversion]
    town_power: int
    coins_per_vp: int
    income: Goods = NOTHING
    rewards: dict[str, list[tuple[Goods, Source]]] = field(default_factory=dict)
    pass_points: list[tuple[PassPoints, Source]] = field(default_factory=list)
    actions: dict[str, Action] = field(default_factory=dict)
    extra_shipping: int = 0
    favors_per_temple: int = 1
    fixed_spades: int = 0
    leap: Leap | None = None
    river_towns: bool = False
    leech_reward: LeechReward | None = None


class _Power(Printed, frozen=True, tag_field="power"):
    def grant(self, abilities: Abilities, source: Source) -> None:
        raise NotImplementedError


class Income(_Power, frozen=True, tag="income"):
    goods: Goods

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.income += self.goods


class Reward(_Power, frozen=True, tag="reward"):
    """Goods each time a deed is done."""

    deed: Rewarded
    goods: Goods

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.rewards.setdefault(self.deed, []).append((self.goods, source))


class PassPoints(_Power, frozen=True, tag="pass-points"):
    """Points on passing: `vp` for each thing counted, or looked up `by_count`."""

    per: Literal[
        "dwelling",
        "trading-house",
        "temple",
        "stronghold",
        "sanctuary",
        "shipping",
        "joining-bridge",
    ]
    vp: Count = 0
    by_count: tuple[Count, ...] = ()

    def __post_init__(self) -> None:
        if bool(self.vp) == bool(self.by_count):
            raise ValueError(_("Give either “vp” or “by_count”."))

    def points(self, count: int) -> int:
        return self.vp * count if self.vp else self.by_count[min(count, len(self.by_count) - 1)]

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.pass_points.append((self, source))


class SpecialAction(_Power, frozen=True, tag="action"):
    action: Action

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.actions[self.action.id] = self.action


class ExtraShipping(_Power, frozen=True, tag="extra-shipping"):
    """More range during its holder's turns."""

    levels: Positive

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.extra_shipping += self.levels


class TownPower(_Power, frozen=True, tag="town-power"):
    needed: Positive

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.town_power = min(abilities.town_power, self.needed)


class FavorsPerTemple(_Power, frozen=True, tag="favors-per-temple"):
    favors: Positive

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.favors_per_temple = self.favors


class ExtraConversion(_Power, frozen=True, tag="conversion"):
    conversion: Conversion

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.conversions.append(self.conversion)


class FinalExchange(_Power, frozen=True, tag="final-exchange"):
    coins_per_vp: Positive

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.coins_per_vp = self.coins_per_vp


class FixedSpades(_Power, frozen=True, tag="fixed-spades"):
    """Any terrain becomes home terrain, and nothing else, for exactly this many spades."""

    spades: Positive

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.fixed_spades = self.spades


class Leap(_Power, frozen=True, tag="leap"):
    """Paid reach over up to `range` cells. A later leap replaces an earlier one."""

    kind: Literal["tunnel", "carpet"]
    cost: Goods
    vp: Count
    range: Positive
    grows: bool = False  # a free shipping advance adds to the range

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.leap = self


class RiverTowns(_Power, frozen=True, tag="river-towns"):
    """A town may span one river hex."""

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.river_towns = True


class LeechReward(_Power, frozen=True, tag="leech-reward"):
    """What the builder gets when neighbours take the power, and when they all decline."""

    accepted: Benefit
    declined: Benefit

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.leech_reward = self


Power = (
    Income
    | Reward
    | PassPoints
    | SpecialAction
    | ExtraShipping
    | TownPower
    | FavorsPerTemple
    | ExtraConversion
    | FinalExchange
    | FixedSpades
    | Leap
    | RiverTowns
    | LeechReward
)
