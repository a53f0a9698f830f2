"""Which plays of the history still have their record or their score sheet."""

from collections.abc import Iterable
from pathlib import Path

from tablekeep.core.saves import SavedGame
from tablekeep.scorekeeper.results import play_id


def kept_saves(saves: Iterable[SavedGame]) -> dict[str, Path]:
    """The save of each finished game that has not been deleted, by the id of its play."""
    return {play_id(each.path.stem): each.path for each in saves if each.finished}
