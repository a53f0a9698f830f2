"""Whole games of Clans in the real window, by mouse alone."""

from random import Random

from tablekeep.games.clans.game import GAME
from tablekeep.loading import load_game
from tests.games.clans.positions import dealt
from tests.ui.clans.staging import ClansHand
from tests.whole_games import test_by_mouse

player, pytestmark = test_by_mouse.player, test_by_mouse.pytestmark


def play_to_the_end(player):
    hand, rng = ClansHand(player.window.table.view).pass_round(), Random(1)
    while not hand.match.is_over:
        position = hand.match.position
        if hand.session.can_act:
            hand.play_something(rng)
            assert hand.match.position > position
        else:
            player.qtbot.waitUntil(
                lambda: hand.session.can_act or hand.match.is_over, timeout=60_000
            )
    assert any(name.endswith(("wins!", "share the win!")) for name in hand.names())
    assert load_game(player.window.table.save_path).state == hand.match.state
    return hand


def test_a_game_against_bots_from_the_home_screen_to_the_winner(player):
    player.click("Play Clans")
    player.click("Start game")
    assert any(seat.bot for seat in play_to_the_end(player).match.seats)


def test_four_people_play_a_whole_game_and_a_rematch_is_passed_round_again(player):
    player.window.play(dealt(4))
    player.settle()
    hand = play_to_the_end(player)
    assert hand.scene.scores.totals(99) == GAME.scores(hand.match.state)
    hand.click("Rematch")
    player.settle()
    assert "Pass it on" in ClansHand(player.window.table.view).names()
