"""The maps of Fire & Ice, Loon Lakes and Fjords."""

import pytest

from tablekeep.core.errors import InputError
from tablekeep.games.terra_mystica.board import board_of
from tablekeep.games.terra_mystica.ledger.vocabulary import map_id
from tests.games.terra_mystica.positions import BOX, Game, settled
from tests.games.terra_mystica.whole_play import (
    LEDGER,
    fixture,
    on_the_table,
    read_lines,
    seeded_game,
    through_ledger,
    through_record,
)

# The online referee's id, which is the SHA-1 of the grid, and the counts of land and river.
GRIDS = {
    "base": ("126fe960806d587c78546b30f1a90853b1ada468", 77, 36),
    "fire-and-ice": ("95a66999127893f5925a5f591d54f8bcb9a670e6", 77, 35),
    "revised-base": ("be8f6ebf549404d015547152d5f2a1906ae8dd90", 77, 36),
    "loon-lakes": ("fdb13a13cd48b7a3c3525f27e4628ff6905aa5b1", 77, 35),
    "fjords": ("2afadc63f4d81e850b7c16fb21a1dcd29658c392", 80, 33),
}
SITES = {
    "fire-and-ice": """
        B2:C2 B5:C5 B5:D4 B6:D5 C3:D2 C3:E4 C4:E5 C6:D5 C7:E9 C8:E10 C9:E11 D3:E5 E1:G1 E2:G2
        E5:F2 E5:G3 E9:F5 F1:G2 F1:G3 F1:H2 F2:G3 F2:H5 F3:H6 F6:G5 G2:H2 G4:H6 G6:H8 H2:I2 H6:I7
        H8:I9 I3:J2 I7:J6 I9:J8
    """,
    "loon-lakes": """
        B4:D2 B9:C7 C3:D2 C3:E3 C5:D5 C8:D7 D2:E3 D5:E6 D5:F5 D7:E8 E3:F3 E6:F5 E7:F5 F5:G6 G2:H1
        G2:I3 G3:H2 G7:I8 H5:J4 H7:I8 I3:J3 I6:J4
    """,
    "fjords": """
        A3:B2 A7:C5 A8:C6 A9:C7 A10:C8 B3:C3 B3:D1 B5:C5 B6:C8 C1:E1 C2:E2 C3:D1 C3:E3 C4:D1 C4:D2
        C4:E5 C9:D6 C9:E10 D1:E3 D2:E5 D6:E10 E3:F3 E6:F5 E9:F9 F2:G3 F6:G6 F8:G9 G2:H2 G7:H6
        G7:I6 G8:H7 G8:I7 H6:I6
    """,
}


@pytest.mark.parametrize("name", BOX.maps)
def test_each_grid_is_the_one_that_the_online_referee_knows(name):
    board = board_of(BOX.maps[name])
    found = map_id(board.map, "equal"), board.land.bit_count(), board.river.bit_count()
    assert found == GRIDS[name]


@pytest.mark.parametrize("name", SITES)
def test_bridges_fit_at_the_known_sites_and_nowhere_else(name):
    board = board_of(BOX.maps[name])
    sites = {f"{board.names[one]}:{board.names[other]}" for one, other in board.sites}
    assert sites == set(SITES[name].split())


def test_the_revised_base_map_keeps_the_names_and_bridge_sites():
    base, revised = board_of(BOX.maps["base"]), board_of(BOX.maps["revised-base"])
    assert (revised.names, revised.sites) == (base.names, base.sites)


def test_a_game_is_played_on_the_chosen_map():
    assert Game(2).terrain("A1") == "plains"
    assert Game(2, map="fjords").terrain("A1") == "forest"


@pytest.mark.parametrize(
    ("other", "reason"),
    [({"starting_vp": "2017"}, "for another map"), ({"factions": "beginner"}, "and its map")],
)
def test_the_table_of_2017_and_the_first_game_need_the_base_map(other, reason):
    with pytest.raises(InputError, match=reason):
        settled(map="fjords", **other)


@pytest.mark.parametrize("name", BOX.maps)
def test_records_and_ledgers_keep_the_map(name):
    played = seeded_game(1, 3, limit=150, map=name)
    assert through_record(played).state == played.state
    played = seeded_game(1, 3, map=name)
    assert on_the_table(through_ledger(played).state) == on_the_table(played.state)
    assert (f"map {GRIDS[name][0]}" in LEDGER.write(played)) == (name != "base")


@pytest.mark.parametrize(
    ("id_", "named"),
    [
        ("c07f36f9e050992d2daf6d44af2bc51dca719c46", "Loon Lakes 1.5 is a draft"),
        ("224736500d20520f195970eb0fd4c41df040c08c", "Fjords 1.0 is a draft"),
        ("f" * 40, "f" * 40 + " is unknown"),
        ("atlantis", "atlantis is unknown"),
    ],
)
def test_a_ledger_on_a_draft_or_unknown_map_is_refused_by_name(id_, named):
    lines = [line for line in fixture("two") if not line.startswith("map ")]
    with pytest.raises(InputError, match=named) as caught:
        read_lines([f"map {id_}", *lines])
    assert caught.value.place == "line 1"
