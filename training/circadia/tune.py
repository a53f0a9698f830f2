"""Fit all the bots' weights by self-play, and write them to the resources.

    python -m training.circadia.tune

1. The evaluation: least-squares temporal differences on the points that each turn scores.
2. How much that promise counts against points in hand: whichever scale wins most as medium.
3. The race: a softmax regression on who won.
"""

import argparse
from collections.abc import Iterable
from itertools import islice, pairwise
from pathlib import Path
from random import Random
from statistics import fmean
from sys import maxsize

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from tqdm import tqdm, trange

from tablekeep.games.circadia.bot import learned
from tablekeep.games.circadia.bot.deck import Deck
from tablekeep.games.circadia.bot.evaluation import Holding
from tablekeep.games.circadia.bot.features import (
    HandFeatures,
    PrizeFeatures,
    SetFeatures,
    Weights,
    hand_features,
    prize_features,
    set_features,
)
from tablekeep.games.circadia.bot.race import RaceFeatures, race_features
from training.circadia.self_play import deal, evaluation, paired_share, turns, win_shares
from training.weights import shipped, write_weights

Array = NDArray[np.float64]

FIRST_GUESS = Weights(
    SetFeatures(sets=-0.3, laid=0.5, laid_open=0.2, spare=0.3, fitting=0.2, fresh=0.15, steps=-0.1),
    PrizeFeatures(next_turn=0.05, from_hand=0.05, one_short=0.05),
    HandFeatures(ones=0.3, twos=0.4, threes=0.45, fours=0.5, fives=0.5, largest_group=0.1),
)
ROUNDS = 4
TURNS = 20  # of a game with no goal, which would hide the turns that score most
DISCOUNT, TRACE, EXPLORE, RIDGE = 0.9, 0.5, 0.15, 5.0
SCALES = (1.05, 1.1, 1.15)
RACE_SEATS = (2, 2, 2, 3, 4)
NEWTON_STEPS = 10


def features(deck: Deck, holding: Holding) -> Array:
    """In the order of `Weights`, and then a constant."""
    sets, prizes = [], []
    for creature, offer in enumerate(holding.offers):
        own, reach = set_features(deck, creature, holding.piles[creature], holding.hand[creature])
        sets.append(own)
        prizes.append(prize_features(offer, holding.due, reach, deck.rates[creature]))
    hand = hand_features(deck, sum(holding.hand))
    return np.concatenate([np.sum(sets, axis=0), np.sum(prizes, axis=0), hand, [1.0]])


def rounded(figures: Iterable[float]) -> list[float]:
    return [round(float(figure), 3) for figure in figures]


def as_weights(figures: Array) -> Weights:
    sets, prizes, hand = np.split(figures, np.cumsum([len(part) for part in FIRST_GUESS[:2]]))
    return Weights(
        SetFeatures(*rounded(sets)),
        PrizeFeatures(*rounded(prizes)),
        HandFeatures(*rounded(hand[:-1])),
    )


def fit_promise(games: int, seed: int) -> Array:
    """Each round plays by the fit before it. Older rounds count for half as much as the next."""
    size, weights = sum(map(len, FIRST_GUESS)) + 1, FIRST_GUESS
    matrix, gains = np.zeros((size, size)), np.zeros(size)
    for number in range(ROUNDS):
        matrix, gains, judge = matrix / 2, gains / 2, evaluation(weights)
        for game in trange(games, desc=f"promise {number + 1}/{ROUNDS}"):
            name = f"promise {seed} {number} {game}"
            state = deal(2, name)
            state.table.rules = replace(state.table.rules, goal=maxsize)
            plans = list(islice(turns(state, [judge] * 2, Random(name), EXPLORE), TURNS))
            for own in (plans[::2], plans[1::2]):
                steps = [(features(judge.deck, plan.holding), plan.holding.points) for plan in own]
                trace = np.zeros(size)
                for (before, had), (after, has) in pairwise(steps):
                    trace = trace * DISCOUNT * TRACE + before
                    matrix += np.outer(trace, before - DISCOUNT * after)
                    gains += trace * DISCOUNT * (has - had)
        fitted = np.linalg.solve(matrix + RIDGE * np.eye(size), gains).astype(np.float64)
        weights = as_weights(fitted)
    return fitted


def best_scale(fitted: Array, deals: int, seed: int) -> float:
    shares = {1.0: 0.5}
    for scale in SCALES:
        plain, scaled = evaluation(as_weights(fitted)), evaluation(as_weights(fitted * scale))
        numbers = trange(deals, desc=f"scale {scale}")
        shares[scale] = fmean(paired_share(scaled, plain, f"scale {seed} {n}") for n in numbers)
        tqdm.write(f"Scale {scale} wins {shares[scale]:.1%}")
    return max(shares, key=shares.__getitem__)


def fit_race(weights: Weights, games: int, seed: int) -> RaceFeatures:
    judge = evaluation(weights)
    seen: dict[int, list[tuple[list[RaceFeatures], list[float]]]] = {n: [] for n in RACE_SEATS}
    for game in trange(games, desc="race"):
        seats, name = RACE_SEATS[game % len(RACE_SEATS)], f"race {seed} {game}"
        state = deal(seats, name)
        positions = [
            race_features(judge, state)
            for _plan in turns(state, [judge] * seats, Random(name), EXPLORE)
            if state.table.closer is None
        ]
        seen[seats] += [(position, win_shares(state)) for position in positions]

    tables = [[np.array(part, float) for part in zip(*rows, strict=True)] for rows in seen.values()]
    fitted = np.zeros(len(RaceFeatures._fields))
    for _step in range(NEWTON_STEPS):
        slope, curve = -RIDGE * fitted, RIDGE * np.eye(len(fitted))
        for figures, won in tables:
            odds = np.exp(figures @ fitted)
            chances = odds / odds.sum(axis=1, keepdims=True)
            apart = figures - np.einsum("ps,psf->pf", chances, figures)[:, None]
            slope += np.einsum("ps,psf->f", won, apart)
            curve += np.einsum("ps,psf,psg->fg", chances, apart, apart)
        fitted += np.linalg.solve(curve, slope)
    return RaceFeatures(*rounded(fitted))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of Circadia's bots.")
    parser.add_argument("--games", type=int, default=1000, help="in each round of fitting")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=shipped(learned.FILE))
    args = parser.parse_args()
    if args.games < len(RACE_SEATS):
        parser.error(f"--games must be at least {len(RACE_SEATS)}")
    fitted = fit_promise(args.games, args.seed)
    weights = as_weights(fitted * best_scale(fitted, args.games // 4, args.seed))
    race = fit_race(weights, 2 * args.games, args.seed)
    parts = {name: part._asdict() for name, part in (weights._asdict() | {"race": race}).items()}
    write_weights(args.out, "training.circadia.tune", parts)


if __name__ == "__main__":
    main()
