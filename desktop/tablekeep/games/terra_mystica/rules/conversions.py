"""Turning goods into others: burning, the free conversions, and a stronghold's exchange."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Conversion
from tablekeep.games.terra_mystica.moves import Burn, Convert, Discard, Move, Trade
from tablekeep.games.terra_mystica.rules.goods import (
    CONVERSION,
    HELD_IN,
    faction_source,
    gain,
    held,
    pay,
    payment_refusal,
)
from tablekeep.games.terra_mystica.state import Player, State, TradeDue
from tablekeep.games.terra_mystica.terms import Goods, Resource


def conversion_moves(player: Player) -> list[Move]:
    """One unit of each: more is the same move again."""
    seat = player.seat
    moves: list[Move] = [
        Convert(seat, rate.pay, rate.give, rate.get, rate.take)
        for rate in player.abilities.conversions
        if getattr(player, HELD_IN[rate.give]) >= rate.pay
    ]
    if player.bowl2 >= 2:
        moves.append(Burn(seat, 1))
    return moves


def burn_refusal(state: State, player: Player, move: Burn) -> str | None:
    if move.power < 1:
        return _("Burn at least 1 power.")
    if player.bowl2 < 2 * move.power:
        return _("Burning {power} takes {needed} tokens from bowl II, which holds {held}.").format(
            power=move.power, needed=2 * move.power, held=player.bowl2
        )
    return None


def burn(state: State, player: Player, move: Burn) -> None:
    player.bowl2 -= 2 * move.power
    player.bowl3 += move.power


def _rate(state: State, player: Player, move: Convert) -> Conversion | None:
    for rate in player.abilities.conversions:
        if rate.give is move.give and rate.take is move.take:
            return rate
    if state.setting.tolerant and (move.give, move.take) == (Resource.COINS, Resource.VP):
        return Conversion(player.abilities.coins_per_vp, move.give, 1, move.take)
    return None


def convert_refusal(state: State, player: Player, move: Convert) -> str | None:
    rate = _rate(state, player, move)
    if rate is None:
        return _("The {faction} cannot convert {paid} into {got}.").format(
            faction=_(player.faction.name),
            paid=words.amount(move.give, move.pay),
            got=words.amount(move.take, move.get),
        )
    if move.get < 1 or move.get % rate.get or move.pay * rate.get != move.get * rate.pay:
        return _("The rate is {paid} for {got}.").format(
            paid=words.amount(rate.give, rate.pay), got=words.amount(rate.take, rate.get)
        )
    return payment_refusal(player, Goods.of(move.give, move.pay))


def convert(state: State, player: Player, move: Convert) -> None:
    pay(state, player, Goods.of(move.give, move.pay))
    gain(state, player, Goods.of(move.take, move.get), CONVERSION)


def discard_refusal(state: State, player: Player, move: Discard) -> str | None:
    return payment_refusal(player, Goods.of(move.resource, move.amount))


def discard(state: State, player: Player, move: Discard) -> None:
    pay(state, player, Goods.of(move.resource, move.amount))


# A stronghold's one-off exchange


def trade_moves(state: State, player: Player, task: TradeDue) -> list[Move]:
    most = min(task.left, held(player, task.rate.give) // task.rate.pay)
    return [Trade(player.seat, times) for times in range(1, most + 1)]


def trade_refusal(state: State, player: Player, move: Trade) -> str | None:
    task = state.task(TradeDue)
    if task is None:
        return _("That exchange is open only in the turn in which its stronghold is built.")
    if not 1 <= move.times <= task.left:
        return _("The stronghold exchanges at most {most}.").format(
            most=words.amount(task.rate.give, task.left * task.rate.pay)
        )
    return payment_refusal(player, Goods.of(task.rate.give, task.rate.pay * move.times))


def trade(state: State, player: Player, move: Trade) -> None:
    task = state.finish(TradeDue)
    rate = task.rate
    pay(state, player, Goods.of(rate.give, rate.pay * move.times))
    gain(state, player, Goods.of(rate.take, rate.get * move.times), faction_source(player))
    if move.times < task.left:
        state.tasks.append(TradeDue(rate, task.left - move.times, optional=True))
