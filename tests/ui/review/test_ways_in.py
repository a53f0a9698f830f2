import pytest
from PySide6.QtWidgets import QAbstractButton

from tablekeep.core.record import write_record
from tablekeep.loading import open_match_file
from tests.review.games import LEDGER, finished
from tests.ui.hand import Hand


def is_reviewing(player):
    return bool(player.all(name="Timeline and scores")) and player.match.position == 0


@pytest.fixture
def played(player):
    """A finished game, which is saved and in the history."""
    player.window.play(finished("clans"))
    player.settle()
    return player.window.table.save_path


def test_from_the_final_scores(player, played):
    hand = Hand(player.window.table.view)
    hand.click("Final scores", "Review")
    assert is_reviewing(player)


def test_from_the_home_screen(player, played):
    player.window.show_home()
    player.click("Finished")
    player.click("Review")
    assert is_reviewing(player)


def test_from_a_record(player, tmp_path):
    path = tmp_path / "game.tablekeep"
    path.write_text(write_record(finished("circadia")), encoding="utf-8")
    player.press("Ctrl+O")
    player.name_file(path)
    Hand(player.window.table.view).click("Review")
    assert is_reviewing(player)


def test_from_a_ledger(player):
    player.press("Ctrl+O")
    player.name_file(LEDGER)
    assert is_reviewing(player)
    assert not player.all(QAbstractButton, "Back to the game")


def test_from_the_history_while_the_record_is_kept(player, played):
    player.choose("File", "History")
    player.click("Review")
    assert is_reviewing(player)
    player.window.show_home()
    player.window.shelves.matches.delete(played)
    player.choose("File", "History")
    assert player.all(QAbstractButton, "Edit")
    assert not player.all(QAbstractButton, "Review")


def test_playing_on_is_a_new_game_with_the_seats_that_were_chosen(player, played, critic):
    before = played.read_bytes()
    player.press("Ctrl+R")
    player.click("Next round")
    position, decider = player.match.position, player.match.decider
    player.click("Play on from here…")
    player.rename(1 - decider, player.match.names[decider])
    assert "Two players are called" in player.reads()
    player.rename(1 - decider, "Cleo")
    player.pick("Person or bot", "Hard bot", decider)
    player.click("Start")
    saved = open_match_file(player.window.table.save_path).match
    assert (saved.length, saved.seats[decider].bot) == (position, "hard")
    assert saved.names[1 - decider] == "Cleo"
    assert critic.views == [saved.view(decider)]
    assert played.read_bytes() == before


def test_thinking_better_of_playing_on_changes_nothing(player, played):
    player.press("Ctrl+R")
    player.click("Play on from here…")
    player.pick("Person or bot", "Hard bot")
    player.click("Cancel")
    assert is_reviewing(player)
    assert player.match.seats[0].bot is None
    player.click("To the end")
    assert not player.all(QAbstractButton, "Play on from here…")[0].isEnabled()
