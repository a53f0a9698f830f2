"""Terra Mystica's pad, with the mouse and with the keys."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.terms import DWELLING, TEMPLE, TRADING_HOUSE
from tablekeep.scorekeeper.files import open_sheet_file
from tests.games.terra_mystica.sheet.sheets import NAMES, opening
from tests.ui.sheet.tapping import hit, sheet_of, shows, tap

TEMPLE_TILE = (
    "4 VP for each temple. At the round’s end: 2 coins for each of your priests on the cult board."
)


@pytest.fixture
def sit(at_sheet):
    return lambda seats=2, entries=(): at_sheet("terra-mystica", NAMES[:seats], entries)


@pytest.fixture
def play(sit):
    return lambda *factions, then=(), **how: sit(len(factions), [*opening(*factions, **how), *then])


def notice(player):
    return player.window.sheet_page.notice.text


def offered(player):
    return {key.accessibleName() for key in player.all(QAbstractButton)}


def type_in(player, text):
    """A space stands for Enter."""
    for letter in text:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return if letter == " " else letter)
        player.settle()


def mend(player, action, index):
    player.press("Ctrl+E")
    for _row in range(len(sheet_of(player).rows) - 1 - index):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Up)
    tap(player, action)


# Setting up


def test_a_drawn_setup_starts_a_game_and_no_id_is_ever_shown(sit):
    player = sit(5)
    tap(player, "Draw everything", "First bonus cards")
    for _seat in range(5):
        taken = sheet_of(player).position.setup.first_cards
        free = [card for card in sheet_of(player).position.cards if card not in taken]
        tap(player, sheet_of(player).position.box.cards[free[0]].name)
    said = [w.accessibleName() + w.accessibleDescription() for w in player.all()]
    assert not re.search(r"BON\d|SCORE\d|FAV\d", " ".join(said))
    tap(player, "Start round 1")
    position = sheet_of(player).position
    assert position.players[4].card == position.cards[0]  # the last seat chooses first
    assert all(each.faction and each.card for each in position.players)
    assert sheet_of(player).scores == [20] * 5


def test_what_is_on_the_table_is_entered_by_picture_and_an_illegal_part_is_refused(sit):
    player = sit()
    tap(player, "Variants", "Starting points by faction", "Back")
    tap(player, "Ann’s faction", "Darklings", "Bob’s faction", "Alchemists")
    assert "share their board with the Darklings" in notice(player)
    tap(player, "Fakirs", "Spade card", "Cult card", "Coin card", "Power card", "Priest card")
    tap(player, "Fleet card")
    assert "has its 5 bonus cards" in notice(player)
    hit(player, "T A")
    assert "never used after round 4" in notice(player)
    tap(player, TEMPLE_TILE, "Back", "Start round 1")
    assert sheet_of(player).entries[0].tiles == ("", "", "", "", "SCORE9", "")
    assert sheet_of(player).scores == [15, 33]


def test_an_auction_is_run_bid_by_bid(sit):
    player = sit()
    tap(player, "Auction", "Run it here", "Darklings", "Witches")
    tap(player, "Darklings", "Enter it", "Darklings")
    type_in(player, "40 ")
    assert "Bid from 0 to 39" in notice(player)
    type_in(player, "33 ")  # in place of the refused number
    tap(player, "Witches", "Enter it", "Start round 1")
    assert sheet_of(player).scores == [40, 33]
    assert shows(player, "Bob") == "33 Darklings · plays 1st"


def test_the_prices_of_an_auction_at_the_table_are_entered(sit):
    player = sit()
    hit(player, "U B")
    type_in(player, "31 28 ")
    hit(player, "B F9")
    assert (sheet_of(player).scores, sheet_of(player).position.order) == ([31, 28], (1, 0))


def test_a_table_starts_at_once_and_is_asked_for_each_part_when_it_first_matters(sit):
    player = sit()
    tap(player, "Start round 1", "+1 VP", "Witches")
    assert shows(player, "Trading house") == "?"
    tap(player, "Trading house")
    assert "Which scoring tile has round 1?" in player.reads()
    hit(player, "F")
    tap(player, "Pass", "Trading house card", "Coin card")
    assert sheet_of(player).scores == [26, 20]
    assert "Which faction does Bob play?" in player.reads()


# The rounds


def test_a_deed_shows_its_points_first_and_takes_two_taps(play):
    player = play("witches", "nomads")
    tap(player, "Bob")
    assert (shows(player, "Trading house"), shows(player, "Took 3 power")) == ("+3", "−2")
    tap(player, "Trading house", "Ann", "Took 3 power")
    assert sheet_of(player).scores == [18, 23]


def test_each_faction_is_offered_only_its_own_deeds(play):
    player = play("dwarves", "darklings", "fakirs", "witches")
    own = {"Tunnel", "Carpet flight", "Bought 2 spades", "Shipping", "Digging"}
    seen = []
    for name in NAMES[:4]:
        tap(player, name)
        seen.append(offered(player) & own)
    assert seen == [
        {"Tunnel", "Digging"},
        {"Bought 2 spades", "Shipping"},
        {"Carpet flight", "Digging"},
        {"Shipping", "Digging"},
    ]


def test_trades_bridges_towns_and_free_points(play):
    player = play("alchemists", "engineers", then=[e.Build(1, DWELLING)])
    tap(player, "Sold 1 VP", "Trade more")
    type_in(player, "-4 ")
    tap(player, "Bob", "Bridge joined", "Town", "9 VP town tile", "Other points")
    type_in(player, "7 ")
    assert sheet_of(player).scores == [15, 36]
    assert "Joined bridges: 1" in shows(player, "What the sheet has counted")


def test_the_chaos_magicians_pick_two_favor_tiles(play):
    player = play("chaosmagicians", "nomads")
    tap(player, "Dwelling", "Trading house", "Temple", "Earth 1 favor", "Earth 1 favor")
    assert "already has the Earth 1 favor" in notice(player)
    tap(player, "Water 1 favor")
    assert sheet_of(player).entries[-1] == e.Build(0, TEMPLE, ("FAV11", "FAV10"))
    assert (shows(player, "Dwelling"), shows(player, "Trading house")) == ("+2", "+6")


def test_an_impossible_deed_says_why_and_a_recount_frees_it(play):
    player = play("witches", "nomads", round=5)
    tap(player, "Temple")
    assert "Ann has no trading house to upgrade" in notice(player)
    tap(player, "Recount", "Trading house: more", "Earth 1 favor", "Enter it")
    assert sheet_of(player).entries[-1] == e.Recount(0, {"trading-house": 1}, ("FAV11",))
    assert (shows(player, "Temple"), shows(player, "Dwelling")) == ("+4", "+2")


def test_a_whole_round_by_keyboard(play):
    player = play("witches", "halflings", cards=("BON7", "BON9"))
    hit(player, "T 2 U K 1 E K D S - - + 2 P")
    assert "Which bonus card does Bob take?" in player.reads()
    hit(player, "Esc P A P B")
    assert "1 spade for every 4 levels on Water" in shows(player, "Reminder")
    assert "Turn order: Bob and Ann." in shows(player, "Reminder")
    hit(player, "X F9")
    assert sheet_of(player).scores == [26, 25]
    assert shows(player, "1 spade") == "+3"  # Bob starts round 2, whose tile pays for spades


def test_a_deed_tapped_for_the_wrong_player_is_corrected_and_a_forgotten_one_inserted(play):
    player = play("witches", "nomads", then=[e.Build(0, TRADING_HOUSE), e.Leech(0, 2)])
    mend(player, "Correct", 2)
    tap(player, "Bob", "Trading house")
    mend(player, "Insert above", 3)
    tap(player, "Bob", "Shipping")
    assert sheet_of(player).entries[2:4] == (e.Build(1, TRADING_HOUSE), e.Advance(1, "shipping"))
    assert sheet_of(player).scores == [19, 25]


def test_a_wrong_scoring_tile_is_put_right_in_the_middle_of_the_game(play):
    player = play("witches", "nomads", then=[e.Build(0, DWELLING)])
    tap(player, "Setup", "Scoring tile of round 1")
    hit(player, "E F9")
    assert (sheet_of(player).scores, shows(player, "Dwelling")) == ([22, 20], "+2")


def test_a_corrected_pass_flags_the_next_one_but_a_new_clash_is_refused(play):
    player = play("witches", "nomads", then=[e.Pass(0, "BON3"), e.Pass(1, "BON4"), e.Round(2)])
    mend(player, "Correct", 2)
    tap(player, "Pass", "Shipping card")
    assert player.all(name="Show 1 clash")
    assert sheet_of(player).problems == []
    tap(player, "Temple")
    assert "no trading house to upgrade" in notice(player)
    tap(player, "Pass")
    assert "Shipping card" not in offered(player)
    assert len(sheet_of(player).entries) == 5


@pytest.mark.parametrize("slip", ["N", "Z", "X", "C", "A", "U A", "U C"])
def test_once_play_has_begun_no_slip_redraws_or_drops_anything(sit, slip):
    auction = e.Setup(cards=("BON1",), auction=("witches", "nomads"))
    entries = (auction, e.Bid(0, "witches", 35), e.Bid(1, "nomads", 40), e.Round(3))
    player = sit(2, entries)
    hit(player, f"Q {slip}")
    assert "Play has begun." in player.reads()
    hit(player, f"{slip} Esc")
    assert sheet_of(player).entries == entries


def test_a_draw_in_the_middle_of_the_game_happens_once_it_is_confirmed(sit):
    player = sit(2, [e.Round(3)])
    tap(player, "Setup", "Draw everything", "Draw anyway")
    assert all(each.faction for each in sheet_of(player).position.players)


# Final scoring


def test_final_scoring_alone_by_keyboard(sit):
    player = sit()
    hit(player, "F8")
    type_in(player, "100 90 10 7 5 5  3 2  12 12 ")
    assert "1st and 2nd pay 18 + 12, so each gets 15." in shows(player, "How the points come about")
    type_in(player, "4 1 1 3 1 8 ")
    hit(player, "B M")  # Bob plays the Darklings
    assert (shows(player, "Ann’s total"), shows(player, "Bob’s total")) == ("139", "125")
    hit(player, "B F")  # no, the Alchemists
    type_in(player, "2")
    hit(player, "F9")
    assert (sheet_of(player).scores, sheet_of(player).winners) == ([139, 128], [0])


def test_an_impossible_level_is_refused_and_leaves_the_number_that_was_there(play):
    player = play("witches", "nomads", then=[e.Final(), e.Count("fire", (10, 4))])
    tap(player, "Bob: Fire", "1", "1")
    assert "the track ends at level 10" in notice(player)
    type_in(player, " 10")
    assert "level 10 holds only one player" in notice(player)
    assert sheet_of(player).entries[-1] == e.Count("fire", (10, 4))


def test_each_digit_is_saved_as_it_is_typed_and_a_number_is_undone_whole(sit):
    player = sit()
    tap(player, "Final scoring only")
    type_in(player, "87 11")
    saved = open_sheet_file(player.window.sheet_page.save_path)
    assert saved.entries == (e.Final(), e.Count("vp", (87, 11)))
    tap(player, "Undo")
    assert sheet_of(player).scores == [87, 0]
    tap(player, "Discard and go back")
    assert "Start round 1" in offered(player)


def test_erase_empties_the_cell_at_the_cursor(sit):
    player = sit()
    tap(player, "Final scoring only")
    type_in(player, "87 11")
    tap(player, "Erase")
    assert sheet_of(player).entries == (e.Final(), e.Count("vp", (87, None)))


def test_a_number_is_corrected_after_the_end(play):
    player = play("witches", "nomads", then=[e.Final(), e.Count("air", (3, 4)), e.End()])
    mend(player, "Correct", 3)
    assert notice(player).startswith("Correcting “Final scores”")
    type_in(player, "6")
    tap(player, "Bob: Coins", "9", "Show the result")
    assert (sheet_of(player).is_over, sheet_of(player).scores) == (True, [28, 27])


def test_an_ended_game_with_an_entry_that_does_not_fit_points_to_it_and_takes_numbers(play):
    player = play("witches", "nomads", then=[e.Leap(0), e.Final(), e.End()])
    assert "“Ann tunnelled” does not fit" in shows(player, "How the points come about")
    tap(player, "Bob: Fire", "3", "Correct that entry", "Trading house")
    assert (sheet_of(player).is_over, sheet_of(player).scores) == (True, [23, 28])
