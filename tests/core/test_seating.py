"""Seats that change hands in the middle of a match."""

import pytest

from tablekeep.core.errors import InputError
from tablekeep.core.game import Seat
from tablekeep.core.record import read_record, write_record
from tests.toy_game import find_toy, toy_match

ROBO = Seat("Robo", "easy")


def reopened(match):
    return read_record(write_record(match), find_toy).match()


def story(match):
    return [entry.detail or entry.text for entry in match.log(None)]


def play(match, moves):
    for _ in range(moves):
        match.play(["take 1"], chosen=match.seats[match.decider].bot is None)


@pytest.fixture
def relieved():
    """Bob took the bot's seat after a turn each, and then both played once more."""
    match = toy_match("take 1", "take 1", seats=("Ann", ROBO))
    match.set_seat(1, Seat("Bob"))
    play(match, 2)
    return match


def test_each_change_is_logged_where_it_was_made_and_is_saved(relieved):
    relieved.set_seat(1, Seat("Bob", "medium"))
    relieved.set_seat(1, Seat("Bob", "hard"))
    turns = ["Ann: take 1", "Bob: take 1"]
    changes = ["from Bob to the medium bot", "from the medium bot to the hard bot"]
    assert story(relieved) == [*turns, "from the easy bot to Bob", *turns, *changes]
    assert reopened(relieved).log(None) == relieved.log(None)
    assert write_record(reopened(relieved)) == write_record(relieved)


def test_a_new_name_or_standing_answer_is_no_change_of_hands():
    match = toy_match("take 1")
    match.set_seat(0, Seat("Anne", preferences={"always-keep": True}))
    assert story(match) == ["Anne: take 1"]
    assert "seat-changes" not in write_record(match)


def test_undo_keeps_the_new_player_and_the_entry(relieved):
    while relieved.undo_target() is not None:
        relieved.undo()
    for match in (relieved, reopened(relieved)):
        assert match.seats[1] == Seat("Bob")
        assert "from the easy bot to Bob" in story(match)


def test_in_a_reopened_game_undo_still_skips_what_the_bot_played(relieved):
    match, stops = reopened(relieved), []
    while match.undo_target() is not None:
        match.undo()
        stops.append(match.position)
    assert stops == [3, 2, 0]


@pytest.mark.parametrize(
    ("before", "after", "name"), [(1, 2, "Bob"), (2, 1, "Robo"), (1, 1, "Robo")]
)
def test_a_seat_is_a_persons_only_if_they_made_most_of_its_moves(before, after, name):
    match = toy_match(seats=("Ann", ROBO))
    play(match, 2 * before)
    match.set_seat(1, Seat("Bob"))
    play(match, 2 * after)
    assert [seat.name for seat in reopened(match).main_sitters()] == ["Ann", name]


def test_a_change_past_the_last_move_comes_at_the_end(relieved):
    text = write_record(relieved).replace("after: 2", "after: 99")
    assert story(read_record(text, find_toy).match())[-1] == "from the easy bot to Bob"


@pytest.mark.parametrize(
    ("sound", "damaged", "cause"),
    [
        ("after: 2", "after: -1", "count of moves"),
        ("after: 2", "after: true", "count of moves"),
        ("seat: 2", "seat: 3", "from 1 to 2"),
        ("seat: 2, ", "", "needs “after”, “seat” and “was”"),
        ("name: Robo, ", "", "no name"),
    ],
)
def test_a_damaged_change_is_refused_with_its_line(relieved, sound, damaged, cause):
    text = write_record(relieved)
    line = text[: text.index(sound)].count("\n") + 1
    with pytest.raises(InputError, match=f"line {line}.*{cause}"):
        read_record(text.replace(sound, damaged), find_toy)
