"""How a measure is named, and how it is packed into a row."""

from collections.abc import Iterable, Sequence
from struct import Struct
from typing import NamedTuple

TENTHS = 10  # measures are whole numbers, so expected points are counted in tenths
FLAG = (0, 1)


class Feature(NamedTuple):
    """The network gets one input from each knot to the next, which rises from 0 to 1 there."""

    name: str
    knots: Sequence[int]


def up_to(most: int, *beyond: int) -> tuple[int, ...]:
    return (*range(most + 1), *beyond)


def family(prefix: str, names: Iterable[object], knots: Sequence[int] = FLAG) -> list[Feature]:
    return [Feature(f"{prefix}:{name}", knots) for name in names]


class Part:
    def __init__(self, *features: Feature) -> None:
        self.features = features
        self.pack = Struct(f"={len(features)}i").pack
