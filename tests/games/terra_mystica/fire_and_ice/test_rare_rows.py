"""Rows that a ledger of Fire & Ice may hold, but seldom does."""

import pytest

from tablekeep.core.errors import IllegalMoveError
from tablekeep.games.terra_mystica.terms import WHEEL, Terrain
from tests.games.terra_mystica.positions import Table

CONVERTING = "riverwalkers: send p to AIR. convert 5PW to 1P"


def riverwalkers(**given):
    table = Table(imported=True, giants="", riverwalkers="C1")
    return table.give("riverwalkers", bowls=(0, 0, 12), priests=1, **given)


def test_the_last_faction_in_a_round_may_settle_a_converted_priest_in_its_next_row():
    table = riverwalkers()
    second = "riverwalkers: upgrade C1 to TP. unlock-terrain blue"
    table.rows("giants: pass BON1", CONVERTING, second)
    assert table["riverwalkers"].unlocked == (Terrain.LAKES,)


@pytest.mark.parametrize(
    "rows",
    [
        ["giants: advance ship", CONVERTING],
        ["giants: pass BON1", CONVERTING, "riverwalkers: upgrade C1 to TP"],
        ["giants: pass BON1", "riverwalkers: action ACT2. convert 5PW to 1P"],
    ],
)
def test_no_other_priest_of_a_turn_can_wait(rows):
    with pytest.raises(IllegalMoveError, match="First choose"):
        riverwalkers().rows(*rows)


def test_with_every_terrain_unlocked_a_priest_is_still_taken_by_name():
    table = riverwalkers(unlocked=tuple(each for each in WHEEL if each is not Terrain.FOREST))
    table.rows("giants: pass BON1", "riverwalkers: action ACT2. unlock-terrain gain-priest")
    assert table["riverwalkers"].priests == 2


@pytest.mark.parametrize(
    "rows",
    [
        ["witches: transform E10 to green", "acolytes: +2FIRE"],
        ["acolytes: +2FIRE", "witches: transform E10 to green"],
        [
            "acolytes: +FIRE",
            "witches: transform E10 to green",
            "acolytes: +FIRE. other_income_for_faction",
        ],
    ],
)
def test_the_acolytes_steps_from_a_cult_bonus_go_before_or_after_others_spades(rows):
    table = Table(imported=True, acolytes="E7", witches="E9", tile="SCORE8", start_on="swamp")
    table.give("acolytes", cults=(0, 0, 0, 8)).give("witches", cults=(0, 0, 0, 4))
    table.paint("lakes", "E10")
    assert table.rows("acolytes: pass BON1", "witches: pass BON2", *rows)["fire"] == 2
    assert (table.terrain("E10"), table.decider) == ("forest", "acolytes")


def test_the_key_from_a_level_10_that_paid_for_a_volcano_opens_another_track():
    table = Table(imported=True, acolytes="E7").give("acolytes", cults=(10, 9, 0, 0), card="BON2")
    changes = table.rows(
        "acolytes: dig 1. build E6. -3FIRE", "giants: advance ship", "acolytes: action BON2. +WATER"
    )
    assert (changes["fire"], changes["water"], changes["power"]) == (-3, 1, 3)


def test_the_shapeshifters_token_may_share_a_row_with_their_cult_bonus():
    table = Table(imported=True, giants="F3", shapeshifters="E7")
    table.rows(
        "giants: pass BON1",
        "shapeshifters: build F4",
        "shapeshifters: pass BON2",
        "giants: leech 1 from shapeshifters",
        "shapeshifters: gain P3 for VP. cult_income_for_faction",
    )
    assert (table["shapeshifters"].vp, table["shapeshifters"].tokens) == (19, 13)
    assert table.state.round == 2
