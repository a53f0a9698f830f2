"""Fire & Ice on the sheet."""

from random import Random

import pytest
from msgspec.structs import replace

from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet import opening
from tablekeep.games.terra_mystica.sheet.offers import own_deeds
from tablekeep.games.terra_mystica.sheet.rules import RULES
from tablekeep.games.terra_mystica.terms import DWELLING, STRONGHOLD, TEMPLE, TRADING_HOUSE, Terrain
from tests.games.terra_mystica.sheet import sheets
from tests.games.terra_mystica.sheet.sheets import empty, refusal, scored

ALL = {"expansion": "fire-and-ice"}
YETIS = e.Setup(ALL, factions=("yetis", "witches"))


def playing(*factions, **how):
    return sheets.playing(*factions, **ALL, **how)


@pytest.mark.parametrize(
    ("module", "factions", "tiles"),
    [
        ("ice-factions", {"icemaidens", "yetis"}, 0),
        ("volcano-factions", {"acolytes", "dragonlords"}, 0),
        ("variable-factions", {"shapeshifters", "riverwalkers"}, 0),
        ("extra-final-scoring", set(), 4),
    ],
)
def test_each_module_is_drawn_from_by_itself(module, factions, tiles):
    sheet, base = empty(5), set(empty().position.box.factions)
    sheet.add(e.Setup({module: True}))
    setups = [opening.drawn(sheet.position, Random(seed)) for seed in range(30)]
    assert not any(sheet.preview(0, replace(s, options={module: True})).problem for s in setups)
    assert {faction for setup in setups for faction in setup.factions} - base == factions
    assert len({setup.final_tile for setup in setups} - {""}) == tiles


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (replace(YETIS, options={}), "Yetis belong to a part of the expansion that is switched"),
        (e.Setup(ALL, auction=("yetis", "icemaidens")), "share their board"),
        (replace(YETIS, terrains={"yetis": Terrain.FOREST}), "need another terrain"),
        (replace(YETIS, terrains={"yetis": Terrain.ICE}), "seven ordinary terrains"),
        (replace(YETIS, terrains={"witches": Terrain.SWAMP}), "Witches name no terrain"),
        (replace(YETIS, terrains={"acolytes": Terrain.SWAMP}), "Only a faction in this game"),
        (replace(YETIS, first_favors={"yetis": ("FAV1",)}), "start with 0 favor tiles"),
        (e.Setup(final_tile="building-on-edge"), "switched off"),
        (e.Setup(ALL, final_tile="no"), "no such tile"),
        (e.Setup({"map": "fjords", "starting-vp": "2017"}), "worked out for another map"),
    ],
)
def test_an_illegal_setup_is_refused_with_the_reason(setup, reason):
    assert reason in refusal(empty(), setup)


def test_the_table_of_2017_has_the_new_factions_and_the_history_gets_the_map():
    assert playing("dragonlords", "riverwalkers", starting_vp="2017").scores == [24, 21]
    sheet = playing("yetis", "nomads", map="fjords")
    assert RULES.variant(sheet.position) == "Map: Fjords, Expansion: Fire & Ice"


def test_the_ice_maidens_favor_scores_from_the_start_and_their_stronghold_counts_temples():
    sheet = playing("icemaidens", "nomads", round=2)
    sheet.correct(0, replace(sheet.entries[0], first_favors={"icemaidens": ("FAV11",)}))
    assert sheet.scores == [20, 20]
    assert scored(sheet, e.Build(0, DWELLING)) == (2, "+2 Earth 1 favor")
    house = e.Build(0, TRADING_HOUSE)
    sheet.add(house, e.Build(0, TEMPLE), house, e.Build(0, TEMPLE), house, e.Build(0, STRONGHOLD))
    assert scored(sheet, e.Pass(0)) == (6, "+6 Ice Maidens")


def test_the_spade_tile_pays_for_a_volcano_factions_spades_and_not_for_volcanoes():
    sheet = playing("acolytes", "shapeshifters", round=2)
    assert [scored(sheet, deed)[0] for deed in (e.Spades(0, 2), e.Eruption(0))] == [4, 0]
    assert scored(sheet, e.Token(1)) == (-1, "−1 Shapeshifters")
    own = [own_deeds(sheet.position, each) for each in sheet.position.players]
    assert own == [[e.Eruption(0)], [e.Token(1)]]


def test_the_riverwalkers_shipping_stays_at_1():
    sheet = playing("riverwalkers", "nomads", cards=("BON10", "BON1"))
    assert scored(sheet, e.Build(0, DWELLING), e.Town(0, "TW7")) == (4, "+4 town tile")
    assert scored(sheet, e.Pass(0))[0] == 3


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (e.Spades(0, 1), "The Riverwalkers never have spades."),
        (e.Advance(0, "shipping"), "The shipping of the Riverwalkers never advances."),
        (e.Eruption(0), "The Riverwalkers cannot make land erupt."),
        (e.Spades(1, 1, bought=True), "The Dragonlords cannot buy spades."),
        (e.Advance(1, "digging"), "The Dragonlords have no digging track."),
        (e.Token(2), "The Cultists cannot buy power tokens."),
        (e.Leftovers(0, bowl2=7, bowl3=6), "The bowls hold 12 power tokens at most, all together."),
        (e.Count("extra", (1, 2, 3)), "The setup names no extra tile."),
        (e.End(), "The sheet does not know yet which extra tile scores."),
    ],
)
def test_what_a_faction_or_the_setup_lacks_is_refused(entry, reason):
    assert refusal(playing("riverwalkers", "dragonlords", "cultists"), entry) == reason


def test_the_reminder_says_what_becomes_of_cult_spades():
    sheet = playing("riverwalkers", "acolytes")
    sheet.add(e.Pass(0), e.Pass(1))
    assert "Ann gets none. For Bob, each becomes 1 cult step" in RULES.notice(sheet.position)


def test_the_extra_tile_is_scored_alone_and_a_0_gets_nothing():
    sheet = empty(3)
    sheet.add(e.Setup(ALL, final_tile="connected-sa-sh-distance"), e.Count("extra", (7, 7, 0)))
    assert sheet.rows[-1].told.detail == (
        "Ann and Bob tie for 1st with distance 7. 1st and 2nd pay 18 + 12, so each gets 15."
    )
    assert "from 0 to 16" in refusal(sheet, e.Count("extra", (17, 0, 0)))
    sheet.add(e.Leftovers(2, bowl2=14, bowl3=2))  # Cy may play the Dragonlords
    assert sheet.scores == [15, 15, 3]
