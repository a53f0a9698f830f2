import os
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from tablekeep.bots import worker
from tablekeep.core.errors import StorageError, TablekeepError
from tablekeep_ui import qt_commands
from tablekeep_ui.games import FACES
from tests.toy_game import find_toy, toy_match
from tests.ui.shell import toy_table


@pytest.fixture(autouse=True)
def application(qtbot, dressed, only_toy, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())  # the commands choose Qt's platform


def test_a_picture_has_the_size_asked_for(tmp_path):
    qt_commands.picture(toy_match(), tmp_path / "table.png", 300, 200)
    assert QImage(str(tmp_path / "table.png")).size().toTuple() == (300, 200)


def test_a_picture_that_cannot_be_written_says_why(tmp_path):
    with pytest.raises(StorageError, match="folder does not exist"):
        qt_commands.picture(toy_match(), tmp_path / "absent" / "table.png", 300, 200)


def test_the_self_test_passes_and_leaves_the_data_folder_alone(tablekeep_home):
    qt_commands.self_test()
    assert list(tablekeep_home.iterdir()) == []


def test_the_self_test_fails_if_the_hard_bot_cannot_think(monkeypatch):
    asked = []

    class Broken(worker.BotWorker.func):
        def choose(self, match, level, seed):
            asked.append(level)
            return super().choose(match, "oracle", seed)  # which its process refuses

    monkeypatch.setattr(worker, "BotWorker", lambda **more: Broken(find_toy, **more))
    with pytest.raises(TablekeepError, match="Toy: No bot moved"):
        qt_commands.self_test()
    assert asked == ["hard"]


def test_the_self_test_fails_on_a_fault_that_qt_would_swallow(monkeypatch):
    class BrokenScene(toy_table.Scene):
        def __init__(self, session):
            super().__init__(session)
            session.changed.connect(lambda: 1 / 0)

    monkeypatch.setattr(toy_table, "Scene", BrokenScene)
    with pytest.raises(TablekeepError, match="ZeroDivisionError"):
        qt_commands.self_test()


def test_the_self_test_fails_on_an_example_that_is_not_accepted(monkeypatch):
    monkeypatch.setitem(FACES, "toy", replace(FACES["toy"], examples=(("Odd", "clans/seasons"),)))
    with pytest.raises(TablekeepError, match=r"Odd\.yaml: This is no game’s content"):
        qt_commands.self_test()
