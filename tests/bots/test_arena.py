import pytest

from tablekeep.bots import levels
from tablekeep.bots.arena import Arena, Outcome, summarise
from tablekeep.core.options import settle
from tablekeep.loading import read_game
from tests.toy_game import TOY

pytestmark = pytest.mark.usefixtures("toy_only")


def arena(*seats, seed=1):
    return Arena("toy", seats, settle(TOY.options, {}), seed, keep_records=True)


@pytest.fixture
def views_seen(monkeypatch):
    """Adds the level `timid`, which always takes one stone, and collects what it is shown."""
    views = []

    def think(game, view, rng):
        views.append(view)
        return "take 1"

    monkeypatch.setitem(levels.LEVELS, "timid", levels.Level("Timid", "", think))
    return views


def test_seats_rotate_and_a_bot_sees_only_its_own_secret(views_seen):
    outcomes = arena("timid", "random", "random").outcomes(4)
    assert [outcome.levels.index("timid") for outcome in outcomes] == [0, 1, 2, 0]
    known = {tuple(bonus is not None for bonus in view.bonuses) for view in views_seen}
    assert known == {(True, False, False), (False, True, False), (False, False, True)}


def test_the_seed_decides_the_games():
    def records(seed):
        return [outcome.record for outcome in arena("random", "random", seed=seed).outcomes(3)]

    assert records(1) == records(1) != records(2)
    assert len(set(records(1))) == 3


def test_an_outcome_agrees_with_its_record():
    for outcome in arena("random", "random").outcomes(5):
        played = read_game(outcome.record)
        assert (outcome.scores, outcome.decisions) == (TOY.scores(played.state), len(played.moves))
        turns = sum(move.startswith("take") for move in played.moves)
        assert sum(map(len, outcome.turn_seconds)) == turns


def test_the_summary_splits_ties_and_counts_each_game_once():
    summary = summarise(
        [
            Outcome(("a", "b", "b"), (10, 10, 4), (0, 1), ([1.0], [2.0], [2.0]), 3, 0.5),
            Outcome(("b", "a", "b"), (9, 6, 9), (0, 2), ([2.0], [3.0, 5.0], [2.0]), 4, 0.25),
        ]
    )
    assert (summary.games, summary.decisions, summary.cpu_seconds) == (2, 7, 0.75)
    a, b = summary.bots["a"], summary.bots["b"]
    assert (a.mean_score, a.score_error, a.win_share) == pytest.approx((8, 2, 0.25))
    assert (b.mean_score, b.score_error, b.win_share) == pytest.approx((8, 1, 0.75))
    assert (a.turn_seconds_mean, a.turn_seconds_p95) == (3.0, 5.0)
