"""Whole games of Circadia in the real window, by mouse alone."""

from tests.games.circadia.positions import OTHER_GAME, dealt
from tests.ui.circadia.staging import CircadiaHand
from tests.whole_games.by_mouse import OFFSCREEN, play_to_the_end

pytestmark = OFFSCREEN


def test_the_new_game_screen_names_the_stand_in_and_starts_a_game_against_bots(player):
    player.click("Play Circadia")
    assert "stand-in" in player.reads()
    player.click("Start game")
    play_to_the_end(player, CircadiaHand(player.window.table.view))


def test_two_people_hand_the_screen_over_through_a_game_with_another_deck(player):
    player.window.play(dealt(2, 1, OTHER_GAME))
    player.settle()
    play_to_the_end(player, CircadiaHand(player.window.table.view))
