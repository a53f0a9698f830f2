"""One quick way to pay a price. A conversion is never a plan of its own, only part of one."""

from tablekeep.games.terra_mystica.moves import Burn, Convert, Move
from tablekeep.games.terra_mystica.rules.goods import can_pay, priest_limit
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import Goods, Resource

Step = tuple[Move, ...]  # moves that make sense only together

_WORKERS, _COINS, _PRIESTS, _POWER, _VP = Resource

# Each source: what is given, whether it may be burnt for, and roughly the coins lost each time.
_Sources = tuple[tuple[Resource, bool, float], ...]
_FOR_PRIESTS: _Sources = ((_POWER, True, 1.5),)
_FOR_WORKERS: _Sources = ((_POWER, False, 1.0), (_PRIESTS, False, 2.0), (_POWER, True, 1.0))
_LAST_RESORTS: _Sources = ((_POWER, True, 0.3), (_PRIESTS, False, 4.0))
_POWER_FIRST = ((_POWER, False, 0.3), (_VP, False, 0.7), (_WORKERS, False, 1.3), *_LAST_RESORTS)
_POWER_KEPT = ((_WORKERS, False, 1.3), (_VP, False, 0.7), (_POWER, False, 0.3), *_LAST_RESORTS)
_BURN_LOSS = 1.5
_MOST_LOSS = 6.0  # before the last round, nothing is worth more waste than this
_USEFUL_POWER = 6  # the dearest power action


class Purse:
    """What one player, in one position, could pay for."""

    def __init__(self, state: State, player: Player, thorough: bool) -> None:
        self._player = player
        self._most_loss = float("inf") if state.round == state.rules.rounds else _MOST_LOSS
        # No conversion gives a priest beyond the supply, and one that unlocks would ask a question.
        self._most_priests = (
            player.priests if player.abilities.unlocking else priest_limit(state, player)
        )
        self._thorough = thorough
        self._known: dict[Goods, list[Step]] = {}

    def ways(self, cost: Goods) -> list[Step]:
        """The free moves to make first: one way, or two if thorough, or none if it is too dear."""
        player = self._player
        if can_pay(player, cost):
            return [()]
        if (known := self._known.get(cost)) is None:
            orders = [_POWER_FIRST]
            if player.coins < cost.coins and player.workers > cost.workers:
                if self._thorough:
                    orders.append(_POWER_KEPT)
                elif player.workers - cost.workers > cost.coins - player.coins + 3:
                    orders = [_POWER_KEPT]
            found = dict.fromkeys(self._converting(cost, order) for order in orders)
            known = self._known[cost] = [way for way in found if way is not None]
        return known

    def _converting(self, cost: Goods, for_coins: _Sources) -> Step | None:
        player = self._player
        spare = {
            _PRIESTS: player.priests - cost.priests,
            _WORKERS: player.workers - cost.workers,
            _COINS: player.coins - cost.coins,
            _POWER: player.bowl3 - cost.power,
            _VP: player.vp - cost.vp,
        }
        burnable, needed_anyway = player.bowl2 // 2, max(0, -spare[_POWER])
        if needed_anyway > burnable or spare[_VP] < 0:
            return None
        if spare[_PRIESTS] < 0 and cost.priests > self._most_priests:
            return None
        moves: list[Move] = []
        loss = 0.0
        for take, sources in (
            (_PRIESTS, _FOR_PRIESTS),
            (_WORKERS, _FOR_WORKERS),
            (_COINS, for_coins),
        ):
            if spare[take] >= 0:
                continue
            for give, burning, lost in sources:
                held = spare[give] + burnable if burning else spare[give]
                if held <= 0 or spare[take] >= 0:
                    continue
                for rate in player.abilities.conversions:
                    if rate.give is give and rate.take is take and held >= rate.pay:
                        times = min(held // rate.pay, -(spare[take] // rate.get))
                        spare[give] -= rate.pay * times
                        spare[take] += rate.get * times
                        loss += lost * times
                        _add(
                            moves,
                            Convert(player.seat, rate.pay * times, give, rate.get * times, take),
                        )
            if spare[take] < 0:
                return None
        burnt = max(0, -spare[_POWER])
        if loss + (burnt - needed_anyway) * _BURN_LOSS > self._most_loss:
            return None
        return (Burn(player.seat, burnt), *moves) if burnt else tuple(moves)


def _add(moves: list[Move], new: Convert) -> None:
    for index, old in enumerate(moves):
        if isinstance(old, Convert) and (old.give, old.take) == (new.give, new.take):
            moves[index] = Convert(
                new.seat, old.pay + new.pay, new.give, old.get + new.get, new.take
            )
            return
    moves.append(new)


def making_room(player: Player, coming: int) -> Step:
    """Turn power into coins, as far as the power that is coming would refill bowl III."""
    return _power_to_coins(player, min(player.bowl3, (coming - player.room + 1) // 2))


def making_room_for_offers(player: Player) -> Step:
    is_full = player.room < 2 and player.bowl3 > _USEFUL_POWER
    return _power_to_coins(player, 1) if is_full else ()


def _power_to_coins(player: Player, power: int) -> Step:
    if power > 0:
        for rate in player.abilities.conversions:
            if rate.give is _POWER and rate.take is _COINS and (times := power // rate.pay):
                return (Convert(player.seat, rate.pay * times, _POWER, rate.get * times, _COINS),)
    return ()
