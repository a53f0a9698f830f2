"""Whole games of Terra Mystica in the real window, by mouse alone."""

from random import Random

import pytest

from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tests.games.terra_mystica.own import making as own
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


def test_people_play_a_whole_game_with_an_own_faction_on_an_own_map(player):
    game = own.with_all(own.a_map(), own.a_faction(like="engineers"))
    player.window.play(own.dealt(game, map="islet", own_factions=True))
    player.settle()
    hand = TerraHand(player.window.table.view)
    hand.click(Target(Spot.FACTION, "elves"), "Play the")
    assert game.role(play_to_the_end(player, hand).match.state, 0) == "Elves"


@pytest.mark.parametrize(
    ("factions", "board"),
    [
        (("icemaidens", "acolytes", "riverwalkers"), "fire-and-ice"),
        (("shapeshifters", "yetis", "dragonlords"), "fjords"),
    ],
)
def test_people_play_a_whole_game_of_fire_and_ice(player, factions, board):
    player.window.play(dealt(3, factions="draft", expansion="fire-and-ice", map=board))
    player.settle()
    hand, rng = TerraHand(player.window.table.view), Random(0)
    for faction in factions:
        while Target(Spot.FACTION, faction) not in hand.scene.table.lit:
            hand.play_something(rng)
        hand.click(Target(Spot.FACTION, faction), "Play the")
    play_to_the_end(player, hand)
    tile = hand.match.state.setting.final_tile
    assert tile.name in [line.label for line in hand.scene.scores.lines]
