"""Which plays of the history can be reviewed."""

from pathlib import Path

from tablekeep.core.saves import SaveFolder
from tablekeep.scorekeeper.results import play_id


def kept_records(saves: SaveFolder) -> dict[str, Path]:
    """The save of each finished game that has not been deleted, by the id of its play."""
    return {play_id(each.path.stem): each.path for each in saves.games() if each.finished}
