"""Whole games of Clans: recorded, saved by an earlier version, and random."""

import json
from pathlib import Path
from random import Random

import pytest

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import Seat
from tablekeep.core.record import write_record
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.state import masks_for
from tablekeep.games.clans.terms import CLANS, MoveHuts
from tablekeep.loading import load_game, open_match_file, read_game

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1" / "clans.tablekeep"


def test_the_recorded_games_replay_to_their_results(shared_data):
    results = json.loads((shared_data / "games" / "clans" / "results.json").read_text())
    assert len(results) >= 30
    for name, result in results.items():
        state = load_game(shared_data / "games" / "clans" / name).state
        assert {"scores": GAME.scores(state), "winners": GAME.winners(state)} == result, name


def test_a_format_1_game_opens():
    match = open_match_file(FIXTURE).match
    assert match.seats == [Seat("Zoë"), Seat("no"), Seat("Bot", "random")]
    assert (match.length - match.position, match.takebacks) == (2, [6])
    match.seek(match.length)
    assert (match.is_over, GAME.scores(match.state)) == (True, [12, 20, 23])


@pytest.mark.parametrize("seed", range(12))
def test_random_play_keeps_the_huts_and_the_masks_right(seed):
    rng, seats = Random(seed), 2 + seed % 3
    state = GAME.start(seats, {}, GAME.deal(seats, {}, rng))
    borders = state.box.board.map.borders()
    crossings = [MoveHuts(*way) for one, other in borders for way in ((one, other), (other, one))]
    while moves := GAME.moves(state):
        allowed = {move for move in crossings if GAME.refusal(state, move) is None}
        assert allowed == (set() if state.waiting else set(moves))
        GAME.apply(state, rng.choice(moves))
        assert (state.roaming, state.large) == masks_for(state.box, state.huts)
        for clan in CLANS:
            lost = sum(f.village.gathered[clan] - f.village.huts[clan] for f in state.villages)
            assert sum(huts[clan] for huts in state.huts) + lost == 12
    assert GAME.decider(state) is None


def test_a_record_may_name_the_village_that_ended_the_game():
    match = open_match_file(FIXTURE).match
    match.seek(match.length)
    last = match.state.villages[-1].territory
    named = read_game(write_record(match) + f"  - found {last}\n")
    assert GAME.scores(named.state) == GAME.scores(match.state)
    with pytest.raises(IllegalMoveError, match="already over"):
        read_game(write_record(match) + f"  - found {last}\n" * 2)
