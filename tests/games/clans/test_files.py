"""Records and content files, good and faulty."""

from collections import Counter

import pytest

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.games.clans.box import standard_box
from tablekeep.games.clans.terms import Terrain
from tablekeep.loading import read_game

RECORD = f"""\
format: 1
game: clans
seats: [Mira, Jon]
setup:
  huts: [brkyg, {", ".join(["rbgyk"] * 11)}]
  clans: [blue, black]
moves:
  - move 2 3
  - move 4 3
"""


def test_a_record_may_be_typed_in_any_case_and_spacing():
    typed = (
        RECORD.upper().replace("MOVE 2 3", "Move  02   3").replace("[BLUE, BLACK]", "blue black")
    )
    assert read_game(typed).state == read_game(RECORD).state


@pytest.mark.parametrize(
    ("old", "new", "kind", "message"),
    [
        ("move 4 3", "move 4 2", IllegalMoveError, "line 9, move 2: .* not neighbours"),
        ("move 4 3", "move 4 61", InputError, "line 9, move 2: There is no territory 61"),
        ("move 4 3", "move 4", InputError, "line 9, move 2: .* is not a move"),
        ("brkyg", "brkyy", InputError, r"line \d, setup.huts\[0\]: “brkyy”"),
        ("brkyg, ", "", InputError, "setup.huts: Give 12 words"),
        ("brkyg", "[b]", InputError, "setup.huts: A list of words"),
        ("black]", "pink]", InputError, r"setup.clans\[1\]: There is no clan “pink”"),
        ("black]", "blue]", InputError, "both have the blue clan"),
        ("Jon]", "Jon, Sam]", InputError, "give 3 clans, not 2"),
        (", Jon]", "]", InputError, "line 3: Clans takes 2 to 4 players"),
        ("  clans: [blue, black]\n", "", InputError, "has no “clans”"),
    ],
)
def test_a_faulty_record_is_refused_with_its_place_and_cause(old, new, kind, message):
    with pytest.raises(kind, match=message):
        read_game(RECORD.replace(old, new))


def test_the_board_is_the_printed_one():
    board = standard_box().board
    assert Counter(board.terrain.values()) == dict.fromkeys(Terrain, 15)
    assert (len(board.map.borders()), len(board.map.lakes), len(board.regions)) == (135, 12, 12)
