"""The real window round the toy game, so that no test here depends on a real game's table."""

from functools import partial

import pytest

from tablekeep import games
from tablekeep.bots import worker
from tablekeep.core.saves import SaveFolder
from tablekeep_ui.games import FACES
from tests.toy_game import find_toy, toy_match
from tests.ui.shell import toy_table


@pytest.fixture
def only_toy(monkeypatch):
    for game_id in list(FACES):
        monkeypatch.delitem(FACES, game_id)
    monkeypatch.setitem(FACES, "toy", toy_table.FACE)
    monkeypatch.setattr(games, "GAME_IDS", ("toy",))
    monkeypatch.setattr(games, "find_game", find_toy)
    monkeypatch.setattr(worker, "BotWorker", partial(worker.BotWorker, find_toy))
    monkeypatch.setattr("tablekeep_ui.shell.table_page.TableView", toy_table.View)
    monkeypatch.setattr("tablekeep_ui.table.picture.render_table", toy_table.render_table)


@pytest.fixture
def launch(only_toy, open_window):
    return open_window


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def seated(player):
    """A player at a new table with Ann and Bob."""
    player.window.play(toy_match())
    return player


@pytest.fixture
def saves(tablekeep_home):
    return SaveFolder(tablekeep_home / "saves")


@pytest.fixture
def keep(saves):
    """Puts a match among the autosaves, and gives its path."""

    def keep(match):
        slot = saves.create(match)
        slot.close()
        return slot.path

    return keep
