"""Whole games of Clans in the real window, by mouse alone."""

from tests.games.clans.positions import dealt
from tests.ui.clans.staging import ClansHand
from tests.whole_games.by_mouse import OFFSCREEN, play_to_the_end

pytestmark = OFFSCREEN


def play(player):
    return play_to_the_end(player, ClansHand(player.window.table.view).pass_round())


def test_a_game_against_bots_from_the_home_screen_to_the_winner(player):
    player.click("Play Clans")
    player.click("Start game")
    assert any(seat.bot for seat in play(player).match.seats)


def test_four_people_play_a_whole_game_and_a_rematch_is_passed_round_again(player):
    player.window.play(dealt(4))
    player.settle()
    hand = play(player)
    hand.click("Rematch")
    player.settle()
    assert "Pass it on" in ClansHand(player.window.table.view).names()
