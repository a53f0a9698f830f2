"""Whatever own content is accepted plays to its end, and its record stands alone."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.core.errors import InputError
from tablekeep.core.game import Playthrough
from tablekeep.core.record import write_record
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.loading import read_game
from tests.games.terra_mystica.own.making import (
    MODES,
    a_faction,
    a_map,
    dealt,
    first_accepted,
    play_out,
    random_faction,
    random_map,
    seeds,
    with_all,
)

TABLE = {"starting_vp_tables": [{"name": "Ours", "vp": {"elves": 31, "Chaos Magicians": 12}}]}


def game_at_random(seed, mode, seats, own_map, factions):
    rng, game = Random(seed), GAME
    if own_map:
        game = first_accepted(game, lambda: random_map(rng))
    for name in "ABCDEFGH"[:factions]:
        game = first_accepted(game, lambda name=name: random_faction(rng, name))
    options = {"factions": mode, "map": "islet" if own_map else "base"}
    barred = game.fixed_options({each.key: each.default for each in game.options} | options)
    options["own-factions"] = bool(factions) and "own-factions" not in barred
    return play_out(dealt(game, seats, seed, expansion="fire-and-ice", **options), seed)


def assert_stands_alone(match):
    record = write_record(match)
    again = read_game(record)
    assert again.state.players == match.state.players
    assert again.game.content_in_play(again.options) == match.game.content_in_play(match.options)


@settings(max_examples=15)
@given(seeds, st.sampled_from(MODES), st.integers(2, 5))
def test_any_accepted_map_plays_to_its_end(seed, mode, seats):
    assert_stands_alone(game_at_random(seed, mode, seats, own_map=True, factions=0))


@settings(max_examples=15)
@given(seeds, st.sampled_from(MODES), st.integers(2, 5), st.booleans())
def test_any_accepted_factions_play_to_the_end(seed, mode, seats, own_map):
    assert_stands_alone(game_at_random(seed, mode, seats, own_map, factions=6))


def test_own_factions_join_only_by_a_switch_that_shows_when_there_are_any():
    def is_offered(game):
        return next(each.offered for each in game.options if each.key == "own-factions")

    def can_choose_elves(match):
        return "elves" in [move.faction for move in game.moves(match.state)]

    game = with_all(a_faction())
    assert (is_offered(GAME), is_offered(game)) == (False, True)
    assert not can_choose_elves(dealt(game))
    assert can_choose_elves(dealt(game, own_factions=True))
    with pytest.raises(InputError, match="no faction"):
        dealt(GAME, own_factions=True)


def test_a_map_without_room_for_an_own_faction_keeps_its_switch_off():
    game = with_all(a_map(), a_faction(start={"dwellings": 4}))
    with pytest.raises(InputError, match="Elves start on 4 hexes of forest, and the map has 3"):
        dealt(game, map="islet", own_factions=True)


def test_a_record_carries_only_what_its_options_use():
    game = with_all(a_map(), a_faction(), TABLE)
    assert write_record(dealt(game)) == write_record(dealt(GAME))
    assert game.content_in_play(dealt(game, starting_vp="ours").options) == [
        {"starting_vp_tables": [{"id": "ours", "vp": {"chaosmagicians": 12}, "name": "Ours"}]}
    ]
    match = dealt(game, starting_vp="ours", own_factions=True, map="Islet")
    for move in ("choose elves", "choose chaosmagicians"):
        match.play([game.read_move(match.state, move)])
    assert [each.vp for each in read_game(write_record(match)).state.players] == [31, 12]


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"map": "islet"}, "Islet"),
        ({"own_factions": True}, "Elves"),
        ({"starting_vp": "ours"}, "Ours"),
    ],
)
def test_a_ledger_refuses_own_content_by_name(options, name):
    game = with_all(a_map(), a_faction(), TABLE)
    match = play_out(dealt(game, **options))
    played = Playthrough(game, match.seats, match.options, match.setup, [], match.state)
    with pytest.raises(InputError, match=f"cannot hold your own “{name}”"):
        game.formats[0].write(played)


def test_no_row_of_a_tall_map_shares_its_names_with_the_river():
    rows = ["PSLFMWD", "~~~~~~"] * 10
    board = dealt(with_all(a_map(rows[1:] + rows[:1])), map="islet").state.board
    assert len(board.cells) == len(board.names)


def test_a_conversion_takes_the_place_of_the_usual_one():
    rate = {"pay": 2, "give": "power", "get": 1, "take": "workers"}
    game = with_all(a_faction(powers=[{"power": "conversion", "conversion": rate}]))
    elves = play_out(dealt(game, own_factions=True)).state.players[0]
    to_workers = [(r.pay, r.give) for r in elves.abilities.conversions if r.take == "workers"]
    assert to_workers == [(1, "priests"), (2, "power")]
