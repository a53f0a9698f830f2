"""The deeds that only some factions have, read off their abilities."""

from tablekeep.games.terra_mystica.sheet import deeds
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.position import BRIDGES, Player, Position
from tablekeep.games.terra_mystica.terms import WHEEL, Deed

OwnDeed = e.Spades | e.CultSpades | e.Leap | e.Bridge | e.Trade


def own_deeds(position: Position, player: Player) -> list[OwnDeed]:
    seat, abilities = player.seat, position.abilities(player)
    found: list[OwnDeed] = []
    if player.known_faction().digging.spade_vp:
        short_ways = range(1, len(WHEEL) // 2 + 1)
        found += [e.Spades(seat, count, bought=True) for count in short_ways]
    if any(goods.vp for goods, _source in abilities.rewards.get(Deed.SPADE, ())):
        _number, most = deeds.open_cult_spades(position, player)
        found += [e.CultSpades(seat, count) for count in range(1, most + 1)]
    if abilities.leap:
        found.append(e.Leap(seat))
    if BRIDGES in deeds.limits(position, player):
        found.append(e.Bridge(seat))
    if rate := deeds.trade_rate(position, player, selling=True):
        found.append(e.Trade(seat, -rate.pay))
    if rate := deeds.trade_rate(position, player, selling=False):
        found.append(e.Trade(seat, rate.get))
    return found
