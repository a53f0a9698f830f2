import os

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from tablekeep_ui.shell.home.saved_card import SavedCard
from tests.toy_game import toy_match


def test_the_first_launch_offers_a_game_and_explains_the_empty_list(player):
    assert player.all(name="Play Toy")
    player.click("No, thanks")
    assert "Every move is saved" in player.reads()


def test_the_window_fits_a_small_screen(player):
    player.click("Play Toy")
    least = player.window.minimumSize().expandedTo(player.window.minimumSizeHint())
    assert least.width() <= 1366
    assert least.height() <= 700


def test_a_saved_game_shows_its_players_and_date_and_resumes(keep, launch):
    keep(toy_match("take 2"))
    player = launch()
    assert "Ann and Bob" in player.reads()
    assert "Today" in player.reads()
    player.click("Resume")
    assert player.match.notation() == ["take 2"]


def test_finished_games_are_on_their_own_tab(keep, launch):
    keep(toy_match("take 1", pile=1))
    keep(toy_match())
    player = launch()
    assert not player.all(name="Review")
    player.click("Finished")
    player.click("Review")
    assert player.window.table.match.is_over
    assert player.window.table.session.reviewing


def test_the_game_that_was_just_left_is_in_view_whichever_tab_was_open(keep, launch):
    keep(toy_match("take 1", pile=1))
    player = launch()
    player.window.play(toy_match("take 2"))
    player.window.show_home()
    assert player.all(name="Resume")
    player.click("Finished")
    player.click("Play Toy")
    player.click("Home")
    assert player.all(name="Review")


def test_with_only_finished_games_the_list_opens_at_those(keep, launch):
    keep(toy_match("take 1", pile=1))
    assert launch().all(name="Review")


def test_many_games_come_a_page_at_a_time(keep, launch):
    for _ in range(14):
        keep(toy_match())
    player = launch()
    assert len(player.all(SavedCard)) == 12
    player.click("Show more")
    assert len(player.all(SavedCard)) == 14


def test_deleting_asks_first(keep, launch):
    path = keep(toy_match())
    player = launch()
    player.click("Delete")
    player.click("Keep it")
    assert path.exists()
    player.click("Delete")
    player.click("Delete")
    assert not path.exists()
    assert not player.all(SavedCard)


def test_leaving_a_table_leaves_its_picture(seated, saves):
    seated.touch("take 1", "home")
    assert not QImage(str(saves.games()[0].picture_path)).isNull()


def test_missing_and_stale_pictures_are_made_after_launch(qtbot, keep, launch):
    missing, stale = (keep(toy_match()).with_suffix(".png") for _ in range(2))
    stale.write_text("old")
    os.utime(stale, (0, 0))
    launch()
    qtbot.waitUntil(lambda: missing.exists() and stale.stat().st_mtime > 0)
    assert not QImage(str(stale)).isNull()


def test_names_are_never_read_as_markup(keep, launch):
    keep(toy_match(seats=("<b>x</b>", "A&B")))
    player = launch()
    for _ in ("on the card", "in the question"):
        (label,) = (each for each in player.all(QLabel) if "<b>x</b> and A&B" in each.text())
        assert label.textFormat() == Qt.TextFormat.PlainText
        player.click("Delete")
