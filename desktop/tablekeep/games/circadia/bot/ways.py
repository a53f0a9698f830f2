"""The ways to lay cards of one creature and one value."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tablekeep.games.circadia.bot.deck import Piles


class Way(NamedTuple):
    piles: Piles  # afterwards
    played: int
    dropped: tuple[int, ...]  # the piles discarded to make room, by their index before
    added: tuple[int, ...]  # cards for each of `piles`
    grown: tuple[int, ...]  # which of `piles` may claim
    longest: int  # of those


@lru_cache(maxsize=1 << 11)
def ways_to_lay(
    piles: Piles, grown: tuple[int, ...], value: int, held: int, room: int
) -> tuple[Way, ...]:
    """Some of the `held` cards on one set, or all on two, with up to `room` sets discarded.

    `grown` are the piles that have gained a card in this turn already.
    """
    new = len(piles)
    targets = [n for n, (_length, last) in enumerate(piles) if last <= value] + [new]
    shares: list[dict[int, int]] = [{}]
    shares += [{target: count} for target in targets for count in range(held, 0, -1)]
    for one, other in combinations(targets, 2):
        shares += [{one: count, other: held - count} for count in range(1, held)]

    ways = []
    for share in shares:
        # A set that the cards could follow is better lengthened than replaced by them.
        idle = [n for n in range(new) if n not in share and not (new in share and n in targets)]
        for count in range(min(room, len(idle)) + 1):
            for dropped in combinations(idle, count):
                kept = [n for n in range(new + (new in share)) if n not in dropped]
                before = (*piles, (0, 0))
                after = [(before[n][0] + share[n], value) if n in share else piles[n] for n in kept]
                may_claim = tuple([at for at, n in enumerate(kept) if n in share or n in grown])
                longest = max([after[at][0] for at in may_claim], default=0)
                added = tuple([share.get(n, 0) for n in kept])
                ways.append(Way(tuple(after), sum(added), dropped, added, may_claim, longest))
    return tuple(ways)
