"""One seat's opinion of positions and turns, as a lead in points."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import permutations
from operator import getitem, mul
from random import Random

from tablekeep.games.clans.bot.memo import Memo
from tablekeep.games.clans.bot.outlook import ByClan, Outlook
from tablekeep.games.clans.bot.position import SIZE, STAY, Group, Position, Turn
from tablekeep.games.clans.terms import CLANS, LARGE_GROUP, Terrain

Rated = tuple[float, Turn]  # what a turn adds to the mover's lead

_LARGE = LARGE_GROUP << SIZE
_EVERY_ORDER = 4  # villages; more are put in order one chip at a time


class Judge:
    def __init__(self, outlook: Outlook, stakes: ByClan) -> None:
        """`stakes` is what a point for each clan is worth: 1 for its own, below 0 for rivals."""
        self.outlook = outlook
        self.land = land = outlook.land
        self._stakes = stakes
        self._promise = self._by_territory(outlook.promises)
        by_epoch = [self._by_territory(harvests) for harvests in land.harvests]
        self._harvest = [by_epoch[epoch] for epoch in land.epoch_of_chip]

    def _by_territory(self, tables: Mapping[Terrain, Mapping[Group, ByClan]]) -> list[Memo[float]]:
        weighed = {terrain: Memo(partial(self._weigh, tables[terrain])) for terrain in tables}
        terrain = self.land.box.board.terrain
        return [Memo(float), *(weighed[terrain[number]] for number in range(1, len(terrain) + 1))]

    def _weigh(self, table: Mapping[Group, ByClan], group: Group) -> float:
        return sum(map(mul, self._stakes, table[group]), 0.0)

    def lead(self, position: Position, seat: int) -> float:
        chips = position.chips
        lead = chips[seat] - (position.taken - chips[seat]) / (len(chips) - 1)
        share = self.outlook.share(position.taken, position.huts)
        to_come: float = sum(map(getitem, self._promise, position.groups))
        return sum(map(mul, self._stakes, position.points), lead) + share * to_come

    def turns(self, position: Position) -> list[Rated]:
        """Every legal move, with its villages in the order that suits the mover."""
        groups, roaming, promise = position.groups, position.roaming, self._promise
        now: list[float] = list(map(getitem, promise, groups))
        to_come, taken = sum(now), position.taken
        share = self.outlook.share(taken, position.huts)

        exits = [(n, of[near & roaming]) for n, near, of in self.land.ways if groups[n]]
        hanging: dict[int, tuple[int, ...]] = {}  # by territory, those with no other neighbour
        for number, targets in exits:
            if len(targets) == 1:
                hanging[targets[0]] = (*hanging.get(targets[0], ()), number)

        rated: list[Rated] = []
        for source, targets in exits:
            group, given_up = groups[source], now[source]
            if group >= _LARGE:
                targets = tuple(n for n in targets if groups[n] >> SIZE >= group >> SIZE)
            if source not in hanging:
                for target in targets:
                    gain = promise[target][groups[target] + group] - now[target] - given_up
                    rated.append((share * gain, (source, target, ())))
                continue
            for target in targets:
                merged = groups[target] + group
                villages = [(n, merged if n == target else groups[n]) for n in hanging[source]]
                gain, order = self._best_order(villages, taken)
                rest = to_come + promise[target][merged] - now[target] - given_up
                huts = position.huts
                for number, village in villages:
                    rest -= promise[number][village]
                    huts -= village >> SIZE
                gain += self.outlook.share(taken + len(order), huts) * rest - share * to_come
                rated.append((gain + len(order), (source, target, order)))
        return rated

    def orders(self, position: Position) -> list[Rated]:
        """For villages that already wait: the best order that begins with each of them."""
        waiting = [(n, position.groups[n]) for n in self.land.cut_off(position, STAY)]
        rated: list[Rated] = []
        for first, group in waiting:
            others = [each for each in waiting if each[0] != first]
            gain, order = self._best_order(others, position.taken + 1)
            gain += self._harvest[position.taken][first][group]
            rated.append((gain, (STAY, STAY, (first, *order))))
        return rated

    def _best_order(
        self, villages: Sequence[tuple[int, Group]], taken: int
    ) -> tuple[float, tuple[int, ...]]:
        """Those that get a chip, and what they add to the lead."""
        harvests = self._harvest[taken : taken + len(villages)]
        if not harvests:
            return 0.0, ()
        if len(villages) == 1:
            number, group = villages[0]
            return harvests[0][number][group], (number,)
        if len(villages) > _EVERY_ORDER:
            first = max(villages, key=lambda each: harvests[0][each[0]][each[1]])
            gain, order = self._best_order([v for v in villages if v != first], taken + 1)
            return gain + harvests[0][first[0]][first[1]], (first[0], *order)
        gain, best = max(
            (sum([of[n][group] for of, (n, group) in zip(harvests, each, strict=True)]), each)
            for each in permutations(villages, len(harvests))
        )
        return gain, tuple([number for number, _group in best])


@lru_cache(maxsize=24 * len(CLANS))
def plain_judge(outlook: Outlook, own: int) -> Judge:
    """For a player to whom every other clan is as likely to be a rival's."""
    return Judge(outlook, tuple(1.0 if clan == own else -1 / (len(CLANS) - 1) for clan in CLANS))


def ranked(judge: Judge, position: Position, rng: Random) -> list[Rated]:
    """What the mover can do now, best first, with equals in a random order."""
    is_waiting = judge.land.cut_off(position, STAY)
    rated = judge.orders(position) if is_waiting else judge.turns(position)
    rng.shuffle(rated)
    return sorted(rated, key=lambda each: -round(each[0], 6))
