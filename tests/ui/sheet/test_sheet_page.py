"""What every score sheet does, tried on the plain one."""

from pathlib import Path

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit

from tablekeep.scorekeeper.files import open_sheet_file, read_sheet
from tablekeep.scorekeeper.plain import End, Heading, Points
from tablekeep.scorekeeper.sheet import Sheet
from tablekeep_ui.charts import LineChart
from tablekeep_ui.sheet.boards import render, score_chart
from tablekeep_ui.sheet.television import Television

LEFT = Qt.MouseButton.LeftButton
FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"
NAMES = ["Ann", "Bob"]
ROWS = [Points((3, 4), "Birds"), Points((5, 1), "Eggs")]


def sheet_of(player):
    return player.window.sheet_page.sheet


def type_keys(player, text):
    """A line end stands for Enter."""
    for letter in text:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return if letter == "\n" else letter)
        player.settle()


def tap_item(player, name, row, column=0):
    (view,) = player.all(QAbstractItemView, name)
    spot = view.visualRect(view.model().index(row, column)).center()
    QTest.mouseClick(view.viewport(), LEFT, pos=spot)
    player.settle()


def test_from_the_home_screen_to_a_winner_with_nothing_but_numbers(open_window):
    player = open_window()
    player.click("Score another game")
    player.click("Start scoring")
    player.press("Shift")
    type_keys(player, "12\n7+8-1\n-3\n" + "1\n1\n30\n")
    assert sheet_of(player).scores == [13, 15, 27]
    player.press("F9")
    assert player.all(name="Player 3 wins")


def test_the_number_pad_does_for_fingers_what_the_keys_do(at_sheet):
    player = at_sheet("plain", NAMES)
    for key in ("4", "2", "Erase", "1", "+", "9", "Next", "−", "6", "×", "2"):
        player.click(key)
    assert sheet_of(player).scores == [50, -12]


def test_ten_players_fit_a_small_screen_side_by_side(at_sheet):
    player = at_sheet("plain", list("ABCDEFGHIJ"), [Points(tuple(range(110, 120)))])
    player.window.showNormal()
    player.window.resize(1366, 700)
    (grid,) = player.all(QAbstractItemView, "Score sheet")
    assert grid.horizontalHeader().length() <= grid.viewport().width()


def test_a_very_long_sum_loses_none_of_its_terms(at_sheet):
    player = at_sheet("plain", NAMES)
    QTest.keyClicks(QApplication.focusWidget(), "+".join(["100000"] * 35))
    assert sheet_of(player).scores == [3_500_000, 0]


@pytest.mark.parametrize("typed", ["2.5", "1,000"])
def test_a_fraction_is_refused_and_never_becomes_another_number(at_sheet, typed):
    player = at_sheet("plain", NAMES)
    type_keys(player, f"{typed}\n")
    assert sheet_of(player).scores == [0, 0]
    assert "whole points" in player.reads()
    type_keys(player, "5\n")
    assert sheet_of(player).scores == [5, 0]


@pytest.mark.parametrize(
    ("typed", "points"),
    [("3*4", 12), ("3x4", 12), ("12+3X4", 24), ("5 + 5 =", 10), ("2*-3", -6), ("2*+3", 5)],
)
def test_a_sum_is_worked_out_as_it_is_written(at_sheet, typed, points):
    player = at_sheet("plain", NAMES)
    type_keys(player, f"{typed}\n")
    assert sheet_of(player).entries == (Points((points, None)),)


@pytest.mark.parametrize("typed", ["10/2", "5 5", "(2+3)*4", "1st", "7%", "2.5", "*3"])
def test_a_sum_that_cannot_be_read_leaves_no_trace(at_sheet, typed):
    player = at_sheet("plain", NAMES, ROWS)
    with player.qtbot.waitSignal(player.window.sheet_page.desk.refused):
        type_keys(player, f"{typed}\n")
    assert sheet_of(player).entries == tuple(ROWS)


def test_a_refused_sum_gives_the_cell_its_old_number_back(at_sheet):
    player = at_sheet("plain", NAMES, ROWS)
    tap_item(player, "Score sheet", 0, 1)
    type_keys(player, "10/2")
    assert "+, − or ×" in player.reads()
    assert sheet_of(player).entries == tuple(ROWS)


def test_a_word_typed_in_a_cell_names_its_row(at_sheet):
    player = at_sheet("plain", NAMES)
    type_keys(player, "x<b>\n7")
    assert sheet_of(player).entries == (Points((7, None), "x<b>"),)


def test_every_keystroke_is_on_disk_at_once_and_a_number_is_undone_whole(at_sheet):
    player = at_sheet("plain", NAMES, ROWS)
    for digit, total in (("1", 9), ("2", 20)):
        type_keys(player, digit)
        assert open_sheet_file(player.window.sheet_page.save_path).scores == [total, 5]
    player.press("Ctrl+Z")
    assert open_sheet_file(player.window.sheet_page.save_path).scores == [8, 5]


def test_a_cell_is_cleared_and_that_is_undone_and_redone(at_sheet):
    player = at_sheet("plain", NAMES, ROWS)
    tap_item(player, "Score sheet", 0, 2)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Delete)
    assert sheet_of(player).scores == [8, 1]
    player.click("Undo")
    assert sheet_of(player).scores == [8, 5]
    player.click("Redo")
    assert sheet_of(player).scores == [8, 1]


def test_a_forgotten_row_goes_in_above_another(at_sheet):
    player = at_sheet("plain", NAMES, ROWS)
    tap_item(player, "Entries", 1)
    player.click("Insert above")
    type_keys(player, "7\n9")
    assert sheet_of(player).entries == (ROWS[0], Points((7, 9)), ROWS[1])


def test_the_arrows_go_to_the_key_that_lies_that_way_and_enter_presses_it(at_sheet):
    player = at_sheet("plain", NAMES, [*ROWS, End()])
    player.all(name="Save picture…")[0].setFocus()
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Right)
    assert QApplication.focusWidget().accessibleName() == "Copy picture"
    QGuiApplication.clipboard().clear()
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert QGuiApplication.clipboard().image().size() == QSize(1920, 1080)


def test_a_sheet_is_resumed_from_the_home_screen(at_sheet):
    player = at_sheet("plain", NAMES, [Heading("Wingspan"), *ROWS])
    type_keys(player, "2\n")
    player.click("Home")
    assert "Wingspan sheet" in player.reads()
    player.click("Resume")
    assert sheet_of(player).scores == [10, 5]


def test_an_impossible_entry_is_refused_with_its_reason(at_sheet):
    player = at_sheet("plain", NAMES)
    player.click("End the game")
    assert "Nobody has any points yet." in player.reads()
    type_keys(player, "99999999")
    assert "at most 9999999 points" in player.reads()
    assert sheet_of(player).scores == [9999999, 0]


def test_a_past_entry_is_removed_by_mouse_or_by_keys(at_sheet):
    player = at_sheet("plain", NAMES, [*ROWS, Points((10, 10))])
    tap_item(player, "Entries", 0)
    player.click("Remove")
    assert sheet_of(player).scores == [15, 11]
    player.press("Ctrl+E")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Delete)
    assert sheet_of(player).scores == [5, 1]
    assert player.window.sheet_page.pad.isAncestorOf(QApplication.focusWidget())


def test_enter_among_the_entries_corrects_one_though_the_pad_has_an_enter_key(at_sheet):
    player = at_sheet("clans", NAMES)
    player.press("D")
    player.press("Ctrl+E")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert player.window.sheet_page.desk.is_mending


def test_a_correction_after_the_end_changes_the_winner_and_the_history(at_sheet):
    player = at_sheet("plain", NAMES, ROWS)
    player.click("End the game")
    tap_item(player, "Entries", 1)
    player.click("Correct")
    tap_item(player, "Score sheet", 1, 2)
    type_keys(player, "20")
    player.click("Stop correcting")
    assert player.all(name="Bob wins")
    (play,) = player.window.chronicle.history.plays()
    assert [(seat.score, seat.winner) for seat in play.seats] == [(8, False), (24, True)]


def test_the_table_settles_a_tie_and_is_told_when_that_no_longer_fits(at_sheet):
    player = at_sheet("plain", NAMES, [Points((4, 4)), Points((1, 1))])
    player.click("End the game")
    player.click("Bob wins it")
    assert player.all(name="Bob wins")
    player.window.sheet_page.desk.put(0, 1, [Points((9, 4))])
    assert "1 entry no longer fits" in player.reads()
    player.click("Show")
    player.click("Remove")
    assert not sheet_of(player).problems


def test_the_game_is_named_and_the_lowest_score_made_to_win(at_sheet):
    player = at_sheet("plain", NAMES, ROWS)
    player.type(player.all(QLineEdit, "Game")[0], "Golf")
    player.pick("Who wins", "Lowest wins")
    player.click("End the game")
    assert (sheet_of(player).title, sheet_of(player).winners) == ("Golf", [1])


def test_a_misspelt_player_is_renamed(at_sheet):
    player = at_sheet("plain", NAMES, ROWS)
    player.choose("Game", "Players")
    player.rename(1, "Rob")
    player.click("OK")
    assert open_sheet_file(player.window.sheet_page.save_path).names == ("Ann", "Rob")


def test_the_scoreboard_fills_a_screen_follows_the_sheet_and_closes_with_a_key(at_sheet):
    player = at_sheet("plain", NAMES, ROWS)
    player.click("Scoreboard")
    (board,) = player.all(Television)
    assert board.isFullScreen()
    player.click("7")
    assert board.accessibleDescription() == "Ann 15, Bob 5"
    QTest.keyClick(board, Qt.Key.Key_Escape)
    assert not board.isVisible()


def test_the_chart_has_a_point_for_each_entry_that_scored(at_sheet):
    player = at_sheet("plain", NAMES, [Heading("Wingspan"), *ROWS])
    player.click("Chart")
    (chart,) = player.all(LineChart)
    assert [[y for _x, y in line.points] for line in chart.series] == [[0, 3, 8], [0, 4, 5]]


@pytest.mark.parametrize("seats", [1, 10])
def test_the_result_is_saved_or_copied_as_a_picture(at_sheet, tmp_path, seats):
    rows = [Points(tuple(range(seats)))] * 40
    player = at_sheet("plain", [f"P{n}" for n in range(seats)], [*rows, End()])
    player.click("Copy picture")
    player.click("Save picture…")
    player.name_file(tmp_path / "result.png")
    saved, copied = QImage(str(tmp_path / "result.png")), QGuiApplication.clipboard().image()
    QGuiApplication.clipboard().clear()
    assert (saved.width(), saved.height()) == (1920, 1080)
    assert saved == copied.convertToFormat(saved.format())


def test_terra_mysticas_chart_begins_with_the_starting_points_and_names_the_rounds():
    series, ticks = score_chart(open_sheet_file(FIXTURES / "terra-mystica.sheet"))
    assert all(line.points[0][1] > 0 for line in series)
    assert [name for _x, name in ticks] == [*(f"Round {n}" for n in range(1, 7)), "Final"]


def test_a_rematch_keeps_the_rows_and_lets_the_next_player_start(at_sheet):
    player = at_sheet("plain", NAMES, [Heading("Wingspan"), *ROWS, End()])
    player.click("Rematch")
    sheet = sheet_of(player)
    assert (sheet.title, sheet.names, sheet.scores) == ("Wingspan", ("Bob", "Ann"), [0, 0])
    assert [row.label for row in sheet.position.rows] == ["Birds", "Eggs"]


def test_a_sheet_that_cannot_be_saved_says_so_and_warns_before_it_is_lost(at_sheet, disk):
    player = at_sheet("plain", NAMES, ROWS)
    disk.full = True
    player.click("7")
    assert "The disk is full." in player.reads()
    player.click("Home")
    assert "This game is not saved" in player.reads()
    player.click("Stay")


def test_a_sheet_saved_as_a_file_opens_again(at_sheet, tmp_path):
    player = at_sheet("plain", NAMES, ROWS)
    player.choose("File", "Save as")
    player.name_file(tmp_path / "birds.sheet")
    player.click("Home")
    player.window.opener.open(tmp_path / "birds.sheet")
    assert sheet_of(player).scores == [8, 5]


@pytest.mark.parametrize("entries", [7, None], ids=["in the last round", "at the end"])
def test_a_notice_that_quotes_an_endless_name_leaves_the_scores_their_room(dressed, qtlog, entries):
    text = (FIXTURES / "circadia.sheet").read_text("utf-8")
    whole = read_sheet(text.replace("Zoë", "Zoë and " * 2000 + "all"))
    sheet = Sheet(whole.rules, whole.names, whole.entries[:entries])
    assert len(sheet.rules.notice(sheet.position)) > 10_000
    render(sheet, QSize(1280, 720))
    assert qtlog.records == []
