"""Which page is up, and how it leaves without losing anything."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import art
from tablekeep_ui.kit import dialogs
from tablekeep_ui.shell.casing import Casing

if TYPE_CHECKING:
    from tablekeep.core.game import ForeignFormat
    from tablekeep_ui.lessons.page import LessonPage
    from tablekeep_ui.shell.content.editor import ContentEditor
    from tablekeep_ui.shell.history.page import HistoryPage
    from tablekeep_ui.shell.new_game import NewGamePage
    from tablekeep_ui.shell.sheet_page import SheetPage
    from tablekeep_ui.shell.table_page import TablePage

Show = Callable[[], object]


class Stage(Casing):
    changed = Signal()  # in what the menus can do
    turned = Signal()  # to another page

    # At most one of these is up.
    table: TablePage | None = None
    lesson: LessonPage | None = None
    sheet_page: SheetPage | None = None
    history_page: HistoryPage | None = None
    editor: ContentEditor[Any] | None = None
    new_game: NewGamePage | None = None

    _again: Show | None = None

    @property
    def game_page(self) -> TablePage | SheetPage | None:
        return self.table or self.sheet_page

    @property
    def any_table(self) -> TablePage | LessonPage | None:
        return self.table or self.lesson

    def game_on_screen(self) -> str:
        """The id of the game that is being played, scored or set up, if there is one."""
        if self.any_table is not None:
            return self.any_table.match.game.id
        if self.sheet_page is not None:
            return self.sheet_page.sheet.rules.id
        return self.new_game.form().game_id if self.new_game else ""

    def show_page(
        self,
        page: QWidget,
        subject: str = "",
        again: Show | None = None,
        *,
        table: TablePage | None = None,
        lesson: LessonPage | None = None,
        sheet: SheetPage | None = None,
        history: HistoryPage | None = None,
        editor: ContentEditor[Any] | None = None,
        new_game: NewGamePage | None = None,
    ) -> None:
        """`again` puts up the same page afresh. A page that can `restyle` itself needs none."""
        unfinished = self._unfinished()
        if self.any_table is not None:
            art.forget()
        self.table, self.lesson, self.sheet_page, self.history_page = table, lesson, sheet, history
        self.editor, self.new_game, self._again = editor, new_game, again
        if (busy := self._unfinished() or editor) is not None:
            busy.changed.connect(self.changed)
        self.turn_to(page, subject)
        self.changed.emit()
        try:
            if unfinished is not None:
                unfinished.finish()
        finally:  # a table that can no longer be drawn must not hold up the next screen
            self.turned.emit()

    def restyle_page(self) -> None:
        """After a change of theme, size of text or language, with the player's place kept."""
        old = self.page
        if hasattr(old, "restyle"):
            old.restyle()
        elif self._again is not None:
            self._again()
            if self.page is not old and hasattr(self.page, "take_place_of"):
                self.page.take_place_of(old)

    def finish_page(self) -> None:
        unfinished = self._unfinished()
        self.table = self.lesson = self.sheet_page = self.history_page = None
        if unfinished is not None:
            unfinished.finish()

    def _unfinished(self) -> TablePage | LessonPage | SheetPage | HistoryPage | None:
        return self.any_table or self.sheet_page or self.history_page

    # Losing nothing

    def is_safe_to_leave(self) -> bool:
        if self.editor is not None:
            return not self.editor.is_unsaved
        autosave = self.game_page and self.game_page.autosave
        if not autosave:
            return True
        autosave.try_again()
        return not autosave.is_at_risk

    def once_safe(self, leave: Show) -> None:
        """Leave the table, but first warn if that would lose moves, or an editor's changes."""
        if self.is_safe_to_leave():
            leave()
        elif self.editor is not None:
            self.editor.ask_to_leave(leave)
        else:
            dialogs.ask(
                self,
                _("This game is not saved"),
                _("If you leave now, the moves since the last save are lost."),
                _("Stay"),
                {_("Leave anyway"): leave, _("Save as…"): partial(self.save_as, leave)},
            )

    def save_as(self, then: Show = lambda: None) -> None:
        from tablekeep_ui.kit import files

        autosave = self.game_page.autosave if self.game_page else None

        def on_saved() -> None:
            if autosave is not None:
                autosave.note_copy()
            then()

        if self.table is not None:
            files.save_as(self, self.settings, self.table.whole_game(), on_saved)
        elif self.sheet_page is not None:
            files.save_sheet_as(self, self.settings, self.sheet_page.sheet, on_saved)

    def export(self, foreign: ForeignFormat[Any, Any]) -> None:
        from tablekeep_ui.kit import files

        if self.table is not None:
            files.export(self, self.settings, self.table.whole_game(), foreign)
