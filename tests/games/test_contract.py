"""The contract of `tablekeep.core.game.Game`, for every game and every number of seats."""

import pickle
from random import Random

import pytest

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.core.options import settle
from tablekeep.core.record import write_record
from tablekeep.games import GAME_IDS, find_game
from tablekeep.loading import read_game
from tests.games.pieces import PIECES

MOST_DECISIONS = 5000
TABLES = [(game_id, seats) for game_id in GAME_IDS for seats in find_game(game_id).seat_counts]


def random_match(game, seats, rng):
    """A match with each option chosen by chance, unless the others fix it."""
    given = {
        option.key: rng.choice([choice.value for choice in option.choices] or [True, False])
        for option in game.options
        if option.offered
    }
    given |= {key: fixed.value for key, fixed in game.fixed_options(given).items()}
    return Match.deal(game, [Seat(f"Player {n + 1}") for n in range(seats)], given, rng)


def check_views(game, state, seats, rng):
    for seat in (None, *range(seats)):
        seen = game.view(state, seat)
        imagined = game.imagine(seen, rng)
        assert game.view(imagined, seat) == seen
        if seat == game.decider(state):
            assert game.moves(imagined) == game.moves(state), "the legal moves hold a secret"


def check_moves(game, state):
    moves = game.moves(state)
    assert moves, "a dead end"
    assert moves == game.moves(game.copy(state))
    assert len(set(moves)) == len(moves)
    automatic = game.automatic_move(state, settle(game.preferences, {}))
    assert automatic is None or automatic in moves
    assert game.winners(state) == []


def check_move(game, state, move, twin):
    """`twin` is an equal state that shares no history with `state`. The move is played on it."""
    assert game.refusal(state, move) is None
    assert game.read_move(state, game.write_move(state, move)) == move
    assert pickle.loads(pickle.dumps(move)) == move
    seen, copy = game.view(state, None), game.copy(state)
    game.apply(copy, move, [])
    assert state == twin, "a copy shares something mutable"
    assert seen == game.view(twin, None)
    game.apply(twin, move)
    assert copy == twin, "asking for events changed the outcome"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game_id", "seats"), TABLES)
def test_random_play_keeps_the_contract(game_id, seats, seed):
    game, rng = find_game(game_id), Random(f"{seats} {seed}")
    check_whole_match(random_match(game, seats, rng), rng)


@pytest.mark.parametrize("factions", ["draft", "random", "boards", "auction", "nominate"])
@pytest.mark.parametrize("map_id", ["fire-and-ice", "fjords"])
def test_fire_and_ice_keeps_the_contract(factions, map_id):
    rng, seats = Random(f"{factions} {map_id}"), [Seat(name) for name in "ABCDE"]
    given = {"expansion": "fire-and-ice", "map": map_id, "factions": factions}
    check_whole_match(Match.deal(find_game("terra-mystica"), seats, given, rng), rng)


def check_whole_match(match, rng):
    game, seats = match.game, len(match.seats)
    twin = game.start(seats, match.options, match.setup)
    pieces = PIECES[game.id](twin)
    while not match.is_over:
        assert match.position < MOST_DECISIONS, "the game never ended"
        assert match.decider in range(seats)
        assert len(game.scores(match.state)) == seats
        assert game.progress(match.state)
        check_views(game, match.state, seats, rng)
        move = game.chance_move(match.state, rng)
        if move is None:
            check_moves(game, match.state)
            move = rng.choice(game.moves(match.state))
        else:
            assert game.moves(match.state) == []
        check_move(game, match.state, move, twin)
        match.play([move])
        assert PIECES[game.id](match.state) == pieces

    end = match.state
    assert game.moves(end) == []
    assert game.between_turns(end)
    assert set(game.winners(end)) <= set(range(seats))
    assert game.winners(end)
    assert game.scores(end) == [
        sum(line.points[seat] for line in game.score_lines(end)) for seat in range(seats)
    ]
    assert all(entry.text for seat in (None, 0) for entry in match.log(seat))
    assert pickle.loads(pickle.dumps(match.view(0))) == match.view(0)
    assert read_game(write_record(match)).state == end


@pytest.mark.parametrize(("game_id", "seats"), TABLES)
def test_a_seed_decides_the_deal(game_id, seats):
    one, other = (random_match(find_game(game_id), seats, Random(7)) for _each in range(2))
    assert (one.setup, one.state) == (other.setup, other.state)
