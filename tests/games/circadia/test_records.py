"""Records and card lists, as people and other programs write them."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.games.circadia.game import GAME
from tablekeep.games.circadia.state import Ending
from tablekeep.loading import open_match_file, read_game

ROOT = Path(__file__).parents[3]
DOCS = (ROOT / "docs" / "circadia.md").read_text("utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", DOCS, re.S)[1]


def shipped(name):
    return (files("tablekeep_resources") / "circadia" / name).read_text("utf-8")


def test_the_example_in_the_docs_replays_to_the_result_that_they_give():
    state = read_game(EXAMPLE).state
    assert (GAME.scores(state), GAME.winners(state)) == ([2, 5], [1])
    assert state.table.ending is Ending.NO_HABITAT_FITS


@pytest.mark.parametrize("respell", [str.upper, str.lower])
def test_letter_case_does_not_matter(respell):
    assert read_game(respell(EXAMPLE)).state == read_game(EXAMPLE).state


def test_a_format_1_game_opens():
    """Never rewrite the fixture to make this pass: people keep their saves."""
    match = open_match_file(ROOT / "tests" / "fixtures" / "format-1" / "circadia.tablekeep").match
    assert any(text.startswith("reshuffle") for text in match.notation())
    assert match.is_over
    assert GAME.scores(match.state) == [14, 16, 14]


@pytest.mark.parametrize(
    ("right", "wrong", "error", "message"),
    [
        ("play B1 on 1", "play A2 on 1", IllegalMoveError, "line 15, move 2: All cards of a turn"),
        ("draw B2", "draw X2", InputError, "line 18, move 5: There is no card “x2”"),
        ("draw B2", "fish B2", InputError, "line 18, move 5: “fish B2” is not a move"),
        ("A1 at 4", "A1 at 3", IllegalMoveError, "line 23, move 9: The Axolotl 1 lies at another"),
        ("B1 on 1", "B1 on 0", InputError, "numbered from 1"),
        ("  - reshuffle B1 B1\n", "", IllegalMoveError, "must be reshuffled first"),
        ("night 3/5 with", "dusk 3/5 with", InputError, "no habitat card “dusk 3/5”"),
        ("G5,  B4", "G5,  Z4", InputError, r"setup.creatures\[15\]: There is no card “Z4”"),
        ("[night 3/5]", "[night 3]", InputError, r"setup.water\[0\]: There is no habitat card"),
        ("  mists: []\n", "", InputError, "“mists” is missing"),
        ("  - name: Bo\n", "", InputError, "line 4: Circadia takes 2 to 5 players, not 1"),
        ("name: Bo\n", "name: Bo\n  - name: Cy\n", InputError, "need at least 20 creature cards"),
    ],
)
def test_a_faulty_record_is_refused_with_its_place_and_cause(right, wrong, error, message):
    with pytest.raises(error, match=message):
        read_game(EXAMPLE.replace(right, wrong))
