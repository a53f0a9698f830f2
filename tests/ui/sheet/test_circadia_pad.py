"""Keeping score of Circadia, with mouse and keys."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from tablekeep.games.circadia.sheet import LONGEST_LINE, Claimed, End
from tablekeep_ui.games.circadia.pad.lines import LineRow
from tests.games.circadia.positions import NAMES, claims
from tests.ui.sheet.tapping import hit, sheet_of, shows, tap
from tests.ui.shell.player import LEFT


def test_a_habitat_is_previewed_and_then_joins_its_line(at_sheet):
    player = at_sheet("circadia", NAMES[:2])
    tap(player, "Bo", "Add the habitat")
    assert "Which habitat is it?" in player.reads()
    tap(player, "High Mists by night", "9", "Erase", "1", "2", "Cards needed", "7")
    assert shows(player) == "Bo claimed High Mists by night 12 points for 7 geese."
    player.click("Add the habitat")
    assert sheet_of(player).entries == (Claimed(1, "mists", 12, "night", needs=7),)
    assert shows(player, "Bo, habitat 1") == "High Mists by night, 12 points"
    assert shows(player, "Bo") == "12 points, day next"


def test_a_whole_game_by_keyboard_alone(at_sheet):
    player = at_sheet("circadia", NAMES[:3])
    hit(player, "G Q 4 Return  H X 2 Return  J C Return  G D 5 Return  H A 6 Return")
    hit(player, "G W 6 Return")
    assert "Last round: Ann has reached 15. Bo and Cy still have a turn." in player.reads()
    hit(player, "H E 7 Return")
    assert "Cy still has a turn." in player.reads()
    hit(player, "F8 F9")
    assert shows(player).endswith("Bo wins on the highest cards: 7 against 6.")
    hit(player, "Return")
    assert (sheet_of(player).scores, sheet_of(player).winners) == ([15, 15, 2], [1])


def test_the_last_round_names_who_is_next_and_an_empty_place_names_its_player(at_sheet):
    player = at_sheet("circadia", NAMES[:3], claims(0, "d15"))
    tap(player, "High Mists by night", "4")
    assert shows(player).startswith("Bo claimed High Mists by night")
    line = player.all(LineRow)[2]
    spot = line.mapTo(player.window, line.rect().center())
    QTest.mouseClick(player.window.windowHandle(), LEFT, pos=spot)
    assert shows(player).startswith("Cy claimed High Mists by night")


def test_a_broken_alternation_is_flagged_and_mended_by_tapping_an_early_card(at_sheet):
    player = at_sheet("circadia", NAMES[:2], [*claims(0, "d3"), *claims(1, "n4")])
    hit(player, "G Q 5")
    assert "habitats 1 and 2 are both day" in shows(player)
    hit(player, "Return")
    assert "Ann’s line does not alternate" in player.reads()
    assert "both day" in shows(player, "Ann, habitat 2")
    tap(player, "Ann, habitat 1", "Wild Forest by night", "4", "Correct the habitat")
    assert sheet_of(player).entries == (*claims(0, "n4"), *claims(1, "n4"), *claims(0, "d5"))
    assert "does not alternate" not in player.reads()


def test_each_of_five_players_has_a_key(at_sheet):
    player = at_sheet("circadia", NAMES)
    for points, key in enumerate("GHJKL", 1):
        hit(player, f"{key} Q {points} Return")
    assert sheet_of(player).scores == [1, 2, 3, 4, 5]


def test_a_card_is_given_to_the_right_player(at_sheet):
    player = at_sheet("circadia", NAMES[:2], claims(0, "d3 n4"))
    tap(player, "Ann, habitat 1", "Bo", "Correct the habitat")
    assert sheet_of(player).scores == [4, 3]
    assert not player.all(name="Ann, habitat 2")


def test_a_first_face_down_card_can_be_named_and_a_face_up_one_forgets_its_points(at_sheet):
    player = at_sheet("circadia", NAMES[:2], claims(1, "x2"))
    hit(player, "G Z Z Z")
    assert shows(player).startswith("Ann claimed Wild Forest face down, as night 2 points.")
    hit(player, "Q")
    assert shows(player).startswith("How many points")


def test_what_the_cards_need_settles_a_tie_of_equal_cards(at_sheet):
    player = at_sheet("circadia", NAMES[:2], [*claims(0, "d4/5"), *claims(1, "n5")])
    player.click("End the game")
    assert "The last round has not begun." in shows(player)
    assert "until you enter what each needs" in shows(player)
    player.click("Bo, habitat 1")
    hit(player, "N 6 Return F9 Return")
    assert sheet_of(player).winners == [1]


def test_the_longest_line_stays_in_its_row(at_sheet):
    player = at_sheet("circadia", NAMES, claims(4, "x0") * LONGEST_LINE)
    cards = [key for key in player.all(QAbstractButton) if "Ed, habitat" in key.accessibleName()]
    assert len(cards) == LONGEST_LINE
    assert all(card.parentWidget().rect().contains(card.geometry()) for card in cards)


def test_a_claim_after_the_last_turn_is_warned_of_before_and_after_it_is_entered(at_sheet):
    player = at_sheet("circadia", NAMES[:2], [*claims(0, "d15"), *claims(1, "d3")])
    hit(player, "G A 4")
    assert "Ann’s habitat 2 comes after their last turn." in shows(player)
    hit(player, "Return")
    assert "comes after their last turn" in player.reads()


def test_an_ended_game_with_an_entry_that_does_not_fit_points_to_it(at_sheet):
    player = at_sheet("circadia", NAMES[:2], [Claimed(0, "forest", 4), End()])
    assert "does not fit A face-up habitat is either day or night." in shows(player)
    tap(player, "Correct that entry", "Wild Forest by day", "4", "Correct the habitat")
    assert (sheet_of(player).is_over, sheet_of(player).scores) == (True, [4, 0])
