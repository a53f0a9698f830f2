"""Content files are validated, and an error names the field."""

from importlib.resources import files

import pytest

from tablekeep.core.errors import InputError
from tablekeep.core.yaml_files import parse_yaml
from tablekeep.games.terra_mystica.game import GAME


def shipped(name):
    source = files("tablekeep_resources") / "terra_mystica" / f"{name}.yaml"
    return source.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "holds"),
    [
        ("rules", "rules"),
        ("maps", "maps"),
        ("factions", "factions"),
        ("tiles", "bonus cards, favor tiles, scoring tiles and town tiles"),
        ("setups", "starting vp tables and beginner setups"),
    ],
)
def test_the_shipped_files_are_valid(name, holds):
    assert GAME.check_content(parse_yaml(shipped(name))) == f"Terra Mystica {holds}"


@pytest.mark.parametrize("data", [{"huts": []}, [], "text", None])
def test_other_files_are_left_to_other_games(data):
    assert GAME.check_content(data) is None


@pytest.mark.parametrize(
    ("name", "right", "wrong", "place", "cause"),
    [
        ("rules", "rounds: 6", "rounds: six", "rules.rounds", "a whole number"),
        ("rules", "  bridges: 3\n", "", "rules", "“bridges” is missing"),
        ("rules", "    temple: {", "    # {", "rules", "lacks “temple”"),
        ("rules", "id: ACT2", "id: ACT1", "power_actions[1].id", "used twice"),
        ("maps", "P M F", "P X F", "maps[0]", "“X” is no terrain"),
        ("maps", "P M F", "P F", "maps[0]", "must alternate"),
        ("factions", "home: swamp", "home: river", "factions[0]", "“home” must be one of"),
        ("factions", "coins: 15", "coins: -1", "factions[0].start.goods.coins", "at least 0"),
        ("factions", "id: auren", "id: alchemists", "factions[1].id", "used twice"),
        ("factions", "power: conversion", "power: x", "factions[0].powers[0].power", "Use one of"),
        ("factions", "[2, 2, 3, 4]", "[2]", "factions[0].structures.trading-house", "4 figures"),
        ("tiles", "copies: 1", "coppies: 1", "favor_tiles[0]", "no field “coppies”"),
        ("tiles", "stronghold, vp: 4", "stronghold", "bonus_cards[5].powers[1]", "either “vp”"),
        ("tiles", "promo: temple-tile", "promo: x", "scoring_tiles[8].promo", "no “x”"),
        ("setups", "darklings: 15", "elves: 15", "starting_vp_tables[0].vp", "no “elves”"),
        ("setups", "[C3, F4]", "[C3, A1]", "beginner_setups[0].dwellings.witches", "of forest"),
        ("setups", "[C3, F4]", "[C3, C3]", "beginner_setups[0].dwellings.witches", "2 different"),
        ("setups", "nomads: [E8", "auren: [E8", "beginner_setups[0].dwellings", "one board"),
        ("setups", "BON1, BON3", "BON3", "beginner_setups[0].bonus_cards", "5 different"),
    ],
)
def test_a_fault_is_reported_with_its_field(name, right, wrong, place, cause):
    with pytest.raises(InputError, match=cause) as caught:
        GAME.check_content(parse_yaml(shipped(name).replace(right, wrong, 1)))
    assert caught.value.place.startswith(place)
