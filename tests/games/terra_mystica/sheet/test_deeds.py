"""What deeds score on the sheet, and which it refuses."""

import pytest

from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.deeds import favors_due
from tablekeep.games.terra_mystica.sheet.offers import own_deeds
from tablekeep.games.terra_mystica.sheet.rules import RULES
from tablekeep.games.terra_mystica.terms import (
    DWELLING,
    SANCTUARY,
    STRONGHOLD,
    TEMPLE,
    TRADING_HOUSE,
)
from tests.games.terra_mystica.sheet.sheets import empty, objection, playing, scored

HOUSE = e.Build(0, TRADING_HOUSE)


def test_an_entry_says_where_each_point_came_from():
    sheet = playing("witches", "nomads")
    assert scored(sheet, HOUSE, e.Build(0, TEMPLE, ("FAV10",))) == (0, "took the Water 1 favor")
    assert scored(sheet, HOUSE) == (6, "+3 scoring tile · +3 Water 1 favor")


def test_a_town_adds_its_tile_the_round_the_faction_and_free_shipping():
    sheet = playing("witches", "nomads", round=4)
    detail = "+4 town tile · +5 scoring tile · +5 Witches · +2 Shipping"
    assert scored(sheet, e.Build(0, DWELLING), e.Town(0, "TW7")) == (16, detail)
    assert scored(sheet, e.Advance(0, "shipping"))[0] == 3


@pytest.mark.parametrize(
    ("faction", "number", "points"),
    [("cultists", 6, 12), ("mermaids", 6, 7), ("halflings", 2, 9), ("alchemists", 2, 0)],
)
def test_a_stronghold_brings_its_own_points(faction, number, points):
    sheet = playing(faction, "nomads", round=number)
    assert scored(sheet, HOUSE, e.Build(0, STRONGHOLD))[0] == points


def test_only_bought_spades_score_for_the_darklings():
    sheet = playing("darklings", "nomads", round=2)
    assert scored(sheet, e.Spades(0, 2))[0] == 4
    assert scored(sheet, e.Spades(0, 2, bought=True))[0] == 8
    assert scored(sheet, e.Spades(1, 2, bought=True))[0] == 4


def test_favor_tiles_come_as_the_faction_and_the_structure_give_them():
    sheet = playing("chaosmagicians", "auren")
    sheet.add(HOUSE, e.Build(0, TEMPLE, ("FAV1", "FAV11")), e.Build(1, TRADING_HOUSE))
    assert "already has" in objection(sheet, e.Build(0, SANCTUARY, ("FAV11",)))
    assert objection(sheet, e.Build(1, TEMPLE, ("FAV1",))) == "No Fire 3 favor is left."
    assert objection(sheet, e.Build(1, TEMPLE, ("FAV2", "FAV3"))) == "That brings 1 favor tile."
    sheet.add(e.Build(1, STRONGHOLD, ("FAV2",)))
    assert sheet.position.players[1].favors == ("FAV2",)


def test_passing_scores_the_card_given_back_from_the_counted_buildings():
    sheet = playing("engineers", "nomads", cards=("BON7", "BON9"))
    sheet.add(e.Bridge(0), HOUSE, e.Build(0, STRONGHOLD), HOUSE, e.Recount(0, favors=("FAV12",)))
    detail = "+3 Engineers · +2 Trading house card · +2 Air 1 favor · took the Coin card"
    assert scored(sheet, e.Pass(0, "BON3")) == (7, detail)
    assert scored(sheet, e.Pass(1, "BON7"))[0] == 3


def test_a_card_that_was_left_open_is_named_when_it_is_given_back():
    sheet = playing("witches", "nomads", cards=())
    assert "which bonus card Ann gives back" in objection(sheet, e.Pass(0, "BON3"))
    assert scored(sheet, e.Pass(0, "BON3", returns="BON9"))[0] == 2


@pytest.mark.parametrize(("variable", "order"), [(True, (1, 0, 2)), (False, (1, 2, 0))])
def test_the_next_round_follows_the_passing(variable, order):
    sheet = playing("witches", "nomads", "giants", variable_turn_order=variable)
    sheet.add(e.Pass(1), e.Pass(0), e.Pass(2), e.Round(2))
    assert sheet.position.order == order


def test_cult_spades_score_for_the_halflings_and_never_for_the_tile_even_when_entered_late():
    sheet = playing("halflings", "nomads")
    assert "No spades" in objection(sheet, e.CultSpades(0, 1))
    sheet.add(e.Pass(0), e.Pass(1))
    notice = RULES.notice(sheet.position)
    assert "1 spade for every 4 levels on Water" in notice
    assert "Ann gets 1 VP for each" in notice
    sheet.add(e.Round(2))
    assert "from 1 to 2" in objection(sheet, e.CultSpades(0, 3))
    assert scored(sheet, e.CultSpades(0, 2)) == (2, "+2 Halflings")
    assert "No spades" in objection(sheet, e.CultSpades(0, 1))


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        ([e.Build(0, TEMPLE)], "Ann has no trading house to upgrade"),
        ([e.Build(0, DWELLING)] * 7, "Ann has no dwelling left"),
        ([e.Build(0, DWELLING, ("FAV1",))], "brings no favor tile"),
        ([e.Advance(0, "shipping")], "The Dwarves have no shipping"),
        ([e.Advance(1, "digging")], "The Darklings have no digging track"),
        ([e.Advance(0, "digging")] * 3, "at the end of that track"),
        ([e.Leap(1)], "neither tunnel nor fly"),
        ([e.Bridge(0)], "score nothing for bridges"),
        ([e.Trade(0, -1)], "cannot trade points"),
        ([e.Town(0, "TW1")], "too few structures"),
        ([e.Build(0, DWELLING), e.Town(0, "TW8"), e.Town(0, "TW8")], "No 11 VP town tile is left"),
        ([e.Leech(0, 22)], "never fall below 0"),
        ([e.Pass(0, "BON1")], "cannot keep the Spade card"),
        ([e.Pass(0, "BON2")], "Bob holds the Cult card"),
        ([e.Round(6), e.Pass(0, "BON3", "BON1")], "No bonus card is taken in the last round"),
        ([e.Pass(0, "BON3"), e.Leap(0)], "Ann has passed"),
        ([e.Recount(0, {"temple": 4})], "Temple: enter a number from 0 to 3"),
        ([e.Round(1)], "begun already"),
        ([e.Round(7)], "from 1 to 6"),
        ([e.Final(), e.Leap(0)], "Final scoring has begun"),
        ([e.Leap(2)], "Nobody has that seat"),
    ],
)
def test_an_impossible_deed_is_refused_with_the_reason(entries, reason):
    assert reason in objection(playing("dwarves", "darklings"), *entries)


def test_a_recount_frees_a_player_who_forgot_what_scored_nothing():
    sheet = playing("witches", "nomads", round=5)
    assert "Recount" in objection(sheet, e.Build(0, TEMPLE))
    assert scored(sheet, e.Recount(0, {"trading-house": 1}, ("FAV11",)))[0] == 0
    assert scored(sheet, e.Build(0, TEMPLE))[0] == 4
    assert scored(sheet, e.Build(0, DWELLING))[0] == 2


def test_plus_minus_and_power_need_no_setup_at_all():
    sheet = empty()
    sheet.add(e.Round(1), e.Adjust(0, 5), e.Leech(1, 3))
    assert sheet.scores == [25, 18]
    assert "which faction Ann plays" in objection(sheet, HOUSE)


def test_a_removed_pass_does_not_shift_the_rounds_that_follow():
    sheet = playing("witches", "nomads")
    sheet.add(e.Pass(0, "BON3"), e.Pass(1, "BON4"), e.Round(2), e.Spades(0, 1), e.Spades(1, 2))
    sheet.remove(2)
    assert (sheet.problems, sheet.scores) == ([], [22, 24])


def test_a_corrected_favor_tile_changes_all_that_follows():
    sheet = playing("witches", "nomads")
    sheet.add(HOUSE, e.Build(0, TEMPLE, ("FAV9",)), e.Build(0, DWELLING), e.Build(0, DWELLING))
    sheet.correct(3, e.Build(0, TEMPLE, ("FAV11",)))
    assert sheet.scores == [27, 20]


def test_each_faction_is_offered_its_own_deeds_and_all_of_them_are_possible():
    offered = {}
    for faction in standard_box().for_options({}).factions.values():
        sheet = playing(faction.id, "giants" if faction.home == "desert" else "nomads", round=2)
        deeds = own_deeds(sheet.position, sheet.position.players[0])
        assert not any(sheet.preview(2, deed).problem for deed in deeds)
        if deeds:
            offered[faction.id] = {type(deed) for deed in deeds}
    assert offered == {
        "alchemists": {e.Trade},
        "darklings": {e.Spades},
        "dwarves": {e.Leap},
        "engineers": {e.Bridge},
        "fakirs": {e.Leap},
        "halflings": {e.CultSpades},
    }


def test_power_may_cost_a_players_very_last_point():
    sheet = playing("witches", "nomads")
    sheet.add(e.Adjust(0, -18), e.Leech(0, 3))
    assert sheet.scores == [0, 20]


def test_the_long_way_round_the_wheel_takes_six_spades_and_no_way_takes_more():
    sheet = playing("witches", "nomads", round=2)
    assert scored(sheet, e.Spades(0, 6))[0] == 12
    assert "from 1 to 6" in objection(sheet, e.Spades(0, 7))


def test_the_engineers_score_three_bridges_at_most():
    sheet = playing("engineers", "nomads")
    assert "All 3 of Ann’s bridges" in objection(sheet, *[e.Bridge(0)] * 4)


def test_the_last_rounds_tile_gives_no_cult_spades():
    tiles = ("SCORE1", "SCORE3", "SCORE4", "SCORE5", "SCORE7", "SCORE6")
    setup = e.Setup({}, tiles, factions=("halflings", "nomads"), first_cards=("BON1", "BON2"))
    sheet = empty()
    sheet.add(setup, e.Round(6), e.Pass(0))
    assert "No spades" in objection(sheet, e.CultSpades(0, 1))


def test_no_more_favor_tiles_are_due_than_can_be_taken():
    sheet = playing("chaosmagicians", "nomads")
    sheet.add(e.Recount(0, favors=tuple(standard_box().favors)[1:]))
    assert favors_due(sheet.position, sheet.position.players[0], TEMPLE) == 1
