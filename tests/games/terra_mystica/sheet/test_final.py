"""Final scoring, alone and after a game."""

import pytest

from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.rules import RULES
from tests.games.terra_mystica.sheet.sheets import empty, playing, refusal


@pytest.mark.parametrize(
    ("line", "values", "points", "words"),
    [
        (
            "fire",
            (10, 7, 7, 1),
            [8, 3, 3, 0],
            "Ann is 1st on level 10 and gets 8. "
            "Bob and Cy tie for 2nd on level 7. 2nd and 3rd pay 4 + 2, so each gets 3.",
        ),
        ("air", (0, 2, None, 0), [0, 8, 0, 0], "Bob is 1st on level 2 and gets 8."),
        (
            "water",
            (9, 9, 9, 1),
            [4, 4, 4, 0],
            "Ann, Bob and Cy tie for 1st on level 9. "
            "1st, 2nd and 3rd pay 8 + 4 + 2, so each gets 4, rounded down.",
        ),
        (
            "network",
            (12, 12, 9, 9),
            [15, 15, 3, 3],
            "Ann and Bob tie for 1st with 12 linked. 1st and 2nd pay 18 + 12, so each gets 15. "
            "Cy and Dee tie for 3rd with 9 linked. 3rd pays 6, so each gets 3.",
        ),
    ],
)
def test_each_line_is_worked_out_and_explained(line, values, points, words):
    sheet = empty(4)
    sheet.add(e.Count(line, values))
    assert (sheet.scores, sheet.rows[-1].told.detail) == (points, words)


def test_leftovers_are_worth_more_to_the_alchemists_and_need_no_faction():
    sheet = empty()
    left = {"coins": 5, "workers": 2, "priests": 1, "bowl2": 5, "bowl3": 2}
    sheet.add(e.Setup(factions=("alchemists", "")), e.Leftovers(0, **left), e.Leftovers(1, **left))
    assert sheet.scores == [6, 4]


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (e.Count("fire", (11, 0)), "Fire cult: the track ends at level 10."),
        (e.Count("air", (10, 10)), "level 10 holds only one player, so Ann and Bob cannot"),
        (e.Count("network", (18, 3)), "from 0 to 17"),
        (e.Count("vp", (-1, 3)), "from 0 to 999"),
        (e.Count("ice", (1, 3)), "no line “ice”"),
        (e.Leftovers(0, priests=8), "Priests: enter a number from 0 to 7"),
        (e.Leftovers(0, bowl2=7, bowl3=6), "12 power tokens at most"),
        (e.End(), "Nobody has any points"),
    ],
)
def test_an_impossible_number_is_refused_with_the_reason(entry, reason):
    assert reason in refusal(empty(), entry)


def test_the_points_on_the_track_overrule_the_sheets_own_and_a_tie_is_shared():
    sheet = playing("witches", "nomads")
    sheet.add(e.Count("vp", (None, 28)), e.Count("earth", (1, 0)), e.End())
    lines = {line.label: line.points for line in RULES.score_lines(sheet.position)}
    assert (lines["Starting points"], lines["Entered by hand"]) == ((20, 20), (0, 8))
    assert sheet.winners == [0, 1]
    assert "Ann and Bob are level on 28 VP" in RULES.notice(sheet.position)


def test_a_marker_on_zero_overrules_the_sheets_points_too():
    sheet = playing("witches", "nomads")
    sheet.add(e.Count("vp", (0, None)))
    assert sheet.scores == [0, 20]


def test_players_who_link_all_their_structures_tie_for_the_network():
    sheet = empty()
    sheet.add(e.Count("network", (17, 17)))
    assert sheet.scores == [15, 15]


@pytest.mark.parametrize(("faction", "tokens"), [("witches", 12), ("shapeshifters", 15)])
def test_all_of_a_factions_tokens_may_be_left_in_bowl_three(faction, tokens):
    sheet = empty()
    setup = e.Setup({"variable-factions": True}, factions=(faction, ""))
    sheet.add(setup, e.Leftovers(0, bowl3=tokens))
    assert sheet.scores == [tokens // 3, 0]


def test_final_scoring_warns_of_what_does_not_fit_the_game_so_far():
    sheet = playing("witches", "nomads")
    sheet.add(e.Count("network", (2, 3)))
    assert RULES.notice(sheet.position) == "The sheet has followed this game only to round 1."
    sheet.add(e.Count("network", (2, 4)))
    assert "Bob’s network of 4 has more structures than the 3" in RULES.notice(sheet.position)


def test_final_scoring_alone_has_no_game_to_doubt():
    sheet = empty()
    sheet.add(e.Count("network", (17, 9)))
    assert RULES.notice(sheet.position) == ""
