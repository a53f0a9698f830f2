"""The plays and claims of a turn. They depend on nothing but the player's own holding."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from tablekeep.games.circadia.bot.evaluation import Evaluation, Holding
from tablekeep.games.circadia.bot.offers import EITHER, Prize
from tablekeep.games.circadia.bot.ways import Way, ways_to_lay
from tablekeep.games.circadia.cards import TIMES

Claims = tuple[tuple[int, int, Prize], ...]  # the creature, which of its piles pays, and for what
Grown = tuple[tuple[int, ...], ...]  # by creature, the piles that have gained a card in this turn

KEPT = 12  # openings of each value: more would not change a choice


class Opening(NamedTuple):
    worth: float
    value: int
    ways: tuple[Way, ...]  # by creature; none if the turn is past its claims
    claims: Claims
    holding: Holding  # afterwards


class Begun(NamedTuple):
    """A turn that is half played."""

    grown: Grown
    may_play: bool


@lru_cache(maxsize=1 << 7)  # a search meets the same holding on many deals
def best_openings(
    evaluation: Evaluation, holding: Holding, value: int, goal: int, begun: Begun | None = None
) -> list[Opening]:
    """Best first. Each is weighed as if it went on to draw ordinary cards."""
    deck, (points, due, offers, _piles, hand) = evaluation.deck, holding
    one, most, coming = deck.one.get(value, 0), deck.rules.sets, deck.ordinary_draw(value)
    worth, found = evaluation.worth, []
    for ways in product(*_ways(evaluation, holding, value, begun)):
        a, b, c = ways
        sets = len(a.piles) + len(b.piles) + len(c.piles)
        if sets > most or (sets < most and (a.dropped or b.dropped or c.dropped)):
            continue
        if not (a.played or b.played or c.played or begun):
            continue
        left = hand[0] - one * a.played, hand[1] - one * b.played, hand[2] - one * c.played
        laid = Holding(points, due, offers, (a.piles, b.piles, c.piles), left)
        found.append(Opening(worth(laid, goal, coming), value, ways, (), laid))
        if (
            a.longest >= offers[0].shortest
            or b.longest >= offers[1].shortest
            or c.longest >= offers[2].shortest
        ):
            ready = [(creature, pile) for creature, way in enumerate(ways) for pile in way.grown]
            for claims, after in _claims(ways, ready, (), laid):
                found.append(Opening(worth(after, goal, coming), value, ways, claims, after))
    found.sort(key=itemgetter(0), reverse=True)
    return found[:KEPT]


def _ways(
    evaluation: Evaluation, holding: Holding, value: int, begun: Begun | None
) -> list[tuple[Way, ...]]:
    deck, (grown, may_play) = evaluation.deck, begun or (((), (), ()), True)
    held = [deck.count(tally, value) if may_play else 0 for tally in holding.hand]
    free = deck.rules.sets - sum(map(len, holding.piles))
    room = max(0, len(held) - held.count(0) - free)
    return [
        ways_to_lay(each, grown[n], value, held[n], room) for n, each in enumerate(holding.piles)
    ]


def _claims(
    ways: Sequence[Way], ready: list[tuple[int, int]], made: Claims, holding: Holding
) -> Iterator[tuple[Claims, Holding]]:
    """Every order in which some of the `ready` piles could claim, each the best card it can."""
    points, due, offers, piles, hand = holding
    for creature, index in ready:
        offer, pile = offers[creature], ways[creature].piles[index]
        for time in TIMES if due == EITHER else (due,):
            if (prize := offer.best[time][min(pile[0], offer.longest)]) is None:
                continue
            now_offered, now_laid = list(offers), list(piles)
            now_offered[creature] = offer.without(prize[1])
            at = piles[creature].index(pile)
            now_laid[creature] = piles[creature][:at] + piles[creature][at + 1 :]
            total, claims = points + prize[0].points, (*made, (creature, index, prize))
            after = Holding(total, 1 - time, tuple(now_offered), tuple(now_laid), hand)
            yield claims, after
            if rest := [each for each in ready if each != (creature, index)]:
                yield from _claims(ways, rest, claims, after)
