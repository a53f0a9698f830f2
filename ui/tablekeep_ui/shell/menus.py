"""The menu bar and its shortcuts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from tablekeep.core.i18n import _
from tablekeep.core.user_data import PLAIN_SHEET
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.widgets import without_mnemonics

if TYPE_CHECKING:
    from tablekeep_ui.shell.sheet_page import SheetPage
    from tablekeep_ui.shell.table_page import TablePage
    from tablekeep_ui.shell.window import MainWindow

_Page = TypeVar("_Page")
_Key = QKeySequence.StandardKey


def _always(page: object) -> bool:
    return True


def _is_played(table: TablePage) -> bool:
    return not table.session.reviewing


def _submenu(parent: QMenu | QMenuBar, text: str) -> QMenu:
    menu = QMenu(text, parent)  # quicker at launch than wrapping one that Qt made
    parent.addMenu(menu)
    return menu


class Menus(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._conditions: dict[QAction, Callable[[], object]] = {}  # when each can be done
        self._ticks: dict[QAction, Callable[[], bool]] = {}  # when each is the chosen one
        bar = QMenuBar(window)
        window.setMenuBar(bar)
        self._fill_file_menu(_submenu(bar, _("&File")))
        self._fill_game_menu(_submenu(bar, _("&Game")))
        self._fill_view_menu(_submenu(bar, _("&View")))
        self._fill_help_menu(_submenu(bar, _("&Help")))
        window.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """Enable what can be done now."""
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))
        for action, is_chosen in self._ticks.items():
            action.setChecked(is_chosen())

    def _fill_file_menu(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, _("&New game…"), window.show_new_game, _Key.New)
        sheets = _submenu(menu, _("&Keep score"))
        for face in FACES.values():
            self._add(sheets, face.title, partial(window.show_new_sheet, face.id))
        self._add(sheets, _("&Another game"), partial(window.show_new_sheet, PLAIN_SHEET), "Ctrl+K")
        self._add(menu, _("H&istory"), window.show_history, "Ctrl+L")
        self._add(menu, _("&Your content"), window.show_content)
        menu.addSeparator()
        self._add(menu, _("&Open…"), window.opener.pick_file, _Key.Open)
        self._recent = _submenu(menu, _("Open &recent"))
        self._add(menu, _("&Paste a game"), window.opener.paste, _Key.Paste)
        menu.addSeparator()
        # Every move is saved already, so the plain Save key may as well lead here.
        save_as = self._add(menu, _("&Save as…"), window.save_as, "Ctrl+Shift+S", _Key.Save)
        self._conditions[save_as] = lambda: window.game_page
        self._export = _submenu(menu, _("&Export"))
        self._conditions[self._export.menuAction()] = lambda: (
            window.table and window.table.match.game.formats
        )
        menu.addSeparator()
        settings = self._add(
            menu, _("Se&ttings…"), window.show_settings, _Key.Preferences, "Ctrl+,"
        )
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self._add(menu, _("&Home"), window.show_home, "Ctrl+W")
        leave = self._add(menu, _("&Quit"), window.close, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        menu.aboutToShow.connect(self._list_files)

    def _fill_game_menu(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add_for_table, menu)
        self._add_for(
            lambda: window.game_page or window.lesson or window.history_page or window.editor,
            menu,
            _("&Undo"),
            lambda page: page.undo(),
            lambda page: page.can_undo,
            _Key.Undo,
        )
        self._add_for(
            lambda: window.game_page or window.lesson or window.editor,
            menu,
            _("&Redo"),
            lambda page: page.redo(),
            lambda page: page.can_redo,
            _Key.Redo,
        )
        add(_("&Hint"), lambda t: t.view.switch_hint(), lambda t: t.session.can_hint, "H")
        menu.aboutToShow.connect(self.refresh)
        menu.addSeparator()
        self._add_for(
            lambda: window.game_page,
            menu,
            _("&Players…"),
            lambda page: page.edit_players(),
            lambda page: not window.table or _is_played(window.table),
        )
        self._add_for_sheet(
            menu, _("&Correct an entry"), lambda page: page.go_to_entries(), "Ctrl+E"
        )
        menu.addSeparator()
        add(_("Re&view this game"), lambda t: t.review(), _is_played, "Ctrl+R")
        add(
            _("Play &on from here"),
            lambda t: t.play_on(),
            lambda t: t.can_play_on,
        )
        add(
            _("&Back to the game"),
            lambda t: t.end_review(),
            lambda t: t.session.reviewing and t.autosave is not None,
        )

    def _fill_view_menu(self, menu: QMenu) -> None:
        window = self._window
        add = partial(self._add_for, lambda: window.any_table, menu)
        add(_("Zoom &in"), lambda t: t.view.zoom_in(), _always, _Key.ZoomIn, "Ctrl+=")
        add(_("Zoom &out"), lambda t: t.view.zoom_out(), _always, _Key.ZoomOut)
        add(_("&Whole table"), lambda t: t.view.zoom_to_fit(), _always, "Ctrl+0")
        menu.addSeparator()
        self._add_for_sheet(menu, _("&Scoreboard"), lambda page: page.switch_television(), "F5")
        full_screen = self._add(
            menu, _("&Full screen"), window.toggle_full_screen, "F11", _Key.FullScreen
        )
        full_screen.setCheckable(True)
        self._ticks[full_screen] = window.isFullScreen

    def _fill_help_menu(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, _("&Rules"), window.help.show_rules, "F1", _Key.HelpContents)
        self._add(menu, _("&Lessons"), window.show_lessons)
        self._add(menu, _("&Keys"), window.help.show_keys, "Shift+F1", "Ctrl+/")
        menu.addSeparator()
        about = self._add(menu, _("&About Tablekeep"), window.help.show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _list_files(self) -> None:
        window = self._window
        self._recent.clear()
        for path in window.settings.recent_files:
            # In a menu, a tab would begin the column of shortcuts.
            text = without_mnemonics(f"{path.name}  ({path.parent.name})").replace("\t", " ")
            self._add(self._recent, text, partial(window.opener.open, path))
        self._recent.setEnabled(not self._recent.isEmpty())
        self._export.clear()
        for foreign in window.table.match.game.formats if window.table else ():
            text = _("As a {format}…").format(format=foreign.name)
            self._add(self._export, text, partial(window.export, foreign))

    def _add(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[], object],
        *keys: QKeySequence.StandardKey | str,
    ) -> QAction:
        action = QAction(text, menu)
        shortcuts: list[QKeySequence] = []
        for key in keys:
            spellings = (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
            # A key that is listed twice is ambiguous to Qt, and then does nothing.
            shortcuts += [spelling for spelling in spellings if spelling not in shortcuts]
        action.setShortcuts(shortcuts)
        action.triggered.connect(lambda: act())
        menu.addAction(action)
        return action

    def _add_for_table(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[TablePage], object],
        condition: Callable[[TablePage], bool],
        *keys: QKeySequence.StandardKey | str,
    ) -> None:
        self._add_for(lambda: self._window.table, menu, text, act, condition, *keys)

    def _add_for_sheet(
        self, menu: QMenu, text: str, act: Callable[[SheetPage], object], key: str
    ) -> None:
        self._add_for(lambda: self._window.sheet_page, menu, text, act, _always, key)

    def _add_for(
        self,
        find_page: Callable[[], _Page | None],
        menu: QMenu,
        text: str,
        act: Callable[[_Page], object],
        condition: Callable[[_Page], bool],
        *keys: QKeySequence.StandardKey | str,
    ) -> None:
        """An action on one kind of page, which is off while another is up."""
        action = self._add(menu, text, lambda: (page := find_page()) and act(page), *keys)
        self._conditions[action] = lambda: (page := find_page()) and condition(page)
