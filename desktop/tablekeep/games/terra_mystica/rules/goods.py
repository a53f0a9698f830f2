"""Paying and gaining, the power bowls, and the rewards for deeds."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Tokens
from tablekeep.games.terra_mystica.components import ScoringTile
from tablekeep.games.terra_mystica.events import Gained, Paid, TokensChanged, Wasted
from tablekeep.games.terra_mystica.powers import Abilities
from tablekeep.games.terra_mystica.state import Asked, Player, Question, State
from tablekeep.games.terra_mystica.terms import Goods, Origin, Resource, Source

CONVERSION = Source(Origin.CONVERSION)
HELD_IN = {resource: str(resource) for resource in Resource} | {Resource.POWER: "bowl3"}


def held(player: Player, resource: Resource) -> int:
    """How much could be paid at once."""
    amount: int = getattr(player, HELD_IN[resource])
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
