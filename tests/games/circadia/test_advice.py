"""Hints are the hard bot's choice and two others, each with words of its own."""

from itertools import islice

import pytest

from tablekeep.bots.levels import advise, choose
from tablekeep.core.mind import Sight
from tablekeep.games.circadia.bot import advice
from tablekeep.games.circadia.game import GAME
from tablekeep.games.circadia.moves import Done
from tablekeep.games.circadia.state import Step
from tests.games.circadia.positions import DECKS, keen_positions, one_bear_short, play, position


def sight_of(state):
    return Sight(GAME.view(state, state.table.seat))


def hints(state, **late):
    """Each as its summary and reason, with ordinary spaces."""
    found = advise(GAME, sight_of(state), 0, **late)
    return [tuple(" ".join(text.split()) for text in (one.summary, one.reason)) for one in found]


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("step", [Step.PLAY, Step.CLAIM, Step.DRAW, Step.DISCARD])
def test_at_any_step_hints_are_legal_begin_with_hards_choice_and_differ(deck, step):
    states = [state for state in keen_positions(3, 2, DECKS[deck]) if state.table.step is step]
    assert states
    for state in islice(states, 0, 12, 4):
        found = advise(GAME, sight_of(state), 7)
        assert found[0].moves == choose(GAME, "hard", sight_of(state), 7)
        assert [each.worth for each in found] == sorted((e.worth for e in found), reverse=True)
        for part in ("moves", "summary", "reason"):
            assert len({getattr(each, part) for each in found}) == len(found)
        for each in found:
            after = state.copy()
            for move in each.moves:
                assert GAME.refusal(after, move) is None
                GAME.apply(after, move)


def test_the_alternatives_play_other_cards_and_not_just_draw_others():
    plays = {summary.split(", then")[0] for summary, _reason in hints(position("B1 A2 G3"))}
    assert plays == {f"Start a set with {card}" for card in ("Bear 1", "Axolotl 2", "Goose 3")}


@pytest.mark.parametrize(("habitats", "rest"), [(1, ", then draw Axolotl 1"), (5, "")])
def test_a_hint_names_only_what_it_plays_and_says_what_that_scores(habitats, rest):
    state = position("B1 B1", ["B1 B1 B1 B1 B1"], display="A1", forest=["day 7/9"] * habitats)
    summary, reason = hints(state)[0]
    # Where the claim turns up a card, the draw is left to the next hint.
    assert summary == f"Play 2 × Bear 1 on set 1, then claim Wild Forest by day (9 points){rest}"
    assert reason.startswith("It scores 9 points now. Trial games put your chance to win near")


def test_a_hint_in_the_middle_of_drawing_says_what_the_card_is_for():
    summary, reason = hints(one_bear_short())[0]
    assert summary == "Draw Bear 1"
    assert reason.startswith("It readies a claim of 6 points for your next turn.")


def test_a_hint_says_when_it_begins_the_last_round():
    state = position("B1 G4", ["B1 B1 B1 B1"], ["day 6/8", "night 3/4"])
    assert hints(state)[0][1].startswith("It ends your game on 18 points")


def test_playing_no_card_is_told_from_playing_no_more():
    state = position("B1 B1")
    assert advice.summary(state, [Done()]) == "Play nothing"
    play(state, "play B1 new")
    assert advice.summary(state, [Done()]) == "Play no more"


def test_with_one_thing_to_do_there_is_one_hint():
    state = position("B1", display="A1")
    assert [summary for summary, _why in hints(state)] == [
        "Start a set with Bear 1, then draw Axolotl 1"
    ]


def test_when_time_is_up_hints_claim_no_trial_games():
    found = hints(position("B1 A2 G3"), is_late=lambda: True)
    assert len(found) == 3
    assert all(reason and "rial games" not in reason for _summary, reason in found)
