"""Factions, terrains and bids, judged by playing out the rest of the setup."""

from random import Random
from statistics import fmean

from msgspec.structs import replace

from tablekeep.core.mind import IsLate
from tablekeep.games.terra_mystica.bot.foresight import Foresight, play
from tablekeep.games.terra_mystica.bot.plans import Plan, by_worth
from tablekeep.games.terra_mystica.moves import Bid, ChooseFaction, Move
from tablekeep.games.terra_mystica.rules import engine, opening
from tablekeep.games.terra_mystica.state import NOBODY, Chore, State

_ON_THE_MAP = (Chore.DWELLING, Chore.CARD)


def is_before_the_map(state: State) -> bool:
    """Whether the decision comes too early for a survey to tell its choices apart."""
    return not state.round and state.agenda[0].chore not in _ON_THE_MAP


def early_plans(
    foresight: Foresight, state: State, tries: int, rng: Random, is_late: IsLate
) -> list[Plan]:
    """Best first. Each holds the position that it might lead to, just before round 1."""
    if state.agenda[0].chore is Chore.BID:
        return _bids(foresight, state)
    moves = engine.legal_moves(state)
    found: dict[Move, list[Plan]] = {move: [] for move in moves}
    for _try in range(tries):
        seed = rng.getrandbits(32)  # the same rivals for every choice, as far as can be
        for move in moves:
            ready = state.copy()
            play(ready, (move,))
            _finish_setup(foresight, ready, Random(seed))
            found[move].append(_plan(foresight, move, ready, move.seat))
        if is_late():
            break
    plans = [replace(tried[0], worth=fmean(map(by_worth, tried))) for tried in found.values()]
    return sorted(plans, key=by_worth, reverse=True)


def _plan(foresight: Foresight, move: Move, ready: State, seat: int) -> Plan:
    (row,), (worth,) = foresight.judge(ready, seat).weigh([ready])
    return Plan((move,), ready, row=row, worth=worth)


def _finish_setup(foresight: Foresight, state: State, rng: Random) -> None:
    """Stop short of the first income. Factions are taken at random, and each lot by its seat."""
    liking = {faction: rng.random() for faction in state.box.factions}
    while state.agenda[0].chore is not Chore.NEW_ROUND:
        duty = state.agenda[0]
        if duty.chore is Chore.BID:
            lot = state.lots[duty.seat]
            move: Move = Bid(duty.seat, lot.faction, lot.vp)
        elif duty.chore is Chore.FACTION:
            choices = [m for m in engine.legal_moves(state) if isinstance(m, ChooseFaction)]
            move = max(choices, key=lambda choice: liking[choice.faction])
        elif duty.chore is Chore.TERRAIN or len(state.players) < state.setting.seats:
            move = rng.choice(engine.legal_moves(state))
        else:
            (move,) = foresight.best(state)
        engine.play(state, move)


def _bids(foresight: Foresight, state: State) -> list[Plan]:
    """A bid for each lot. The best gives up half its lead at once, so that the auction ends."""
    seat, full = state.agenda[0].seat, state.rules.auction_vp
    ready = state.copy()
    ready.lots = tuple(replace(lot, holder=NOBODY, vp=full) for lot in state.lots)
    _finish_setup(foresight, ready, Random(0))  # every bidder must see the same values each time
    plans = []
    for place, lot in enumerate(state.lots):
        if (most := opening.highest_bid(lot)) >= 0:
            plans.append(_plan(foresight, Bid(seat, lot.faction, most), ready, place))
            plans[-1].worth -= full - most
    plans.sort(key=by_worth, reverse=True)
    (bid,), unheld = plans[0].moves, sum(lot.holder == NOBODY for lot in state.lots)
    assert isinstance(bid, Bid)
    is_last = unheld == 1 and any(
        lot.faction == bid.faction and lot.holder == NOBODY for lot in state.lots
    )
    if len(plans) > 1 and not is_last:
        given_up = min(bid.vp, int((plans[0].worth - plans[1].worth) / 2))
        plans[0].moves = (replace(bid, vp=bid.vp - given_up),)
        plans[0].worth -= given_up
    return plans
