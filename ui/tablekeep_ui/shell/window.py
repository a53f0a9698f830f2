"""The main window: how each screen is made, and where its signals lead."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.user_data import CONTENT_FOLDER, PLAIN_SHEET
from tablekeep_ui.games import FACES
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.shell import preferences
from tablekeep_ui.shell.chronicle import Chronicle
from tablekeep_ui.shell.help import Help
from tablekeep_ui.shell.home.page import HomePage
from tablekeep_ui.shell.menus import Menus
from tablekeep_ui.shell.opening import Opener
from tablekeep_ui.shell.shelves import Shelves
from tablekeep_ui.shell.stage import Stage

if TYPE_CHECKING:
    from tablekeep.bots.worker import BotWorker
    from tablekeep.core.match import AnyMatch
    from tablekeep.core.options import Options
    from tablekeep.core.saves import SaveSlot
    from tablekeep.scorekeeper.sheet import AnySheet
    from tablekeep_ui.games import EditorFace
    from tablekeep_ui.shell.autosave import Autosave
    from tablekeep_ui.shell.history.page import HistoryPage
    from tablekeep_ui.shell.new_game import Form
    from tablekeep_ui.shell.table_page import TablePage


class MainWindow(Stage):
    def __init__(self, data_folder: Path) -> None:
        settings, shelves = Settings(data_folder / "settings.ini"), Shelves(data_folder)
        preferences.apply(preferences.read(settings))
        home = HomePage(has_saves=not shelves.are_empty())
        super().__init__(settings, home)
        self.shelves = shelves
        self.chronicle = Chronicle(self, data_folder)
        self.opener, self.help = Opener(self), Help(self)
        self.content_folder = data_folder / CONTENT_FOLDER
        self._form: Form | None = None  # a new game that waits behind the content screens
        self._worker: BotWorker | None = None
        self._adopt_home(home)
        self._menus = Menus(self)

        self.home_wanted.connect(self.show_home)
        self.dropped.connect(self.opener.open)
        self.settings_followed.connect(self._follow)
        self.turned.connect(self._on_turn)
        self.painted.connect(self._list_saves)
        self.restore_size()
        home.setFocus()

    def _adopt_home(self, home: HomePage) -> None:
        self._home = home
        home.play_wanted.connect(self.show_new_game)
        home.score_wanted.connect(self.show_new_sheet)
        home.history_wanted.connect(self.show_history)
        home.learn_wanted.connect(self.show_lessons)
        home.rules_wanted.connect(self.help.show_rules)
        home.settings_wanted.connect(self.show_settings)
        home.follow_lessons(self.settings)
        home.open_wanted.connect(self.opener.pick_file)
        home.paste_wanted.connect(self.opener.paste)
        home.resume_wanted.connect(lambda saved: self.review_save(saved.path))
        home.delete_wanted.connect(partial(self.shelves.ask_to_delete, self, self._list_saves))

    # Screens

    def show_home(self) -> None:
        self.once_safe(lambda: self.show_page(self._home))

    def show_new_game(self, game_id: str = "", chosen: Options | None = None) -> None:
        """Set up a game: the one named, else the one waiting or on the table, else the first."""
        from tablekeep.content import stock
        from tablekeep.games import find_game
        from tablekeep_ui.shell.new_game import NewGamePage

        game_id = game_id or (self._form.game_id if self._form else "")
        game_id = game_id or (self.any_table.match.game.id if self.any_table else next(iter(FACES)))

        def show() -> None:
            stocked = stock(find_game(game_id), self.content_folder)
            page = NewGamePage(stocked, self.settings, self.chronicle, chosen or {}, self._form)
            page.back_wanted.connect(self.show_home)
            page.content_wanted.connect(self.show_content)
            page.dealt.connect(self.play)
            self.show_page(page, again=show, new_game=page)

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
            self.show_page(page, again=show)

        self.once_safe(show)

    def show_history(self, then: Callable[[HistoryPage], object] = lambda page: None) -> None:
        def show() -> None:
            if self.history_page is None:
                self._show_history_afresh()
            if self.history_page is not None:
                then(self.history_page)

        self.once_safe(show)

    def _show_history_afresh(self) -> None:
        from tablekeep_ui.shell.history.kept import kept_saves
        from tablekeep_ui.shell.history.page import HistoryPage

        try:
            records = kept_saves(self.shelves.games())
            page = HistoryPage(self.chronicle.history, self.settings, records)
        except TablekeepError as error:
            dialogs.tell_error(self, _("The history cannot be opened"), error)
            return
        page.home_wanted.connect(self.show_home)
        page.review_wanted.connect(self.review_save, Qt.ConnectionType.QueuedConnection)
        self.show_page(page, _("History"), self._show_history_afresh, history=page)

    def show_content(self) -> None:
        from tablekeep_ui.shell.content.page import ContentPage

        def show() -> None:
            form = self.new_game.form() if self.new_game else self._form
            page = ContentPage(self.content_folder, self.settings, form.game_id if form else "")
            page.back_wanted.connect(self.show_new_game if form else self.show_home)
            page.edit_wanted.connect(self.show_editor)
            self.show_page(page, _("Your content"), show)
            self._form = form

        self.once_safe(show)

    def show_editor(self, game_id: str, face: EditorFace, path: Path | None) -> None:
        from tablekeep.games import find_game

        try:
            editor = face.load()(find_game(game_id), self.content_folder, path, self.settings)
        except TablekeepError as error:
            dialogs.tell_error(self, _("Mend this as text first"), error)
            return
        editor.back_wanted.connect(self.show_content)
        editor.play_wanted.connect(partial(self.show_new_game, game_id))
        form, again = self._form, partial(self.show_editor, game_id, face, None)
        self.show_page(editor, _(editor.heading), again, editor=editor)
        self._form = form

    def show_lessons(self, game_id: str = "") -> None:
        from tablekeep_ui.shell.lessons import visits

        self.once_safe(partial(visits.show_course, self, game_id))

    # Putting a game on the table

    def play(self, match: AnyMatch) -> None:
        """Play a match that is in no file yet."""
        self.once_safe(lambda: self.show_table(match).save())

    def show_table(
        self, match: AnyMatch, slot: SaveSlot[AnyMatch] | None = None, *, review_only: bool = False
    ) -> TablePage:
        """Without a slot, a played match gets an autosave of its own at its first change."""
        from tablekeep.core.occasion import Occasion
        from tablekeep_ui.shell.autosave import Autosave
        from tablekeep_ui.shell.lessons import visits
        from tablekeep_ui.shell.new_game import rematch
        from tablekeep_ui.shell.table_page import TablePage

        if self._worker is None:
            from tablekeep.bots.worker import BotWorker

            self._worker = BotWorker(language=preferences.language())
        if not (review_only or match.is_over or match.occasion):
            match.occasion = Occasion.now()
        autosave = None if review_only else Autosave(self.shelves.matches, match, slot)
        table = TablePage(match, autosave, self._worker, self.settings)
        table.home_wanted.connect(self.show_home)
        table.save_as_wanted.connect(self.save_as)
        table.explanation_wanted.connect(lambda _scene, sprites: self.help.explain(sprites))
        table.fork_wanted.connect(self.play)
        table.rematch_wanted.connect(lambda: self.play(rematch(match)))
        self.show_page(table, match.game.title, table=table)
        if autosave is not None:
            self.chronicle.follow(autosave)
            visits.accompany(self, table)
        return table

    def review_save(self, path: Path) -> None:
        """Open an autosave, at its review if it is a finished game's record."""
        self.opener.resume(path)
        if self.table is not None and self.table.save_path == path and self.table.match.is_over:
            self.table.review()

    def keep_score(self, sheet: AnySheet) -> None:
        """Keep a sheet that is in no file yet. An empty one is saved at its first entry."""
        self.once_safe(partial(self.show_sheet, sheet))

    def show_sheet(self, sheet: AnySheet, slot: SaveSlot[AnySheet] | None = None) -> None:
        from tablekeep_ui.shell.autosave import Autosave

        autosave = Autosave(self.shelves.sheets, sheet, slot)
        self._show_sheet_page(sheet, autosave)
        self.chronicle.follow(autosave)

    def _show_sheet_page(self, sheet: AnySheet, autosave: Autosave[AnySheet]) -> None:
        from tablekeep_ui.shell.new_sheet import sheet_rematch
        from tablekeep_ui.shell.sheet_page import SheetPage

        def again() -> None:
            self.sheet_page = None  # or leaving it would close the autosave
            self._show_sheet_page(sheet, autosave)

        page = SheetPage(sheet, autosave, self.settings)
        page.home_wanted.connect(self.show_home)
        page.save_as_wanted.connect(self.save_as)
        page.pad.offer_games(self.chronicle.known_games)
        page.rematch_wanted.connect(lambda: self.keep_score(sheet_rematch(sheet)))
        page.history_wanted.connect(self._show_sheet_in_history)
        self.show_page(page, _("Score sheet"), again, sheet=page)

    def _show_sheet_in_history(self) -> None:
        from tablekeep.scorekeeper.results import play_id

        if self.sheet_page is None:
            return
        if self.sheet_page.save_path is None:  # it came from a file, and is not in the history yet
            self.sheet_page.autosave.save()
        if (path := self.sheet_page.save_path) is not None:
            self.show_history(lambda page: page.show_play(play_id(path.stem)))

    # The window itself

    def _on_turn(self) -> None:
        self._form = None
        self._list_saves()
        if self.lesson is not None:
            self.lesson.view.table.explanation_wanted.connect(self.help.explain)
        if self.table is not None:
            self.table.session.start()  # only now, so that it waits behind no old question

    def _list_saves(self) -> None:
        if self.is_at_home:
            self._home.show_games(self.shelves.games())
        else:
            self._home.forget_games()

    def _follow(self, is_stale: bool) -> None:
        if self.any_table is not None:
            self.any_table.follow_settings()
        if not is_stale:
            return
        if self._worker is not None:
            self._worker.use_language(preferences.language())
        self._adopt_home(HomePage(has_saves=not self.shelves.are_empty()))
        self.replace_home(self._home)
        self._list_saves()
        self._menus.deleteLater()
        self._menus = Menus(self)
        self.restyle_page()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.changed.emit()
        elif event.type() == QEvent.Type.ActivationChange and self.was_painted:
            QTimer.singleShot(0, self, self._list_saves)  # another copy may have played meanwhile
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.is_safe_to_leave():
            event.ignore()
            self.once_safe(self.close_regardless)
            return
        self.remember_size()
        if self._worker is not None:
            self._worker.close()
        self.finish_page()
        self.chronicle.close()

    def close_regardless(self) -> None:
        self.show_page(self._home)
        self.close()
