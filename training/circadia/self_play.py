"""Seeded games between bots that look one turn ahead, on the stand-in deck."""

from collections.abc import Iterator, Sequence
from random import Random

from tablekeep.games.circadia.bot.deck import deck_of
from tablekeep.games.circadia.bot.evaluation import Evaluation, evaluation_of
from tablekeep.games.circadia.bot.features import Weights
from tablekeep.games.circadia.bot.plans import Plan, Planner
from tablekeep.games.circadia.bot.search import play
from tablekeep.games.circadia.game import GAME
from tablekeep.games.circadia.state import State

OPTIONS = {option.key: option.default for option in GAME.options}
OPENINGS = 2  # fewer than the medium bot weighs, for speed
NEAR_BEST = 6  # the plans that exploring picks from


def deal(seats: int, seed: str) -> State:
    return GAME.start(seats, OPTIONS, GAME.deal(seats, OPTIONS, Random(seed)))


def evaluation(weights: Weights) -> Evaluation:
    return evaluation_of(deck_of(GAME.view(deal(2, ""), None)), weights)


def turns(
    state: State, players: Sequence[Evaluation], rng: Random, explore: float = 0.0
) -> Iterator[Plan]:
    """Play the game in `state`, and yield each turn once it has been played."""
    while (seat := GAME.decider(state)) is not None:
        planner = Planner(players[seat], state)
        if rng.random() < explore:
            plan = rng.choice(planner.plans(OPENINGS, 2)[:NEAR_BEST])
        else:
            plan = planner.plans(OPENINGS)[0]
        play(state, planner.moves(plan), rng)
        yield plan


def win_shares(state: State) -> list[float]:
    winners = GAME.winners(state)
    return [(seat in winners) / len(winners) for seat in range(len(state.hands))]


def paired_share(ours: Evaluation, theirs: Evaluation, seed: str) -> float:
    """Our share of the wins when one deal is played from both seats."""
    share = 0.0
    for seat, players in enumerate([(ours, theirs), (theirs, ours)]):
        state = deal(2, seed)
        for _plan in turns(state, players, Random(seed)):
            pass
        share += win_shares(state)[seat] / 2
    return share
