"""The evaluation: how many points each clan can expect from the huts that still roam.

Only the differences between clans mean anything. `training/clans/fit.py` fits the weights.
"""

from functools import lru_cache, partial
from operator import mul
from typing import NamedTuple

from tablekeep.core.yaml_files import load_resource
from tablekeep.games.clans.bot.memo import Memo
from tablekeep.games.clans.bot.position import Group, Land, Position, unpack
from tablekeep.games.clans.terms import CLANS, LARGE_GROUP, Huts, Terrain

ByClan = tuple[float, ...]


class Features(NamedTuple):
    """Of one group, for a clan that has a hut in it."""

    present: float
    size: float
    settled_size: float  # the larger a group, the more surely it ends as it is
    clans: float
    spare_huts: float  # the clan's beyond the first, which alone earns the whole village
    alone_of_three: float  # the size, if the clan has a single hut among so many clans
    alone_of_four: float
    alone_of_five: float
    lost_to_strife: float  # other clans' huts, for a clan that survives
    hostile: float
    settled_hostile: float
    bonus: float
    settled_bonus: float


WEIGHTS_FILE = "clans/bots.yaml"
WEIGHTS = Features(**load_resource(WEIGHTS_FILE, dict[str, float]))
HUTS_A_CHIP = 6.0  # with more huts than this for each chip left, some will never score
_COMING_CHIPS = (0.4, 0.3, 0.2, 0.1)  # how likely a group is to take each of them


class Climate(NamedTuple):
    """What the coming chips hold for a terrain."""

    hostile: float  # the chance
    bonus: float  # the mean


def climate(land: Land, taken: int, terrain: Terrain) -> Climate:
    coming = list(zip(_COMING_CHIPS, land.box.chips[taken:], strict=False))
    total = sum(chance for chance, _epoch in coming) or 1.0
    return Climate(
        sum(chance for chance, epoch in coming if terrain in epoch.hostile) / total,
        sum(chance * e.bonus for chance, e in coming if terrain in e.favoured) / total,
    )


def features(huts: Huts, own: int, weather: Climate) -> Features:
    size, clans = sum(huts), len(huts) - huts.count(0)
    settled, alone = min(size / LARGE_GROUP, 1.0), size if own == 1 else 0
    in_strife = clans == len(CLANS)
    at_stake = 0 if in_strife and alone else 1
    return Features(
        present=1,
        size=size,
        settled_size=settled * size,
        clans=clans,
        spare_huts=own - 1,
        alone_of_three=alone * (clans == 3),
        alone_of_four=alone * (clans == 4),
        alone_of_five=alone * in_strife,
        lost_to_strife=at_stake * in_strife * huts.count(1),
        hostile=at_stake * weather.hostile * size,
        settled_hostile=at_stake * weather.hostile * size * settled,
        bonus=at_stake * weather.bonus,
        settled_bonus=at_stake * weather.bonus * settled,
    )


class Outlook:
    """The evaluation for the time when so many chips are taken. Get one from `outlook_of`."""

    def __init__(
        self, land: Land, taken: int, weights: Features = WEIGHTS, huts_a_chip: float = HUTS_A_CHIP
    ) -> None:
        self.land = land
        self._weights, self._huts_a_chip = weights, huts_a_chip
        # By terrain, then by group.
        self.promises = {
            terrain: Memo(partial(self._promise, climate(land, taken, terrain)))
            for terrain in Terrain
        }

    def _promise(self, weather: Climate, group: Group) -> ByClan:
        huts = unpack(group)
        by_count = {
            own: sum(map(mul, self._weights, features(huts, own, weather)))
            for own in set(huts) - {0}
        }
        return tuple(by_count.get(own, 0.0) for own in huts)

    def share(self, taken: int, huts: int) -> float:
        """How much of the groups' promise will be kept before the chips run out."""
        return min(self._huts_a_chip * (self.land.chips - taken) / huts, 1.0) if huts else 0.0

    def expected(self, position: Position) -> ByClan:
        """Each clan's points so far, and those to come."""
        share = self.share(position.taken, position.huts)
        terrain = self.land.box.board.terrain
        promises = [self.promises[terrain[n]][g] for n, g in enumerate(position.groups) if g]
        return tuple(
            points + share * sum(to_come)
            for points, *to_come in zip(position.points, *promises, strict=True)
        )


@lru_cache(maxsize=24)
def outlook_of(land: Land, taken: int) -> Outlook:
    return Outlook(land, taken)
