"""Transforming and building.

E7 touches D4 (wasteland), D5 (lakes), E6 (plains), E8 (desert) and F4 (forest). The wheel runs
plains, swamp, lakes, forest, mountains, wasteland, desert.
"""

import pytest

from tests.games.terra_mystica.positions import Table


@pytest.fixture
def table():
    return Table(witches="E7").give("witches", bowls=(0, 0, 12))


def test_a_dwelling_goes_on_empty_home_terrain_in_reach(table):
    assert table.offered("build") == {"F4"}
    assert "build only on forest" in table.refusal("build D5")
    assert "out of reach" in table.refusal("build A10")
    assert "taken" in table.refusal("build E7")
    assert "river" in table.refusal("build r22")


def test_the_ninth_dwelling_cannot_be_built(table):
    table.put("witches", "A1 A2 A3 A4 A5 A6 A7")
    assert "no dwelling left" in table.refusal("build F4")


def test_one_spade_moves_a_hex_one_step_either_way(table):
    table.play("dig 1")
    assert table.offered("transform D5 to") == {"forest", "swamp"}
    assert table.offered("transform E8 to") == {"wasteland", "plains"}
    assert "takes 2 spades" in table.refusal("transform D4 to forest")


def test_transforming_and_building_are_one_action(table):
    change = table.play("dig 2", "transform D4 to forest", "build D4", "end")
    assert change == {"workers": -7, "coins": -2}
    assert table.decider == "giants"


def test_the_dwelling_is_optional_and_only_for_that_hex(table):
    table.play("dig 1", "transform D5 to forest")
    assert "this action turned" in table.refusal("build F4")
    table.play("forgo", "end")
    assert table.terrain("D5") == "forest"


def test_a_hex_left_short_of_home_belongs_to_nobody():
    table = Table(witches="E7", mermaids="E5")
    table.play("dig 2", "transform E6 to lakes", "end")
    assert "E6" in table.offered("build")


def test_a_transformed_hex_gives_no_reach(table):
    table.play("dig 3", "transform E6 to forest", "forgo")
    table.come_round()
    table.play("dig 1")
    assert "out of reach" in table.refusal("transform E5 to lakes")


def test_digging_may_go_the_long_way_round(table):
    assert table.play("dig 6", "transform D5 to forest") == {"workers": -18}
    assert table.offered("build") == {"D5"}


def test_digging_stops_on_arriving_at_home_terrain(table):
    table.play("dig 2")
    assert "takes 5 spades" in table.refusal("transform D5 to mountains")


def test_home_terrain_may_be_dug_away(table):
    table.play("dig 1", "transform F4 to lakes")
    assert table.terrain("F4") == "lakes"


def test_no_hex_takes_seven_spades(table):
    table.give("witches", workers=30)
    assert table.offered("dig") == set("123456")
    assert "exactly 7 spades" in table.refusal("dig 7")


def test_bought_spades_must_all_be_used_on_one_hex(table):
    table.play("dig 2")
    for move in ("transform D5 to forest", "forgo", "end"):
        assert "must all be used" in table.refusal(move)


@pytest.mark.parametrize(("action", "power"), [("ACT5", -8), ("BON1", 0)])
def test_a_free_spade_can_be_topped_up(table, action, power):
    table.give("witches", card="BON1")
    change = table.play(f"action {action}", "dig 1", "transform D4 to forest", "build D4")
    assert (change["workers"], change.get("power", 0)) == (-4, power)


@pytest.mark.parametrize("built", ["D5", "E6"])
def test_the_double_spade_takes_two_hexes_and_one_dwelling_on_either(table, built):
    table.paint("mountains", "E6")
    table.play("action ACT6", "transform D5 to forest", "transform E6 to forest", f"build {built}")
    assert table.offered("build") == set()


def test_the_double_spade_leaves_at_most_one_hex_short_of_home(table):
    table.play("action ACT6", "transform E8 to wasteland")
    assert "only once one has become forest" in table.refusal("transform E6 to swamp")
    table.play("transform D5 to forest")
    assert table.offered("build") == {"D5"}


def test_the_double_spade_cannot_be_split_once_it_is_topped_up(table):
    table.play("action ACT6", "dig 1")
    assert "must all be used" in table.refusal("transform D5 to forest")
    table.play("transform E6 to forest")
    assert table.offered("transform") == set()


def test_spades_are_not_bought_for_a_second_hex(table):
    table.play("action ACT6", "transform D5 to forest")
    assert "before any are used" in table.refusal("dig 1")


def test_building_ends_the_transforming(table):
    table.play("action ACT6", "transform D5 to forest", "build D5")
    assert "no spades" in table.refusal("transform E6 to swamp")


def test_spades_score_when_they_are_received():
    table = Table("SCORE1", witches="E7").give("witches", bowls=(0, 0, 12))
    assert table.play("action ACT6", "forgo")["vp"] == 4


def with_cult_spades(faction="witches", structures="E7", earth=8, **fields):
    table = Table("SCORE2", **{faction: structures}).give(faction, cults=(0, 0, earth, 0), **fields)
    table.pass_all()
    return table


def test_cult_spades_may_leave_several_hexes_short_of_home():
    table = with_cult_spades()
    table.play("transform E8 to wasteland", "transform E6 to swamp")
    assert table.state.round == 2


def test_cult_spades_allow_no_dwelling_purchase_or_conversion():
    table = with_cult_spades()
    assert "No spades can be bought" in table.refusal("dig 1")
    assert "Nothing can be converted" in table.refusal("burn 1")
    table.play("transform D5 to forest")
    assert "no dwelling follows" in table.refusal("build D5")
    table.play("forgo")
    assert table.state.round == 2


def test_cult_spades_use_real_shipping_but_not_the_shipping_card():
    table = with_cult_spades(shipping=1).give("witches", card="BON4")
    assert table.refusal("transform G3 to lakes") == ""
    assert "needs shipping 2" in table.refusal("transform H4 to forest")


def test_cult_spades_use_no_tunnel():
    assert "out of reach" in with_cult_spades("dwarves").refusal("transform E5 to lakes")


def test_cult_spades_are_used_in_the_next_rounds_order():
    table = Table("SCORE2", witches="E7", nomads="A1")
    table.give("witches", cults=(0, 0, 4, 0)).give("nomads", cults=(0, 0, 4, 0))
    table.play("advance shipping", "end")
    table.pass_all()
    assert table.decider == "nomads"
    table.play("forgo")
    assert table.decider == "witches"
