import json

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from tablekeep.core import record
from tablekeep.core.errors import IllegalMoveError, InputError, TablekeepError
from tablekeep.core.game import Seat
from tablekeep.core.record import Heading, read_heading, read_record, write_record
from tests.toy_game import find_toy, toy_match

RECORD = """\
format: 1
game: toy
seats:
  - name: Ann
  - {name: Bob, bot: random}
options:
  size: small
  bonuses: true
setup:
  pile: 12
  bonuses: [0, 1]
moves:
  - take 3
  - keep
  - take 1
"""


def reopen(text):
    return read_record(text, find_toy).match()


def test_a_match_is_written_as_a_person_would_type_it():
    match = toy_match("take 3", "keep", "take 1", seats=["Ann", Seat("Bob", "random")])
    assert write_record(match) == RECORD


def test_a_count_may_stand_in_quotes():
    match = reopen(RECORD + 'started: 2026-03-14\nseconds: "90"\ntakebacks: ["1"]\n')
    assert (match.occasion.seconds, match.takebacks) == (90, [1])


def test_undone_moves_takebacks_and_preferences_survive():
    seats = [Seat("Ann", preferences={"always-keep": True}), "Bob"]
    match = toy_match("take 1", "take 2", "take 1", seats=seats)
    match.seek(1)
    match.takebacks = [1]
    again = reopen(write_record(match))
    assert (again.position, again.notation()) == (1, ["take 1", "take 2", "take 1"])
    assert (again.state, again.seats, again.takebacks) == (match.state, match.seats, [1])


def test_a_match_without_moves_survives():
    assert reopen(write_record(toy_match())).state == toy_match().state


@given(st.text())
@example("\xa0Ann\xa0Lee")
@example("no")
@example("null")
@example("<b>x</b>")
@example("=1+1")
@example("../x")
@example("x\noptions:\nmoves:\n")
def test_any_name_survives(name):
    text = write_record(toy_match(seats=[name, Seat(name, "random")]))
    assert reopen(text).names == [name, name]
    assert read_heading(text).names == (name, name)
    assert [seat["name"] for seat in yaml.safe_load(text)["seats"]] == [name, name]


@pytest.mark.parametrize("name", ["no", "null", "~", "true", "42", "007", "1.10", "2024-01-01"])
def test_a_typed_name_needs_no_quotes(name):
    assert reopen(RECORD.replace("Ann", name)).names[0] == name


@pytest.mark.parametrize(
    "typed",
    [
        RECORD.upper().replace("ANN", "Ann").replace("BOB", "Bob"),
        RECORD.replace("\n", "  \n\n"),
        RECORD.replace(" ", "\xa0"),
        RECORD.replace("name: Ann", "Ann"),
        RECORD.replace("options:\n  size: small\n  bonuses: true\n", ""),
        f"---\n# Friday\nplace: the kitchen\n{RECORD}...\n",
        json.dumps(yaml.safe_load(RECORD)),
        yaml.safe_dump(yaml.safe_load(RECORD), sort_keys=True),
    ],
    ids=["capitals", "blanks", "no-break", "bare name", "no options", "extras", "JSON", "sorted"],
)
def test_other_ways_to_type_it_give_the_same_match(typed):
    assert record.looks_like_record(typed)
    assert reopen(typed).playthrough() == reopen(RECORD).playthrough()
    assert read_heading(typed) == Heading("toy", ("Ann", "Bob"), finished=False)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "line 1: This file is in format 2, from a newer Tablekeep"),
        ("format: 1", "format: one", "line 1: The format must be a whole number"),
        ("format: 1\n", "", "The file has no “format”"),
        ("game: toy", "game: chess", "line 2: There is no game “chess”"),
        ("game: toy", "game: toy\nGame: toy", "line 3: “game” is given twice"),
        ("  - name: Ann\n", "", "line 4: Toy takes 2 to 4 players, not 1"),
        ("name: Ann", "name:", "line 4: This seat has no name"),
        ("name: Ann", "name: [Ann]", "line 4: Text belongs here"),
        ("bot: random", "bots: random", "line 5: There is no key “bots”. Did you mean “bot”"),
        ("bot: random", "preferences: {x: y}", "line 5: There is no option “x”"),
        ("options:", "option:", "line 7: There is no key “option”. Did you mean “options”"),
        ("bonuses: true", "bonuses: maybe", "line 8: The option “bonuses” cannot be “maybe”"),
        ("size: small", "size: large", "line 7: The option “bonuses” does not fit the others"),
        ("pile: 12", "pile: many", "line 10, setup.pile: This must be a whole number"),
        ("- keep", "- dance", "line 14, move 2: “dance” is not a move"),
        ("- keep", "- keep: it", "line 14, move 2: Text belongs here"),
        ("moves:", "started: 4052-01-01\nmoves:", "line 12: The year must lie"),
        ("moves:", "takebacks: [x]\nmoves:", "line 12: A takeback must be"),
        ("moves:", "undone: keep\nmoves:", "line 12: A list belongs here"),
        (RECORD[RECORD.index("moves:") :], "", "The file has no “moves”"),
    ],
)
def test_an_unusable_record_is_refused_with_its_line(old, new, message):
    with pytest.raises(InputError) as caught:
        reopen(RECORD.replace(old, new))
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RECORD.replace("keep", "take 2"), "line 14, move 2: You cannot take 2 now."),
        (RECORD.replace("pile: 12", "pile: 3"), "line 15, move 3: The game is already over."),
        (RECORD + "undone:\n  - keep\n", "line 17, move 4: You cannot keep now."),
    ],
    ids=["played", "after the end", "undone"],
)
def test_an_illegal_move_is_refused_with_its_line_and_number(text, message):
    with pytest.raises(IllegalMoveError) as caught:
        reopen(text)
    assert str(caught.value) == message


def test_the_number_of_moves_is_limited(monkeypatch):
    monkeypatch.setattr(record, "MAX_MOVES", 2)
    with pytest.raises(InputError, match="move 3: A record holds at most 2 moves"):
        reopen(RECORD)


def test_a_record_cut_anywhere_is_refused_or_is_the_start_of_the_game():
    moves = reopen(RECORD).notation()
    for length in range(len(RECORD)):
        try:
            match = reopen(RECORD[:length])
        except TablekeepError:
            continue
        assert match.notation() == moves[: match.length]


def test_the_heading_says_whether_the_game_is_over():
    assert read_heading(write_record(toy_match("take 2", pile=2))).finished
    assert not read_heading(write_record(toy_match("take 1", pile=2))).finished
