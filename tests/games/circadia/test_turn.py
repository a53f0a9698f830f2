"""The three steps of a turn."""

import pytest

from tablekeep.games.circadia.game import GAME
from tablekeep.games.circadia.state import Step
from tests.games.circadia.positions import cards, dealt, play, position, refusal, spelt


def sets(state):
    return [spelt(each) for each in state.table.players[0].sets]


def automatic(state):
    move = GAME.automatic_move(state, {})
    return None if move is None else GAME.write_move(state, move)


def test_the_deal_gives_five_cards_each_a_display_and_three_rows():
    state = dealt(5).state
    assert [len(hand) for hand in state.hands] == [5] * 5
    assert (state.table.on_display, len(state.deck)) == (5, 54)
    assert [len(row) for row in state.table.rows] == [3, 3, 3]
    assert [len(deck) for deck in state.habitat_decks] == [9, 9, 9]


def test_cards_of_one_value_go_to_sets_of_any_creature():
    state = position("B2 G2 A2 A3", ["B1", "G2"])
    play(state, "play B2 on 1", "play G2 on 2", "play A2 new")
    assert sets(state) == ["B1 B2", "G2 G2", "A2"]
    assert "same value" in refusal(state, "play A3 on 3")


def test_several_sets_may_be_of_one_creature():
    state = position("B1 B1", ["B3"])
    play(state, "play B1 new", "play B1 new")
    assert sets(state) == ["B3", "B1", "B1"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play B2 on 1", "takes a 3 or higher"),
        ("play B2 on 2", "one creature"),
        ("play B2 new", "Discard one before starting another"),
        ("play B2 on 4", "no set 4"),
        ("play B5 on 1", "no Bear 5 in your hand"),
        ("discard set 4", "no set 4"),
        ("done", "at least one card"),
        ("draw A1", "at least one card"),
        ("discard B2", "only after drawing"),
        ("reshuffle B1", "No reshuffle is due"),
    ],
)
def test_a_refusal_names_the_rule(move, reason):
    assert reason in refusal(position("B2", ["B3", "A1", "G1"]), move)


def test_a_fourth_set_takes_the_slot_of_a_discarded_one():
    state = position("B2", ["B3", "A1 A2", "G1"])
    assert [GAME.write_move(state, move) for move in GAME.moves(state)] == [
        f"discard set {number}" for number in (1, 2, 3)
    ]
    play(state, "discard set 2", "play B2 new")
    assert (sets(state), spelt(state.table.discards)) == (["B3", "B2", "G1"], "A1 A2")


def test_sets_may_be_discarded_at_any_time_in_the_turn():
    state = position("B2 " + "G5 " * 7, ["B1", "A1", "G1"])
    play(state, "play B2 on 1", "discard set 1", "done", "draw A1", "discard set 2", "draw A2")
    play(state, "discard set 3", "discard G5")
    assert (sets(state), GAME.decider(state)) == (["", "", ""], 1)


def test_a_claim_takes_the_whole_set():
    state = position("B2", ["B1 B1 B1 B2"])
    play(state, "play B2 on 1", "claim forest night 3/4 with 1")
    assert (sets(state)[0], len(state.table.discards), GAME.scores(state)) == ("", 5, [4, 0])
    assert "no set 1" in refusal(state, "claim forest day 3/3 with 1")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("claim forest day 5/6 with 1", "5 bears, not 3 bears"),
        ("claim water day 3/3 with 1", "3 axolotls, not 3 bears"),
        ("claim water day 3/3 with 2", "gained a card this turn"),
        ("claim forest night 3/4 with 1", "must be day"),
        ("claim forest face-down night with 1", "must be day"),
        ("claim forest night 7/9 with 1", "no such card"),
        ("claim forest day 3/3 at 2 with 1", "another place"),
        ("claim mists face-down day with 1", "deck of the High Mists is empty"),
        ("draw A1", "Drawing comes last"),
    ],
)
def test_what_a_claim_needs(move, reason):
    state = position("B2", ["B1 B1", "A1 A1 A1"], ["night 3/3"], mists=["day 3/3"])
    play(state, "play B2 on 1")
    assert reason in refusal(state, move)


def test_claims_of_one_turn_alternate_and_the_rows_wait_for_the_last():
    state = position("B2 B2 G2", ["B1 B1", "B1 B1"])
    play(state, "play B2 on 1", "play B2 on 2", "claim forest day 3/3 with 1")
    assert state.table.rows[0][0] is None
    assert "after a claim" in refusal(state, "play G2 new")
    assert "must be night" in refusal(state, "claim forest face-down day with 2")
    play(state, "claim forest night 3/4 with 2", "done")
    assert [card.points for card in state.table.rows[0]] == [9, 8, 6]


@pytest.mark.parametrize("time", ["day", "night"])
def test_a_face_down_card_has_the_figures_of_its_back_and_the_time_chosen(time):
    state = position("B2", ["B1 B1"])
    play(state, "play B2 on 1", f"claim forest face-down {time} with 1")
    (card,) = state.table.players[0].line
    assert (card.time.name.lower(), card.points, len(state.habitat_decks[0])) == (time, 2, 1)


def test_a_row_shrinks_when_its_deck_is_empty():
    state = position("B2", ["B1 B1"], forest=["day 3/3", "day 4/4", "day 5/5"])
    play(state, "play B2 on 1", "claim forest day 3/3 with 1", "done")
    assert [card and card.points for card in state.table.rows[0]] == [None, 4, 5]


def test_the_value_is_drawn_once_and_the_display_refilled_only_then():
    state = position("B2 B2")
    play(state, "play B2 new", "play B2 on 1", "done", "draw A4")
    assert spelt(state.table.display) == "A1 A2 A3 - A5"
    assert "no Goose 1 in the display" in refusal(state, "draw G1")
    play(state, "draw A1")
    assert (spelt(state.table.display), spelt(state.hands[0])) == ("G1 A2 A3 G2 A5", "A1 A4")
    assert GAME.decider(state) == 1


def test_a_hand_is_discarded_down_to_eight_after_the_refill():
    state = position("B3 " + "G5 " * 7)
    play(state, "play B3 new", "done", "draw A1", "draw A2", "draw A3")
    assert (state.table.step, state.table.on_display) == (Step.DISCARD, 5)
    play(state, "discard A1", "discard G5")
    assert (len(state.hands[0]), GAME.decider(state)) == (8, 1)


def test_the_discards_are_reshuffled_when_the_display_needs_a_card():
    state = position("B2", ["G1 G3"], deck="B5")
    play(state, "discard set 1", "play B2 new", "done", "draw A1", "draw A2")
    assert (GAME.moves(state), GAME.decider(state)) == ([], 0)
    assert "must be reshuffled" in refusal(state, "discard set 1")
    assert "exactly the discards" in refusal(state, "reshuffle G1 G1")
    play(state, "reshuffle G3 G1")
    assert (spelt(state.table.display), state.deck) == ("B5 G3 A3 A4 A5", cards("G1"))


def test_a_short_display_gives_what_it_has_and_is_topped_up_later():
    state = position("B4", ["G4 G5"], display="A1 A2", deck="")
    play(state, "play B4 new", "done", "draw A1", "draw A2")
    assert (state.table.on_display, GAME.decider(state)) == (0, 1)
    play(state, "play G1 new", "discard set 1", "done", "reshuffle G1")
    assert (spelt(state.table.display), GAME.decider(state)) == ("G1 - - - -", 0)


def test_a_player_without_cards_draws_one_and_cannot_claim():
    state = position("B1", rival="")
    state.table.players[1].sets = (cards("B1 B1 B1"), (), ())
    state.table.players[1].grown = 1
    play(state, "play B1 new", "done", "draw A1")
    assert automatic(state) == "done"
    assert "gained a card this turn" in refusal(state, "claim forest day 3/3 with 1")
    play(state, "done", "draw A5")
    assert (spelt(state.hands[1]), GAME.decider(state)) == ("A5", 0)


def test_all_sets_are_discarded_after_a_round_in_which_nobody_could_play_or_draw():
    state = position("B2", ["G1"], display="", deck="", rival="")
    play(state, "play B2 new", "done", "done")
    assert sets(state) == ["G1", "B2", ""]
    play(state, "done", "reshuffle B2 G1")
    assert (sets(state), spelt(state.table.display)) == (["", "", ""], "B2 G1 - - -")
    assert GAME.decider(state) == 1


def test_the_sets_stay_after_a_round_in_which_everyone_could_only_draw():
    state = position("", ["G1"], rival="")
    state.table.step = Step.CLAIM  # where a turn without cards begins
    play(state, "done", "draw A1", "done", "draw A2")
    assert sets(state) == ["G1", "", ""]


def test_only_a_step_with_nothing_to_decide_goes_by_itself():
    state = position("B2 B2 G1", ["B1"])
    assert automatic(state) is None
    play(state, "play B2 on 1")
    assert automatic(state) is None  # another 2 could be played
    play(state, "play B2 on 1")
    assert automatic(state) is None  # a habitat could be claimed
    play(state, "claim forest day 3/3 with 1")
    assert automatic(state) == "done"
    play(state, "done")
    assert automatic(state) is None


def test_the_whole_display_is_drawn_by_itself():
    state = position("B7")
    play(state, "play B7 new", "done")
    assert automatic(state) == "draw A1"


def test_only_turning_a_card_up_reveals():
    state = position("B2 B2", ["B1 B1", "B1 B1"])
    free = ["play B2 on 1", "play B2 on 2", "claim forest face-down day with 1"]
    assert not GAME.reveals(play(state, *free, "claim forest night 3/4 with 2"))
    assert GAME.reveals(play(state, "done"))
    assert not GAME.reveals(play(state, "draw A1"))
    assert GAME.reveals(play(state, "draw A2"))
