"""The setup and the auction on the sheet."""

from random import Random

import pytest
from msgspec.structs import replace

from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.opening import drawn
from tablekeep.games.terra_mystica.sheet.rules import RULES
from tests.games.terra_mystica.sheet.sheets import TILES, empty, playing, refusal

NO_PROMOS = {"temple-tile": False, "shipping-card": False}
LINE_UP = e.Setup(auction=("darklings", "witches", "nomads"))


@pytest.mark.parametrize("seats", range(2, 6))
def test_a_drawn_setup_is_legal_and_leaves_out_the_promos_that_are_off(seats):
    for seed in range(20):
        sheet = empty(seats)
        sheet.add(e.Setup(NO_PROMOS))
        setup = drawn(sheet.position, Random(seed))
        sheet.correct(0, replace(setup, options=NO_PROMOS))
        assert len(sheet.position.cards) == seats + 3
        assert not {"SCORE9", "BON10"} & {*setup.tiles, *setup.cards}


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (e.Setup(tiles=("", "", "", "", "SCORE1", "")), "never used after round 4"),
        (e.Setup(tiles=("SCORE2", "", "SCORE2", "", "", "")), "Rounds 1 and 3 cannot"),
        (e.Setup(NO_PROMOS, tiles=TILES), "round 5 is a promo"),
        (e.Setup(tiles=TILES[:5]), "each of the 6 rounds"),
        (e.Setup(NO_PROMOS, cards=("BON10",)), "Fleet card is a promo"),
        (e.Setup(cards=tuple(f"BON{n}" for n in range(1, 7))), "has its 5 bonus cards"),
        (e.Setup(cards=("BON1", "BON1")), "only one of each"),
        (e.Setup(first_cards=("BON1", "BON1")), "Ann holds the Spade card"),
        (e.Setup(factions=("witches", "auren")), "share their board"),
        (e.Setup(factions=("witches",)), "one value for each player"),
        (e.Setup(vp=(41, 30)), "from 0 to 40"),
        (e.Setup({"starting-vp": "2017"}, vp=(40, 30)), "cannot go with the 2017 table"),
        (e.Setup({"imported": True}), "no option “imported”"),
        (e.Setup(order=(1, 1)), "each player once"),
    ],
)
def test_an_illegal_setup_is_refused_with_the_reason(setup, reason):
    assert reason in refusal(empty(), setup)


def test_the_table_of_2017_gives_the_starting_points():
    sheet = playing("darklings", "fakirs", starting_vp="2017")
    assert sheet.scores == [15, 33]
    assert RULES.variant(sheet.position) == "Starting points: By faction"
    assert RULES.rematch(sheet.position) == [e.Setup({"starting-vp": "2017"})]


def test_the_auction_gives_factions_points_and_the_turn_order():
    sheet = empty(3)
    sheet.add(LINE_UP, e.Bid(0, "darklings", 40), e.Bid(1, "darklings", 38))
    assert refusal(sheet, e.Bid(0, "nomads", 40)) == "It is Cy’s turn to bid."
    assert "from 0 to 37" in refusal(sheet, e.Bid(2, "darklings", 38))
    assert "not over" in refusal(sheet, e.Round(1))
    sheet.add(e.Bid(2, "witches", 40), e.Bid(0, "darklings", 35), e.Bid(1, "nomads", 40))
    sheet.add(e.Round(1))
    assert sheet.scores == [35, 40, 40]
    assert [track.note for track in sheet.tracks] == ["Darklings", "Nomads", "Witches"]
    assert sheet.position.order == (0, 2, 1)
