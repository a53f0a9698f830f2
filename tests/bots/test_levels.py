from collections import Counter

import pytest

from tablekeep.bots.levels import LEVELS, choose
from tablekeep.core.errors import InputError
from tablekeep.core.mind import Sight
from tests.toy_game import TOY, toy_match


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_legally_and_repeats_itself_for_a_seed(level):
    match = toy_match()
    while not match.is_over:
        sight = Sight(match.view(match.decider))
        moves = choose(TOY, level, sight, seed=match.position)
        assert moves == choose(TOY, level, sight, seed=match.position)
        match.play(moves)


def test_the_random_bot_favours_no_move():
    sight = Sight(toy_match().view(0))
    counts = Counter(move for seed in range(900) for move in choose(TOY, "random", sight, seed))
    assert counts == pytest.approx({"take 1": 300, "take 2": 300, "take 3": 300}, abs=45)


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match=r"no bot level “oracle”.*easy, medium, hard, random"):
        choose(TOY, "oracle", Sight(toy_match().view(0)), 0)
