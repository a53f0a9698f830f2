"""Moves as the record writes them."""

import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.core.errors import InputError
from tablekeep.games.terra_mystica import moves, notation
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.loading import read_game
from tests.games.terra_mystica.positions import Table
from tests.games.terra_mystica.whole_play import play_on, seeded_game

DOCS = Path(__file__).parents[3] / "docs"
EXAMPLES = """
    choose auren; bid 38 for nomads; place E7; take BON10; dig 2; transform E7 to lakes; build E7;
    upgrade E7 to trading-house; advance shipping; advance digging; send priest to air for 3;
    action ACT6; pass BON1; pass; bridge A3-C1; favor FAV11; town TW5; key water; exchange 3; forgo;
    end; burn 2; convert 6 power to 2 workers; connect r20; leech 2 from nomads;
    decline 2 from nomads; step 1 on fire; step down 1 on fire; forgo 2 spades; discard 2 coins;
    drop out; start on forest; erupt E7; remove 1/1/0 tokens; pay 3 levels of fire; shift to lakes;
    gain priest; unlock desert; buy reward; decline reward
"""
TEXTS = [text.strip() for text in EXAMPLES.split(";")]
STATE = Table(witches="E7", nomads="A1").state


@pytest.mark.parametrize("text", TEXTS)
def test_a_move_is_written_as_it_was_read(text):
    assert GAME.write_move(STATE, GAME.read_move(STATE, text)) == f"witches {text}"


def test_every_kind_of_move_has_a_form_and_an_example():
    kinds = set(moves.Move.__subclasses__())
    assert set(notation.FORMS) == kinds == {type(GAME.read_move(STATE, text)) for text in TEXTS}


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  WITCHES   Build e7 ", "witches build E7"),
        ("nomads bridge c1-a3", "nomads bridge A3-C1"),
        ("convert 1 worker to 1 coin", "witches convert 1 workers to 1 coins"),
    ],
)
def test_case_spacing_and_the_faction_are_up_to_the_typist(typed, written):
    assert GAME.write_move(STATE, GAME.read_move(STATE, typed)) == written


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a move of Terra Mystica"),
        ("fly E7", "not a move of Terra Mystica"),
        ("upgrade E7", "Write: upgrade <cell> to <structure>"),
        ("build Z9", "“z9” in “build Z9” names nothing"),
        ("bridge A1-A2-A3", "names nothing"),
        ("leech 1 from giants", "names nothing"),
        ("giants end", "not in this game"),
    ],
)
def test_what_spells_no_move_is_refused_with_help(text, cause):
    with pytest.raises(InputError, match=cause):
        GAME.read_move(STATE, text)


WORDS = ["witches", "nomads", "0", "1", "9999", "-1", "E7", "F4", "r0", "river", "vp", "fire"]
WORDS += ["dwelling", "ice", "variable", "ACTC", "BON1", "FAV99"]


@settings(max_examples=25)
@given(st.integers(0, 80), st.booleans(), st.randoms(use_true_random=True))
def test_any_text_is_unreadable_or_refused_or_leaves_a_game_that_can_go_on(length, imported, rng):
    played = seeded_game(length, 2, limit=0, factions="beginner", imported=imported)
    state = play_on(played, Random(length), length).state
    for _attempt in range(300):
        words = [rng.choice(WORDS) if rng.random() < 0.3 else w for w in rng.choice(TEXTS).split()]
        with suppress(InputError):
            move = GAME.read_move(state, " ".join([rng.choice(["", *WORDS[:2]]), *words]))
            if GAME.refusal(state, move) is None:
                GAME.apply(state, move, [])
        assert state.over or GAME.moves(state)


def example(page, kind):
    text = (DOCS / page).read_text(encoding="utf-8")
    return read_game(re.search(f"```{kind}\n(.*?)```", text, re.DOTALL)[1])


def test_the_examples_in_the_docs_load_and_are_the_same_game():
    record, ledger = example("terra-mystica.md", "yaml"), example("ledgers.md", "text")
    assert (record.state.round, GAME.scores(record.state)) == (2, [24, 20])
    assert record.moves == ledger.moves
