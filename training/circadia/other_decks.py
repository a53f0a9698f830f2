"""Measure two levels on invented decks, none of which the weights were fitted to.

python -m training.circadia.other_decks hard medium --decks 50
"""

import argparse
from math import sqrt
from random import Random
from statistics import fmean, stdev

from tqdm import trange

from tablekeep.bots.arena import Arena
from tablekeep.bots.levels import LEVELS
from tablekeep.games.circadia.cards import CREATURES, HABITATS, TIMES
from training.circadia.self_play import OPTIONS

NAME = "invented"


def invent(rng: Random) -> dict[str, object]:
    """A deck as a player would enter it, with its own spread of values, needs and points."""
    highest, fall = rng.randint(3, 8), rng.uniform(0.6, 1.0)
    shares = [fall**value for value in range(highest)]
    creatures = {}
    for creature in CREATURES:
        size = rng.randint(18, 36)
        creatures[creature.name.lower()] = [
            {"value": value, "copies": max(1, round(size * share / sum(shares)))}
            for value, share in enumerate(shares, 1)
        ]
    least, spread = rng.randint(2, 4), rng.randint(2, 5)
    rate, bend = rng.uniform(0.5, 1.2), rng.uniform(0.9, 1.4)

    def face(time: str) -> dict[str, object]:
        needs = least + rng.randint(0, spread)
        points = round(rate * 4 * (needs / 4) ** bend + rng.uniform(-0.7, 0.7))
        return {"time": time, "needs": needs, "points": max(1, points)}

    habitats = {
        habitat.name.lower(): [
            face(time.name.lower()) for time in TIMES for _card in range(rng.randint(4, 7))
        ]
        for habitat in HABITATS
    }
    back = {"needs": least, "points": max(1, round(rate * least / 2))}
    return {"name": NAME, "creatures": creatures, "habitats": habitats, "face_down": back}


def share_on(deck: object, levels: tuple[str, ...], seed: int) -> float:
    """The first level's share of the wins, when one deal is played from both seats."""
    arena = Arena("circadia", levels, {**OPTIONS, "deck": NAME}, seed, content=[deck])
    return fmean(
        (game.levels.index(levels[0]) in game.winners) / len(game.winners)
        for game in arena.outcomes(2)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare two of Circadia's bots on other decks.")
    parser.add_argument("levels", nargs=2, choices=LEVELS)
    parser.add_argument("--decks", type=int, default=50, help="each is played twice")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    levels = tuple(args.levels)
    if args.decks < 2 or levels[0] == levels[1]:
        parser.error("give two different levels, and at least two decks")
    rng = Random(args.seed)
    shares = [share_on(invent(rng), levels, rng.getrandbits(32)) for _deck in trange(args.decks)]
    error = stdev(shares) / sqrt(len(shares))
    print(f"{levels[0]} wins {fmean(shares):.1%} ± {error:.1%} of {2 * len(shares)} games")


if __name__ == "__main__":
    main()
