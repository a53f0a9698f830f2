"""The learned value: from a survey, the points still to come from each source."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tablekeep.core.yaml_files import read_resource
from tablekeep.games.terra_mystica.bot.survey.features import TENTHS
from tablekeep.games.terra_mystica.bot.survey.reckonings import RECKONINGS, reckon
from tablekeep.games.terra_mystica.bot.survey.surveyor import COLUMNS, FEATURES
from tablekeep.games.terra_mystica.state import Player
from tablekeep.games.terra_mystica.terms import Origin

Floats = NDArray[np.float32]
Measures = NDArray[np.int32]  # a row for each position, and a column for each feature

WEIGHTS_FILE = "terra_mystica/value.npz"

# One output each. Any origin that is not listed counts as the last.
SOURCES = (
    Origin.ROUND,
    Origin.FAVOR,
    Origin.CARD,
    Origin.TOWN,
    Origin.SHIPPING,
    Origin.DIGGING,
    Origin.FACTION,
    Origin.LEECH,
    Origin.FINAL_CULT,
    Origin.NETWORK,
    Origin.FINAL_TILE,
    Origin.RESOURCES,
)

# What is known without learning. The network adds to it.
_STANDINGS = {
    "cult awards": Origin.FINAL_CULT,
    "network award": Origin.NETWORK,
    "final tile award": Origin.FINAL_TILE,
    "leftovers": Origin.RESOURCES,
}
_STANDING_COLUMNS = np.array([COLUMNS[name] for name in _STANDINGS])
_STANDING_SOURCES = [SOURCES.index(origin) for origin in _STANDINGS.values()]
_KNOWN = np.zeros(len(FEATURES), np.float32)
_KNOWN[_STANDING_COLUMNS], _KNOWN[COLUMNS["vp"]] = 1 / TENTHS, 1

_READ = FEATURES + RECKONINGS
_RAMPS = [
    (column, low, high)
    for column, feature in enumerate(_READ)
    for low, high in pairwise(feature.knots)
]
INPUTS = tuple(f"{_READ[column].name} {low}-{high}" for column, low, high in _RAMPS)
_RAMP_COLUMNS = np.array([column for column, _low, _high in _RAMPS])
_RAMP_LOWS = np.array([low for _column, low, _high in _RAMPS], np.float32)
_RAMP_SLOPES = np.array([1 / (high - low) for _column, low, high in _RAMPS], np.float32)


def measures_of(rows: Sequence[bytes]) -> Measures:
    return np.frombuffer(b"".join(rows), np.int32).reshape(len(rows), len(FEATURES))


def inputs_of(measures: Measures) -> Floats:
    by_feature = measures.T.astype(np.float32, order="C")
    inputs: Floats = np.vstack((by_feature, reckon(by_feature)))[_RAMP_COLUMNS].T
    inputs -= _RAMP_LOWS
    inputs *= _RAMP_SLOPES
    return inputs.clip(0, 1, out=inputs)


def standings_of(measures: Measures) -> Floats:
    """By source, what final scoring would give as things stand."""
    standings = np.zeros((len(measures), len(SOURCES)), np.float32)
    standings[:, _STANDING_SOURCES] = measures[:, _STANDING_COLUMNS] / TENTHS
    return standings


def scored_by(player: Player) -> list[int]:
    """The points so far, by source."""
    scored = [0] * len(SOURCES)
    for source, vp in player.points.items():
        scored[SOURCES.index(source.origin) if source.origin in SOURCES else -1] += vp
    return scored


class Network:
    """Layers of weights and biases, with a rectifier between each and the next."""

    def __init__(self, layers: Sequence[tuple[Floats, Floats]]) -> None:
        self.layers = layers

    @classmethod
    def of(cls, arrays: Mapping[str, NDArray[np.generic]]) -> Network:
        """Inputs are matched by name, so that training can go on after a feature is added."""
        count = sum(name.startswith("weights") for name in arrays)
        layers = [
            (arrays[f"weights{n}"].astype(np.float32), arrays[f"biases{n}"].astype(np.float32))
            for n in range(count)
        ]
        first, biases = layers[0]
        by_name = dict(zip(arrays["inputs"].tolist(), first, strict=True))
        unknown = np.zeros_like(biases)
        layers[0] = np.stack([by_name.get(name, unknown) for name in INPUTS]), biases
        return cls(layers)

    def arrays(self) -> dict[str, NDArray[np.generic]]:
        arrays: dict[str, NDArray[np.generic]] = {"inputs": np.array(INPUTS)}
        for number, (weights, biases) in enumerate(self.layers):
            arrays[f"weights{number}"] = weights.astype(np.float16)
            arrays[f"biases{number}"] = biases
        return arrays

    def outputs(self, measures: Measures) -> Floats:
        """By source, the points to come beyond the standings."""
        values = inputs_of(measures)
        for depth, (weights, biases) in enumerate(self.layers):
            if depth:
                np.maximum(values, 0, out=values)
            values = values @ weights
            values += biases
        return values

    def worths(self, rows: Sequence[bytes]) -> list[float]:
        measures = measures_of(rows)
        worths: list[float] = (self.outputs(measures).sum(axis=1) + measures @ _KNOWN).tolist()
        return worths

    def forecast(self, row: bytes) -> dict[Origin, float]:
        """The points still to come, by source."""
        measures = measures_of([row])
        to_come = self.outputs(measures) + standings_of(measures)
        return dict(zip(SOURCES, to_come[0].tolist(), strict=True))


@cache
def trained_network() -> Network:
    with np.load(io.BytesIO(read_resource(WEIGHTS_FILE)), allow_pickle=False) as arrays:
        return Network.of(arrays)
