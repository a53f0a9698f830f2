"""Working out the burning, converting and sacrifices that would let a player pay a price."""

from collections.abc import Iterator, Sequence
from itertools import product

from msgspec import Struct

from tablekeep.games.terra_mystica.benefits import Conversion
from tablekeep.games.terra_mystica.moves import Burn, Convert, Move, PayLevels, TakePriest
from tablekeep.games.terra_mystica.rules import sacrifices
from tablekeep.games.terra_mystica.rules.goods import can_pay, held
from tablekeep.games.terra_mystica.state import LevelsDue, Player, State, TokensDue
from tablekeep.games.terra_mystica.terms import CULTS, Goods, Resource

# Roughly what each is worth, in coins. It only orders the proposals.
_WORTH = {
    Resource.POWER: 1.0,
    Resource.COINS: 1.0,
    Resource.VP: 2.6,
    Resource.WORKERS: 2.5,
    Resource.PRIESTS: 5.0,
}
_BURN_WORTH = 1.0
_MOST_PROPOSALS = 6

_Purse = dict[Resource, int]
_Steps = tuple[tuple[Conversion, int], ...]


class Payment(Struct, frozen=True):
    """Free moves to make first. Empty when the price can be paid as it is."""

    moves: tuple[Move, ...] = ()
    # Where a sacrifice is due as well, each way to make it. The first is the one proposed.
    sacrifices: tuple[tuple[Move, ...], ...] = ((),)


def spare_after(player: Player, cost: Goods) -> _Purse:
    """What would be left, with all the power that burning can give. What is short is below 0."""
    spare = {resource: held(player, resource) - cost.amount(resource) for resource in Resource}
    spare[Resource.POWER] += player.bowl2 // 2
    return spare


def can_raise(player: Player, cost: Goods) -> bool:
    """Whether `ways_to_pay` would find any."""
    if can_pay(player, cost):
        return True
    return next(_cover(player.abilities.conversions, spare_after(player, cost)), None) is not None


def ways_to_pay(player: Player, cost: Goods) -> list[Payment]:
    """The least wasteful ways first. Empty if the price is beyond the player."""
    if can_pay(player, cost):
        return [Payment()]
    ranked = []
    for steps in _cover(player.abilities.conversions, spare_after(player, cost)):
        power = cost.power + sum(r.pay * n for r, n in steps if r.give is Resource.POWER)
        burnt = max(0, power - player.bowl3)
        moves: list[Move] = [Burn(player.seat, burnt)] if burnt else []
        moves += [Convert(player.seat, r.pay * n, r.give, r.get * n, r.take) for r, n in steps]
        if player.abilities.unlocking:  # each priest comes with a question
            priests = sum(r.get * n for r, n in steps if r.take is Resource.PRIESTS)
            moves += [TakePriest(player.seat)] * priests
        loss = burnt * _BURN_WORTH + sum(_WORTH[r.give] * r.pay * n for r, n in steps)
        ranked.append((loss, Payment(tuple(moves))))
    ranked.sort(key=lambda entry: entry[0])
    # The best mix of each set of resources: mixes in between are rarely what anyone wants.
    distinct: dict[frozenset[object], Payment] = {}
    for _loss, payment in ranked:
        kinds = frozenset((m.give, m.take) for m in payment.moves if isinstance(m, Convert))
        distinct.setdefault(kinds, payment)
    return list(distinct.values())[:_MOST_PROPOSALS]


def ways_to_sacrifice(state: State, player: Player) -> tuple[tuple[Move, ...], ...]:
    """For the tokens and levels now due: the referee's tokens first, and the lowest track."""
    choices: list[Sequence[Move]] = []
    for task in state.tasks:
        if isinstance(task, TokensDue):
            choices.append(sacrifices.ways_to_remove(player, task.count))
        elif isinstance(task, LevelsDue):
            tracks = sorted(CULTS, key=player.cults.__getitem__)
            high_enough = (cult for cult in tracks if player.cults[cult] >= task.count)
            choices.append([PayLevels(player.seat, cult, task.count) for cult in high_enough])
    return tuple(product(*choices))


def _cover(rates: list[Conversion], spare: _Purse) -> Iterator[_Steps]:
    """Every way to fill what is short out of what is spare, using each rate or not."""
    short = {resource for resource, amount in spare.items() if amount < 0}
    if not short:
        yield ()
    elif short <= {rate.take for rate in rates}:
        rate, *others = rates
        wanted = -(spare[rate.take] // rate.get) if rate.take in short else 0
        for times in range(max(0, min(wanted, spare[rate.give] // rate.pay)) + 1):
            after = spare.copy()
            after[rate.give] -= rate.pay * times
            after[rate.take] += rate.get * times
            for steps in _cover(others, after):
                yield ((rate, times), *steps) if times else steps
