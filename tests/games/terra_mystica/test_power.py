"""The bowls, conversions, and power from neighbours."""

import pytest

from tablekeep.games.terra_mystica.rules.goods import CONVERSION, gain
from tablekeep.games.terra_mystica.terms import Goods
from tests.games.terra_mystica.positions import Table


@pytest.mark.parametrize(
    ("before", "power", "after"),
    [((5, 7, 0), 3, (2, 10, 0)), ((2, 10, 0), 5, (0, 9, 3)), ((1, 0, 6), 4, (0, 0, 7))],
)
def test_power_empties_bowl_one_first_and_the_rest_is_lost(before, power, after):
    table = Table(witches="E7").give("witches", bowls=before)
    gain(table.state, table["witches"], Goods(power=power), CONVERSION)
    assert table.bowls("witches") == after


def test_burning_needs_only_two_tokens_in_bowl_two():
    table = Table(witches="E7").give("witches", bowls=(4, 5, 3))
    assert "takes 6 tokens" in table.refusal("burn 3")
    table.play("burn 2")
    assert table.bowls("witches") == (4, 1, 5)


@pytest.mark.parametrize(
    ("conversion", "change"),
    [
        ("5 power to 1 priest", {"power": -10, "priests": 1}),
        ("6 power to 2 workers", {"power": -12, "workers": 2}),
        ("1 power to 1 coin", {"power": -2, "coins": 1}),
        ("1 priest to 1 worker", {"priests": -1, "workers": 1}),
        ("1 priest to 1 coin", {"priests": -1, "coins": 1}),
        ("3 workers to 3 coins", {"workers": -3, "coins": 3}),
    ],
)
def test_free_conversions(conversion, change):
    table = Table(witches="E7").give("witches", bowls=(0, 0, 12))
    assert table.play(f"convert {conversion}") == change
    assert sum(table.bowls("witches")) == 12


@pytest.mark.parametrize(
    "conversion",
    ["3 coins to 1 vp", "1 vp to 1 coin", "1 worker to 1 priest", "2 power to 1 worker"],
)
def test_other_conversions_are_refused(conversion):
    assert Table(witches="E7").give("witches", bowls=(0, 0, 12)).refusal(f"convert {conversion}")


def test_conversions_come_before_during_or_after_the_action_but_not_out_of_turn():
    table, sell = Table(witches="E7"), "witches convert 1 worker to 1 coin"
    change = table.play(
        sell, "dig 1", sell, "transform D5 to forest", sell, "build D5", sell, "end"
    )
    assert change == {"workers": -8, "coins": 2}
    assert "not your turn" in table.refusal(sell)


def offer_of_four(**fields):
    table = Table(witches="E7", nomads="E6:SH E8").give("nomads", **fields)
    table.play("upgrade E7 to trading-house", "end")
    return table


@pytest.mark.parametrize(
    ("bowls", "vp", "gained", "cost"),
    [
        ((5, 7, 0), 20, 4, 3),
        ((0, 3, 9), 20, 3, 2),
        ((1, 0, 6), 20, 2, 1),
        ((5, 7, 0), 1, 2, 1),
        ((5, 7, 0), 0, 1, 0),
    ],
)
def test_accepted_power_is_capped_by_room_and_by_points(bowls, vp, gained, cost):
    change = offer_of_four(bowls=bowls, vp=vp).play("leech 4 from witches")
    assert (change["power"], change.get("vp", 0)) == (gained, -cost)


def test_an_offer_is_taken_whole_or_declined_for_nothing():
    table = offer_of_four()
    assert "no offer of 2" in table.refusal("leech 2 from witches")
    assert "First answer" in table.refusal("burn 1")
    assert table.play("decline 4 from witches") == {}


def test_with_no_room_there_is_no_decision():
    assert offer_of_four(bowls=(0, 0, 12)).offered("leech") == set()


@pytest.mark.parametrize(("kind", "value"), [("D", 1), ("TP", 2), ("TE", 2), ("SH", 3), ("SA", 3)])
def test_the_offer_is_the_value_of_the_neighbours_structures(kind, value):
    table = Table(witches="E7", nomads=f"F3:{kind}")
    table.play("build F4", "end")
    assert table.offered("leech") == {f"{value} from witches"}


def test_neighbours_answer_in_turn_order_after_the_builder_even_if_they_have_passed():
    table = Table(nomads="E6", witches="E7", giants="D4")
    table.play("pass BON1", "upgrade E7 to trading-house", "end")
    assert "Giants decide" in table.refusal("nomads leech 1 from witches")
    table.play("giants leech 1 from witches", "nomads leech 1 from witches")
    assert table.decider == "giants"


def test_transforming_and_shipping_offer_no_power():
    table = Table(witches="E7", nomads="C3 H4").give("nomads", shipping=3)
    table.paint("lakes", "D4").play("dig 1", "transform D4 to forest", "forgo", "end")
    assert table.state.offers == []
    table.play("pass BON1", "upgrade E7 to trading-house", "end")
    assert table.state.offers == []


def test_two_builds_in_a_turn_make_two_offers():
    table = Table(chaosmagicians="E7 A1:SH", nomads="E6:TP")
    table.play("action ACTC", "upgrade E7 to trading-house", "build D4", "end")
    answer = "leech 2 from chaosmagicians"
    assert table.play(answer, answer) == {"power": 4, "vp": -2}


def test_whoever_fills_their_bowls_from_one_offer_is_not_asked_about_the_next():
    table = Table(chaosmagicians="A1:SH E7 D5", nomads="E8").give("nomads", bowls=(0, 1, 11))
    table.play("action ACTC", "upgrade E7 to trading-house", "upgrade D5 to trading-house", "end")
    assert len(table.state.offers) == 2
    table.play("leech 1 from chaosmagicians")
    assert table.offered("decline") == set()
