"""python -m training.terra_mystica.compare FILE: are these weights better than the shipped ones?

Practice scores cannot tell, since all four seats improve together. Here each network takes two
seats, and each deal is played again with the seats swapped.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from tqdm import tqdm

from tablekeep.core.options import settle
from tablekeep.games.terra_mystica.bot.foresight import Foresight, play
from tablekeep.games.terra_mystica.bot.network import Network, trained_network
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.rules import engine

_SEATS = 4


def lead(new: Network, old: Network, seed: str) -> float:
    """The new network's mean lead on one deal, in VP a seat."""
    options = settle(GAME.options, {"factions": "random"}, GAME.fixed_options)
    setup, total = GAME.deal(_SEATS, options, Random(seed)), 0
    for networks in ((new, old), (old, new)):
        state = GAME.start(_SEATS, options, setup)
        foresights = [Foresight(network, state) for network in networks]
        while (seat := engine.decider(state)) is not None:
            play(state, foresights[seat % 2].best(state))
        for seat, player in enumerate(state.players):
            total += player.vp if networks[seat % 2] is new else -player.vp
    return total / _SEATS


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.terra_mystica.compare", usage=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    with np.load(given.file, allow_pickle=False) as arrays:
        duel = partial(lead, Network.of(arrays), trained_network())
    seeds = [f"{given.seed} compare {deal}" for deal in range(max(2, given.deals))]
    with ProcessPoolExecutor(given.jobs) as pool:
        leads = list(tqdm(pool.map(duel, seeds), total=len(seeds), unit="deal"))
    print(f"{fmean(leads):+.1f} ± {stdev(leads) / len(leads) ** 0.5:.1f} VP a seat")


if __name__ == "__main__":
    main()
