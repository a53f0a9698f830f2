"""Whole games of Terra Mystica in the real window, by mouse alone."""

import pytest

from tests.ui.terra_mystica.staging import TerraHand, dealt
from tests.whole_games.by_mouse import OFFSCREEN, play_to_the_end

pytestmark = OFFSCREEN


def test_two_clicks_start_a_game_against_bots_that_can_be_played_to_the_end(player):
    player.click("Play Terra Mystica")
    player.click("Start game")
    hand = play_to_the_end(player, TerraHand(player.window.table.view))
    assert any(seat.bot for seat in hand.match.seats)


@pytest.mark.parametrize(("seats", "factions"), [(5, "draft"), (2, "nominate")])
def test_people_play_a_whole_game(player, seats, factions):
    player.window.play(dealt(seats, factions=factions))
    player.settle()
    hand = play_to_the_end(player, TerraHand(player.window.table.view), seed=seats)
    hand.click("Rematch")
    player.settle()
    assert player.match.position == 0
