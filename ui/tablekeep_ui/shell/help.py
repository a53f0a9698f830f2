"""What the Help menu opens beside the main window, for whichever game is on screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tablekeep_ui.reference.window import RulesWindow
    from tablekeep_ui.shell.window import MainWindow
    from tablekeep_ui.table.sprites import Sprite


class Help:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def show_rules(self, game_id: str = "") -> None:
        """Of the game named, or else of whatever is pointed at or on screen."""
        table = self._window.any_table
        if table is not None and not game_id:
            table.view.explain()  # which comes back to `explain`
        else:
            self._rules().open_game(game_id or self._window.game_on_screen())

    def explain(self, sprites: Sequence[Sprite]) -> None:
        if (table := self._window.any_table) is not None:
            self._rules().explain(table.session.match, sprites)

    def show_keys(self) -> None:
        from tablekeep_ui.shell.key_list import KeyList

        table, own = self._window.any_table, None
        if table is not None:
            own = (table.session.match.game.title, table.view.table.route.listed)
        KeyList(self._window, own, at_sheet=self._window.sheet_page is not None).open()

    def show_about(self) -> None:
        from tablekeep_ui.shell.about import AboutDialog

        AboutDialog(self._window).open()

    def _rules(self) -> RulesWindow:
        """There is one, made when it is first wanted."""
        from tablekeep_ui.reference.window import RulesWindow

        rules = self._window.findChild(RulesWindow)
        if rules is None:
            rules = RulesWindow(self._window, self._window.settings)
            self._window.settings_followed.connect(rules.restyle)
        return rules
