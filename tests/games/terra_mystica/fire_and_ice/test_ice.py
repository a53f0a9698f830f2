"""The Ice Maidens and the Yetis.

E7 touches D4 (wasteland), D5 (lakes), E6 (plains), E8 (desert) and F4 (forest).
"""

import pytest

from tests.games.terra_mystica.positions import Table


@pytest.mark.parametrize(
    ("name", "spades"), [("F4", 1), ("D5", 1), ("D4", 2), ("E6", 3), ("E8", 3)]
)
def test_ice_takes_the_short_way_to_the_starting_terrain_and_at_least_one_spade(name, spades):
    table = Table(yetis="E7", start_on="forest")
    assert table.play(f"dig {spades}", f"transform {name} to ice", f"build {name}") == {
        "workers": -3 * spades - 1,
        "coins": -2,
    }


def test_they_build_only_on_ice():
    table = Table(icemaidens="E7", start_on="forest")
    assert "build only on ice" in table.refusal("build F4")
    assert table.paint("ice", "F4").offered("build") == {"F4"}


def test_with_fewer_spades_they_move_a_hex_along_the_wheel():
    table = Table(yetis="E7", start_on="forest")
    table.play("dig 1")
    assert table.offered("transform E6 to") == {"swamp", "desert"}
    assert "takes 3 spades" in table.refusal("transform E6 to ice")


def test_the_double_spade_freezes_two_hexes():
    table = Table(icemaidens="E7").give("icemaidens", bowls=(0, 0, 6))
    table.play("action ACT6", "transform F4 to ice", "transform D5 to ice")
    assert table.offered("build") == {"F4", "D5"}


@pytest.mark.parametrize("terrain", ["ice", "volcano"])
@pytest.mark.parametrize(
    ("faction", "opening", "move"),
    [
        ("halflings", "dig 1", "transform E6 to plains"),
        ("yetis", "dig 1", "transform E6 to swamp"),
        ("giants", "dig 2", "transform E6 to wasteland"),
        ("nomads", "action ACTN", "transform E6 to desert"),
    ],
)
def test_nobody_transforms_ice_or_volcano(terrain, faction, opening, move):
    table = Table(**{faction: "E7:SH"}).paint(terrain, "E6")
    table.play(opening)
    assert "can never be transformed" in table.refusal(move)


def test_nobody_else_makes_ice():
    table = Table(halflings="E7", yetis="")
    table.play("dig 1")
    assert "cannot turn land into ice" in table.refusal("transform F4 to ice")


def test_the_ice_maidens_stronghold_scores_each_temple_on_passing():
    assert Table(icemaidens="A1:TE A3:TE A5:SA").play("pass BON3") == {}
    assert Table(icemaidens="A1:TE A3:TE A5:SA A7:SH").play("pass BON3") == {"vp": 6}


@pytest.mark.parametrize(("number", "power"), list(enumerate([2, 2, 3, 3, 3, 5], 1)))
def test_the_yetis_pay_one_power_less_for_a_power_action(number, power):
    table = Table(yetis="E7").give("yetis", bowls=(0, 0, power - 1))
    assert "1 power short" in table.refusal(f"action ACT{number}")
    table.give("yetis", bowls=(0, 0, power)).play(f"action ACT{number}")
    assert table.bowls("yetis") == (power, 0, 0)


def test_the_yetis_conversions_cost_the_same_as_anyones():
    table = Table(yetis="E7").give("yetis", bowls=(0, 0, 5))
    assert "The rate is 3 power" in table.refusal("convert 2 power to 1 workers")


def test_the_yetis_stronghold_and_sanctuary_are_worth_four_power():
    table = Table(halflings="E5", yetis="E7:SH D4:SA")
    table.play("build E6", "end")
    assert table.offered("leech") == {"8 from halflings"}
    table = Table(yetis="E7:SA E6").paint("ice", "E5")
    table.play("build E5")
    assert not table.offered("town")
    table.come_round()
    table.play("upgrade E5 to trading-house")
    assert table.offered("town")


def test_with_their_stronghold_the_yetis_take_closed_power_actions_again_and_again():
    table = Table(yetis="E7:TP", giants="A1").give("yetis", bowls=(0, 0, 12))
    table.give("giants", bowls=(0, 0, 12)).play("action ACT4")
    table.come_round()
    assert "has been taken" in table.refusal("action ACT4")
    table.play("upgrade E7 to stronghold")
    table.come_round()
    assert table.play("action ACT4")["coins"] == 7
    table.come_round()
    table.play("action ACT3", "end")
    assert "has been taken" in table.refusal("giants action ACT3")
