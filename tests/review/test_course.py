import pytest

from tablekeep.games import GAME_IDS
from tablekeep.review.course import Course
from tablekeep.review.turns import turns_of
from tests.review.games import finished, in_play
from tests.toy_game import toy_match


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_scores_over_time_end_at_the_final_scores(game_id):
    match = finished(game_id)
    course = Course(match)
    assert (course.stops[0], course.stops[-1]) == (0, match.length)
    assert course.totals_at(course.length) == match.game.scores(match.state)
    assert len({tuple(course.totals_at(stop)) for stop in course.stops}) > 5


@pytest.mark.parametrize(
    ("game_id", "first"),
    [
        ("terra-mystica", ["Setup", "Round 1"]),
        ("clans", ["Epoch I", "Epoch II"]),
        ("circadia", ["Round 1", "Round 2"]),
    ],
)
def test_rounds_follow_one_another_and_can_be_stepped_through(game_id, first):
    course = Course(finished(game_id))
    assert [each.name for each in course.rounds[:2]] == first
    second = course.rounds[1].start
    assert course.next_round(0, forward=True) == second
    assert course.next_round(second + 1, forward=False) == second
    assert course.next_round(second, forward=False) == course.next_round(0, forward=False) == 0
    assert course.next_round(course.rounds[-1].start, forward=True) == course.length
    assert course.round_at(second - 1).name == first[0]


def test_a_clans_points_count_for_its_owner_only_once_the_game_is_over():
    playing = in_play("clans")
    state, position = playing.state, playing.position
    chips, own = state.chips(), [state.points[clan] for clan in state.clans]
    assert any(own)
    assert Course(playing).totals_at(position) == list(chips)
    assert Course(finished("clans")).totals_at(position) == list(
        map(sum, zip(chips, own, strict=True))
    )


@pytest.mark.parametrize(
    ("game_id", "secret"), [("terra-mystica", False), ("clans", True), ("circadia", True)]
)
def test_only_a_game_in_play_has_secrets_to_keep(game_id, secret):
    assert Course(in_play(game_id)).keeps_secrets is secret
    assert not Course(finished(game_id)).keeps_secrets


def test_a_game_without_a_move_has_a_course_and_no_turns():
    course = Course(toy_match())
    assert (course.stops, course.next_round(0, forward=True), course.nearest_stop(9)) == ([0], 0, 0)
    assert turns_of(toy_match(), 0) == []


def test_a_players_turns_are_whole_and_their_own():
    match = toy_match("take 3", "keep", "take 1", "take 2", "take 1", "take 3")
    assert turns_of(match, 0) == [(0, 0, ("take 3", "keep")), (3, 0, ("take 2",))]


def test_a_ledgers_turns_go_to_whoever_made_them():
    match = finished("terra-mystica")
    for seat in range(len(match.seats)):
        assert {move.seat for turn in turns_of(match, seat) for move in turn.moves} == {seat}
