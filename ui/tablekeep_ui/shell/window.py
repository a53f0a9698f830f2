"""The main window: which screen is up, and how games get onto the table and off it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep_ui.games import FACES
from tablekeep_ui.shell import dialogs, files
from tablekeep_ui.shell.banner import Banner
from tablekeep_ui.shell.home import HomePage
from tablekeep_ui.shell.menus import Menus
from tablekeep_ui.shell.opening import Opener, content_of
from tablekeep_ui.shell.saved_card import describe_date, describe_players
from tablekeep_ui.shell.settings import APP, Settings
from tablekeep_ui.shell.widgets import button, column, discard, frame

if TYPE_CHECKING:
    from tablekeep.bots.worker import BotWorker
    from tablekeep.core.game import ForeignFormat
    from tablekeep.core.match import AnyMatch
    from tablekeep.core.saves import SavedGame, SaveFolder, SaveSlot
    from tablekeep_ui.shell.table_page import TablePage

_LEAST_SIZE = QSize(1100, 620)
_FIRST_SIZE = QSize(1500, 860)


class MainWindow(QMainWindow):
    painted = Signal()  # once, when the first screen is up

    def __init__(self, data_folder: Path) -> None:
        super().__init__()
        self.settings = Settings(data_folder / "settings.ini")
        self.table: TablePage | None = None
        self.opener = Opener(self)
        self._worker: BotWorker | None = None
        self._saves_root = data_folder / "saves"
        self._was_painted = False

        self._home = HomePage(has_saves=any(self._saves_root.glob("*.tablekeep")))
        self._home.play_wanted.connect(self.show_new_game)
        self._home.open_wanted.connect(self.opener.pick_file)
        self._home.paste_wanted.connect(self.opener.paste)
        self._home.saved.open_wanted.connect(lambda saved: self.opener.resume(saved.path))
        self._home.saved.delete_wanted.connect(self._ask_to_delete)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._home)
        self._fault_banner = Banner(
            button(_("Dismiss"), lambda: self._fault_banner.say("")),
            button(_("Go home"), self.show_home, "primary"),
        )
        self.setCentralWidget(frame("clear", column(self._fault_banner, self._pages, gap=0)))
        self._menus = Menus(self)

        self.setWindowTitle("Tablekeep")
        self.setAcceptDrops(True)
        self.setMinimumSize(_LEAST_SIZE)
        self._restore_size()
        self._home.setFocus()
        self.painted.connect(self._list_saves)

    @cached_property
    def saves(self) -> SaveFolder:
        from tablekeep.core.saves import SaveFolder

        return SaveFolder(self._saves_root)

    # Screens

    def show_home(self) -> None:
        self.once_safe(partial(self._show, self._home))

    def show_new_game(self, game_id: str = "") -> None:
        """Set up a game: the one named, else the one on the table, else the first."""
        from tablekeep.games import find_game
        from tablekeep_ui.shell.new_game import NewGamePage

        game = find_game(game_id or (self.table.match.game.id if self.table else next(iter(FACES))))

        def show() -> None:
            page = NewGamePage(game, self.settings)
            page.back_wanted.connect(self.show_home)
            page.dealt.connect(self.play)
            self._show(page)

        self.once_safe(show)

    def show_about(self) -> None:
        from tablekeep_ui.shell.about import AboutDialog

        AboutDialog(self).open()

    def show_fault(self, log_path: Path) -> None:
        """Own up to an unexpected exception. A banner cannot pile up as dialogs would."""
        words = _(
            "Sorry, something went wrong in Tablekeep. If the table misbehaves, go home and "
            "resume the game. The details are in {log}"
        )
        self._fault_banner.say(words.format(log=log_path))

    def _show(self, page: QWidget, table: TablePage | None = None) -> None:
        old_page, old_table, self.table = self._pages.currentWidget(), self.table, table
        self._fault_banner.say("")
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.setFocus()
        self._menus.refresh()
        self.setWindowTitle(f"{table.match.game.title} – Tablekeep" if table else "Tablekeep")
        if old_page is not None and old_page is not self._home:
            self._pages.removeWidget(old_page)
            discard(old_page)
        try:
            if old_table is not None:
                old_table.finish()
        finally:  # a table that can no longer be drawn must not hold up the next screen
            self._list_saves()
            if table is not None:
                table.session.start()  # only now: closing a table cancels the worker's questions

    def _list_saves(self) -> None:
        if self._pages.currentWidget() is self._home:
            self._home.show_games(self.saves.games())
        else:
            self._home.saved.clear()

    def once_safe(self, leave: Callable[[], object]) -> None:
        """Leave the table, but first warn if that would lose moves."""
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
        if self.table is None or self.table.autosave is None:
            return False
        self.table.autosave.try_again()
        return self.table.autosave.is_at_risk

    # Putting a game on the table

    def play(self, match: AnyMatch) -> None:
        """Play a match that is in no file yet."""

        def show() -> None:
            self.show_table(match).save()

        self.once_safe(show)

    def show_table(
        self, match: AnyMatch, slot: SaveSlot | None = None, *, review_only: bool = False
    ) -> TablePage:
        """Without a slot, a played match gets an autosave of its own at its first change."""
        from tablekeep_ui.shell.autosave import Autosave
        from tablekeep_ui.shell.new_game import rematch
        from tablekeep_ui.shell.table_page import TablePage

        if self._worker is None:
            from tablekeep.bots.worker import BotWorker

            self._worker = BotWorker()
        autosave = None if review_only else Autosave(self.saves, match, slot)
        table = TablePage(match, autosave, self._worker, self.settings.animation_ms)
        table.changed.connect(self._menus.refresh)
        table.home_wanted.connect(self.show_home)
        table.save_as_wanted.connect(self.save_as)
        table.fork_wanted.connect(self.play)
        table.rematch_wanted.connect(lambda: self.play(rematch(match)))
        self._show(table, table)
        return table

    # Files

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        if self.table is None:
            return
        autosave = self.table.autosave

        def on_saved() -> None:
            if autosave is not None:
                autosave.note_copy()
            then()

        files.save_as(self, self.settings, self.table.whole_game(), on_saved)

    def export(self, foreign: ForeignFormat[Any, Any]) -> None:
        if self.table is not None:
            files.export(self, self.settings, self.table.whole_game(), foreign)

    def _ask_to_delete(self, saved: SavedGame) -> None:
        def delete() -> None:
            try:
                self.saves.delete(saved.path)
            except TablekeepError as error:
                dialogs.tell_error(self, _("The game was not deleted"), error)
            self._list_saves()

        words = _("{players}\n{date}\n\nA deleted game cannot be brought back.").format(
            players=describe_players(saved) or saved.path.name, date=describe_date(saved.modified)
        )
        dialogs.ask(
            self, _("Delete this game?"), words, _("Keep it"), {_("Delete"): delete}, final=True
        )

    # The window itself

    def set_animation_ms(self, milliseconds: int) -> None:
        self.settings.put(APP, animation_ms=milliseconds)
        if self.table is not None:
            self.table.set_animation_ms(milliseconds)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _restore_size(self) -> None:
        stored = self.settings.get(APP, "geometry", "").encode(errors="ignore")
        if not self.restoreGeometry(QByteArray.fromBase64(stored)):
            room = self.screen().availableSize()
            self.resize(_FIRST_SIZE.boundedTo(room))
            if self.size() != _FIRST_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._was_painted:
            self._was_painted = True
            QTimer.singleShot(0, self, self.painted.emit)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._menus.refresh()
        elif event.type() == QEvent.Type.ActivationChange and self._was_painted:
            QTimer.singleShot(0, self, self._list_saves)  # another copy may have played meanwhile
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if content_of(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source would delete it
        event.accept()
        QTimer.singleShot(0, self, partial(self.opener.open, content_of(event.mimeData())))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_at_risk():
            event.ignore()
            self.once_safe(self.close_regardless)
            return
        self.settings.put(APP, geometry=self.saveGeometry().toBase64().toStdString())
        table, self.table = self.table, None
        if self._worker is not None:
            self._worker.close()
        if table is not None:
            table.finish()

    def close_regardless(self) -> None:
        self._show(self._home)
        self.close()
