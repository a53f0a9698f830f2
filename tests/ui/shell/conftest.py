"""The real window round the toy game, so that no test here depends on a real game's table."""

import errno
import os
from functools import partial

import pytest

from tablekeep import games
from tablekeep.bots import worker
from tablekeep.core.saves import SaveFolder
from tablekeep_ui.games import FACES
from tablekeep_ui.shell.style import dress
from tablekeep_ui.shell.window import MainWindow
from tests.toy_game import find_toy, toy_match
from tests.ui.shell import toy_table
from tests.ui.shell.player import Player


def pytest_itemcollected(item):
    # Qt's offscreen platform says this of every menu and dialog.
    item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support", extend=True))


@pytest.fixture(scope="session")
def dressed(qapp):
    dress(qapp)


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
def launch(qtbot, dressed, only_toy, tablekeep_home):
    """Opens a window, as one more running copy of the app would."""
    players = []

    def launch():
        window = MainWindow(tablekeep_home)
        with qtbot.waitSignal(window.painted):
            window.show()
        players.append(Player(qtbot, window))
        return players[-1]

    yield launch
    for player in players:
        player.window.close_regardless()
        player.window.deleteLater()
        player.settle()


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


@pytest.fixture
def disk(monkeypatch):
    """Set `disk.full` to have every write fail as it would on a full disk."""

    class Disk:
        full = False

    def fsync(descriptor):
        if Disk.full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    return Disk
