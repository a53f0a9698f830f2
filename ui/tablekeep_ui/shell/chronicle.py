"""The window's hold on the history: it puts finished games in, and knows who has played."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep_ui.kit import dialogs

if TYPE_CHECKING:
    from tablekeep.history.store import History
    from tablekeep_ui.shell.autosave import Autosave

_MOST_NAMES = 200


class Chronicle:
    def __init__(self, window: QWidget, data_folder: Path) -> None:
        self._window, self._folder = window, data_folder
        self._history: History | None = None
        self._reported: Path | None = None
        self._has_ended = False  # the game that is being followed

    @property
    def history(self) -> History:
        """Opened when first needed. Raises `TablekeepError`."""
        if self._history is None:
            from tablekeep.history.store import History

            self._history = History(self._folder)
        return self._history

    def close(self) -> None:
        history, self._history = self._history, None
        if history is not None:
            history.close()

    def known_names(self) -> list[str]:
        """The latest first."""
        return self._suggestions(lambda history: history.recent_names(_MOST_NAMES))

    def present_names(self, names: list[str]) -> list[str]:
        """Remembered names, as their players are called now. Two may have been merged."""
        present = self._suggestions(lambda history: list(map(history.present_name, names)))
        return present if len(set(present)) == len(names) else names

    def known_games(self) -> list[str]:
        return self._suggestions(lambda history: [each.game.name for each in history.games()])

    def _suggestions(self, read: Callable[[History], list[str]]) -> list[str]:
        """A history that cannot be read must not stop a game from starting."""
        try:
            return read(self.history)
        except TablekeepError:
            return []
        finally:
            self._report_damage()

    def follow(self, autosave: Autosave[Any]) -> None:
        """Keep the history in step with this game, also if the app was killed at its very end."""
        self._has_ended = False
        autosave.saved.connect(lambda: self._note(autosave, renew=True))
        self._note(autosave, renew=False)

    def _note(self, autosave: Autosave[Any], *, renew: bool) -> None:
        kept, path = autosave.kept, autosave.path
        if path is None or not (kept.is_over or self._has_ended):
            return
        from tablekeep.history.database import DamagedHistoryError
        from tablekeep.scorekeeper.results import play_id, play_of

        self._has_ended = kept.is_over
        try:
            if not kept.is_over:
                self.history.withdraw(play_id(path.stem))
            elif renew or not self.history.knows(play_id(path.stem)):
                self.history.record(play_of(kept, path.stem))
        except DamagedHistoryError:
            self._note(autosave, renew=renew)  # into the new history that has taken its place
        except TablekeepError as error:
            advice = _("The game itself is saved. Open it again later, and it will be added.")
            dialogs.tell(self._window, _("The history was not updated"), f"{error.cause} {advice}")
        self._report_damage()

    def _report_damage(self) -> None:
        aside = None if self._history is None else self._history.set_aside
        if aside is not None and aside != self._reported:
            self._reported = aside
            words = _(
                "Tablekeep has begun a new one, and set the damaged file aside as {file}. "
                "If you have a backup, restore it from the History screen."
            )
            dialogs.tell(self._window, _("The history was damaged"), words.format(file=aside))
