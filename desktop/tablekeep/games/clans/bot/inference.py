"""Who owns which clan, judged by whom each seat's moves have helped."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, permutations
from math import exp, prod
from operator import mul
from random import Random

from tablekeep.games.clans.bot.judge import plain_judge
from tablekeep.games.clans.bot.outlook import ByClan, outlook_of
from tablekeep.games.clans.bot.position import SIZE, Land, Position, pack, position_of
from tablekeep.games.clans.events import Event, Founded, Moved
from tablekeep.games.clans.terms import CLANS
from tablekeep.games.clans.view import View

Deal = tuple[int, ...]  # a clan for each seat
Belief = dict[Deal, float]  # the chances add up to 1
Evidence = tuple[float, ...]  # how well one seat's moves fit each clan, at each keenness in turn

# How strongly a player prefers a move that gains a point more. Nobody says how well a rival plays,
# so that is inferred too, and one who moves at random is not read as owning anything.
_KEENNESS = (0.0, 0.8, 2.5)
_WHIM = 0.15  # the share of moves made for reasons that the evaluation does not see
_NO_EVIDENCE: Evidence = (1.0,) * (len(CLANS) * len(_KEENNESS))


class Clues:
    """What each move in one position would say of its mover."""

    def __init__(self, land: Land, position: Position) -> None:
        outlook = outlook_of(land, position.taken)
        self._odds: list[tuple[list[float], float]] = []
        for clan in CLANS:
            rated = plain_judge(outlook, clan).turns(position)
            best = max(rated)[0]
            for keenness in _KEENNESS:
                odds = [exp(keenness * (gain - best)) for gain, _turn in rated]
                self._odds.append((odds, (1 - _WHIM) * len(odds) / sum(odds)))
        self._index = {turn[:2]: index for index, (_gain, turn) in enumerate(rated)}

    def of(self, source: int, target: int) -> Evidence:
        index = self._index[source, target]
        return tuple([_WHIM + odds[index] * scale for odds, scale in self._odds])


@lru_cache(maxsize=512)  # every turn reads the whole game again
def _clue(land: Land, position: Position, source: int, target: int) -> Evidence:
    return Clues(land, position).of(source, target)


def _moves_made(view: View, history: Sequence[Event]) -> Iterator[tuple[Position, Moved]]:
    """Each move with the position that it was made in, but for the scores. The last is first."""
    now = position_of(view)
    groups, taken = list(now.groups), now.taken
    held = sum(1 << number for number, group in enumerate(groups) if group)
    huts = now.huts
    for event in reversed(history):
        if isinstance(event, Founded):
            groups[event.territory] = pack(event.village.gathered)
            held |= 1 << event.territory
            huts += groups[event.territory] >> SIZE
            taken -= 1
        elif isinstance(event, Moved):
            groups[event.source], groups[event.target] = pack(event.huts), pack(event.joined)
            held |= 1 << event.source
            yield Position(tuple(groups), held, huts, taken, event.seat, (), ()), event


def joined(one: Evidence, other: Evidence) -> Evidence:
    both = list(map(mul, one, other))
    most = max(both)
    return tuple([each / most for each in both])


def evidence_by_seat(land: Land, view: View, history: Sequence[Event]) -> list[Evidence]:
    """It is all public, so a seat can tell what its own moves have given away."""
    evidence = [_NO_EVIDENCE] * len(view.clans)
    for position, moved in _moves_made(view, history):
        clue = _clue(land, position, moved.source, moved.target)
        evidence[moved.seat] = joined(evidence[moved.seat], clue)
    return evidence


def chances(evidence: Evidence) -> ByClan:
    """That a seat owns each clan, by its own moves alone."""
    kinds, total = len(_KEENNESS), sum(evidence)
    return tuple(sum(evidence[clan * kinds : (clan + 1) * kinds]) / total for clan in CLANS)


def belief_of(evidence: Sequence[Evidence], seat: int, own: int) -> Belief:
    """Every deal that gives this seat this clan."""
    fits = [chances(each) for each in evidence]
    del fits[seat]
    odds = {
        (*others[:seat], own, *others[seat:]): prod(
            fit[clan] + 1e-9 for fit, clan in zip(fits, others, strict=True)
        )
        for others in permutations([c for c in range(len(CLANS)) if c != own], len(fits))
    }
    total = sum(odds.values())
    return {deal: each / total for deal, each in odds.items()}


def suspicion(belief: Mapping[Deal, float], seat: int) -> ByClan:
    """The chance that this seat owns each clan."""
    odds = [0.0] * len(CLANS)
    for deal, chance in belief.items():
        odds[deal[seat]] += chance
    total = sum(odds)
    return tuple(each / total for each in odds)


def stakes_of(belief: Mapping[Deal, float], seat: int) -> ByClan:
    """What a point for each clan adds to this seat's lead over its mean rival."""
    seats = len(next(iter(belief)))
    rivals = [suspicion(belief, other) for other in range(seats) if other != seat]
    return tuple(
        own - sum(theirs) / len(rivals)
        for own, *theirs in zip(suspicion(belief, seat), *rivals, strict=True)
    )


def sample(belief: Mapping[Deal, float], count: int, rng: Random) -> list[Deal]:
    """Evenly spaced draws, which vary less than free ones. A likely deal comes more than once."""
    deals, reached, start = list(belief), list(accumulate(belief.values())), rng.random()
    marks = (reached[-1] * (start + n) / count for n in range(count))
    return [deals[bisect_left(reached, mark)] for mark in marks]
