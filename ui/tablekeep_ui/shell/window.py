"""The main window: which screen is up, and how games get onto the table and off it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.user_data import CONTENT_FOLDER, PLAIN_SHEET
from tablekeep_ui.games import FACES
from tablekeep_ui.shell import dialogs, files
from tablekeep_ui.shell.casing import Casing, system_language
from tablekeep_ui.shell.chronicle import Chronicle
from tablekeep_ui.shell.home import HomePage
from tablekeep_ui.shell.menus import Menus
from tablekeep_ui.shell.opening import Opener
from tablekeep_ui.shell.settings import APP, Settings
from tablekeep_ui.shell.shelves import Shelves

if TYPE_CHECKING:
    from tablekeep.bots.worker import BotWorker
    from tablekeep.core.game import ForeignFormat
    from tablekeep.core.match import AnyMatch
    from tablekeep.core.options import Options
    from tablekeep.core.saves import SaveSlot
    from tablekeep.scorekeeper.sheet import AnySheet
    from tablekeep_ui.games import EditorFace
    from tablekeep_ui.shell.content.editor import ContentEditor
    from tablekeep_ui.shell.history.page import HistoryPage
    from tablekeep_ui.shell.new_game import Form, NewGamePage
    from tablekeep_ui.shell.sheet_page import SheetPage
    from tablekeep_ui.shell.table_page import TablePage


class MainWindow(Casing):
    def __init__(self, data_folder: Path) -> None:
        shelves = Shelves(data_folder)
        home = HomePage(has_saves=not shelves.are_empty())
        super().__init__(Settings(data_folder / "settings.ini"), home)
        self.shelves, self._home = shelves, home
        self.chronicle = Chronicle(self, data_folder)
        # At most one of these is up.
        self.table: TablePage | None = None
        self.sheet_page: SheetPage | None = None
        self.history_page: HistoryPage | None = None
        self.editor: ContentEditor[Any] | None = None
        self._new_game: NewGamePage | None = None
        self._form: Form | None = None  # a new game that waits behind the content screens
        self.opener = Opener(self)
        self._worker: BotWorker | None = None
        self.content_folder = data_folder / CONTENT_FOLDER

        self._home.play_wanted.connect(self.show_new_game)
        self._home.score_wanted.connect(self.show_new_sheet)
        self._home.history_wanted.connect(self.show_history)
        self._home.open_wanted.connect(self.opener.pick_file)
        self._home.paste_wanted.connect(self.opener.paste)
        self._home.saved.open_wanted.connect(lambda saved: self.opener.resume(saved.path))
        self._home.saved.delete_wanted.connect(
            partial(self.shelves.ask_to_delete, self, self._list_saves)
        )
        self.home_wanted.connect(self.show_home)
        self.dropped.connect(self.opener.open)
        self._menus = Menus(self)

        self.restore_size()
        self._home.setFocus()
        self.painted.connect(self._list_saves)

    @property
    def game_page(self) -> TablePage | SheetPage | None:
        return self.table or self.sheet_page

    # Screens

    def show_home(self) -> None:
        self.once_safe(partial(self._show, self._home))

    def show_new_game(self, game_id: str = "", chosen: Options | None = None) -> None:
        """Set up a game: the one named, else the one waiting or on the table, else the first."""
        from tablekeep.content import stock
        from tablekeep.games import find_game
        from tablekeep_ui.shell.new_game import NewGamePage

        game_id = game_id or (self._form.game_id if self._form else "")
        game_id = game_id or (self.table.match.game.id if self.table else next(iter(FACES)))

        def show() -> None:
            stocked = stock(find_game(game_id), self.content_folder)
            page = NewGamePage(stocked, self.settings, self.chronicle, chosen or {}, self._form)
            page.back_wanted.connect(self.show_home)
            page.content_wanted.connect(self.show_content)
            page.dealt.connect(self.play)
            self._show(page, new_game=page)

        self.once_safe(show)

    def show_new_sheet(self, game_id: str) -> None:
        from tablekeep.scorekeeper.kinds import find_sheet_rules
        from tablekeep_ui.shell.new_sheet import NewSheetPage

        face = FACES.get(game_id)
        rules = find_sheet_rules(game_id if face and face.pad_module else PLAIN_SHEET)

        def show() -> None:
            page = NewSheetPage(rules, self.settings, self.chronicle)
            page.back_wanted.connect(self.show_home)
            page.opened.connect(self.keep_score)
            self._show(page)

        self.once_safe(show)

    def show_history(self, then: Callable[[HistoryPage], object] = lambda page: None) -> None:
        from tablekeep_ui.shell.history.page import HistoryPage

        def show() -> None:
            if self.history_page is None:
                try:
                    page = HistoryPage(self.chronicle.history, self.settings)
                except TablekeepError as error:
                    dialogs.tell_error(self, _("The history cannot be opened"), error)
                    return
                page.home_wanted.connect(self.show_home)
                page.changed.connect(self._menus.refresh)
                self._show(page, _("History"), history=page)
            if self.history_page is not None:
                then(self.history_page)

        self.once_safe(show)

    def show_content(self) -> None:
        from tablekeep_ui.shell.content.page import ContentPage

        def show() -> None:
            form = self._new_game.form() if self._new_game else self._form
            page = ContentPage(self.content_folder, self.settings, form.game_id if form else "")
            page.back_wanted.connect(self.show_new_game if form else self.show_home)
            page.edit_wanted.connect(self._show_editor)
            self._show(page, _("Your content"), form=form)

        self.once_safe(show)

    def _show_editor(self, game_id: str, face: EditorFace, path: Path | None) -> None:
        from tablekeep.games import find_game

        try:
            editor = face.load()(find_game(game_id), self.content_folder, path, self.settings)
        except TablekeepError as error:
            dialogs.tell_error(self, _("Mend this as text first"), error)
            return
        editor.back_wanted.connect(self.show_content)
        editor.play_wanted.connect(partial(self.show_new_game, game_id))
        editor.changed.connect(self._menus.refresh)
        self._show(editor, _(editor.heading), editor=editor, form=self._form)

    def show_about(self) -> None:
        from tablekeep_ui.shell.about import AboutDialog

        AboutDialog(self).open()

    def _show(
        self,
        page: QWidget,
        subject: str = "",
        *,
        table: TablePage | None = None,
        sheet: SheetPage | None = None,
        history: HistoryPage | None = None,
        editor: ContentEditor[Any] | None = None,
        new_game: NewGamePage | None = None,
        form: Form | None = None,
    ) -> None:
        unfinished = self.game_page or self.history_page
        self.table, self.sheet_page, self.history_page = table, sheet, history
        self.editor, self._new_game, self._form = editor, new_game, form
        self.turn_to(page, subject)
        self._menus.refresh()
        try:
            if unfinished is not None:
                unfinished.finish()
        finally:  # a table that can no longer be drawn must not hold up the next screen
            self._list_saves()
            if table is not None:
                table.session.start()  # only now, so that it waits behind no old question

    def _list_saves(self) -> None:
        if self.is_at_home:
            self._home.show_games(self.shelves.games())
        else:
            self._home.saved.clear()

    def once_safe(self, leave: Callable[[], object]) -> None:
        """Leave the table, but first warn if that would lose moves, or an editor's changes."""
        if self.editor is not None and self.editor.is_unsaved:
            self.editor.ask_to_leave(leave)
            return
        if not self._is_at_risk():
            leave()
            return
        dialogs.ask(
            self,
            _("This game is not saved"),
            _("If you leave now, the moves since the last save are lost."),
            _("Stay"),
            {_("Leave anyway"): leave, _("Save as…"): partial(self.save_as, leave)},
        )

    def _is_at_risk(self) -> bool:
        autosave = self.game_page and self.game_page.autosave
        if not autosave:
            return False
        autosave.try_again()
        return autosave.is_at_risk

    # Putting a game on the table

    def play(self, match: AnyMatch) -> None:
        """Play a match that is in no file yet."""

        def show() -> None:
            self.show_table(match).save()

        self.once_safe(show)

    def show_table(
        self, match: AnyMatch, slot: SaveSlot[AnyMatch] | None = None, *, review_only: bool = False
    ) -> TablePage:
        """Without a slot, a played match gets an autosave of its own at its first change."""
        from tablekeep.core.occasion import Occasion
        from tablekeep_ui.shell.autosave import Autosave
        from tablekeep_ui.shell.new_game import rematch
        from tablekeep_ui.shell.table_page import TablePage

        if self._worker is None:
            from tablekeep.bots.worker import BotWorker

            self._worker = BotWorker(language=system_language())
        if not (review_only or match.is_over or match.occasion):
            match.occasion = Occasion.now()
        autosave = None if review_only else Autosave(self.shelves.matches, match, slot)
        table = TablePage(match, autosave, self._worker, self.settings)
        table.changed.connect(self._menus.refresh)
        table.home_wanted.connect(self.show_home)
        table.save_as_wanted.connect(self.save_as)
        table.fork_wanted.connect(self.play)
        table.rematch_wanted.connect(lambda: self.play(rematch(match)))
        self._show(table, match.game.title, table=table)
        if autosave is not None:
            self.chronicle.follow(autosave)
        return table

    def keep_score(self, sheet: AnySheet) -> None:
        """Keep a sheet that is in no file yet. An empty one is saved at its first entry."""
        self.once_safe(partial(self.show_sheet, sheet))

    def show_sheet(self, sheet: AnySheet, slot: SaveSlot[AnySheet] | None = None) -> None:
        from tablekeep_ui.shell.autosave import Autosave
        from tablekeep_ui.shell.new_sheet import sheet_rematch
        from tablekeep_ui.shell.sheet_page import SheetPage

        autosave = Autosave(self.shelves.sheets, sheet, slot)
        page = SheetPage(sheet, autosave, self.settings)
        page.changed.connect(self._menus.refresh)
        page.home_wanted.connect(self.show_home)
        page.save_as_wanted.connect(self.save_as)
        page.pad.offer_games(self.chronicle.known_games)
        page.rematch_wanted.connect(lambda: self.keep_score(sheet_rematch(sheet)))
        page.history_wanted.connect(self._show_sheet_in_history)
        self._show(page, _("Score sheet"), sheet=page)
        self.chronicle.follow(autosave)

    def _show_sheet_in_history(self) -> None:
        from tablekeep.scorekeeper.results import play_id

        if self.sheet_page is None:
            return
        if self.sheet_page.save_path is None:  # it came from a file, and is not in the history yet
            self.sheet_page.autosave.save()
        if (path := self.sheet_page.save_path) is not None:
            self.show_history(lambda page: page.show_play(play_id(path.stem)))

    # Files

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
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
        if self.table is not None:
            files.export(self, self.settings, self.table.whole_game(), foreign)

    # The window itself

    def set_animation_ms(self, milliseconds: int) -> None:
        self._set_speeds(animation_ms=milliseconds)

    def set_pace_ms(self, milliseconds: int) -> None:
        self._set_speeds(pace_ms=milliseconds)

    def _set_speeds(self, **milliseconds: int) -> None:
        self.settings.put(APP, **milliseconds)
        self._menus.refresh()
        if self.table is not None:
            self.table.follow_settings()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._menus.refresh()
        elif event.type() == QEvent.Type.ActivationChange and self.was_painted:
            QTimer.singleShot(0, self, self._list_saves)  # another copy may have played meanwhile
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_at_risk() or (self.editor is not None and self.editor.is_unsaved):
            event.ignore()
            self.once_safe(self.close_regardless)
            return
        self.remember_size()
        unfinished = self.game_page or self.history_page
        self.table = self.sheet_page = self.history_page = None
        if self._worker is not None:
            self._worker.close()
        if unfinished is not None:
            unfinished.finish()
        self.chronicle.close()

    def close_regardless(self) -> None:
        self._show(self._home)
        self.close()
