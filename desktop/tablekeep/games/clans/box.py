"""The board and the epoch chart, loaded from the YAML files."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, join_words
from tablekeep.core.text_files import naming
from tablekeep.core.yaml_files import convert, load_resource
from tablekeep.games.clans.board import Board, Map, board_of, check_map
from tablekeep.games.clans.villages import Epoch

Chart = Annotated[tuple[Epoch, ...], Meta(min_length=1)]


class Box(Struct, frozen=True):
    board: Board
    epochs: tuple[Epoch, ...]
    chips: tuple[Epoch, ...]  # the epoch of each village chip, in the order they are taken


class _BoardFile(Struct, forbid_unknown_fields=True):
    board: Map


class _ChartFile(Struct, forbid_unknown_fields=True):
    epochs: Chart


class _Content(Struct, forbid_unknown_fields=True):
    board: Map | None = None
    epochs: Chart | None = None


@cache
def standard_box() -> Box:
    name = "clans/board.yaml"
    printed = load_resource(name, _BoardFile).board
    with naming(name):
        check_map(printed)
    epochs = load_resource("clans/epochs.yaml", _ChartFile).epochs
    chips = tuple(epoch for epoch in epochs for _chip in range(epoch.chips))
    return Box(board_of(printed), epochs, chips)


def check_content(data: object) -> str | None:
    """Validate a file that holds a board, an epoch chart or both, and say which."""
    if not isinstance(data, dict) or not set(data) & set(_Content.__struct_fields__):
        return None
    content, sections = convert(data, _Content), []
    if content.board is not None:
        check_map(content.board)
        sections.append(_("board"))
    if content.epochs is not None:
        sections.append(_("epoch chart"))
    if not sections:
        raise InputError(_("Its sections are empty."))
    return _("Clans {sections}").format(sections=join_words(sections))
