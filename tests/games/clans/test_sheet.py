"""The score sheet for a game on cardboard."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.games.clans.box import standard_box
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.setup import deal_huts
from tablekeep.games.clans.sheet import Deal, Founding, Gathered, Reveal
from tablekeep.games.clans.terms import CLANS, Terrain
from tablekeep.loading import load_game
from tablekeep.scorekeeper.files import read_sheet, write_sheet
from tablekeep.scorekeeper.sheet import Sheet
from tests.games.clans.positions import NAMES, dealt, play_at_random, village

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-1" / "clans.sheet"
TWELVE = [village(letter, "forest") for letter in "rbgyk" * 2 + "rb"]


def sheet_of(*entries, seats=2):
    sheet = Sheet(GAME.sheet_rules(), NAMES[:seats])
    sheet.add(*entries)
    return sheet


def points(sheet):
    return [track.points for track in sheet.tracks]


def notice(sheet):
    return sheet.rules.notice(sheet.position)


def check_against(state):
    """Enter only what people see on the board, and the clan cards."""
    seen = [
        Founding(each.seat, each.village.terrain, Gathered(*each.village.gathered))
        for each in state.villages
    ]
    sheet = sheet_of(*seen, seats=len(state.clans))
    assert (points(sheet), sheet.position.is_played_out) == (state.points, True)
    assert not sheet.position_before(len(seen) - 1).is_played_out
    sheet.add(Reveal(tuple(clan.id for clan in state.clans)))
    assert (sheet.scores, sheet.winners) == (GAME.scores(state), GAME.winners(state))
    assert sheet.rules.score_lines(sheet.position) == GAME.score_lines(state)


def test_random_games_reach_the_scores_and_winners_of_the_engine():
    states = [play_at_random(dealt(2 + seed % 3, seed), seed=seed).state for seed in range(40)]
    for state in states:
        check_against(state)
    assert {len(state.villages) < 12 for state in states} == {True, False}
    assert any(len(GAME.winners(state)) > 1 for state in states)


def test_the_recorded_games_reach_their_scores(shared_data):
    for path in (shared_data / "games" / "clans").glob("*.tablekeep"):
        check_against(load_game(path).state)


@pytest.mark.parametrize(
    ("letters", "terrain", "scored", "told"),
    [
        ("kkkkrrgyb", "steppe", [6, 0, 0, 0, 6], "Strife: blue, green and yellow lose"),
        ("bbbyr", "forest", [6, 6, 0, 6, 0], "5 huts + 1 for forest = 6 points"),
        ("rbgyk", "forest", [0] * 5, "No hut is left"),
        ("rrb", "mountain", [0] * 5, "Destroyed: mountain is hostile in epoch I."),
    ],
)
def test_the_examples_of_the_rules_each_earn_a_chip(letters, terrain, scored, told):
    sheet = sheet_of(village(letters, terrain, 1))
    assert (points(sheet), sheet.scores) == (scored, [0, 1])
    assert told in sheet.rows[0].told.detail


def test_a_forgotten_village_moves_the_later_ones_into_their_true_epochs():
    sheet = sheet_of(*[village("g", "steppe")] * 3, village("rr", "mountain"))
    assert points(sheet)[0] == 0
    sheet.put(0, 0, [village("k", "steppe")])
    assert (points(sheet)[0], sheet.problems) == (4, [])
    assert notice(sheet) == "Epoch II: mountain gives +2, and grassland is hostile."


@pytest.mark.parametrize(
    ("before", "entry", "reason"),
    [
        (TWELVE, village("r"), "only 12 chips"),
        ([*TWELVE, Reveal(("red", "blue"))], village("r"), "only 12 chips"),
        ([village("r" * 10, "mountain")], village("rrr"), "Red clan: 2 of its 12 huts .* not 3"),
        ([], village(""), "at least one hut"),
        ([], village("r", founder=-1), "one of the players"),
        ([], Founding(0, Terrain.FOREST, Gathered(3, -1)), "fewer than no huts"),
        ([], Reveal(("red", "blue")), "No village"),
        ([village("r")], Reveal(("red", "red")), "Mira and Jon cannot share a clan"),
        ([village("r")], Reveal(("red",)), "Each player names one clan"),
        ([village("r"), Reveal(("red", "blue"))], village("r"), "already over"),
        ([village("r")], Deal(("rbgyk",) * 12), "before the first village"),
        ([], Deal(("rbgyy",) * 12), "each of the letters"),
    ],
)
def test_an_impossible_entry_is_refused_with_its_reason(before, entry, reason):
    sheet = sheet_of(*before)
    with pytest.raises(IllegalMoveError, match=reason):
        sheet.add(entry)
    assert sheet.entries == tuple(before)


def test_a_tie_is_shared_and_a_clan_that_nobody_owns_cannot_win():
    sheet = sheet_of(village("rbk"), village("kk", founder=1), Reveal(("red", "blue")))
    assert (sheet.scores, sheet.winners) == ([4, 4], [0, 1])
    assert notice(sheet) == (
        "Mira and Jon have 4 points each. Clans has no tie-break, so they share the win. "
        "The leading clan, black, is nobody’s and cannot win."
    )


def test_a_dealt_layout_is_kept_in_the_file():
    sheet = sheet_of(Deal(tuple(deal_huts(standard_box(), Random(1)))))
    layout = read_sheet(write_sheet(sheet)).position.layout
    assert layout == sheet.position.layout
    assert [sorted(region) for region in layout] == [list(CLANS)] * 12


def test_a_format_1_sheet_opens():
    sheet = read_sheet(FIXTURE.read_text("utf-8"))
    assert (sheet.scores, sheet.winners) == ([12, 20, 23], [2])


def test_a_misspelt_colour_in_a_file_is_named_with_its_line():
    text = write_sheet(sheet_of(village("r"))).replace("red:", "rde:")
    with pytest.raises(InputError, match=r"line \d+.*rde"):
        read_sheet(text)


NUMBERS = st.integers(0, 3) | st.integers()
ENTRIES = st.one_of(
    st.builds(Founding, NUMBERS, st.sampled_from(Terrain), st.builds(Gathered, NUMBERS, NUMBERS)),
    st.builds(Reveal, st.lists(st.sampled_from([clan.id for clan in CLANS])).map(tuple)),
    st.builds(Deal, st.lists(st.sampled_from(["rbgyk", "no", "", "a: b"])).map(tuple)),
)


@given(st.lists(ENTRIES, max_size=15))
def test_any_entries_count_or_are_marked_and_survive_the_file(entries):
    sheet = Sheet(GAME.sheet_rules(), NAMES[:3], entries)
    assert all(row.told.text for row in sheet.rows)
    assert min(sheet.position.huts_left) >= 0
    assert read_sheet(write_sheet(sheet)).rows == sheet.rows
