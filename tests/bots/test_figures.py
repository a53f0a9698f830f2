from dataclasses import astuple, replace

import pytest

from tablekeep.bots.arena import Outcome
from tablekeep.bots.figures import summarise


def game(deal, levels, scores, **more):
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    untimed = [[] for _seat in levels]
    plain = Outcome(deal, levels, [""] * len(levels), scores, winners, untimed, untimed, 3, 0.25)
    return replace(plain, **more)


def test_ties_are_split_and_seats_at_one_table_are_one_sample():
    summary = summarise([game(0, "abb", (10, 10, 4)), game(1, "bab", (9, 6, 9))])
    assert (summary.games, summary.deals, summary.decisions, summary.cpu_seconds) == (2, 2, 6, 0.5)
    assert astuple(summary.bots["a"])[:5] == pytest.approx((2, 8, 2, 0.25, 0.25))
    assert astuple(summary.bots["b"])[:5] == pytest.approx((2, 8, 1, 0.75, 0.25))


def test_pairing_takes_the_luck_of_the_seat_out_of_the_error():
    first_seat_wins = [game(deal, levels, (9, 1)) for deal in range(3) for levels in ("ab", "ba")]
    summary = summarise(first_seat_wins)
    assert (summary.games, summary.deals) == (6, 3)
    assert astuple(summary.bots["a"])[:5] == (6, 5, 0, 0.5, 0)
    assert [astuple(seat) for seat in summary.seats] == [(6, 9, 0, 1, 0), (6, 1, 0, 0, 0)]


def test_playing_a_deal_again_is_no_more_evidence():
    once = [game(0, "ab", (9, 1)), game(1, "ab", (3, 5))]
    twice = [once[0], once[0], once[1], once[1]]
    for games in (once, twice):
        assert astuple(summarise(games).bots["a"])[1:5] == pytest.approx((6, 3, 0.5, 0.5))


def test_a_deal_that_was_cut_short_weighs_less():
    a = summarise([game(0, "ab", (9, 0)), game(0, "ba", (0, 9)), game(1, "ab", (0, 1))]).bots["a"]
    assert (a.mean_score, a.score_error, a.win_share) == pytest.approx((6, 4, 2 / 3))


def test_a_faction_counts_only_the_games_that_it_played():
    factions = summarise(
        [
            game(0, "aa", (4, 8), roles=("Moles", "Voles")),
            game(1, "aa", (1, 6), roles=("Shrews", "Moles")),
        ]
    ).factions
    assert {name: astuple(each) for name, each in factions.items()} == {
        "Voles": (1, 8, 0, 1, 0),
        "Moles": (2, 5, 1, 0.5, 0.5),
        "Shrews": (1, 1, 0, 0, 0),
    }
    assert list(factions) == ["Voles", "Moles", "Shrews"]


def test_answers_do_not_dilute_the_time_of_a_turn():
    turns, answers = [[*range(1, 21)], [50]], [[0.5] * 100, []]
    bots = summarise([game(0, "ab", (1, 0), turn_seconds=turns, answer_seconds=answers)]).bots
    assert astuple(bots["a"])[5:] == (10.5, 19, 0.5)
    assert astuple(bots["b"])[5:] == (50, 50, 0)
