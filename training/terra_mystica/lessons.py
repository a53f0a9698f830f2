"""Practice games as arrays, and the targets that temporal-difference learning draws from them."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablekeep.games.terra_mystica.bot.network import (
    Floats,
    Measures,
    Network,
    measures_of,
    standings_of,
)
from training.terra_mystica.self_play import Career, Seen

Shorts = NDArray[np.int16]


def _arrays(seen: Sequence[Seen]) -> tuple[Shorts, Shorts]:
    measures = measures_of([row for row, _scored in seen]).astype(np.int16)
    return measures, np.array([scored for _row, scored in seen], np.int16)


class Lesson(NamedTuple):
    """The turns of many careers, end to end."""

    measures: Shorts
    scored: Shorts
    turns_left: Shorts
    strayed: NDArray[np.bool_]  # where the best plan was not the one played on from
    best_measures: Shorts  # of those turns only
    best_scored: Shorts
    finals: Shorts  # by career

    @classmethod
    def of(cls, careers: Sequence[Career]) -> Lesson:
        taken = [seen for career in careers for seen in career.taken]
        best = [seen for career in careers for seen in career.best]
        strayed = [one[0] != other[0] for one, other in zip(taken, best, strict=True)]
        left = [n for career in careers for n in reversed(range(len(career.taken)))]
        return cls(
            *_arrays(taken),
            np.array(left, np.int16),
            np.array(strayed),
            *_arrays([seen for seen, differs in zip(best, strayed, strict=True) if differs]),
            np.array([career.final for career in careers], np.int16),
        )

    @classmethod
    def load(cls, path: Path) -> Lesson:
        with np.load(path, allow_pickle=False) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez(path, **self._asdict())

    def targets(self, network: Network, trace: float) -> tuple[Measures, Floats]:
        """What each turn should have foreseen, had the best plan been played at every later one.

        Each turn's surprise is the next best forecast less its own. A target adds the later
        surprises too, each `trace` times the one before: that is TD(λ), with straying forgiven.
        """
        measures, best_measures = (
            self.measures.astype(np.int32),
            self.best_measures.astype(np.int32),
        )
        outputs = network.outputs(measures)
        forecasts = outputs + standings_of(measures) + self.scored
        best = forecasts.copy()
        best[self.strayed] = (
            network.outputs(best_measures) + standings_of(best_measures) + self.best_scored
        )
        following = np.roll(best, -1, axis=0)
        following[self.turns_left == 0] = self.finals
        surprises = following - forecasts
        for left in range(1, int(self.turns_left.max()) + 1):
            turns = np.flatnonzero(self.turns_left == left)
            surprises[turns] += trace * surprises[turns + 1]
        return measures, outputs + surprises
