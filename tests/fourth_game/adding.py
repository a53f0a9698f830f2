"""Follows "Adding a game" of docs/architecture.md in a copy of the repository.

`added/` holds the new files, each at its place. To play the game:

    python -m tests.fourth_game.adding FOLDER
    cd FOLDER && PYTHONPATH=desktop:ui:resources python -m tablekeep_ui.main
"""

import shutil
import sys
from pathlib import Path

from tests.processes import ROOT

PACKAGES = ("desktop", "ui", "resources")
_ADDED = Path(__file__).parent / "added"

_LISTING = """
    "seashells": Listing("tablekeep.games.seashells.game", "Seashells"),
"""
_FACE = """
        GameFace(
            "seashells",
            "Seashells",
            N_("Pick shells from either end of a row, and leave the others the worse ones."),
            N_("2–4 players · about 2 minutes"),
            "seashells/cover",
            "tablekeep_ui.games.seashells.scene",
            "tablekeep_ui.games.seashells.pad",
            outline=(
                ("seashells/starfish", N_("On your turn, take a shell from either end.")),
                ("seashells/cockle", N_("The cheap kinds pay a bonus to whoever has the most.")),
            ),
        ),
"""
_AREA = """
    "seashells": ("*/seashells/*",),
"""
_TEXT_KEYS = """
    "seashells": {"name"},
"""
_PIECES = """
    "seashells": lambda state: sorted(sum(state.baskets, tuple(state.row))),
"""
# All that changes in the files that were there: a file, a line's start, and what goes above it.
_REGISTRATIONS = (
    ("desktop/tablekeep/games/__init__.py", "}\n\nGAME_IDS", _LISTING),
    ("ui/tablekeep_ui/games/__init__.py", "    )\n}", _FACE),
    ("translations/areas.py", '    "history": (', _AREA),
    ("translations/areas.py", '    "reference": {', _TEXT_KEYS),
    ("tests/games/pieces.py", "}", _PIECES),
)


def add_seashells(copy):
    for folder in (*PACKAGES, "tests", "translations"):
        shutil.copytree(ROOT / folder, copy / folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "pyproject.toml", copy)
    shutil.copytree(_ADDED, copy, dirs_exist_ok=True)
    for name, below, lines in _REGISTRATIONS:
        text = (copy / name).read_text("utf-8")
        assert text.count(f"\n{below}") == 1, f"{name} has changed its shape"
        (copy / name).write_text(text.replace(f"\n{below}", lines + below), "utf-8")


if __name__ == "__main__":
    add_seashells(Path(sys.argv[1]))
