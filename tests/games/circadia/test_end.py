"""The three ways in which a game ends, and who wins it."""

from random import Random

import pytest

from tablekeep.games.circadia import scoring
from tablekeep.games.circadia.game import GAME
from tablekeep.games.circadia.moves import Claim
from tablekeep.games.circadia.state import Ending
from tests.games.circadia.positions import NAMES, cards, dealt, line, play, position

TWELVE = ["day 6/6", "night 6/6"]


def test_after_15_points_every_other_player_has_one_turn_even_if_they_reach_15():
    state = position("B1", ["B1 B1"], TWELVE, seats=3)
    rival = state.table.players[1]
    rival.line, rival.sets = line("night 9/9", "day 5/5"), (cards("G1 G1"), (), ())
    events = play(state, "play B1 on 1", "claim forest day 3/3 with 1", "done", "draw A1")
    assert GAME.progress(state) == "Last round"
    assert "Ann reached 15 points" in [entry.text for entry in GAME.narrate(events, NAMES)]
    play(state, "play G1 on 1", "claim mists night 3/4 with 1", "done", "draw A2")
    assert GAME.winners(state) == []
    play(state, "play G1 new", "done", "draw A3")
    assert (GAME.decider(state), GAME.scores(state)) == (None, [15, 18, 0])
    assert GAME.winners(state) == [1]


def test_the_last_round_goes_on_past_the_first_seat():
    state = position("B1", ["B1 B1"], TWELVE)
    state.table.players.reverse()
    state.hands.reverse()
    state.table.seat = 1
    play(state, "play B1 on 1", "claim forest day 3/3 with 1", "done", "draw A1")
    play(state, "play G1 new", "done", "draw A2")
    assert state.table.ending is Ending.GOAL


@pytest.mark.parametrize(("rival", "is_over"), [(["day 1/1"], True), (["night 1/1"], False)])
def test_the_game_ends_at_once_when_no_habitat_fits_any_line(rival, is_over):
    state = position("B1", ["B1 B1"], forest=["day 3/3", "day 4/4"], water=[], mists=[])
    state.table.players[1].line = line(*rival)
    play(state, "play B1 on 1", "claim forest day 3/3 with 1")
    assert (state.table.ending is Ending.NO_HABITAT_FITS) == is_over


def turns_without_a_claim(state):
    rng, turns = Random(0), 0
    while GAME.decider(state) is not None:
        others = [move for move in GAME.moves(state) if not isinstance(move, Claim)]
        GAME.apply(state, GAME.chance_move(state, rng) or rng.choice(others))
        turns += GAME.between_turns(state)
    assert state.table.ending is Ending.NO_CLAIMS
    return turns


def test_twenty_rounds_without_a_claim_end_the_game():
    assert turns_without_a_claim(dealt(3).state) == 60


def test_a_claim_starts_the_twenty_rounds_afresh():
    state = position("B1", ["B1 B1"])
    state.table.quiet_turns = 39
    play(state, "play B1 on 1", "claim forest day 3/3 with 1", "done", "draw A1")
    assert turns_without_a_claim(state) == 40


@pytest.mark.parametrize(
    ("one", "other", "winners"),
    [
        (["day 3/9"], ["day 3/5", "night 3/5"], [1]),
        (["day 3/4", "night 3/6"], ["day 9/5", "night 9/5"], [0]),
        (["day 3/6", "night 3/2", "day 3/2"], ["day 3/1", "night 3/3", "day 3/6"], [1]),
        (["day 4/5", "night 9/3"], ["day 5/5", "night 3/3"], [1]),
        (["day 4/5", "night 3/3"], ["day 3/3", "night 4/5"], [0, 1]),
        ([], [], [0, 1]),
    ],
)
def test_ties_go_by_the_highest_cards_and_then_by_what_they_need(one, other, winners):
    assert scoring.winners([line(*one), line(*other)]) == winners


def test_the_score_lines_name_each_habitat_and_a_tie_break_that_decides():
    lines = [line("day 3/4", "night 3/6"), line("day 9/5", "night 9/5")]
    *_others, mists, tie = scoring.score_lines(lines, final=True)
    assert (mists.label, mists.points) == ("High Mists", (10, 10))
    assert (tie.points, tie.notes) == ((0, 0), ("wins it", ""))
    assert len(scoring.score_lines(lines, final=False)) == 3
