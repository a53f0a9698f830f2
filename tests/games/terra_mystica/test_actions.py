"""A turn, upgrades, power actions, special actions and passing."""

import pytest

from tests.games.terra_mystica.positions import Table


def test_a_turn_is_exactly_one_action():
    table = Table(witches="E7")
    assert "still have an action" in table.refusal("end")
    table.play("build F4")
    for second in ("advance shipping", "pass BON1"):
        assert "have taken your action" in table.refusal(second)


def test_a_reward_cannot_pay_for_its_own_action():
    table = Table(witches="A1:SH A2:TP A3 A4").give("witches", coins=5)
    assert "1 coin short" in table.refusal("upgrade A4 to trading-house")


def test_structures_are_upgraded_one_step_at_a_time():
    table = Table(witches="A1 A3:TP A5:TE")
    expected = {"A1 to trading-house", "A3 to temple", "A3 to stronghold", "A5 to sanctuary"}
    assert table.offered("upgrade") == expected
    assert "cannot become a temple" in table.refusal("upgrade A1 to temple")


def test_there_are_four_trading_houses_three_temples_a_stronghold_and_a_sanctuary():
    table = Table(witches="A1 A3:TP A5:TP A7:TP A9:TP I1:TE I3:TE I5:TE I7:SH I9:SA")
    assert table.offered("upgrade") == set()
    assert "no trading house left" in table.refusal("upgrade A1 to trading-house")


def test_only_an_opponent_halves_the_coins_of_a_trading_house():
    assert Table(witches="E7 E6").play("upgrade E7 to trading-house")["coins"] == -6


@pytest.mark.parametrize(
    ("action", "power", "goods"),
    [
        ("ACT1", 3, {}),
        ("ACT2", 3, {"priests": 1}),
        ("ACT3", 4, {"workers": 2}),
        ("ACT4", 4, {"coins": 7}),
        ("ACT5", 4, {}),
        ("ACT6", 6, {}),
    ],
)
def test_power_actions(action, power, goods):
    table = Table(witches="E7").give("witches", bowls=(0, 0, power - 1))
    assert "1 power short" in table.refusal(f"action {action}")
    table.give("witches", bowls=(0, 0, power))
    assert table.play(f"action {action}") == {"power": -2 * power} | goods


@pytest.mark.parametrize("action", ["ACT1", "ACT5", "ACT6"])
def test_a_power_action_may_be_taken_only_to_deny_it(action):
    table = Table(witches="E7").give("witches", bowls=(0, 0, 12)).give("giants", bowls=(0, 0, 12))
    table.play(f"action {action}", "forgo", "end")
    assert "has been taken this round" in table.refusal(f"action {action}")
    table.pass_all()
    assert table.refusal(f"action {action}") == ""


def test_a_special_action_works_once_a_round():
    table = Table(witches="E7").give("witches", favors=("FAV6",), card="BON2")
    for action in ("FAV6", "BON2"):
        assert table.play(f"action {action}", "step 1 on air") == {"air": 1}
        table.come_round()
        assert "used that action" in table.refusal(f"action {action}")
    table.pass_all()
    assert "FAV6" in table.offered("action")


def test_a_special_action_must_be_carried_out():
    table = Table(witches="E7").give("witches", card="BON1", favors=("FAV6",))
    table.play("action BON1")
    assert "not finished" in table.refusal("forgo")
    table.play("transform D5 to swamp")
    table.come_round()
    table.play("action FAV6")
    assert "First place your cult step" in table.refusal("end")


def test_a_special_action_with_nothing_to_act_on_is_refused():
    table = Table(witches="A1", nomads="A2 B1").give("witches", card="BON1")
    assert "could not carry" in table.refusal("action BON1")


def test_a_cult_step_is_carried_out_even_if_the_marker_cannot_move():
    table = Table(witches="E7").give("witches", card="BON2", cults=(9, 0, 0, 0))
    assert table.play("action BON2", "step 1 on fire", "end") == {}


def test_passing_swaps_the_bonus_card_and_takes_its_coins():
    table = Table(witches="E7").give("witches", card="BON1").give("giants", card="BON2")
    table.state.cards["BON3"] = 2
    assert "cannot keep" in table.refusal("pass BON1")
    assert "Giants hold" in table.refusal("pass BON2")
    assert "choose one" in table.refusal("pass")
    assert table.play("pass BON3") == {"coins": 2}
    assert "BON1" in table.offered("pass")


def test_in_the_last_round_passing_scores_but_takes_no_card():
    table = Table(round=6, witches="E7").give("witches", card="BON9")
    assert "No bonus card" in table.refusal("pass BON1")
    assert table.play("pass") == {"vp": 1}


def test_the_last_faction_left_takes_turn_after_turn():
    table = Table(nomads="A1", witches="E7")
    table.play("pass BON1", "advance shipping", "end", "advance shipping", "end")
    assert table.decider == "witches"
    assert "have passed" in table.refusal("nomads burn 1")
