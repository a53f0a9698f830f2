"""The two folders of autosaves, games and score sheets, which the home screen shows as one."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.user_data import SHEET_SUFFIX, SUFFIX
from tablekeep_ui.kit import dialogs

if TYPE_CHECKING:
    from tablekeep.core.saves import Folder, SavedGame, SaveFolder
    from tablekeep.scorekeeper.folder import SheetFolder


class Shelves:
    """Their modules are imported only after the first screen is up."""

    def __init__(self, data_folder: Path) -> None:
        self._roots = {SUFFIX: data_folder / "saves", SHEET_SUFFIX: data_folder / "sheets"}

    @cached_property
    def matches(self) -> SaveFolder:
        from tablekeep.core.saves import SaveFolder

        return SaveFolder(self._roots[SUFFIX])

    @cached_property
    def sheets(self) -> SheetFolder:
        from tablekeep.scorekeeper.folder import SheetFolder

        return SheetFolder(self._roots[SHEET_SUFFIX])

    def are_empty(self) -> bool:
        return not any(any(root.glob(f"*{suffix}")) for suffix, root in self._roots.items())

    def games(self) -> list[SavedGame]:
        """The newest first."""
        both = [*self.matches.games(), *self.sheets.games()]
        return sorted(both, key=lambda saved: saved.modified, reverse=True)

    def folder_of(self, path: Path) -> Folder[Any]:
        return self.sheets if path.suffix == SHEET_SUFFIX else self.matches

    def autosave_named(self, path: Path) -> Path | None:
        """The autosave that `path` leads to, if it is one."""
        root = self.folder_of(path).root
        with suppress(OSError, ValueError):
            if path.parent.samefile(root):
                return root / path.name
        return None

    def ask_to_delete(self, parent: QWidget, then: Callable[[], object], saved: SavedGame) -> None:
        from tablekeep_ui.kit.dates import describe_date
        from tablekeep_ui.shell.home.saved_card import describe_players

        def delete() -> None:
            try:
                self.folder_of(saved.path).delete(saved.path)
            except TablekeepError as error:
                dialogs.tell_error(parent, _("The game was not deleted"), error)
            then()

        words = _("{players}\n{date}\n\nA deleted game cannot be brought back.").format(
            players=describe_players(saved) or saved.path.name, date=describe_date(saved.modified)
        )
        if saved.finished:
            words += " " + _("Its result stays in the history.")
        dialogs.ask(
            parent, _("Delete this game?"), words, _("Keep it"), {_("Delete"): delete}, final=True
        )
