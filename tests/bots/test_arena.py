from itertools import count
from multiprocessing import active_children
from random import Random

import pytest

from tablekeep.bots import arena as arena_module
from tablekeep.bots.arena import Arena
from tablekeep.core.options import settle
from tablekeep.games import find_game
from tablekeep.games.terra_mystica import moves as m
from tablekeep.loading import read_game
from tests.toy_game import TOY

OPTIONS = settle(TOY.options, {})


@pytest.fixture
def toy(toy_only):
    def arena(*seats, seed=1, **more):
        return Arena("toy", seats, OPTIONS, seed, keep_records=True, **more)

    return arena


@pytest.fixture
def bots_choose(monkeypatch):
    """Give every level but `random` a function from its sight to its moves."""

    def give(think):
        monkeypatch.setattr(arena_module, "choose", lambda game, level, sight, seed: think(sight))

    return give


def real(game_id, *seats):
    return Arena(game_id, seats, settle(find_game(game_id).options, {}), 1, keep_records=True)


def setup_of(outcome):
    return read_game(outcome.record).setup


def test_each_deal_is_played_in_every_rotation_of_the_seats(toy):
    outcomes = list(toy("easy", "random", "random").outcomes(7))
    assert [outcome.levels.index("easy") for outcome in outcomes] == [0, 1, 2, 0, 1, 2, 0]
    assert [outcome.deal for outcome in outcomes] == [0, 0, 0, 1, 1, 1, 2]
    setups = [setup_of(outcome) for outcome in outcomes]
    assert setups[:6] == [setups[0]] * 3 + [setups[3]] * 3
    assert setups[0] != setups[3]


@pytest.mark.parametrize(
    ("seats", "deals"),
    [("easy easy easy", [0, 1, 2, 3]), ("easy random easy random", [0, 0, 1, 1])],
)
def test_a_rotation_that_changes_nothing_is_left_out(toy, seats, deals):
    assert [outcome.deal for outcome in toy(*seats.split()).outcomes(4)] == deals


def test_given_setups_are_played_in_turn(toy):
    setups = [{"pile": pile, "bonuses": [0, 0]} for pile in (5, 6)]
    arena = toy("random", "random", setups=setups)
    assert [setup_of(outcome) for outcome in arena.outcomes(3)] == [*setups, setups[0]]


def test_a_bot_sees_only_its_own_secret_and_all_that_was_played(toy, bots_choose):
    sights = []
    bots_choose(lambda sight: sights.append((sight.view, list(sight.history))) or ["take 1"])
    list(toy("easy", "easy", "easy").outcomes(1))
    for turn, (view, history) in enumerate(sights):
        assert [seat for seat, bonus in enumerate(view.bonuses) if bonus is not None] == [turn % 3]
        assert history == [(earlier % 3, "take 1") for earlier in range(turn)]
    assert len(sights) == 12


def test_a_plan_of_several_moves_is_one_turn(toy, bots_choose):
    bots_choose(lambda sight: ["take 3", "keep"])
    outcome = toy("easy", "easy").play(0)
    assert (outcome.decisions, [len(turns) for turns in outcome.turn_seconds]) == (8, [2, 2])


@pytest.mark.parametrize(
    ("plan", "fault"),
    [(["share"], "cannot share now"), (["take 1", "take 1"], "Out of turn"), ([], "no move")],
)
def test_a_foul_stops_the_measurement(toy, bots_choose, plan, fault):
    bots_choose(lambda sight: plan)
    with pytest.raises(RuntimeError, match=f"the easy bot chose.*{fault}"):
        toy("easy", "easy").play(0)


def test_the_seed_decides_the_games(toy):
    def records(seed):
        return [outcome.record for outcome in toy("easy", "random", seed=seed).outcomes(3)]

    assert records(1) == records(1) != records(2)
    assert len(set(records(1))) == 3


def test_an_outcome_agrees_with_its_record(toy):
    for outcome in toy("easy", "random").outcomes(5):
        played = read_game(outcome.record)
        assert (outcome.scores, outcome.decisions) == (TOY.scores(played.state), len(played.moves))
        assert tuple(seat.bot for seat in played.seats) == outcome.levels
        turns = sum(move.startswith("take") for move in played.moves)
        assert sum(map(len, outcome.turn_seconds)) == turns


def test_answering_an_offer_of_power_is_not_a_turn(bots_choose, monkeypatch):
    game, rng, ticks = find_game("terra-mystica"), Random(0), count()
    bots_choose(lambda sight: [rng.choice(game.moves(sight.view))])
    monkeypatch.setattr(arena_module, "process_time", lambda: next(ticks))  # 1 for each decision
    outcome = real("terra-mystica", *["easy"] * 5).play(0)
    played = read_game(outcome.record)
    moves = [[move for move in played.moves if move.seat == seat] for seat in range(5)]
    answers = [sum(isinstance(move, m.Answer) for move in of_seat) for of_seat in moves]
    assert [len(each) for each in outcome.answer_seconds] == answers != [0] * 5
    assert sum(map(sum, [*outcome.turn_seconds, *outcome.answer_seconds])) == outcome.decisions
    assert list(outcome.roles) == [player.faction.name for player in played.state.players]


@pytest.mark.parametrize("game_id", ["clans", "circadia"])
def test_the_other_games_have_only_turns(game_id, bots_choose):
    game, rng = find_game(game_id), Random(0)
    bots_choose(lambda sight: [rng.choice(game.moves(game.imagine(sight.view, rng)))])
    outcome = real(game_id, "easy", "random").play(0)
    assert outcome.answer_seconds == [[], []]
    assert all(len(turns) > 10 for turns in outcome.turn_seconds)


def test_a_run_that_is_broken_off_leaves_no_process(monkeypatch):
    monkeypatch.setattr(arena_module, "cores", lambda: 2)
    before, arena = set(active_children()), real("clans", "random", "random")
    run = arena.outcomes(5000, jobs=2)
    assert next(run).record == arena.play(0).record
    assert len(set(active_children()) - before) == 2
    run.close()
    assert set(active_children()) <= before
