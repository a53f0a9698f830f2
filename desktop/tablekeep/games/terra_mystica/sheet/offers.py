"""The deeds that only some factions have, read off their abilities."""

from tablekeep.games.terra_mystica.sheet import counting, deeds
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.position import BRIDGES, Player, Position
from tablekeep.games.terra_mystica.terms import WHEEL, Deed

OwnDeed = e.Spades | e.CultSpades | e.Leap | e.Eruption | e.Token | e.Bridge | e.Trade


def spade_counts(position: Position, player: Player) -> range:
    """How many spades one action usually brings."""
    if position.abilities(player).no_spades:
        return range(0)
    if player.known_faction().digging.spade:
        return range(1, len(WHEEL) // 2 + 1)
    given = (action.benefit.spades for action in position.box.power_actions.values())
    return range(1, max(spades.count for spades in given if spades) + 1)


def own_deeds(position: Position, player: Player) -> list[OwnDeed]:
    seat, abilities = player.seat, position.abilities(player)
    found: list[OwnDeed] = []
    if player.known_faction().digging.spade_vp:
        found += [e.Spades(seat, count, bought=True) for count in spade_counts(position, player)]
    if any(goods.vp for goods, _source in abilities.rewards.get(Deed.SPADE, ())):
        _number, most = deeds.open_cult_spades(position, player)
        found += [e.CultSpades(seat, count) for count in range(1, most + 1)]
    if abilities.leap:
        found.append(e.Leap(seat))
    if abilities.eruption:
        found.append(e.Eruption(seat))
    if deeds.token_price(position, player):
        found.append(e.Token(seat))
    if BRIDGES in counting.limits(position, player):
        found.append(e.Bridge(seat))
    if rate := deeds.trade_rate(position, player, selling=True):
        found.append(e.Trade(seat, -rate.pay))
    if rate := deeds.trade_rate(position, player, selling=False):
        found.append(e.Trade(seat, rate.get))
    return found
