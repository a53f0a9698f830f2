"""Handing out what an action, a stronghold or the neighbours' answers give."""

from tablekeep.games.terra_mystica.powers import Benefit
from tablekeep.games.terra_mystica.rules import digging, favors, tracks
from tablekeep.games.terra_mystica.rules.goods import gain
from tablekeep.games.terra_mystica.state import (
    BridgeDue,
    Digging,
    Player,
    RideDue,
    State,
    Task,
    TradeDue,
    UpgradeDue,
)
from tablekeep.games.terra_mystica.terms import Source


def tasks_of(benefit: Benefit, optional: bool) -> list[Task]:
    """What the benefit leaves to do on the map."""
    tasks: list[Task] = [BridgeDue(optional=optional)] * benefit.bridges
    if spades := benefit.spades:
        tasks.append(Digging(spades.count, spades.may_buy, spades.may_split, optional=optional))
    if benefit.sandstorm:
        tasks.append(Digging(0, sandstorm=True, optional=optional))
    if benefit.ride:
        tasks.append(RideDue(optional=optional))
    if benefit.free_upgrade:
        tasks.append(UpgradeDue(optional=optional))
    return tasks


def give(state: State, player: Player, benefit: Benefit, source: Source, optional: bool) -> None:
    gain(state, player, benefit.goods, source)
    state.tasks += tasks_of(benefit, optional)
    state.actions_left += benefit.actions
    if benefit.spades:
        digging.receive_spades(state, player, benefit.spades.count)
    if benefit.cult_steps:
        player.steps += (benefit.cult_steps,)
    if benefit.favors:
        favors.owe_favors(state, player, benefit.favors)
    if benefit.shipping:
        tracks.gain_shipping(state, player, benefit.shipping)
    if benefit.exchange:
        state.tasks.append(TradeDue(benefit.exchange.rate, benefit.exchange.limit, optional=True))
