"""The small pictures of tables that the home screen shows. A missing one harms nothing."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QIODevice, QSaveFile, QSize, Qt
from PySide6.QtGui import QImageReader, QImageWriter

from tablekeep_ui import theme

if TYPE_CHECKING:
    from tablekeep.core.match import AnyMatch
    from tablekeep.core.saves import SavedGame
    from tablekeep.scorekeeper.sheet import AnySheet

_THEME = "Theme"  # a note in the picture
_SIZE = QSize(640, 360)
_OVERSAMPLING = 2  # a table drawn at its usual size and shrunk keeps its proportions


def is_stale(saved: SavedGame) -> bool:
    if saved.problem is not None:
        return False
    try:
        is_older = saved.picture_path.stat().st_mtime_ns < saved.path.stat().st_mtime_ns
    except OSError:
        return True
    is_light = QImageReader(str(saved.picture_path)).text(_THEME) == "light"
    return is_older or is_light != theme.appearance().light


def renew(saved: SavedGame) -> None:
    """Replay a save and draw it. Raises `TablekeepError` if it is damaged."""
    from tablekeep.loading import open_match_file
    from tablekeep.scorekeeper.files import open_sheet_file

    kept = open_sheet_file(saved.path) if saved.is_sheet else open_match_file(saved.path).match
    write(kept, saved.picture_path)


def write(kept: AnyMatch | AnySheet, path: Path) -> None:
    from tablekeep.core.match import Match

    large = _SIZE * _OVERSAMPLING
    if isinstance(kept, Match):
        from tablekeep_ui.table.picture import render_table

        image = render_table(kept, large.width(), large.height())
    else:
        from tablekeep_ui.sheet.boards import render

        image = render(kept, large)
    small = image.scaled(_SIZE, mode=Qt.TransformationMode.SmoothTransformation)
    small.setText(_THEME, "light" if theme.appearance().light else "dark")
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly) and QImageWriter(file, b"png").write(small):
        file.commit()
