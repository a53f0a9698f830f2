"""Writing a game as a ledger."""

from random import Random

import pytest

from tablekeep.core.errors import InputError
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.ledger.writing import Writer
from tests.games.terra_mystica.positions import Table
from tests.games.terra_mystica.whole_play import (
    LEDGER,
    fixture,
    is_row,
    on_the_table,
    play_on,
    read_lines,
    seeded_game,
    through_ledger,
)

NEARLY_A_TOWN = "A1:SH A2:TP A3 A4"


def written(table, *moves):
    """The lines for these moves from this position, each row as its faction and commands."""
    writer = Writer(table.state.copy(), table.as_imported())
    for text in moves:
        move = GAME.read_move(table.state, text)
        table.play(text)
        writer.write(move)
    writer.finish()
    rows = [line.split("\t") for line in writer.lines]
    return [f"{row[0]}: {row[-1]}" if len(row) > 1 else row[0] for row in rows]


@pytest.mark.parametrize("name", ["two", "three", "four", "five"])
def test_a_ledger_is_written_back_as_it_was(name):
    assert LEDGER.write(read_lines(fixture(name))).splitlines() == fixture(name)


@pytest.mark.parametrize("seats", GAME.seat_counts)
@pytest.mark.parametrize("factions", ["draft", "random", "boards", "beginner"])
def test_a_game_from_any_setup_comes_back_the_same(factions, seats):
    played = seeded_game(seats, seats, factions=factions, variable_turn_order=seats % 2 == 0)
    again = through_ledger(played)
    assert on_the_table(again.state) == on_the_table(played.state)
    assert again.seats == played.seats


@pytest.mark.parametrize("length", range(0, 260, 13))
def test_an_unfinished_game_comes_back_as_it_stood_between_turns(length):
    played, rng = seeded_game(length, 4, limit=length), Random(length)
    assert through_ledger(played).state.round == played.state.round
    while not GAME.between_turns(played.state):
        play_on(played, rng, limit=1)
    assert on_the_table(through_ledger(played).state) == on_the_table(played.state)


@pytest.mark.parametrize("drop", [[], ["cultists dropped from the game"]])
@pytest.mark.parametrize("length", range(30, 280, 50))
def test_an_imported_game_can_be_played_on_and_written_again(length, drop):
    lines = [line for line in fixture("four")[:length] if "\t[" not in line]
    played = play_on(read_lines(lines + drop), Random(length))
    assert on_the_table(through_ledger(played).state) == on_the_table(played.state)


def test_a_player_who_never_chose_a_faction_is_still_accounted_for():
    header = [line for line in fixture("four")[:24] if not is_row(line)]
    played = play_on(read_lines([*header, "nofaction1 dropped from the game"]), Random(1))
    again = through_ledger(played)
    assert (again.seats, again.setup) == (played.seats, played.setup)


def test_a_note_comes_before_its_answer_and_those_with_no_room_decline():
    table = Table(cultists="E7", nomads="E8", giants="D4").give("giants", bowls=(0, 0, 12))
    moves = ["upgrade E7 to trading-house", "end", "leech 1 from cultists", "step 1 on air"]
    assert written(table, *moves) == [
        "Round 1, turn 1",
        "cultists: upgrade E7 to TP",
        "giants: Decline 1 from cultists",
        "cultists: [opponent accepted power]",
        "nomads: Leech 1 from cultists",
        "cultists: +AIR",
    ]


def test_headings_divide_laps_and_incomes():
    table = Table("SCORE2", witches="E7").give("witches", cults=(0, 0, 4, 0))
    moves = ["advance shipping", "end", "pass BON1", "advance digging", "end", "pass BON2", "forgo"]
    assert written(table, *moves) == [
        "Round 1, turn 1",
        "witches: advance ship",
        "giants: pass BON1",
        "Round 1, turn 2",
        "witches: advance dig",
        "witches: pass BON2",
        "Round 2 income",
        "giants: cult_income_for_faction",
        "witches: cult_income_for_faction",
        "witches: -SPADE",
        "Round 2 income",
        "giants: other_income_for_faction",
        "witches: other_income_for_faction",
    ]


def test_every_final_award_has_its_heading_but_no_row_for_nothing():
    table = Table(round=6, witches="E7").give("witches", cults=(0, 1, 0, 0))
    assert written(table, "pass", "pass")[3:] == [
        "Scoring FIRE cult",
        "Scoring WATER cult",
        "witches: +8vp for WATER",
        "Scoring EARTH cult",
        "Scoring AIR cult",
        "Scoring network",
        "witches: +18vp for network",
        "Converting resources to VPs",
        "witches: score_resources",
        "giants: score_resources",
    ]


@pytest.mark.parametrize(
    ("moves", "commands"),
    [
        (["action ACT1", "forgo"], "action ACT1. -BRIDGE"),
        (["action ACT6", "forgo"], "action ACT6. -2SPADE"),
        (
            ["action ACT6", "transform E6 to swamp", "build E6"],
            "action ACT6. transform E6 to black. build E6. -SPADE",
        ),
        (
            ["upgrade A1 to stronghold", "exchange 1", "forgo"],
            "upgrade A1 to SH. convert 1W to 1P. -2CONVERT_W_TO_P",
        ),
        (["send priest to air for 3"], "send p to AIR"),
        (["send priest to air for 1"], "send p to AIR for 1"),
    ],
)
def test_whatever_is_left_unused_is_given_up_in_words(moves, commands):
    table = Table(darklings="E7 A1:TP").give("darklings", bowls=(0, 0, 12))
    assert written(table, *moves)[-1] == f"darklings: {commands}"


@pytest.mark.parametrize(
    ("moves", "commands"),
    [
        (["town TW5", "key air"], "-FIRE. +TW5"),
        (["town TW6", "key air", "key water"], "-2FIRE. +TW6"),
    ],
)
def test_the_referee_is_steered_to_the_tracks_that_got_the_keys(moves, commands):
    table = Table(auren=NEARLY_A_TOWN).give("auren", cults=(9, 8, 0, 9))
    lines = written(table, "upgrade A4 to trading-house", *moves, "end")
    assert lines[-1] == f"auren: upgrade A4 to TP. {commands}"


def test_half_an_action_is_left_out_with_a_remark():
    assert written(Table(witches="E7"), "burn 1") == ["witches: burn 1"]
    (remark,) = written(Table(witches="E7"), "burn 1", "dig 1")
    assert "turn in progress is left out" in remark


@pytest.mark.parametrize("factions", ["auction", "nominate"])
def test_an_auction_is_refused_by_name(factions):
    with pytest.raises(InputError, match="cannot hold an auction"):
        LEDGER.write(seeded_game(1, 3, limit=0, factions=factions))


def test_a_double_turn_that_would_read_as_one_action_is_refused_by_name():
    moves = ["action ACTC", "dig 1", "transform E8 to wasteland", "forgo", "build E8", "end"]
    with pytest.raises(InputError, match="double turn of the Chaos Magicians in round 1"):
        written(Table(chaosmagicians="E7:SH"), *moves)


def test_a_key_that_the_referee_would_use_late_is_refused_by_name():
    table = Table(chaosmagicians=NEARLY_A_TOWN).give("chaosmagicians", cults=(8, 0, 0, 0))
    moves = ["action ACTC", "send priest to fire for 3", "upgrade A4 to trading-house", "town TW1"]
    with pytest.raises(InputError, match="how the Chaos Magicians used a town key in round 1"):
        written(table, *moves, "end")
