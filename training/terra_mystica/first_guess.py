"""A rough value by hand. The network first learns to copy it, so that self-play starts sensibly."""

from collections.abc import Sequence

import numpy as np

from tablekeep.games.terra_mystica.bot.network import (
    Floats,
    Measures,
    measures_of,
    standings_of,
)
from tablekeep.games.terra_mystica.bot.survey.surveyor import COLUMNS

_COIN = np.array([0, 1.0, 0.85, 0.7, 0.55, 0.45, 0.22, 0], np.float32)  # in points, by stage
_STILL_TO_EARN = np.array([0, 1.0, 0.95, 0.8, 0.55, 0.3, 0, 0], np.float32)
_HELD = {  # in coins
    "coins": 0.8,
    "workers": 1.7,
    "priests": 3.0,
    "power in all": 0.5,
    "spades due": 4.0,
    "spades to take": 3.0,
    "cult steps to take": 1.0,
    "other actions to take": 3.0,
    "bonus this round": 0.6,
}
_LASTING = {  # in points, at the start of the game
    "worker income": 6.5,
    "coin income": 2.8,
    "priest income": 9.0,
    "power income": 2.4,
    "points for a dwelling": 7.0,
    "points for a trading house": 4.0,
    "lasting points on passing": 4.0,
    "favor that scores on passing": 4.0,
    "lasting cult action": 6.0,
    "easier towns": 4.0,
    "stronghold": 14.0,
    "shipping": 6.0,
    "digging": 4.0,
    "structures": 3.0,
    "tokens": 0.5,
    "terrains locked": -6.0,
    "in reach: home": 1.5,
    "in reach: 1 spade": 0.8,
    "dwellings beside rivals": 1.0,
    "rival structures beside us": 1.0,
    "group 0: power short": -1.0,
    "group 0: structures short": -0.5,
    "towns": 8.0,
}


def _weights(by_name: dict[str, float]) -> Floats:
    weights = np.zeros(len(COLUMNS), np.float32)
    for name, weight in by_name.items():
        weights[COLUMNS[name]] = weight
    return weights


def to_come(measures: Measures) -> Floats:
    """The points to come beyond the standings."""
    stage = measures[:, COLUMNS["stage"]]
    guess = _COIN[stage] * (measures @ _weights(_HELD))
    guess += _STILL_TO_EARN[stage] * (measures @ _weights(_LASTING))
    guess += measures[:, COLUMNS["card's points on passing"]] + 2 * (stage < len(_COIN) - 1)
    return np.asarray(guess, np.float32)


class FirstGuess:
    def __init__(self) -> None:
        self.seen: list[bytes] = []

    def worths(self, rows: Sequence[bytes]) -> list[float]:
        self.seen += rows
        measures = measures_of(rows)
        known = measures[:, COLUMNS["vp"]] + standings_of(measures).sum(axis=1)
        worths: list[float] = (known + to_come(measures)).tolist()
        return worths
