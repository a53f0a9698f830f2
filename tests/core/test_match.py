from random import Random

import pytest

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tests.toy_game import TOY, toy_match

AGAINST_A_BOT = ("Ann", Seat("Bot", "random"))
TAKEN_BACK = "The table agreed to take moves back"


def story(match):
    return [entry.text for entry in match.log(None)]


def test_the_same_seed_deals_the_same_match():
    first, second = (Match.deal(TOY, [Seat("Ann")] * 4, {}, Random(1)) for _ in range(2))
    assert first.state == second.state
    assert first.options == {"size": "small", "bonuses": True}


@pytest.mark.parametrize("seats", [1, 5])
def test_the_number_of_seats_is_checked(seats):
    with pytest.raises(InputError, match=f"takes 2 to 4 players, not {seats}"):
        Match.deal(TOY, [Seat("Ann")] * seats, {}, Random(1))


def test_a_match_ends_with_scores_and_winners():
    match = toy_match("take 2", "take 1", pile=3)
    assert match.is_over
    assert (TOY.scores(match.state), TOY.winners(match.state)) == ([2, 2], [0, 1])


def test_a_refused_click_changes_nothing_and_keeps_the_redo():
    match = toy_match("take 1", "take 2")
    match.undo()
    with pytest.raises(IllegalMoveError, match="cannot take 1 now"):
        match.play(["take 3", "take 1"])
    assert (match.position, match.state.pile, match.redo_target()) == (1, 11, 2)


def test_moves_of_one_click_are_undone_together():
    match = toy_match()
    match.play(["take 3", "share"])
    match.undo()
    assert match.state == toy_match().state
    assert (match.undo_target(), match.redo_target()) == (None, 2)


def test_undo_and_redo_skip_a_bots_moves():
    match = toy_match("take 1", "take 3", "keep", "take 2", seats=AGAINST_A_BOT)
    match.undo()
    assert (match.position, match.undo_needs_consent()) == (3, False)
    match.undo()
    assert (match.position, match.redo_target(), match.takebacks) == (0, 3, [])


def test_a_new_move_forgets_the_undone_ones():
    match = toy_match("take 1", "take 2")
    assert story(match) == ["Ann: take 1", "Bob: take 2"]
    match.undo()
    match.play(["take 1"])
    assert (match.notation(), match.redo_target()) == (["take 1", "take 1"], None)
    assert story(match) == ["Ann: take 1", TAKEN_BACK, "Bob: take 1"]


def test_a_click_of_ones_own_turn_is_undone_freely():
    assert not toy_match("take 1", "take 3").undo_needs_consent()


def test_a_lone_person_undoes_freely_past_bots():
    match = toy_match("take 1", "take 2", "take 1", seats=("Ann", Seat("Robo", "random")))
    match.undo()
    assert not match.undo_needs_consent()


def test_going_back_into_another_persons_turn_asks_once_and_is_logged():
    match = toy_match("take 1", "take 2", "take 1", "take 2")
    assert (match.undo_needs_consent(), match.undo_name()) == (True, "Bob")
    match.undo()
    assert not match.undo_needs_consent()
    match.undo()
    match.undo()
    assert story(match) == ["Ann: take 1", TAKEN_BACK]


def test_consent_ends_with_the_next_move():
    match = toy_match("take 1", "take 2", "take 1")
    match.undo()
    match.play(["take 3"])
    match.undo()
    assert match.undo_needs_consent()


def test_seeking_stays_inside_the_match():
    match = toy_match("take 1", "take 2")
    match.seek(-5)
    assert (match.position, match.playthrough().moves) == (0, [])
    match.seek(99)
    assert (match.position, match.state.pile) == (2, 9)


def test_the_timeline_and_the_log_go_by_turns():
    match = toy_match("take 3", "share", "take 1", "take 3")
    assert match.turn_starts() == [0, 2, 3, 4]
    assert story(match) == ["Ann: take 3, share", "Bob: take 1", "Ann: take 3"]
    assert match.events_since(2, None) == [(1, "take 1"), (0, "take 3")]


def test_preferences_answer_only_for_the_person_who_has_them():
    keen = {"always-keep": True}
    assert toy_match("take 3", seats=[Seat("Ann", None, keen), "Bob"]).automatic_move() == "keep"
    assert toy_match("take 3", seats=["Ann", Seat("Bob", None, keen)]).automatic_move() is None
    assert toy_match("take 3", seats=[Seat("Bot", "random", keen), "Bob"]).automatic_move() is None


def test_a_loaded_match_is_undone_turn_by_turn():
    played = toy_match("take 3", "keep", "take 1", "take 3", "share", seats=AGAINST_A_BOT)
    match = Match.of(played.playthrough())
    assert match.state == played.state
    match.undo()
    assert (match.position, match.undo_target()) == (3, 0)


def test_a_move_that_opens_no_turn_is_no_stop_in_a_loaded_match(monkeypatch):
    monkeypatch.setattr(type(TOY), "opens_turn", lambda game, state, move: move != "take 2")
    match = Match.of(toy_match("take 1", "take 2").playthrough())
    assert (match.turn_starts(), match.undo_target()) == ([0, 2], 0)
