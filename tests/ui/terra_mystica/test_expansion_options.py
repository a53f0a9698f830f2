"""Fire & Ice on the new-game screen."""

import pytest

MODULES = ("Ice factions", "Volcano factions", "Variable factions", "Extra final scoring")


@pytest.fixture
def host(open_window):
    player = open_window()
    player.click("Play Terra Mystica")
    return player


def switched_on(host):
    return [name for name in MODULES if host.all(name=name)[0].isChecked()]


def test_the_expansion_sets_all_its_switches_and_each_can_then_be_changed(host):
    host.pick("Expansion", "Fire & Ice")
    assert switched_on(host) == list(MODULES)
    host.click("Volcano factions")
    host.pick("Map", "Fjords")
    host.click("Start game")
    state = host.match.state
    assert (state.board.map.id, set(state.box.left_out)) == ("fjords", {"acolytes", "dragonlords"})


def test_going_back_to_the_base_game_switches_them_all_off(host):
    host.pick("Expansion", "Fire & Ice")
    host.pick("Expansion", "Base game")
    assert switched_on(host) == []
