"""Where a user's data lives. The window asks before its first paint, so this imports little."""

import os
from pathlib import Path

SUFFIX = ".tablekeep"  # of a saved game
SHEET_SUFFIX = ".sheet"  # of a score sheet
CONTENT_FOLDER = "content"  # of players' own cards, boards and the like
PLAIN_SHEET = "plain"  # stands for a game's id on the sheet for any other game


def data_folder() -> Path:
    """`TABLEKEEP_HOME`, or else the platform's data folder. It may not exist yet."""
    named = os.environ.get("TABLEKEEP_HOME")
    if named:
        return Path(named).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("Tablekeep", appauthor=False)
