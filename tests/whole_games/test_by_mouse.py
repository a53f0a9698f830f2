"""Whole games in the real window, from the home screen to the winner, by mouse alone."""

from random import Random

import pytest

from tablekeep.games.terra_mystica.game import GAME
from tablekeep.loading import load_game
from tablekeep_ui.shell.style import dress
from tablekeep_ui.shell.window import MainWindow
from tests.ui.shell.player import Player
from tests.ui.terra_mystica.staging import TerraHand, dealt

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture
def player(qtbot, qapp, tablekeep_home):
    dress(qapp)
    window = MainWindow(tablekeep_home)
    window.set_animation_ms(0)
    with qtbot.waitSignal(window.painted):
        window.show()
    yield Player(qtbot, window)
    window.close_regardless()
    window.deleteLater()


def play_to_the_end(player, seed):
    hand, rng = TerraHand(player.window.table.view), Random(seed)
    while not hand.match.is_over:
        if hand.session.can_act:
            position = hand.match.position
            hand.play_something(rng)
            assert hand.match.position > position
        else:
            with player.qtbot.waitSignal(hand.session.changed, timeout=60_000):
                pass
    return hand


def test_two_clicks_start_a_game_against_bots_that_can_be_played_to_the_end(player):
    player.click("Play Terra Mystica")
    player.click("Start game")
    hand = play_to_the_end(player, seed=1)
    assert any(name.endswith(("wins!", "share the win!")) for name in hand.names())
    assert load_game(player.window.table.save_path).state == hand.match.state


@pytest.mark.parametrize(("seats", "factions"), [(5, "draft"), (2, "nominate")])
def test_people_play_a_whole_game(player, seats, factions):
    player.window.play(dealt(seats, factions=factions))
    player.settle()
    hand = play_to_the_end(player, seed=seats)
    scores = GAME.scores(hand.match.state)
    assert hand.scene.scores.totals(99) == scores
    assert GAME.scores(load_game(player.window.table.save_path).state) == scores
    hand.click("Rematch")
    player.settle()
    assert player.match.position == 0
