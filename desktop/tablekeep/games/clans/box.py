"""The board and the epoch chart, loaded from the YAML files."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from tablekeep.core.yaml_files import load_resource
from tablekeep.games.clans.board import Board, Map, board_of
from tablekeep.games.clans.villages import Epoch

Chart = Annotated[tuple[Epoch, ...], Meta(min_length=1, max_length=8)]


class Box(Struct, frozen=True):
    board: Board
    epochs: tuple[Epoch, ...]
    chips: tuple[Epoch, ...]  # the epoch of each village chip, in the order they are taken


class _BoardFile(Struct, forbid_unknown_fields=True):
    board: Map


class _ChartFile(Struct, forbid_unknown_fields=True):
    epochs: Chart


def box_of(printed: Map, epochs: tuple[Epoch, ...]) -> Box:
    chips = tuple(epoch for epoch in epochs for _chip in range(epoch.chips))
    return Box(board_of(printed), epochs, chips)


@cache
def standard_box() -> Box:
    printed = load_resource("clans/board.yaml", _BoardFile).board
    return box_of(printed, load_resource("clans/epochs.yaml", _ChartFile).epochs)
