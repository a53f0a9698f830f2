import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tablekeep.core.game import Seat
from tablekeep_ui.kit.settings import APP


@pytest.fixture
def host(player):
    player.click("Play Toy")
    return player


def test_two_clicks_start_a_saved_game_in_which_the_bots_play(qtbot, host, saves):
    host.click("Start game")
    assert sorted(host.match.names) == ["Bot 2", "Bot 3", "Player 1"]
    assert len(saves.games()) == 1
    host.window.settings.put(APP, animation_ms=0)
    host.window.follow_settings()
    qtbot.waitUntil(lambda: host.window.table.session.can_act, timeout=60_000)
    assert host.match.names[host.match.decider] == "Player 1"


def test_the_chosen_start_player_begins_and_everyone_keeps_their_neighbours(host):
    for index, name in enumerate(("Ann", "Bob", "Cy")):
        host.rename(index, name)
    host.pick("Person or bot", "Person", index=1)
    host.pick("Start player", "Bob")
    host.click("Start game")
    assert host.match.seats == [Seat("Bob"), Seat("Cy", "easy"), Seat("Ann")]


def test_a_numbered_seat_is_called_a_player_or_a_bot_as_it_changes_hands(host):
    host.pick("Person or bot", "Hard bot", index=0)
    host.pick("Person or bot", "Person", index=1)
    assert [field.text() for field in host.all(QLineEdit)] == ["Bot 1", "Player 2", "Bot 3"]


def test_seats_stay_within_what_the_game_takes(host):
    host.click("Add a player")
    assert not host.all(name="Add a player")
    for _ in range(4):
        host.click("Remove this player")
    assert [field.text() for field in host.all(QLineEdit)] == ["Bot 3", "Player 4"]


def test_names_are_cut_at_twenty_letters_and_never_empty(host):
    host.rename(0, "x" * 30)
    host.rename(1, "  ")
    host.click("Start game")
    assert set(host.match.names) == {"x" * 20, "Player 2", "Bot 3"}


def test_namesakes_cannot_start(host):
    host.rename(0, "bot 2")
    host.click("Start game")
    assert host.window.table is None
    assert "Two players are called" in host.reads()


def test_a_fixed_option_is_disabled_with_its_reason_and_then_comes_back(host):
    (switch,) = host.all(name="Bonuses")
    (size,) = host.all(name="Size")
    size.setItemText(1, "Large")
    host.pick("Size", "Large")
    assert (switch.isEnabled(), switch.isChecked()) == (False, False)
    assert "A large pile has no bonuses." in host.reads()
    host.click("Restore defaults")
    assert (switch.isEnabled(), switch.isChecked()) == (True, True)


def test_players_and_options_are_remembered_for_the_next_launch(host, launch):
    host.rename(0, "no; 100% = [x]")
    host.click("Bonuses")
    host.click("Start game")
    host.window.close()
    later = launch()
    later.click("Play Toy")
    later.click("Start game")
    assert "no; 100% = [x]" in later.match.names
    assert later.match.options["bonuses"] is False


def test_a_rematch_is_a_new_game_that_the_next_player_starts(seated, saves):
    seated.touch("take 1", "rematch")
    assert (seated.match.names, seated.match.length) == (["Bob", "Ann"], 0)
    assert len(saves.games()) == 2


def test_enter_takes_the_button_that_has_the_focus(host):
    (home,) = host.all(name="Home")
    QTest.keyClick(home, Qt.Key.Key_Return)
    assert host.window.is_at_home
