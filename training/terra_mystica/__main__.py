"""python -m training.terra_mystica FOLDER: practise, learn, and write FOLDER/value.npz.

A run that is stopped goes on from its folder. Copy value.npz into the resources to ship it.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from tqdm import tqdm

from tablekeep.games.terra_mystica.bot.network import SOURCES, Network, measures_of
from training.terra_mystica import first_guess
from training.terra_mystica.learner import Learner, untrained
from training.terra_mystica.lessons import Lesson
from training.terra_mystica.self_play import play

_GAMES = 60  # in each lesson
_GUESSED_GAMES = 40
_MEMORY = 0.5  # the latest share of the lessons, from which some are gone over again


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training.terra_mystica", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path)
    add("--lessons", type=int, default=120, help=f"stop after this one; each is {_GAMES} games")
    add("--revision", type=int, default=16, help="earlier lessons to go over after each")
    add("--rate", type=float, default=7e-4, help="the learning rate")
    add("--decay", type=float, default=1.0, help="how hard the weights are pulled to 0")
    add("--trace", type=float, default=0.5, help="TD's λ")
    add("--temperature", type=float, default=0.5, help="how far choices stray, in points")
    add("--seed", type=int, default=1)
    add("--jobs", type=int, default=os.cpu_count())
    return parser.parse_args()


def _copy_of_first_guess(seed: int) -> Network:
    guess, rng = first_guess.FirstGuess(), np.random.default_rng(seed)
    for number in tqdm(range(_GUESSED_GAMES), "First guess", unit="game"):
        play(guess, 1.0, f"{seed} guess {number}")
    measures = measures_of(guess.seen)
    shares = np.full(len(SOURCES), 1 / len(SOURCES), np.float32)
    targets = np.outer(first_guess.to_come(measures), shares).astype(np.float32)
    learner = Learner(untrained(rng), measures[::20], decay=0.03)
    for rate in (2e-3, 2e-3, 1e-3):
        learner.fit(measures, targets, rate, rng)
    return learner.network()


def _save(network: Network, path: Path) -> None:
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **network.arrays())  # type: ignore[arg-type]
    draft.replace(path)


def main() -> None:
    given = _arguments()
    given.folder.mkdir(parents=True, exist_ok=True)
    weights = given.folder / "value.npz"
    if not weights.exists():
        _save(_copy_of_first_guess(given.seed), weights)
    with np.load(weights, allow_pickle=False) as arrays:
        network = Network.of(arrays)
    lessons = sorted(given.folder.glob("lesson-*.npz"))
    learner = None
    with ProcessPoolExecutor(given.jobs) as pool:
        for number in tqdm(range(len(lessons), given.lessons), "Practice", unit="lesson"):
            seeds = [f"{given.seed} practice {number} {game}" for game in range(_GAMES)]
            games = pool.map(partial(play, network, given.temperature), seeds, chunksize=3)
            careers = [career for game in games for career in game]
            lesson = Lesson.of(careers)
            rng = np.random.default_rng((given.seed, number))
            recent = lessons[-max(given.revision, int(len(lessons) * _MEMORY)) :]
            revised = rng.permutation(len(recent))[: given.revision]
            studied = [lesson, *(Lesson.load(recent[index]) for index in revised)]
            measures, targets = zip(
                *(each.targets(network, given.trace) for each in studied), strict=True
            )
            learner = learner or Learner(network, measures[0], given.decay)
            error = learner.fit(np.concatenate(measures), np.concatenate(targets), given.rate, rng)
            network = learner.network()
            lessons.append(given.folder / f"lesson-{number:05}.npz")
            lesson.save(lessons[-1])
            _save(network, weights)
            usual = [career for career in careers if career.is_usual]
            tqdm.write(
                f"Lesson {number + 1}: {fmean(sum(each.final) for each in usual):.1f} VP in "
                f"{fmean(len(each.taken) for each in usual):.1f} turns, error {error:.2f}"
            )


if __name__ == "__main__":
    main()
