"""Towns and town tiles. A1 to A13 and I1 to I9 are unbroken lines of land."""

import pytest

from tablekeep.games.terra_mystica.state import Town, TownDue
from tests.games.terra_mystica.positions import BOX, Table


def towns_due(table):
    return sum(isinstance(task, TownDue) for task in table.state.tasks)


def founding(tile=None, faction="auren", **options):
    table = Table(tile, **{faction: "A1:SH A2:TP A3 A4"}, **options)
    table.play("upgrade A4 to trading-house")
    return table


def leave_only(table, *tiles):
    """Hand every other town tile to someone else."""
    gone = [tile.id for tile in BOX.towns.values() for _copy in range(tile.copies)]
    for tile in tiles:
        gone.remove(tile)
    table.state.towns = tuple(Town(1, 0, tile) for tile in gone)
    return table


@pytest.mark.parametrize(
    ("others", "founded"),
    [
        ("A2:TP A3:TP A4", True),
        ("A2:TP A3 A4", False),  # power 6
        ("A2:SH A3:TP", False),  # power 7, but three structures
        ("A2:SA A3:TP", True),
        ("A2:SA A3", False),
        ("A2:SH A3:TP I1:SA", False),  # a sanctuary elsewhere is no help
        ("A2:TP A3:TP A5:SH", False),
    ],
)
def test_a_town_is_four_structures_or_three_with_the_sanctuary_worth_seven(others, founded):
    table = Table(auren=f"A1 {others}")
    table.play("upgrade A1 to trading-house")
    assert towns_due(table) == founded


def test_founding_is_no_choice():
    table = founding()
    assert "town tile is still to be taken" in table.refusal("end")
    assert "not finished" in table.refusal("forgo")


@pytest.mark.parametrize(
    ("tile", "copies", "keys", "change"),
    [
        ("TW1", 2, 1, {"vp": 5, "coins": 6}),
        ("TW2", 2, 1, {"vp": 7, "workers": 2}),
        ("TW3", 2, 1, {"vp": 9, "priests": 1}),
        ("TW4", 2, 1, {"vp": 6, "power": 8}),
        ("TW5", 2, 1, {"vp": 8, "fire": 1, "water": 1, "earth": 1, "air": 1}),
        ("TW6", 1, 2, {"vp": 2, "fire": 2, "water": 2, "earth": 2, "air": 2}),
        ("TW7", 2, 1, {"vp": 4 + 2}),
        ("TW8", 1, 1, {"vp": 11}),
    ],
)
def test_town_tiles(tile, copies, keys, change):
    table = founding()
    assert table.play(f"town {tile}") == change
    assert (BOX.towns[tile].copies, table["auren"].keys) == (copies, keys)


def test_free_shipping_is_lost_at_the_top_of_the_track():
    table = founding().give("auren", shipping=3)
    assert (table.play("town TW7"), table["auren"].shipping) == ({"vp": 4}, 3)


def test_the_town_scoring_tile_adds_five():
    assert founding("SCORE2").play("town TW8") == {"vp": 11 + 5}


def test_promo_town_tiles_are_a_variant():
    assert founding(promo_towns=False).offered("town") == {"TW1", "TW2", "TW3", "TW4", "TW5"}


def test_a_bridge_can_found_a_town_but_shipping_cannot():
    table = Table(auren="A2:SH A3 C1 D2:TP").give("auren", shipping=3, bowls=(0, 0, 12))
    table.play("upgrade A3 to trading-house")
    assert towns_due(table) == 0
    table.come_round()
    table.play("action ACT1", "bridge A3-C1")
    assert towns_due(table) == 1


def test_a_group_that_joins_a_town_can_never_found_one():
    table = founding()
    table.play("town TW1")
    table.come_round()
    table.put("auren", "A6:TP A7:TP A8 A9")
    table.paint("forest", "A5").play("build A5")
    assert towns_due(table) == 0


def test_two_groups_that_are_linked_found_one_town():
    table = Table(auren="A1:SH A2:TP A3 A5:TP A6:TP A7:TP").paint("forest", "A4")
    table.play("build A4")
    assert towns_due(table) == 1


def two_groups_of_six():
    return Table(auren="A1:TP A2:TP A3 A4 I1:TP I2:TP I3 I4")


def test_the_town_favor_founds_every_group_of_six_at_once_and_their_keys_serve_it():
    table = two_groups_of_six().give("auren", cults=(8, 0, 0, 0))
    table.play("upgrade A1 to temple", "favor FAV5")
    assert towns_due(table) == 2
    table.play("town TW1", "town TW1")
    assert (table["auren"].cults["fire"], table["auren"].keys) == (10, 1)


def test_only_as_many_towns_are_founded_as_there_are_tiles():
    table = leave_only(two_groups_of_six(), "TW3")
    table.play("upgrade A1 to temple", "favor FAV5")
    assert (towns_due(table), table.offered("town")) == (1, {"TW3"})
    assert "is left" in table.refusal("town TW1")


def test_with_no_tile_left_there_is_no_town_and_no_reward():
    table = leave_only(Table("SCORE2", witches="A1:SH A2:TP A3 A4"))
    assert "vp" not in table.play("upgrade A4 to trading-house", "end")
    assert table["witches"].keys == 0


@pytest.mark.parametrize(("favors", "is_offered"), [((), False), (("FAV5",), True)])
def test_the_town_favor_lowers_the_power_of_a_river_town_too(favors, is_offered):
    table = Table(mermaids="C1:TP D2 D3 C2:TP").give("mermaids", favors=favors)
    assert ("r8" in table.offered("connect")) == is_offered
