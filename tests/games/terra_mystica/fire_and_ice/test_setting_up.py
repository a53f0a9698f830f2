"""The options of Fire & Ice, and the decisions before round 1."""

from random import Random

import pytest

from tablekeep.core.errors import InputError
from tablekeep.core.options import describe_changes, worth_writing
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.options import MODULES
from tests.games.terra_mystica.positions import BASE_FACTIONS, BOX, Game, settled
from tests.games.terra_mystica.whole_play import seeded_game, through_record


def game(seats, setup=None, **options):
    return Game(seats, setup, expansion="fire-and-ice", **options)


@pytest.mark.parametrize(
    ("options", "added"),
    [
        ({}, ""),
        ({"ice_factions": True}, "icemaidens yetis"),
        ({"volcano_factions": True}, "acolytes dragonlords"),
        ({"variable_factions": True}, "shapeshifters riverwalkers"),
        (
            {"expansion": "fire-and-ice", "volcano_factions": False},
            "icemaidens yetis shapeshifters riverwalkers",
        ),
    ],
)
def test_each_module_adds_its_two_factions(options, added):
    assert Game(2, **options).offered("choose") == {*BASE_FACTIONS, *added.split()}


def test_a_faction_of_another_module_is_refused_by_name():
    assert "Yetis belong to a part" in Game(2, volcano_factions=True).refusal("choose yetis")


def test_only_what_differs_from_the_expansion_is_told_and_written():
    options = settled(expansion="fire-and-ice", ice_factions=False)
    assert describe_changes(GAME.options, options) == "Expansion: Fire & Ice, Ice factions: off"
    assert worth_writing(GAME.options, options).keys() & set(MODULES) == {"ice-factions"}
    played = seeded_game(0, 2, limit=9, expansion="fire-and-ice", ice_factions=False)
    assert through_record(played).options == options


@pytest.mark.parametrize("given", [{"expansion": "fire-and-ice"}, {"ice_factions": True}])
def test_the_first_game_is_the_base_game(given):
    with pytest.raises(InputError, match="laid out for the base game"):
        settled(factions="beginner", **given)


def test_one_of_the_four_final_tiles_is_drawn():
    options = settled(extra_final_scoring=True)
    drawn = {GAME.deal(2, options, Random(seed))["final-tile"] for seed in range(30)}
    assert drawn == set(BOX.final_tiles)
    with pytest.raises(InputError, match="one of these tiles"):
        game(2, {"final-tile": "tallest"})


def test_a_terrain_is_named_at_once_and_bars_its_base_factions():
    table = game(3)
    table.play("choose witches", "choose yetis")
    assert "The Witches start on forest" in table.refusal("start on forest")
    assert "ordinary" in table.refusal("start on ice")
    table.play("start on desert")
    assert "Yetis start on desert" in table.refusal("choose nomads")
    assert "share their board" in table.refusal("choose icemaidens")


def test_the_volcano_faction_names_its_terrain_when_all_are_chosen():
    table = game(3)
    table.play("choose acolytes", "choose shapeshifters", "start on lakes", "choose witches")
    assert table.decider == "acolytes"
    assert table.offered("start on") == {"plains", "swamp", "mountains", "wasteland", "desert"}


@pytest.mark.parametrize("step", [1, -1])
def test_the_ice_maidens_take_a_favor_tile_before_or_after_naming_their_terrain(step):
    table = game(2)
    table.play("choose icemaidens", *["start on forest", "favor FAV2"][::step])
    assert (table["icemaidens"].cults["water"], table.bowls("icemaidens")) == (4, (5, 7, 0))
    assert table.offered("choose")


def test_starting_dwellings_freeze_or_melt_their_hexes_and_score_nothing():
    table = game(2)
    table.play("choose icemaidens", "start on forest", "favor FAV11")
    table.play("choose dragonlords", "start on plains")
    assert "start only on forest" in table.refusal("place A1")
    table.play("place A3", "place A1", "place A7", "place F4")
    assert [table.terrain(name) for name in ("A3", "A1", "C3")] == ["ice", "volcano", "forest"]
    assert (table["icemaidens"].vp, table["dragonlords"].tokens) == (20, 8)


def test_the_riverwalkers_start_on_a_river_bank():
    table = game(2)
    table.play("choose riverwalkers", "start on plains", "choose witches")
    assert "touches no river" in table.refusal("place A1")
    table.play("place A7")
    assert table.terrain("A7") == "plains"


def test_dealt_factions_name_terrains_that_no_later_seat_needs():
    table = game(2, {"factions": ["yetis", "witches"]}, factions="random")
    assert "forest" not in table.offered("start on")
    table = game(2, {"boards": ["ice", "forest"]}, factions="boards")
    assert table.offered("choose") == {"icemaidens", "yetis"}
    table.play("choose yetis")
    assert "dealt the forest board" in table.refusal("start on forest")


def test_an_auction_names_terrains_with_the_line_up_and_leaves_tile_and_volcano_until_after():
    table = game(2, factions="nominate")
    table.play("choose icemaidens", "start on forest", "choose acolytes")
    table.play("bid 35 for acolytes", "bid 38 for icemaidens")
    assert (table.decider, table["icemaidens"].start_terrain) == ("icemaidens", "forest")
    table.play("favor FAV9")
    assert table.decider == "acolytes"
    assert "Ice Maidens start on forest" in table.refusal("start on forest")
    table.play("start on plains", "icemaidens place A3")


@pytest.mark.parametrize(
    ("faction", "vp"),
    [
        ("icemaidens", 20),
        ("riverwalkers", 21),
        ("shapeshifters", 22),
        ("yetis", 22),
        ("acolytes", 23),
        ("dragonlords", 24),
    ],
)
def test_the_table_of_2017_covers_the_expansion(faction, vp):
    table = game(2, starting_vp="2017")
    table.play(f"choose {faction}")
    assert table[faction].vp == vp
