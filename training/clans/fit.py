"""Fit the evaluation's weights to games in which everyone plays what it rates best.

Each round plays with the weights of the round before, and solves for new ones by least-squares
temporal differences. The last round's are written to the resources.
"""

import argparse
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from tablekeep.games.clans.bot import outlook
from tablekeep.games.clans.bot.judge import plain_judge, ranked
from tablekeep.games.clans.bot.outlook import Climate, Features, Outlook
from tablekeep.games.clans.bot.position import Group, Position, land_of, position_of, unpack
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.terms import CLANS, Terrain
from training.weights import shipped, write_weights

Array = NDArray[np.float64]

COUNT = len(Features._fields)
START = Features._make([0.0] * COUNT)._replace(present=1.0, size=0.5)
TRACE = 0.8  # how far back a surprise is felt, turn by turn
KEEP = 0.75  # of the weight of each earlier round
EXPLORE = 0.1  # the share of moves made at random, so that bad positions are seen too


@cache
def group_features(group: Group, weather: Climate) -> Array:
    huts = unpack(group)
    return np.array([outlook.features(huts, n, weather) if n else [0.0] * COUNT for n in huts])


def position_features(seen_by: Outlook, position: Position, owners: list[int]) -> Array:
    """By clan. The last column takes up what a clan gains by having an owner."""
    land = seen_by.land
    weather = {terrain: outlook.climate(land, position.taken, terrain) for terrain in Terrain}
    terrain, total = land.box.board.terrain, np.zeros((len(CLANS), COUNT + 1))
    for number, group in enumerate(position.groups):
        if group:
            total[:, :COUNT] += group_features(group, weather[terrain[number]])
    total[owners, COUNT] = position.huts / 10
    return total * seen_by.share(position.taken, position.huts)


def equations(weights: Features, huts_a_chip: float, games: int, seed: str) -> Array:
    """The last column is their right-hand side."""
    left, right = np.zeros((COUNT + 1, COUNT + 1)), np.zeros(COUNT + 1)
    outlooks: dict[int, Outlook] = {}
    for number in trange(games, desc=seed, leave=False):
        rng, seats = Random(f"{seed} {number}"), 2 + number % 3
        state = GAME.start(seats, {}, GAME.deal(seats, {}, rng))
        land, position = land_of(state.box), position_of(GAME.view(state, None))
        owners, played = list(map(int, state.clans)), [position]
        while not land.is_over(position):
            if position.taken not in outlooks:
                outlooks[position.taken] = Outlook(land, position.taken, weights, huts_a_chip)
            judge = plain_judge(outlooks[position.taken], owners[position.mover])
            rated = ranked(judge, position, rng)
            _gain, turn = rng.choice(rated) if rng.random() < EXPLORE else rated[0]
            position = land.after(position, turn)
            played.append(position)
        seen = np.array([position_features(outlooks[0], each, owners) for each in played])
        seen -= seen.mean(axis=1, keepdims=True)  # only differences between clans matter
        scored = np.diff([each.points for each in played], axis=0)
        trace = np.zeros_like(seen[0])
        for before, after, points in zip(seen, seen[1:], scored, strict=False):
            trace = TRACE * trace + before
            left += trace.T @ (before - after)
            right += trace.T @ points
    return np.column_stack([left, right])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--games", type=int, default=250, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--huts-a-chip", type=float, default=outlook.HUTS_A_CHIP)
    parser.add_argument("--out", type=Path, default=shipped(outlook.WEIGHTS_FILE))
    arguments = parser.parse_args()
    weights, known = START, np.zeros((COUNT + 1, COUNT + 2))
    for number in range(arguments.rounds):
        seed = f"fit {arguments.seed} {number}"
        # Earlier rounds still count, or the weights swing to and fro.
        known = KEEP * known + equations(weights, arguments.huts_a_chip, arguments.games, seed)
        solved = np.linalg.solve(known[:, :-1], known[:, -1])
        weights = Features._make(solved[:COUNT].round(2).tolist())
    write_weights(arguments.out, "training.clans.fit", weights._asdict())


if __name__ == "__main__":
    main()
