"""The small pictures of tables that the home screen shows. A missing one harms nothing."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QIODevice, QSaveFile, QSize, Qt
from PySide6.QtGui import QImageWriter

if TYPE_CHECKING:
    from tablekeep.core.match import AnyMatch
    from tablekeep.core.saves import SavedGame

_SIZE = QSize(640, 360)
_OVERSAMPLING = 2  # a table drawn at its usual size and shrunk keeps its proportions


def is_stale(saved: SavedGame) -> bool:
    if saved.problem is not None:
        return False
    try:
        return saved.picture_path.stat().st_mtime_ns < saved.path.stat().st_mtime_ns
    except OSError:
        return True


def renew(saved: SavedGame) -> None:
    """Replay a save and draw it. Raises `TablekeepError` if it is damaged."""
    from tablekeep.loading import open_match_file

    write(open_match_file(saved.path).match, saved.picture_path)


def write(match: AnyMatch, path: Path) -> None:
    from tablekeep_ui.table.picture import render_table

    large = _SIZE * _OVERSAMPLING
    image = render_table(match, large.width(), large.height())
    small = image.scaled(_SIZE, mode=Qt.TransformationMode.SmoothTransformation)
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly) and QImageWriter(file, b"png").write(small):
        file.commit()
