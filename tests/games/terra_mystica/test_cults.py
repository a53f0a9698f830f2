"""Cult tracks, priests and keys."""

import pytest

from tests.games.terra_mystica.positions import Table

NEARLY_A_TOWN = "A1:SH A2:TP A3 A4"
FOUND_IT = "upgrade A4 to trading-house"


def at(cults, structures="E7", **fields):
    return Table(auren=structures).give("auren", cults=cults, bowls=(12, 0, 0), **fields)


def levels(table):
    return tuple(table["auren"].cults.values())


def test_a_track_has_one_space_worth_three_steps_and_three_worth_two():
    table = at((0, 0, 0, 0), priests=7)
    for steps, left in [(2, "321"), (3, "21"), (2, "21"), (2, "1"), (1, "1")]:
        table.play(f"send priest to air for {steps}")
        table.come_round()
        assert table.offered("send priest to air for") == set(left)
    assert (table["auren"].priests, table["auren"].priests_placed) == (2, 4)


def test_priests_on_the_cult_board_count_against_the_seven():
    table = at((0, 0, 0, 0), priests=4, priests_placed=3).give("auren", bowls=(0, 0, 12))
    assert table.play("action ACT2") == {"power": -6}


def test_a_priest_may_be_sent_for_nothing():
    assert at((9, 0, 0, 0)).play("send priest to fire for 3") == {"priests": -1}


@pytest.mark.parametrize(
    ("level", "steps", "power"),
    [(0, 2, 0), (2, 1, 1), (3, 1, 0), (4, 1, 2), (6, 1, 2), (9, 1, 3), (2, 3, 3), (4, 3, 4)],
)
def test_power_comes_on_reaching_three_five_seven_and_ten(level, steps, power):
    change = at((level, 0, 0, 0), keys=1).play(f"send priest to fire for {steps}")
    assert (change["fire"], change.get("power", 0)) == (steps, power)


def test_level_ten_uses_up_a_key():
    table = at((8, 8, 0, 0), keys=1)
    table.play("send priest to fire for 3")
    table.come_round()
    table.play("send priest to water for 3")
    assert levels(table) == (10, 9, 0, 0)


def test_level_ten_holds_one_faction():
    table = at((8, 0, 0, 0), keys=1).give("giants", cults=(10, 0, 0, 0))
    table.play("send priest to fire for 3")
    assert (levels(table)[0], table["auren"].keys) == (9, 1)


def test_a_key_from_a_later_turn_revives_nothing():
    table = at((8, 0, 0, 0), NEARLY_A_TOWN)
    table.play("send priest to fire for 3")
    table.come_round()
    table.play(FOUND_IT, "town TW1")
    assert levels(table) == (9, 0, 0, 0)


@pytest.mark.parametrize("order", [("favor FAV1", "town TW1"), ("town TW1", "favor FAV1")])
def test_a_key_from_the_same_action_serves_its_favor_tile(order):
    table = at((7, 0, 0, 0), "A1:TE A2:TP A3:TP")
    table.play("upgrade A1 to sanctuary", *order)
    assert levels(table) == (10, 0, 0, 0)


def test_a_town_tiles_key_serves_its_own_steps():
    table = at((9, 0, 0, 0), NEARLY_A_TOWN)
    table.play(FOUND_IT, "town TW5")
    assert levels(table) == (10, 1, 1, 1)


def test_with_too_few_keys_the_player_chooses_the_track():
    table = at((9, 9, 0, 9), NEARLY_A_TOWN)
    table.play(FOUND_IT, "town TW5")
    assert table.offered() == {"key fire", "key water", "key air"}
    assert "not waiting for a key" in table.refusal("key earth")
    table.play("key water", "end")
    assert levels(table) == (9, 10, 1, 9)


def test_the_tile_with_two_keys_gives_two_choices():
    table = at((8, 9, 8, 7), NEARLY_A_TOWN)
    table.play(FOUND_IT, "town TW6", "key earth")
    assert table.offered("key") == {"fire", "water"}
    table.play("key fire", "end")
    assert levels(table) == (10, 9, 10, 9)


def test_one_key_for_two_favor_tiles_is_a_choice_too():
    table = Table(chaosmagicians="A1:TE A2:TP A3:TP").give("chaosmagicians", cults=(8, 8, 0, 0))
    table.play("upgrade A1 to sanctuary", "favor FAV1", "favor FAV2", "town TW1")
    assert table.offered() == {"key fire", "key water"}


def test_a_key_from_the_second_half_of_a_double_turn_comes_too_late():
    table = Table(chaosmagicians=NEARLY_A_TOWN).give("chaosmagicians", cults=(8, 0, 0, 0))
    change = table.play("action ACTC", "send priest to fire for 3", FOUND_IT, "town TW1")
    assert change["fire"] == 1


def test_that_key_comes_too_late_for_a_favor_tile_of_the_first_half_too():
    table = Table(chaosmagicians=f"{NEARLY_A_TOWN} I1:TP")
    table.give("chaosmagicians", cults=(8, 0, 0, 0))
    table.play("action ACTC", "upgrade I1 to temple", "favor FAV1", "favor FAV2")
    assert "fire" not in table.play(FOUND_IT, "town TW1")
