import pytest

from tablekeep.history import statistics
from tablekeep.history.standings import sides_of, standings_of
from tablekeep.history.statistics import Tally
from tablekeep.history.store import Filter
from tests.history.sample_plays import GOLF, key_of, play, seat


def by_player(history, **only):
    return {row.player.name: row.tally for row in statistics.by_player(history, Filter(**only))}


def rivals(history, name, **only):
    rows = statistics.head_to_head(history, Filter(player=key_of(history, name), **only))
    return {row.rival.name: row[1:] for row in rows}


@pytest.mark.parametrize(
    ("played", "standings"),
    [
        (play(1, seat("A", 5), seat("B*", 9), seat("C", 7), seat("D", 7)), [4, 1, 2, 2]),
        (play(1, seat("A", 9), seat("B*", 5), seat("C", 7), game=GOLF), [3, 1, 2]),
        (play(1, seat("A*", 9), seat("B*", 9), seat("C", 7)), [1, 1, 3]),
        (play(1, seat("A*", 9), seat("B", 9), seat("C", 7)), [1, 2, 3]),  # a tie-break
        (play(1, seat("A*", 1), seat("B", 9), seat("C", 7)), [1, 2, 2]),  # the scores mislead
        (play(1, seat("A*", 9), seat("B"), seat("C", -7)), [1, 2, 2]),  # a blank is not 0
        (play(1, seat("A*", rank=1), seat("B", 7, rank=3), seat("C", 5, rank=2)), [1, 3, 2]),
        (play(1, seat("A*", rank=3), seat("B", rank=1), seat("C", rank=2)), [1, 2, 2]),
        (play(1, seat("A*", team="x"), seat("B", team="y"), seat("C", team="x")), [1, 2, 1]),
        (play(1, seat("A*", team="x"), seat("B*", team="x")), None),
        (play(1, seat("A", 9), seat("B", 5)), None),
        (play(1, "A*", "B", cooperative=True), None),
        (play(1, "A*"), None),
    ],
)
def test_who_finished_ahead(played, standings):
    assert standings_of(played, sides_of(played)) == standings


def test_blank_scores_and_plays_without_a_result_are_left_out_of_their_figures(history):
    history.add_all(
        [
            play(1, seat("Ann*", 60), seat("Ben", 0), seat("Guest", 99, anonymous=True)),
            play(2, "Ann", "Ben*"),
            play(3, seat("Ann", 30), "Ben"),
            play(4, "Ann", "Ben", cooperative=True),
            play(5, seat("Ann*", 500), "Cleo", ignored=True),
        ]
    )
    tallies = by_player(history, game=key_of(history, "Azul"))
    assert tallies == {"Ann": Tally(4, 3, 1, 2, 45, 60), "Ben": Tally(4, 3, 1, 1, 0, 0)}
    assert tallies["Ann"].win_rate == 1 / 3
    assert statistics.totals(history).plays == 4


def test_scores_are_compared_only_within_a_game_and_lowest_can_be_best(history):
    history.add_all(
        [
            play(1, seat("Ann*", 60), seat("Ben", 40), minutes=30),
            play(2, seat("Ann*", 3), seat("Ben", 9), game=GOLF, minutes=10),
            play(3, seat("Ann", 7), seat("Ben*", 5), game=GOLF),
        ]
    )
    assert by_player(history)["Ann"] == Tally(3, 3, 2)
    assert by_player(history, game=key_of(history, "Golf"))["Ann"] == Tally(2, 2, 1, 2, 5, 3)
    _azul, golf = statistics.by_game(history)
    assert golf == (GOLF, 2, Tally(4, 4, 2, 4, 6, 3), 4, 10)
    _azul, golf = statistics.by_game(history, Filter(player=key_of(history, "Ben")))
    assert golf.tally == Tally(2, 2, 1, 2, 7, 5)
    assert statistics.totals(history) == (3, 2, 40)


def test_a_role_is_counted_within_its_game_whatever_its_case(history):
    history.add_all(
        [
            play(1, seat("Ann*", 60, role="Red"), "Ben"),
            play(2, seat("Ben", 20, role="red"), "Ann*"),
            play(3, seat("Ben", 10, role="red"), "Ann*"),
            play(4, seat("Ann*", 3, role="Red"), game=GOLF),
        ]
    )
    rows = [(row.role, row.game.name, row.tally) for row in statistics.by_role(history)]
    assert rows == [
        ("Red", "Azul", Tally(3, 3, 1, 3, 30, 60)),
        ("Red", "Golf", Tally(1, 1, 1, 1, 3, 3)),
    ]
    (bens,) = statistics.by_role(history, Filter(player=key_of(history, "Ben")))
    assert bens.tally == Tally(2, 2, 0, 2, 15, 20)


def test_head_to_head_counts_opponents_and_not_partners(history):
    history.add_all(
        [
            play(1, seat("Ann", 5), seat("Ben", 3), seat("Cleo*", 9)),
            play(2, "Ann*", "Ben*"),
            play(3, seat("Ann*", team="x"), seat("Ben*", team="x"), "Cleo"),
            play(4, "Ann*", "Ben*", cooperative=True),
            play(5, "Ann*", seat("Guest", anonymous=True)),
        ]
    )
    assert rivals(history, "Ann") == {"Ben": (1, 1, 0), "Cleo": (1, 0, 1)}
    assert rivals(history, "Ben")["Ann"] == (0, 1, 1)


def test_games_with_bots_can_be_left_out(history):
    history.add_all([play(1, "Ann*", "Ben"), play(2, "Ann", "Ben*", seat("Bot", bot=True))])
    assert by_player(history).keys() == {"Ann", "Ben", "Bot"}
    assert by_player(history, bots=False) == {"Ann": Tally(1, 1, 1), "Ben": Tally(1, 1, 0)}
    assert rivals(history, "Ann", bots=False) == {"Ben": (1, 0, 0)}


def test_somebody_who_plays_two_hands_has_played_once(history):
    history.add_all([play(1, "Ann", "Ben", "Ann*")])
    assert by_player(history)["Ann"] == Tally(1, 1, 1)
    assert rivals(history, "Ben") == {"Ann": (0, 0, 1)}
