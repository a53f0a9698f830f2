import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.scorekeeper.plain import RULES, End, Heading, Points
from tablekeep.scorekeeper.sheet import MAX_ENTRIES, Sheet


def sheet_of(*entries, names=("Ann", "Bob")):
    return Sheet(RULES, names, entries)


def test_correcting_an_early_entry_works_out_all_that_follows():
    sheet = sheet_of(Points((3, 4)), Points((5, 1)), End())
    assert sheet.winners == [0]
    sheet.correct(0, Points((3, 14)))
    assert (sheet.scores, sheet.winners) == ([8, 15], [1])
    assert [row.gains for row in sheet.rows] == [(3, 14), (5, 1), (0, 0)]


def test_an_impossible_entry_is_refused_with_its_reason_and_changes_nothing():
    sheet = sheet_of(Points((3, 4)))
    with pytest.raises(IllegalMoveError, match="Only a player who shares the lead"):
        sheet.add(Points((1, 1)), End(tie_won_by=0))
    assert sheet.entries == (Points((3, 4)),)


def test_an_entry_that_a_correction_spoils_is_kept_and_counts_again_once_it_fits():
    sheet = sheet_of(Points((4, 4)), End(tie_won_by=1))
    sheet.correct(0, Points((5, 4)))
    assert (sheet.problems, sheet.is_over, sheet.winners) == ([1], False, [])
    sheet.put(1, 1, [Points((0, 1))])
    assert (sheet.problems, sheet.winners, sheet.ranks) == ([], [1], [2, 1])


def test_undo_takes_back_a_removal_and_a_new_name_as_it_does_an_entry():
    sheet = sheet_of(Points((1, 2)), Points((3, 4)))
    sheet.remove(0)
    sheet.rename(["Anna", "Bob"])
    assert sheet.tracks[0][:2] == ("Anna", 3)
    sheet.undo()
    sheet.undo()
    assert sheet.tracks[0][:2] == ("Ann", 4)
    sheet.redo()
    assert sheet.scores == [3, 4]


def test_in_a_resumed_sheet_undo_takes_off_the_last_entries():
    sheet = sheet_of(Points((1, 2)), Points((3, 4)))
    sheet.undo()
    sheet.undo()
    assert (sheet.entries, sheet.can_undo) == ((), False)
    sheet.redo()
    sheet.redo()
    assert (sheet.scores, sheet.can_redo) == ([4, 6], False)


def test_the_digits_of_one_number_are_undone_together():
    sheet = sheet_of(Points((7, None)))
    sheet.correct(0, Points((1, None)))
    sheet.put(0, 1, [Points((12, None))], joined=True)
    sheet.undo()
    assert sheet.scores == [7, 0]


def test_the_lowest_score_can_win_and_a_tie_is_shared():
    names = ("Ann", "Bob", "Cy")
    sheet = sheet_of(Heading("Golf", lowest_wins=True), Points((2, 9, 2)), End(), names=names)
    assert (sheet.title, sheet.winners, sheet.ranks) == ("Golf", [0, 2], [1, 3, 1])


def test_a_game_cannot_end_before_anyone_has_scored():
    with pytest.raises(IllegalMoveError, match="Nobody has any points"):
        sheet_of(Points((None, None), "Birds")).add(End())


@pytest.mark.parametrize(
    ("names", "cause"),
    [(["Zoë", "ZOE\u0308"], "Two players"), (["Ann", " "], "needs a name"), ([], "1 to 10")],
)
def test_players_must_be_told_apart(names, cause):
    with pytest.raises(InputError, match=cause):
        sheet_of(names=names)


def test_a_sheet_has_a_limit():
    with pytest.raises(InputError, match="at most 2000 entries"):
        sheet_of(*[Points((1, 1))] * (MAX_ENTRIES + 1))


ENTRIES = st.one_of(
    st.builds(Points, st.tuples(*[st.none() | st.integers(-3, 3)] * 2)),
    st.builds(End, st.none() | st.integers(-1, 2)),
    st.builds(Heading, lowest_wins=st.booleans()),
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("aacirud"), st.integers(0, 9), ENTRIES), max_size=25))
def test_however_it_was_mended_a_sheet_equals_one_written_straight_down(steps):
    sheet = sheet_of()
    for step, number, entry in steps:
        at = number % (len(sheet.rows) + 1)
        spans = {"a": (len(sheet.rows),) * 2, "c": (at, at + 1), "i": (at, at)}
        if step in spans and not sheet.preview(spans[step][0], entry).problem:
            sheet.put(*spans[step], [entry])
        elif step == "r":
            sheet.remove(at)
        elif step in "ud":
            sheet.undo() if step == "u" else sheet.redo()
        assert sheet.rows == sheet_of(*sheet.entries).rows
