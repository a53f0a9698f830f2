"""Writing a game to a file that a player chooses."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.text_files import replacing
from tablekeep.core.user_data import SHEET_SUFFIX, SUFFIX
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.banner import Toast
from tablekeep_ui.kit.settings import Settings

if TYPE_CHECKING:
    from tablekeep.core.game import ForeignFormat
    from tablekeep.core.match import AnyMatch
    from tablekeep.scorekeeper.sheet import AnySheet


def usual_folder(settings: Settings) -> Path:
    """Where a file picker starts: beside the last file used, or among the documents."""
    for path in settings.recent_files:
        return path.parent
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(documents) if Path(documents).is_dir() else Path.home()


def save_as(
    parent: QWidget, settings: Settings, match: AnyMatch, on_saved: Callable[[], object]
) -> None:
    from tablekeep.core.record import write_record

    def write(path: Path) -> None:
        # Written only now, since bots play on while the picker is open.
        if _write(parent, settings, path, write_record(match)):
            on_saved()

    dialogs.pick_file_to_write(
        parent, _("Save as"), _proposal(settings, match.game.id, SUFFIX), write
    )


def save_sheet_as(
    parent: QWidget, settings: Settings, sheet: AnySheet, on_saved: Callable[[], object]
) -> None:
    from tablekeep.scorekeeper.files import write_sheet

    def write(path: Path) -> None:
        if _write(parent, settings, path, write_sheet(sheet)):
            on_saved()

    proposal = _proposal(settings, sheet.rules.id, SHEET_SUFFIX)
    dialogs.pick_file_to_write(parent, _("Save as"), proposal, write)


def save_picture(parent: QWidget, settings: Settings, game_id: str, png: bytes) -> None:
    proposal = _proposal(settings, game_id, ".png")
    dialogs.pick_file_to_write(
        parent, _("Save picture"), proposal, lambda path: _write(parent, settings, path, png)
    )


def export(
    parent: QWidget, settings: Settings, match: AnyMatch, foreign: ForeignFormat[Any, Any]
) -> None:
    try:
        text = foreign.write(match.playthrough())
    except TablekeepError as error:
        dialogs.tell(parent, _("This game cannot be exported"), str(error))
        return
    proposal = _proposal(settings, match.game.id, foreign.suffix)
    dialogs.pick_file_to_write(
        parent, _("Export"), proposal, lambda path: _write(parent, settings, path, text)
    )


def _proposal(settings: Settings, game_id: str, suffix: str) -> Path:
    return usual_folder(settings) / f"{game_id}-{date.today()}{suffix}"


def _write(parent: QWidget, settings: Settings, path: Path, content: str | bytes) -> bool:
    try:
        with replacing(path) as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
    except TablekeepError as error:
        dialogs.tell_error(parent, _("The file was not written"), error)
        return False
    if isinstance(content, str):  # a picture cannot be opened again
        settings.note_recent_file(path)
    Toast(parent, _("Saved as {name}").format(name=path.name))
    return True
