import sqlite3
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace
from openskill.models import PlackettLuce

from tablekeep.history.ratings import START, Ladder
from tablekeep.history.store import FILE_NAME, History
from tests.history.sample_plays import AZUL, GOLF, key_of, play, seat


def ratings(ladder):
    while ladder.advance(7):
        pass
    return {row.player.name: row[1:] for row in ladder.rows()}


def rated(history, *plays, **only):
    history.add_all(plays)
    return {name: row[0] for name, row in ratings(Ladder(history, **only)).items()}


def test_teams_are_rated_as_openskill_rates_them(history):
    model = PlackettLuce()
    (ann,), (ben,) = model.rate([[model.rating()], [model.rating()]])
    (ann, cleo), (ben,) = model.rate([[ann, model.rating()], [ben]], ranks=[2, 1])
    found = rated(
        history,
        play(2, seat("Ann", team="x"), "Ben*", seat("Cleo", team="x")),
        play(1, seat("Ann*", 1), seat("Ben", 99)),  # it was earlier, and `winner` decides
    )
    expected = {"Ann": ann, "Ben": ben, "Cleo": cleo}
    assert found == {n: pytest.approx(START + 20 * (r.mu - 25)) for n, r in expected.items()}


def test_a_tie_moves_both_alike(history):
    found = rated(history, play(1, "Ann*", "Ben*", "Cleo"))
    assert found["Ann"] == found["Ben"] > START > found["Cleo"]


def test_only_a_contest_with_a_result_moves_a_rating(history):
    assert not rated(
        history,
        play(1, "Ann*", "Ben", cooperative=True),
        play(2, "Ann*", "Ben", ignored=True),
        play(3, "Ann*"),
        play(4, seat("Ann", 9), seat("Ben", 5)),
        play(5),
    )


def test_anonymous_seats_are_opponents_without_a_rating(history):
    guest = seat("Guest", anonymous=True)
    found = rated(history, play(1, "Ann*", guest, guest))
    assert found.keys() == {"Ann"} and found["Ann"] > START


def test_each_game_has_its_own_ladder_and_bots_can_be_left_out(history):
    history.add_all([play(1, "Ann*", "Ben"), play(2, "Ann", seat("Bot*", bot=True), game=GOLF)])
    azul, golf = (rated(history, game=key_of(history, name)) for name in ("Azul", "Golf"))
    assert azul["Ann"] > START > golf["Ann"]
    assert rated(history, bots=False) == azul != rated(history)


def test_stored_ratings_are_extended_and_rewound_only_as_far_as_needed(history):
    plays = [play(day, "Ann*", "Ben") for day in range(120)]
    history.add_all(plays)
    ladder = Ladder(history)
    ratings(ladder)
    ladder.store()
    history.update(replace(plays[0], note="Only a note"))
    history.rename_player(key_of(history, "Ben"), "Benno")
    assert Ladder(history).waiting() == 0
    history.record(play(200, "Ann", "Ben*"))
    assert Ladder(history).waiting() == 1
    history.delete(plays[110].id)
    assert Ladder(history).waiting() == 10
    trail = ladder.trail(key_of(history, "Ann"), 10)
    assert len(trail) <= 11 and (trail[0][0], trail[-1][0]) == (plays[0].date, plays[-1].date)


def test_garbled_ratings_are_worked_out_again_and_cost_no_play(history):
    history.add_all([play(day, "Ann*", "Ben") for day in range(120)])
    ladder = Ladder(history)
    expected = ratings(ladder)
    ladder.store()
    with history.database.writing() as connection:
        connection.execute("UPDATE ratings SET trail = zeroblob(240)")
    assert ratings(Ladder(history)) == expected and history.set_aside is None


def test_ratings_do_not_wait_for_a_busy_history(history):
    history.add_all([play(day, "Ann*", "Ben") for day in range(120)])
    ladder = Ladder(history)
    ratings(ladder)
    with closing(sqlite3.connect(history.folder / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        ladder.store()
    assert Ladder(history).waiting() == 120


@pytest.mark.parametrize("seed", range(3))
def test_after_any_changes_a_ladder_is_what_starting_afresh_would_give(history, tmp_path, seed):
    rng = Random(seed)

    def any_play(number):
        names = rng.sample(["Ann", "Ben", "Cleo", "Dev"], 3)
        made = play(number, f"{names[0]}*", *names[1:], game=rng.choice([AZUL, GOLF]))
        return replace(made, date=play(rng.randrange(30)).date, ignored=rng.random() < 0.1)

    history.add_all([*map(any_play, range(130)), play(999, "Eve*", "Guest")])
    ladder = Ladder(history)
    for step in range(25):
        ladder.advance(rng.randrange(150))
        if rng.random() < 0.3:
            ladder.store()
            ladder = Ladder(history)
        changed = any_play(rng.randrange(140))
        if step == 12:
            history.merge_players(key_of(history, "Eve"), key_of(history, "Ann"))
        elif rng.random() < 0.5:
            history.record(changed)
        else:
            rng.choice([history.delete, history.restore, history.withdraw])(changed.id)
    with History(tmp_path) as afresh:
        afresh.add_all(list(history.plays()))
        assert ratings(ladder) == ratings(Ladder(afresh))
