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


def test_the_expansion_says_what_its_switches_are(host):
    (expansion,) = host.all(name="Expansion")
    host.pick("Expansion", "Fire & Ice")
    told = []
    for name in MODULES * 2:
        host.click(name)
        told.append(expansion.currentText())
        assert ("Six more factions" in host.reads()) == (len(switched_on(host)) == 4)
    part = ["Part of Fire & Ice"] * 3
    assert told == [*part, "Base game", *part, "Fire & Ice"]


def test_a_mix_is_counted_and_can_be_kept_or_made_whole(host):
    host.click("Ice factions")
    host.pick("Expansion", "Part of Fire & Ice")
    assert "Switched on below: 1 of 4." in host.reads()
    host.pick("Expansion", "Fire & Ice")
    assert switched_on(host) == list(MODULES)


def test_with_every_switch_off_the_record_names_no_expansion(host):
    host.pick("Expansion", "Fire & Ice")
    for name in (*MODULES, "Start game"):
        host.click(name)
    assert host.match.options["expansion"] == "none"
