"""Practice games: every seat looks one turn ahead, and now and then tries something else."""

from dataclasses import dataclass, field
from math import exp
from random import Random

from tablekeep.games.terra_mystica.bot.judge import Judge, Valuer
from tablekeep.games.terra_mystica.bot.network import scored_by
from tablekeep.games.terra_mystica.bot.plans import Plan, Planner
from tablekeep.games.terra_mystica.bot.survey.surveyor import Memory
from tablekeep.games.terra_mystica.moves import Answer, EndTurn, Pass
from tablekeep.games.terra_mystica.rules import engine, goods, leech
from tablekeep.games.terra_mystica.state import State
from tablekeep.games.terra_mystica.terms import Goods
from training.terra_mystica.tables import practice_table

_BOLD_SHARE, _BOLDNESS = 0.06, 6.0  # some choices are made at so many times the temperature
_WINDFALL_SHARE = 0.08

Seen = tuple[bytes, list[int]]  # a survey, and the points scored by then


@dataclass
class Career:
    """One seat's game. For each turn, the best plan's position and the one played on from."""

    faction: str
    is_usual: bool
    best: list[Seen] = field(default_factory=list)
    taken: list[Seen] = field(default_factory=list)
    final: list[int] = field(default_factory=list)


def play(valuer: Valuer, temperature: float, seed: str) -> list[Career]:
    rng = Random(seed)
    state, is_usual = practice_table(rng)
    memory = Memory(state)
    careers = [Career(player.faction.id, is_usual) for player in state.players]
    while (seat := engine.decider(state)) is not None:
        if _take_free_power(state):
            continue
        judge = Judge(valuer, state, seat, memory)
        plans = Planner(judge).plans(state)
        is_turn = not state.round or isinstance(plans[0].moves[-1], EndTurn | Pass)
        plan = _pick(plans, temperature, rng) if is_turn else plans[0]
        state = plan.state
        if is_turn:
            careers[seat].best.append((plans[0].row, scored_by(plans[0].state.players[seat])))
            if state.round and rng.random() < _WINDFALL_SHARE:
                _windfall(state, seat, rng)
                plan.row = judge.weigh([state])[0][0]
            careers[seat].taken.append((plan.row, scored_by(state.players[seat])))
        engine.advance(state)
    for career, player in zip(careers, state.players, strict=True):
        career.final = scored_by(player)
    return careers


def _take_free_power(state: State) -> bool:
    if not state.offers:
        return False
    offer = state.offers[0]
    if offer.stale or leech.gain_from(state.players[offer.seat], offer.amount) > 1:
        return False
    engine.play(state, Answer(offer.seat, True, offer.builder, offer.amount))
    engine.advance(state)
    return True


def _pick(plans: list[Plan], temperature: float, rng: Random) -> Plan:
    if rng.random() < _BOLD_SHARE:
        temperature *= _BOLDNESS
    return rng.choices(plans, [exp((plan.worth - plans[0].worth) / temperature) for plan in plans])[
        0
    ]


def _windfall(state: State, seat: int, rng: Random) -> None:
    """A gain or loss out of the blue shows what goods are worth, apart from how they were got."""
    player = state.players[seat]
    match rng.randrange(7):
        case 0 | 1:
            player.coins = max(0, player.coins + rng.choice((-4, -2, 2, 3, 5)))
        case 2 | 3:
            player.workers = max(0, player.workers + rng.choice((-2, -1, 1, 1, 2)))
        case 4 if player.priests and rng.random() < 0.7:
            player.priests -= 1
        case 4:
            goods.take_priests(state, player, 1)
        case 5:
            goods.gain(state, player, Goods(power=rng.randint(1, 4)), goods.CONVERSION)
        case _:
            goods.pay(state, player, Goods(power=min(player.bowl3, rng.randint(1, 3))))
