"""Every figure on the bonus cards, the favor tiles and the scoring tiles."""

import pytest

from tablekeep.games.terra_mystica.rules.holdings import income
from tablekeep.games.terra_mystica.terms import Goods
from tests.games.terra_mystica.positions import BOX, Table

BASE = Goods(workers=1)


@pytest.mark.parametrize(
    ("card", "goods", "vp"),
    [
        ("BON1", Goods(coins=2), 0),
        ("BON2", Goods(coins=4), 0),
        ("BON3", Goods(coins=6), 0),
        ("BON4", Goods(power=3), 0),
        ("BON5", Goods(workers=1, power=3), 0),
        ("BON6", Goods(workers=2), 4 + 4),
        ("BON7", Goods(workers=1), 2 * 2),
        ("BON8", Goods(priests=1), 0),
        ("BON9", Goods(coins=2), 5 * 1),
        ("BON10", Goods(power=3), 3 * 3),
    ],
)
def test_a_bonus_cards_income_and_its_points_on_passing(card, goods, vp):
    table = Table(round=6, witches="").give("witches", card=card, shipping=3)
    assert income(table["witches"]) == BASE + goods
    table.put("witches", "A1 A3 A5 A7 A9 I1:TP I3:TP I5:SH I7:SA I9:TE")
    assert table.play("pass").get("vp", 0) == vp


def test_the_card_that_is_taken_does_not_score():
    assert Table(witches="A1").play("pass BON9") == {}


def new_temple(**others):
    table = Table(witches="A1:TP", **others)
    table.play("upgrade A1 to temple")
    return table


@pytest.mark.parametrize(
    ("tile", "copies", "cult", "steps", "goods"),
    [
        ("FAV1", 1, "fire", 3, Goods()),
        ("FAV2", 1, "water", 3, Goods()),
        ("FAV3", 1, "earth", 3, Goods()),
        ("FAV4", 1, "air", 3, Goods()),
        ("FAV5", 3, "fire", 2, Goods()),
        ("FAV6", 3, "water", 2, Goods()),
        ("FAV7", 3, "earth", 2, Goods(workers=1, power=1)),
        ("FAV8", 3, "air", 2, Goods(power=4)),
        ("FAV9", 3, "fire", 1, Goods(coins=3)),
        ("FAV10", 3, "water", 1, Goods()),
        ("FAV11", 3, "earth", 1, Goods()),
        ("FAV12", 3, "air", 1, Goods()),
    ],
)
def test_favor_tiles(tile, copies, cult, steps, goods):
    table = new_temple()
    before = income(table["witches"])
    assert table.play(f"favor {tile}")[cult] == steps
    assert income(table["witches"]) == before + goods
    assert BOX.favors[tile].copies == copies


def test_a_favor_tile_must_be_taken_in_stock_and_of_a_new_kind():
    table = new_temple().give("witches", favors=("FAV11",)).give("giants", favors=("FAV1",))
    assert "favor tile is still to be taken" in table.refusal("end")
    assert "not finished" in table.refusal("forgo")
    assert "already have" in table.refusal("favor FAV11")
    assert "is left" in table.refusal("favor FAV1")


def test_no_favor_tile_is_due_when_none_qualifies():
    table = Table(witches="A1:TE").give("witches", favors=tuple(BOX.favors))
    table.play("upgrade A1 to sanctuary")
    assert table.refusal("end") == ""


def test_the_chaos_magicians_take_just_one_favor_tile_when_just_one_qualifies():
    held = tuple(tile for tile in BOX.favors if tile != "FAV9")
    table = Table(chaosmagicians="A1:TE").give("chaosmagicians", favors=held)
    table.play("upgrade A1 to sanctuary", "favor FAV9")
    assert table.refusal("end") == ""


def test_the_cult_step_favor_works_in_the_round_that_it_is_taken():
    table = new_temple()
    table.play("favor FAV6")
    table.come_round()
    assert table.offered("action") == {"FAV6"}


def test_building_favors_add_to_the_scoring_tile():
    table = Table("SCORE3", witches="E7").give("witches", favors=("FAV10", "FAV11"))
    assert table.play("build F4")["vp"] == 2 + 2
    table.come_round()
    assert table.play("upgrade F4 to trading-house")["vp"] == 3


@pytest.mark.parametrize(("count", "vp"), list(enumerate([0, 2, 3, 3, 4])))
def test_the_passing_favor_scores_trading_houses(count, vp):
    table = Table(witches=" ".join(["A1:TP", "A3:TP", "A5:TP", "A7:TP"][:count]))
    assert table.give("witches", favors=("FAV12",)).play("pass BON1").get("vp", 0) == vp


DEEDS = {
    "spade": ["dig 1"],
    "dwelling": ["build F4"],
    "trading house": ["upgrade E7 to trading-house"],
    "temple": ["upgrade A1 to temple"],
    "stronghold": ["upgrade A1 to stronghold"],
    "sanctuary": ["upgrade A3 to sanctuary"],
}


@pytest.mark.parametrize(
    ("tile", "scored"),
    [
        ("SCORE1", {"spade": 2}),
        ("SCORE2", {}),
        ("SCORE3", {"dwelling": 2}),
        ("SCORE4", {"stronghold": 5, "sanctuary": 5}),
        ("SCORE5", {"dwelling": 2}),
        ("SCORE6", {"trading house": 3}),
        ("SCORE7", {"stronghold": 5, "sanctuary": 5}),
        ("SCORE8", {"trading house": 3}),
        ("SCORE9", {"temple": 4}),
    ],
)
def test_what_a_scoring_tile_rewards(tile, scored):
    changes = {deed: Table(tile, auren="E7 A1:TP A3:TE").play(*DEEDS[deed]) for deed in DEEDS}
    assert {deed: change["vp"] for deed, change in changes.items() if "vp" in change} == scored


def round_end(tile):
    table = Table(tile, witches="E7").give(
        "witches", cults=(9, 8, 7, 4), priests_placed=2, priests=0
    )
    table.give("witches", bowls=(12, 0, 0))
    return table, table.pass_all()["witches"]


@pytest.mark.parametrize(
    ("tile", "resource", "amount"),
    [
        ("SCORE1", "coins", 7),
        ("SCORE3", "priests", 2),
        ("SCORE4", "workers", 4),
        ("SCORE5", "power", 8),
        ("SCORE7", "workers", 2),
        ("SCORE9", "coins", 4),
    ],
)
def test_cult_bonuses_of_goods(tile, resource, amount):
    change, income_alone = round_end(tile)[1], round_end(None)[1]
    assert change == income_alone | {resource: income_alone.get(resource, 0) + amount}


@pytest.mark.parametrize(("tile", "spades"), [("SCORE2", 1), ("SCORE6", 2), ("SCORE8", 1)])
def test_cult_bonuses_of_spades(tile, spades):
    assert [task.spades for task in round_end(tile)[0].state.tasks] == [spades]
