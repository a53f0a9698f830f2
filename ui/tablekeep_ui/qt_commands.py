"""The two commands that draw. This module is a `QtCommands`, and loads Qt only when one runs."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from tablekeep.core.errors import StorageError
from tablekeep.core.i18n import _
from tablekeep_ui import display

if TYPE_CHECKING:
    from tablekeep.core.match import AnyMatch


def picture(match: AnyMatch, out: Path, width: int, height: int) -> None:
    display.use_no_screen()  # so that the picture is the same on every desk
    from PySide6.QtCore import QBuffer
    from PySide6.QtGui import QImageWriter

    from tablekeep.core.text_files import writing
    from tablekeep_ui.shell.app import application
    from tablekeep_ui.table.picture import render_table

    application()
    # Qt would only say that it failed. Python's own writing says why.
    encoded = QBuffer()
    if not QImageWriter(encoded, b"png").write(render_table(match, width, height)):
        raise StorageError(_("There is not enough memory for a picture of this size."))
    with writing(out):
        out.write_bytes(encoded.data().data())


def self_test() -> None:
    display.use_any_screen()
    from tablekeep_ui.shell.app import application
    from tablekeep_ui.shell.self_test.tables import try_every_game

    application()
    try_every_game()
