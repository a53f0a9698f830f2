"""Whole games of Circadia in the real window, by mouse alone."""

from random import Random

import pytest

from tablekeep.games.circadia.game import GAME
from tablekeep.loading import load_game
from tests.games.circadia.positions import OTHER_GAME, dealt
from tests.ui.circadia.staging import CircadiaHand
from tests.whole_games import test_by_mouse

player = test_by_mouse.player
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


def play_to_the_end(player):
    hand, rng = CircadiaHand(player.window.table.view), Random(1)
    while not hand.match.is_over:
        if hand.match.decider in hand.session.people:
            position = hand.match.position
            hand.play_something(rng)
            assert hand.match.position > position
        else:
            with player.qtbot.waitSignal(hand.session.changed, timeout=60_000):
                pass
    assert any(name.endswith(("wins!", "share the win!")) for name in hand.names())
    assert hand.scene.scores.totals(99) == GAME.scores(hand.match.state)
    assert load_game(player.window.table.save_path).state == hand.match.state


def test_the_new_game_screen_names_the_stand_in_and_starts_a_game_against_bots(player):
    player.click("Play Circadia")
    assert "stand-in" in player.reads()
    player.click("Start game")
    play_to_the_end(player)


def test_two_people_hand_the_screen_over_through_a_game_with_another_deck(player):
    player.window.play(dealt(2, 1, OTHER_GAME))
    player.settle()
    play_to_the_end(player)
