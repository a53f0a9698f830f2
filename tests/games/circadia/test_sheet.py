"""The score sheet for a game with real cards."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekeep.core.errors import IllegalMoveError
from tablekeep.games.circadia import events as e
from tablekeep.games.circadia.cards import Time
from tablekeep.games.circadia.game import GAME
from tablekeep.games.circadia.sheet import LONGEST_LINE, Claimed, End, NoClaim
from tablekeep.scorekeeper.files import read_sheet, write_sheet
from tablekeep.scorekeeper.sheet import Sheet
from tests.games.circadia.positions import DECKS, NAMES, claims, dealt, keen_move

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-1" / "circadia.sheet"


def sheet_of(*lines):
    sheet = Sheet(GAME.sheet_rules(), NAMES[: len(lines)])
    for seat, line in enumerate(lines):
        sheet.add(*claims(seat, line))
    return sheet


def notice(sheet):
    return sheet.rules.notice(sheet.position)


def as_printed(seat, card):
    time = None if card.face_down else card.time.name.lower()
    return Claimed(seat, card.habitat.name.lower(), card.points, time, card.face_down, card.needs)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("deck", DECKS)
def test_random_games_reach_the_scores_and_winners_of_the_engine(deck, seed):
    seats, rng = 2 + seed % 4, Random(seed)
    state, sheet = dealt(seats, seed, DECKS[deck]).state.copy(), sheet_of(*[""] * seats)
    while (mover := GAME.decider(state)) is not None:
        events = []
        GAME.apply(state, keen_move(state, rng), events)
        sheet.add(*(as_printed(each.seat, each.card) for each in events if type(each) is e.Claimed))
        assert sheet.position.closer == state.table.closer
        if state.table.closer is not None and GAME.decider(state) not in (mover, None):
            sheet.add(NoClaim(mover))
            assert sheet.position.waiting[0] == GAME.decider(state)
    sheet.add(End())
    assert (sheet.scores, sheet.winners) == (GAME.scores(state), GAME.winners(state))
    assert sheet.rules.score_lines(sheet.position) == GAME.score_lines(state)
    assert not any(line.breaks for line in sheet.position.lines)
    assert not sheet.position.late


def test_the_example_game_ends_early_at_2_to_5():
    sheet = sheet_of("x2", "n3/5")
    sheet.add(End())
    assert (sheet.scores, sheet.winners, notice(sheet)) == ([2, 5], [1], "")


def test_a_broken_alternation_scores_and_is_flagged_until_it_is_corrected():
    sheet = sheet_of("d3 d4 d5", "")
    flag = "Ann’s line does not alternate: habitats 1 and 2 are both day."
    assert (notice(sheet), sheet.scores, sheet.problems) == (flag, [12, 0], [])
    assert flag in sheet.rows[1].told.detail
    assert sheet.tracks[0].note == "does not alternate"
    sheet.correct(1, *claims(0, "n4"))
    assert (notice(sheet), sheet.tracks[0].note) == ("", "night next")


@pytest.mark.parametrize(
    ("line", "times", "breaks"),
    [
        ("d3 x2 d3", "day night day", []),
        ("d3 x2 n3", "day night night", [2]),
        ("x2 d3", "night day", []),
        ("x2 x2 d3 x2", "day night day night", []),
    ],
)
def test_a_face_down_card_counts_as_whichever_continues_the_line(line, times, breaks):
    entered = sheet_of(line, "").position.lines[0]
    assert [card.time for card in entered.cards] == [Time[t.upper()] for t in times.split()]
    assert entered.breaks == breaks


def test_a_first_face_down_card_keeps_the_time_that_its_owner_named():
    sheet = sheet_of("", "")
    sheet.add(Claimed(0, "mists", 2, "night", face_down=True), *claims(0, "n3"))
    assert "habitats 1 and 2 are both night" in notice(sheet)


def test_15_points_begin_the_last_round_which_goes_on_past_the_first_seat():
    sheet = sheet_of("", "", "d7 n7", "")
    assert notice(sheet) == ""
    sheet.add(*claims(2, "d1 n3"))
    assert notice(sheet) == "Last round: Cy has reached 15. Di, Ann and Bo still have a turn."
    sheet.add(*claims(0, "d20"))
    assert notice(sheet) == "Last round: Cy has reached 15. Bo still has a turn."
    sheet.add(NoClaim(1))
    assert notice(sheet).startswith("Nobody gets a further turn.")
    sheet.correct(0, *claims(2, "d1"))
    assert (sheet.position.closer, sheet.position.waiting, sheet.problems) == (0, (2, 3), [])


def test_a_last_turn_may_have_several_claims_but_one_after_it_is_flagged():
    sheet = sheet_of("d15 n1", "d2 n3")
    assert notice(sheet) == "Nobody gets a further turn. End the game once Bo’s claims are entered."
    sheet.add(*claims(0, "d4"), *claims(1, "d1"))
    flag = "Ann’s habitat 3 comes after their last turn."
    assert notice(sheet).endswith(flag)
    assert flag in sheet.rows[-2].told.detail
    assert [track.note for track in sheet.tracks] == ["claimed too late", "no further turn"]
    sheet.correct(0, *claims(0, "d5"))
    assert (sheet.position.late, sheet.scores) == ((), [10, 6])


@pytest.mark.parametrize(
    ("lines", "ranks", "how"),
    [
        (("d4 n6", "d5 n5"), [1, 2], "Ann wins on the highest cards: 6 against 5."),
        (("d6 n2 d2", "d1 n3 d6"), [2, 1], "Bo wins on the highest cards: 6, 3 against 6, 2."),
        (("d4/5 n9/5", "d5/5 n3/5"), [1, 2], "Ann wins on cards needed: 9 against 5."),
        (("d4/7 n3/3", "d3/3 n4/7"), [1, 1], "score and need the same, so they share the win."),
        (("d4/7 n3/3", "d3 n7"), [1, 1], "share the win until you enter what each needs."),
        (("d5 n5", "d10", "d6 n4"), [3, 1, 2], "Bo wins on the highest cards: 10 against 6."),
        (("d10 n0", "d10"), [1, 2], "10, 0 against 10."),
    ],
)
def test_a_tie_is_broken_and_explained(lines, ranks, how):
    sheet = sheet_of(*lines)
    sheet.add(End())
    assert sheet.ranks == ranks
    assert "Bo have 10 points each. " in notice(sheet).replace("Cy", "Bo")
    assert notice(sheet).endswith(how)


@pytest.mark.parametrize(
    ("before", "entry", "reason"),
    [
        ([], Claimed(0, "water", 3), "either day or night"),
        ([], Claimed(2, "water", 3, "day"), "one of the players"),
        ([], NoClaim(-1), "one of the players"),
        ([], Claimed(0, "water", 100, "day"), "from 0 to 99"),
        ([], Claimed(0, "water", 3, "day", needs=-1), "from 0 to 99"),
        (claims(0, "x0") * LONGEST_LINE, *claims(0, "x0"), "at most 60"),
        ([End()], Claimed(0, "water", 3, "day"), "already over"),
    ],
)
def test_an_impossible_entry_is_refused_with_its_reason(before, entry, reason):
    sheet = Sheet(GAME.sheet_rules(), NAMES[:2], before)
    with pytest.raises(IllegalMoveError, match=reason):
        sheet.add(entry)
    assert sheet.entries == tuple(before)


def test_a_format_1_sheet_opens():
    sheet = read_sheet(FIXTURE.read_text("utf-8"))
    assert (sheet.scores, sheet.ranks, sheet.winners) == ([15, 15, 6], [2, 1, 3], [1])


NUMBERS = st.integers(0, 2) | st.integers(0, 16) | st.integers()
HABITATS = st.sampled_from(["forest", "water", "mists"])
TIMES = st.sampled_from(["day", "night", None])
CLAIMS = st.builds(Claimed, st.integers(-1, 3), HABITATS, NUMBERS, TIMES, st.booleans(), NUMBERS)


@given(st.lists(CLAIMS | st.builds(NoClaim, NUMBERS) | st.just(End()), max_size=20))
def test_any_entries_count_or_are_marked_and_survive_the_file(entries):
    sheet = Sheet(GAME.sheet_rules(), NAMES[:3], [*entries, End()])
    assert all(row.told.text for row in sheet.rows)
    assert ("each." in notice(sheet)) == (sheet.scores.count(max(sheet.scores)) > 1)
    assert read_sheet(write_sheet(sheet)).rows == sheet.rows
