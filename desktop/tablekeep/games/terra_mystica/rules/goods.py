"""Paying, gaining, the power bowls and free conversions."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Conversion, Tokens
from tablekeep.games.terra_mystica.components import ScoringTile
from tablekeep.games.terra_mystica.events import Gained, Paid, TokensChanged, Wasted
from tablekeep.games.terra_mystica.moves import Burn, Convert, Discard, Move, Trade
from tablekeep.games.terra_mystica.powers import Abilities
from tablekeep.games.terra_mystica.state import Asked, Player, Question, State, TradeDue
from tablekeep.games.terra_mystica.terms import Goods, Origin, Resource, Source

CONVERSION = Source(Origin.CONVERSION)
_HELD_IN = {resource: str(resource) for resource in Resource} | {Resource.POWER: "bowl3"}


def held(player: Player, resource: Resource) -> int:
    """How much could be paid at once."""
    amount: int = getattr(player, _HELD_IN[resource])
    return amount


def can_pay(player: Player, cost: Goods) -> bool:
    return (
        player.workers >= cost.workers
        and player.coins >= cost.coins
        and player.priests >= cost.priests
        and player.bowl3 >= cost.power
        and player.vp >= cost.vp
    )


def payment_refusal(player: Player, cost: Goods) -> str | None:
    if can_pay(player, cost):
        return None
    short = {each: amount - held(player, each) for each, amount in cost.items()}
    missing = Goods(**{each: amount for each, amount in short.items() if amount > 0})
    if missing.power:
        text = _("That costs {cost} from bowl III: you are {missing} short.")
    else:
        text = _("That costs {cost}: you are {missing} short.")
    return text.format(cost=words.goods(cost), missing=words.goods(missing))


def pay(state: State, player: Player, cost: Goods, source: Source = CONVERSION) -> None:
    """`source` is the score line that any points are taken from."""
    player.workers -= cost.workers
    player.coins -= cost.coins
    player.priests -= cost.priests
    player.bowl3 -= cost.power
    player.bowl1 += cost.power
    if cost.vp:
        player.vp -= cost.vp
        player.points[source] = player.points.get(source, 0) - cost.vp
    if state.events is not None and cost:
        state.events.append(Paid(player.seat, cost))


def priest_limit(state: State, player: Player) -> int:
    return max(0, state.rules.priests - player.priests_placed - len(player.locked))


def take_priests(state: State, player: Player, priests: int) -> int:
    """Returns how many the reserve had."""
    taken = max(0, min(priests, priest_limit(state, player) - player.priests))
    player.priests += taken
    return taken


def ask(state: State, player: Player, question: Question, times: int = 1) -> None:
    if not player.dropped:
        state.asked += (Asked(player.seat, question),) * times


def gain(state: State, player: Player, goods: Goods, source: Source) -> None:
    player.workers += goods.workers
    player.coins += goods.coins
    priests = power = 0
    if goods.priests:
        if player.abilities.unlocking is None:
            priests = take_priests(state, player, goods.priests)
        else:
            ask(state, player, Question.PRIEST, goods.priests)
            goods = replace(goods, priests=0)
    if goods.power:
        power = _cycle(player, goods.power)
    if goods.vp:
        player.vp += goods.vp
        player.points[source] = player.points.get(source, 0) + goods.vp
    if state.events is not None:
        taken = Goods(goods.workers, goods.coins, priests, power, goods.vp)
        if taken:
            state.events.append(Gained(player.seat, taken, source))
        if taken != goods:
            lost = Goods(priests=goods.priests - priests, power=goods.power - power)
            state.events.append(Wasted(player.seat, lost))


def _cycle(player: Player, power: int) -> int:
    """Move tokens on, emptying bowl I first. Returns how much of the power there was room for."""
    first = min(power, player.bowl1)
    second = min(power - first, player.bowl2 + first)
    player.bowl1 -= first
    player.bowl2 += first - second
    player.bowl3 += second
    return first + second


def gain_tokens(state: State, player: Player, tokens: Tokens) -> None:
    count = tokens.count * (len(state.players) if tokens.per_player else 1)
    bowl = f"bowl{tokens.bowl}"
    setattr(player, bowl, getattr(player, bowl) + count)
    if state.events is not None:
        state.events.append(TokensChanged(player.seat, count))


def faction_source(player: Player) -> Source:
    return Source(Origin.FACTION, player.faction.id)


def rewards_for(
    deed: str, abilities: Abilities, tile: ScoringTile | None, number: int
) -> Sequence[tuple[Goods, Source]]:
    """What the scoring tile of round `number` and a player's powers give for a deed."""
    own = abilities.rewards.get(deed, ())
    if tile is None or deed not in tile.deeds:
        return own
    return [(Goods(vp=tile.vp), Source(Origin.ROUND, str(number))), *own]


def reward(state: State, player: Player, deed: str, times: int = 1) -> None:
    # Scoring tiles count in the action phase only.
    tile = None if state.agenda else state.setting.scoring_tiles[state.round - 1]
    for goods, source in rewards_for(deed, player.abilities, tile, state.round):
        gain(state, player, goods if times == 1 else goods * times, source)


# Free conversions


def conversion_moves(player: Player) -> list[Move]:
    """One unit of each: more is the same move again."""
    seat = player.seat
    moves: list[Move] = [
        Convert(seat, rate.pay, rate.give, rate.get, rate.take)
        for rate in player.abilities.conversions
        if getattr(player, _HELD_IN[rate.give]) >= rate.pay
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
