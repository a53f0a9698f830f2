"""The folder of autosaved score sheets. The home screen lists it, so this imports little."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablekeep.core.saves import Folder
from tablekeep.core.user_data import SHEET_SUFFIX

if TYPE_CHECKING:
    from tablekeep.core.record import Heading
    from tablekeep.scorekeeper.sheet import AnySheet


class SheetFolder(Folder["AnySheet"]):
    suffix = SHEET_SUFFIX

    def _game_id(self, kept: AnySheet) -> str:
        return kept.rules.id

    def _write(self, kept: AnySheet) -> str:
        from tablekeep.scorekeeper.files import write_sheet

        return write_sheet(kept)

    def _read_heading(self, text: str) -> Heading:
        from tablekeep.scorekeeper.files import read_heading

        return read_heading(text)
