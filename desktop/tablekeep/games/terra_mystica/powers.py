"""Lasting powers of factions, strongholds, bonus cards and favor tiles.

Each power is data with one hook, `grant`, which writes it into a player's `Abilities`. The rules
consult only the abilities, so they never ask which faction or tile is acting.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct, field

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.benefits import Action, Benefit, Conversion, Sacrifice
from tablekeep.games.terra_mystica.terms import (
    NOTHING,
    Count,
    Goods,
    Positive,
    Printed,
    Rewarded,
    Source,
    Structure,
)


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
    action_discount: int = 0
    reuses_actions: bool = False
    extra_priest_steps: int = 0
    eruption: Eruption | None = None
    spades_become: Benefit | None = None
    no_spades: bool = False
    river_reach: bool = False
    unlocking: Unlocking | None = None

    @property
    def keeps_spades(self) -> bool:
        """Whether free spades are there to dig with."""
        return self.spades_become is None and not self.no_spades


def _require_no_turn(*benefits: Benefit) -> None:
    if not all(benefit.needs_no_turn for benefit in benefits):
        raise ValueError(_("This can come out of turn: give “goods”, “cult_steps” or “tokens”."))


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
    """It takes the place of any other between the same two resources."""

    conversion: Conversion

    def grant(self, abilities: Abilities, source: Source) -> None:
        new = self.conversion
        kept = [
            old for old in abilities.conversions if (old.give, old.take) != (new.give, new.take)
        ]
        abilities.conversions = [*kept, new]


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
    price: Goods = NOTHING  # with one, the builder may buy `accepted` or do without
    errata: bool = False  # `declined` is given only with the Cultist errata

    def __post_init__(self) -> None:
        _require_no_turn(self.accepted, self.declined)

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.leech_reward = self


class PowerValue(_Power, frozen=True, tag="power-value"):
    """What a structure counts, for towns and for the power that its owner is offered."""

    structure: Structure
    value: Positive

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.power_values[self.structure] = self.value


class ActionDiscount(_Power, frozen=True, tag="action-discount"):
    """Power actions cost less power."""

    less: Positive

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.action_discount += self.less


class ReuseActions(_Power, frozen=True, tag="reuse-actions"):
    """Power actions may be taken even when they are closed."""

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.reuses_actions = True


class PriestSteps(_Power, frozen=True, tag="priest-steps"):
    """A priest sent to a cult moves the marker further."""

    extra: Positive

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.extra_priest_steps += self.extra


class Eruption(_Power, frozen=True, tag="eruption"):
    """As an action, a hex in reach becomes home terrain without spades."""

    price: Sacrifice
    opponent_price: Sacrifice  # for an opponent's home terrain

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.eruption = self


class SpadesBecome(_Power, frozen=True, tag="spades-become"):
    """Each free spade turns into this at once, and still earns the rewards for spades."""

    benefit: Benefit

    def __post_init__(self) -> None:
        _require_no_turn(self.benefit)

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.spades_become = self.benefit


class NoSpades(_Power, frozen=True, tag="no-spades"):
    """No action that gives spades may be taken, and other spades are lost."""

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.no_spades = True


class RiverReach(_Power, frozen=True, tag="river-reach"):
    """Shared edges and bridges give no reach, and the starting dwellings stand on a bank."""

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.river_reach = True


class Unlocking(_Power, frozen=True, tag="unlocking"):
    """A priest lies on each terrain but the starting one, until it is unlocked for building."""

    cost: Goods  # paid in place of gaining a priest
    opponent_cost: Goods  # for an opponent's home terrain

    def grant(self, abilities: Abilities, source: Source) -> None:
        abilities.unlocking = self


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
    | PowerValue
    | ActionDiscount
    | ReuseActions
    | PriestSteps
    | Eruption
    | SpadesBecome
    | NoSpades
    | RiverReach
    | Unlocking
)
