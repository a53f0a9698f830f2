"""The things on the table that can be picked."""

from enum import Enum, auto
from typing import NamedTuple


class Spot(Enum):
    HEX = auto()  # number: the cell, land or river
    BRIDGE = auto()  # number: into the board's bridge sites
    CULT = auto()
    ACTION = auto()
    CARD = auto()
    FAVOR = auto()
    TOWN = auto()
    FACTION = auto()
    TERRAIN = auto()
    FINAL_TILE = auto()
    ROUND = auto()  # number: the round
    PURSE = auto()  # number: the seat
    SHIPPING = auto()
    DIGGING = auto()
    CONVERT = auto()
    TOKENS = auto()  # the power tokens to give up
    PASS = auto()


class Target(NamedTuple):
    spot: Spot
    id: str = ""
    number: int = 0


def hex_target(cell: int) -> Target:
    return Target(Spot.HEX, number=cell)
