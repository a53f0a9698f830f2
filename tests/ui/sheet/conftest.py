"""The real window, with the real games."""

import pytest

from tablekeep.scorekeeper.kinds import find_sheet_rules
from tablekeep.scorekeeper.sheet import Sheet


@pytest.fixture
def at_sheet(open_window):
    """Gives a `Player` at a sheet, which is `player.window.sheet_page.sheet`."""

    def at_sheet(game_id, names, entries=()):
        player = open_window()
        player.window.keep_score(Sheet(find_sheet_rules(game_id), names, entries))
        with player.qtbot.waitActive(player.window):  # or no hotkey would work
            player.window.activateWindow()
        player.settle()
        return player

    return at_sheet
