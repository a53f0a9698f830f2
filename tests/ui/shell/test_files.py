"""Games coming in from files, drops and the clipboard, and going out again."""

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tablekeep.core.record import write_record
from tablekeep.loading import open_match_file
from tests.toy_game import toy_match
from tests.ui.shell.player import LEFT

UNFINISHED = "tally 5\ntake 1 = 4\ntake 2 = 2\n"
FINISHED = UNFINISHED + "take 2 = 0\n"


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "A&B.tablekeep"
    path.write_text(write_record(toy_match("take 1")))
    return path


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.press("Ctrl+V")


def test_a_record_is_played_on_in_an_autosave_of_its_own(player, record, saves):
    before = record.read_bytes()
    player.click("Open a file…")
    player.name_file(record)
    assert not saves.games()  # only looking leaves no copy behind
    player.touch("take 2")
    assert open_match_file(saves.games()[0].path).match.notation() == ["take 1", "take 2"]
    assert record.read_bytes() == before


# Newer Qt wants a QPointF for the drag, which the oldest that we support does not take.
@pytest.mark.filterwarnings("ignore:.*QDrag:DeprecationWarning")
def test_a_file_dropped_on_a_table_opens_and_is_then_a_recent_file(seated, record):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(record)])
    how = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    seated.settle()
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        event = kind(seated.window.rect().center(), *how)
        QApplication.sendEvent(seated.window.windowHandle(), event)
    seated.touch("home")
    seated.choose("File", "Open recent", "A&B.tablekeep")
    assert seated.match.notation() == ["take 1"]


def test_opening_an_autosave_as_a_file_resumes_it(keep, player, saves):
    path = keep(toy_match())
    for _ in range(2):
        player.window.opener.open(path)
        player.touch("take 1")
    assert [open_match_file(each.path).match.length for each in saves.games()] == [2]


@pytest.mark.parametrize(("text", "position"), [(UNFINISHED, 2), (FINISHED, 0)])
def test_an_import_is_reviewed_from_its_start_unless_it_is_unfinished(player, text, position):
    paste(player, text)
    assert player.window.table.session.reviewing
    assert player.match.position == position


def test_an_import_can_be_played_on(player, saves):
    paste(player, FINISHED)
    player.window.table.session.step(1)
    player.touch("play_on")
    player.click("Start")
    player.touch("take 1")
    assert open_match_file(saves.games()[0].path).match.notation() == ["take 1", "take 1"]


@pytest.mark.parametrize(
    ("text", "words"),
    [("", "no game on the clipboard"), ("hello", "not a game"), ("tally 5\ntake 1 = 3", "line 2")],
)
def test_a_bad_paste_says_why_and_leaves_the_table(seated, text, words):
    match = seated.match
    paste(seated, text)
    assert words in seated.reads()
    seated.click("OK")
    assert seated.match is match


def test_save_as_writes_a_record(seated, tmp_path):
    seated.touch("take 2")
    seated.press("Ctrl+Shift+S")
    seated.name_file(tmp_path / "ours")
    assert open_match_file(tmp_path / "ours.tablekeep").match.notation() == ["take 2"]


def test_a_review_exports_the_whole_game(player, tmp_path):
    paste(player, FINISHED)
    player.choose("File", "Export", "As a tally")
    player.name_file(tmp_path / "out.txt")
    assert (tmp_path / "out.txt").read_text() == FINISHED
    assert player.match.position == 0


def test_a_game_that_a_format_cannot_hold_is_refused_by_name(player):
    player.window.play(toy_match(seats=("Ann", "Bob", "Cy")))
    player.choose("File", "Export", "As a tally")
    assert "only two players" in player.reads()
