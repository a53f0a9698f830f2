"""Handing out what an action, a stronghold or the neighbours' answers give."""

from tablekeep.games.terra_mystica.benefits import Benefit
from tablekeep.games.terra_mystica.rules import digging, favors, tracks
from tablekeep.games.terra_mystica.rules.goods import faction_source, gain, gain_tokens
from tablekeep.games.terra_mystica.state import (
    BridgeDue,
    Digging,
    Player,
    RideDue,
    ShiftDue,
    State,
    Task,
    TradeDue,
    UpgradeDue,
)
from tablekeep.games.terra_mystica.terms import Source


def tasks_of(player: Player, benefit: Benefit, optional: bool) -> list[Task]:
    """What the benefit leaves to do on the map."""
    tasks: list[Task] = [BridgeDue(optional=optional)] * benefit.bridges
    if (spades := benefit.spades) and player.abilities.keeps_spades:
        tasks.append(Digging(spades.count, spades.may_buy, spades.may_split, optional=optional))
    if benefit.sandstorm:
        tasks.append(Digging(0, sandstorm=True, optional=optional))
    if benefit.ride:
        tasks.append(RideDue(optional=optional))
    if benefit.free_upgrade:
        tasks.append(UpgradeDue(optional=optional))
    if benefit.shift:
        tasks.append(ShiftDue(optional=optional))
    return tasks


def give_spades(state: State, player: Player, spades: int) -> None:
    """All that free spades do on receipt. Digging with them is a task."""
    if player.abilities.no_spades:
        digging.waste_spades(state, player, spades)
        return
    digging.receive_spades(state, player, spades)
    if instead := player.abilities.spades_become:
        for _spade in range(spades):
            give(state, player, instead, faction_source(player), optional=True)


def give(state: State, player: Player, benefit: Benefit, source: Source, optional: bool) -> None:
    gain(state, player, benefit.goods, source)
    state.tasks += tasks_of(player, benefit, optional)
    state.actions_left += benefit.actions
    if benefit.spades:
        give_spades(state, player, benefit.spades.count)
    if benefit.cult_steps:
        player.steps += (benefit.cult_steps,)
    if benefit.tokens:
        gain_tokens(state, player, benefit.tokens)
    if benefit.favors:
        favors.owe_favors(state, player, benefit.favors)
    if benefit.shipping:
        tracks.gain_shipping(state, player, benefit.shipping)
    if benefit.exchange:
        state.tasks.append(TradeDue(benefit.exchange.rate, benefit.exchange.limit, optional=True))
