import errno
import os

import pytest

from tablekeep_ui.games import FACES
from tablekeep_ui.kit.style import dress
from tablekeep_ui.shell import preferences
from tablekeep_ui.shell.window import MainWindow
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.view import TableView
from tests.ui.shell.player import Player


def pytest_itemcollected(item):
    # Qt's offscreen platform says this of every menu and dialog.
    item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support", extend=True))


@pytest.fixture(scope="session")
def dressed(qapp):
    dress(qapp)


@pytest.fixture
def open_window(qtbot, dressed, tablekeep_home):
    """Opens a window, as one more running copy of the app would."""
    players = []

    def open_window():
        window = MainWindow(tablekeep_home)
        with qtbot.waitSignal(window.painted):
            window.show()
        players.append(Player(qtbot, window))
        return players[-1]

    yield open_window
    for player in players:
        player.window.close_regardless()
        player.window.deleteLater()
        player.settle()
    preferences.apply(preferences.Preferences(language="en"))  # they outlast a window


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


@pytest.fixture
def table_for(qtbot):
    """Puts a match on its game's table, by default of the smallest size, and gives the view."""

    def table_for(match, reviewing=False, size=(1366, 672), worker=None):
        scene = FACES[match.game.id].make_scene(Session(match, worker, reviewing=reviewing))
        view = TableView(scene)
        scene.setParent(view)
        qtbot.addWidget(view)
        view.resize(*size)
        with qtbot.waitExposed(view):
            view.show()
        return view

    return table_for
