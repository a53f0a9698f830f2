"""The bots of a game that brings none of its own."""

from random import Random

import pytest

from tablekeep.bots.arena import Arena
from tablekeep.bots.figures import summarise
from tablekeep.bots.levels import advise, choose
from tablekeep.bots.playouts import Playouts
from tablekeep.core.mind import Sight, Skill
from tablekeep.core.options import settle
from tests.toy_game import TOY, Toy, toy_match


def sight_after(*moves, pile=12):
    match = toy_match(*moves, pile=pile)
    return Sight(match.view(match.decider))


@pytest.mark.usefixtures("toy_only")
@pytest.mark.parametrize("levels", [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
def test_each_level_outscores_the_one_below(levels):
    arena = Arena("toy", levels, settle(TOY.options, {"size": "large"}), seed=1)
    stronger, weaker = summarise(arena.outcomes(20)).bots.values()
    assert stronger.mean_score > weaker.mean_score
    assert stronger.win_share > 0.6


def test_advice_ranks_the_moves_and_begins_with_the_hard_bots_choice():
    advice = advise(TOY, sight_after(pile=3), seed=1)
    assert [each.summary for each in advice] == ["take 3", "take 2", "take 1"]
    assert list(advice[0].moves) == choose(TOY, "hard", sight_after(pile=3), seed=1)
    assert advice[0].worth > advice[1].worth > advice[2].worth
    for each in advice:
        side = "behind" if each.worth < 0 else "ahead of"
        assert f"ended {abs(each.worth):.1f} points {side} the best rival" in each.reason


def test_a_moves_worth_is_the_lead_that_it_ends_with():
    # Three stones and no bonus, against a bonus of 0, 1 or 2 and a stone if it is shared.
    advice = advise(TOY, sight_after("take 3", pile=3), seed=1)
    worths = {each.summary: each.worth for each in advice}
    assert worths == pytest.approx({"keep": 2, "share": 1}, abs=0.1)


def test_a_forced_move_has_no_alternatives():
    assert [each.moves for each in advise(TOY, sight_after(pile=1), seed=1)] == [("take 1",)]


def test_a_late_bot_tries_each_move_once_and_answers():
    finished = []

    class Watched(Toy):
        def scores(self, state):
            finished.append(state)
            return super().scores(state)

    (move,) = Playouts(Watched()).choose(Skill.HARD, sight_after(), Random(1), lambda: True)
    assert (move.startswith("take"), len(finished)) == (True, 3)
