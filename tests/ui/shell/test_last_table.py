"""Whom a new game or sheet seats by itself."""

import pytest
from PySide6.QtWidgets import QLineEdit

from tablekeep_ui.shell import last_table


def seated(player, way_in):
    player.window.show_home()
    player.click(way_in)
    return [field.text() for field in player.all(QLineEdit, "Name")]


def start_sheet(player, *names):
    seated(player, "Score another game")
    for index, name in enumerate(names):
        player.rename(index, name)
    player.click("Start scoring")


@pytest.fixture
def soloist(player):
    """Zoe has played the toy against two bots."""
    seated(player, "Play Toy")
    player.rename(0, "Zoe")
    player.click("Start game")
    return player


def test_a_group_moves_on_to_another_game_the_same_evening(soloist):
    start_sheet(soloist, "Ann", "Bob", "Cy")
    assert seated(soloist, "Play Toy") == ["Ann", "Bob", "Cy"]


def test_on_another_day_a_game_offers_its_own_last_players(soloist, monkeypatch):
    start_sheet(soloist, "Ann", "Bob", "Cy")
    tomorrow = last_table.time() + 24 * 3600
    monkeypatch.setattr(last_table, "time", lambda: tomorrow)
    assert seated(soloist, "Play Toy") == ["Zoe", "Bot 2", "Bot 3"]


def test_a_game_against_bots_leaves_the_next_sheet_alone(player):
    start_sheet(player, "Ann", "Bob", "Cy")
    seated(player, "Play Toy")
    for index in (1, 2):
        player.pick("Person or bot", "Easy bot", index)
    player.click("Start game")
    assert seated(player, "Score another game") == ["Ann", "Bob", "Cy"]


def test_a_sheet_takes_a_game_s_people_without_its_bots(player):
    seated(player, "Play Toy")
    player.rename(0, "Ann")
    player.rename(2, "Cy")
    player.pick("Person or bot", "Person", 2)
    player.click("Start game")
    assert seated(player, "Score another game") == ["Ann", "Cy"]
