"""Full disks, damaged saves, second copies and faults of our own."""

import logging
import sys

import pytest

from tablekeep.core.game import Seat
from tablekeep.loading import open_match_file
from tablekeep_ui.shell import autosave
from tablekeep_ui.shell.app import guard
from tests.toy_game import toy_match
from tests.ui.shell import toy_table


def saved_moves(saves):
    return [open_match_file(each.path).match.notation() for each in saves.games()]


def test_every_move_is_on_disk_at_once(seated, saves):
    for count in (1, 2):
        seated.touch("take 1")
        assert saved_moves(saves) == [["take 1"] * count]


def test_on_a_full_disk_play_goes_on_and_saving_is_retried(qtbot, monkeypatch, player, disk, saves):
    monkeypatch.setattr(autosave, "RETRY_MS", 1)
    player.window.play(toy_match())
    disk.full = True
    player.touch("take 1", "take 2")
    assert "The disk is full." in player.reads()
    assert saved_moves(saves) == [[]]
    with qtbot.waitSignal(player.window.table.autosave.warning_changed):
        disk.full = False
    assert saved_moves(saves) == [["take 1", "take 2"]]
    assert "full" not in player.reads()


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+N", "Ctrl+Q"])
def test_leaving_an_unsaved_game_warns_first(seated, disk, keys):
    disk.full = True
    seated.touch("take 1")
    seated.press(keys)
    seated.click("Stay")
    assert seated.window.isVisible()
    assert seated.match.length == 1
    seated.press(keys)
    seated.click("Leave anyway")
    assert seated.window.table is None


def test_without_a_save_folder_a_game_can_be_saved_elsewhere(player, saves, tmp_path):
    saves.root.write_text("a file in the folder's place")
    player.window.play(toy_match())
    assert "not being saved" in player.reads()
    player.touch("take 1", "home")
    player.click("Save as…")
    player.name_file(tmp_path / "rescued.tablekeep")
    assert open_match_file(tmp_path / "rescued.tablekeep").match.length == 1
    assert player.window.table is None


def test_a_failed_save_as_does_not_leave_the_game(seated, disk, tmp_path):
    disk.full = True
    seated.touch("take 1", "home")
    seated.click("Save as…")
    seated.name_file(tmp_path / "rescued.tablekeep")
    assert "The file was not written" in seated.reads()
    assert seated.window.table is not None


@pytest.mark.parametrize("damage", ["\0\0\0", "format: 99\n", "{whole}  - take 9\n"])
def test_a_damaged_save_is_marked_and_left_as_it_is(qtbot, keep, launch, damage):
    keep(toy_match("take 2"))
    path = keep(toy_match("take 1"))
    damaged = damage.format(whole=path.read_text())
    path.write_text(damaged)
    player = launch()
    qtbot.waitUntil(lambda: bool(player.all(name="Details")))
    player.click("Details")
    assert path.name in player.reads()
    player.click("OK")
    player.click("Resume")
    assert player.match.notation() == ["take 2"]
    assert path.read_text() == damaged


def test_a_second_copy_can_neither_take_nor_delete_an_open_game(seated, launch, saves):
    second = launch()
    second.click("Delete")
    second.click("Delete")
    assert "open in another" in second.reads()
    second.click("OK")
    second.click("Resume")
    assert "open in another" in second.reads()
    second.click("Play on in a copy")
    second.touch("take 2")
    assert sorted(saved_moves(saves)) == [[], ["take 2"]]


def test_a_game_that_was_left_is_free_for_another_copy(seated, launch):
    seated.touch("take 1", "home")
    second = launch()
    second.click("Resume")
    assert second.match.length == 1


@pytest.fixture
def log(player, tablekeep_home, monkeypatch):
    # The guard is made to last as long as the process, so have these put back.
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.getLogger("tablekeep_ui"), "handlers", [])
    guard(player.window, tablekeep_home / "tablekeep.log")
    return tablekeep_home / "tablekeep.log"


def fail(*arguments):
    raise ZeroDivisionError("a fault of our own")


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_shown_and_logged_and_the_game_resumes(seated, log):
    seated.window.table.session.changed.connect(fail)
    seated.touch("take 1")
    assert "something went wrong" in seated.reads()
    assert "ZeroDivisionError: a fault of our own" in log.read_text("utf-8")
    seated.click("Go home")
    seated.click("Resume")
    assert seated.match.length == 1
    assert "something went wrong" not in seated.reads()


@pytest.mark.qt_no_exception_capture
def test_why_a_bot_failed_is_logged(qtbot, player, log):
    player.window.play(toy_match(seats=(Seat("Robo", "no such level"), "Bob")))
    with qtbot.waitSignal(player.window.table.session.failed, timeout=60_000):
        pass
    assert "no such level" in log.read_text("utf-8")


@pytest.mark.qt_no_exception_capture
def test_a_repeating_fault_fills_neither_the_screen_nor_the_log(seated, log):
    seated.window.table.session.changed.connect(fail)
    seated.touch(*["take 1"] * 8)
    assert seated.dialog is None
    assert log.read_text("utf-8").count("Traceback") == 3


@pytest.mark.qt_no_exception_capture
def test_a_table_that_cannot_be_drawn_does_not_keep_its_save_locked(keep, player, log, monkeypatch):
    path = keep(toy_match())
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr(toy_table, "Scene", fail)
        player.window.opener.resume(path)
    player.window.opener.resume(path)
    assert player.window.table.save_path == path


def test_a_save_with_a_bad_move_opens_in_a_copy_up_to_that_move(qtbot, keep, launch):
    path = keep(toy_match("take 1", "take 2", "take 1"))
    damaged = path.read_text().replace("take 2", "take tw#")
    path.write_text(damaged)
    player = launch()
    qtbot.waitUntil(lambda: bool(player.all(name="Resume")))
    player.click("Resume")
    assert "move 2" in player.reads()
    player.click("Open a copy up to move 1")
    assert player.match.notation() == ["take 1"]
    assert player.window.table.save_path != path
    assert path.read_text() == damaged
