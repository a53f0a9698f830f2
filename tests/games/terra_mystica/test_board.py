"""The map: names, geometry and bridge sites."""

from collections import Counter

from tablekeep.games.terra_mystica.board import Map, board_of, cells_of
from tablekeep.games.terra_mystica.ledger.vocabulary import map_id
from tablekeep.games.terra_mystica.terms import WHEEL, Terrain
from tests.games.terra_mystica.positions import BOX

BOARD = board_of(BOX.maps["base"])
SITES = """
    A3:C1 A7:C3 A11:C5 B1:C1 B1:D1 B2:C1 B3:C3 B4:C3 B5:C5 B6:C5 B6:D8 C2:D3 C2:D4 C2:E5 C4:D5
    C5:D6 D6:E8 D6:E9 E4:G1 E8:G3 F1:H1 F2:G1 F2:H2 F3:G1 F4:G3 G2:H4 G2:I6 G4:H5 H6:I9
"""


def cell(name):
    return BOARD.cells[name.lower()]


def names(mask):
    return " ".join(BOARD.names[each] for each in cells_of(mask))


def sites_of(board):
    return [f"{board.names[one]}:{board.names[other]}" for one, other in board.sites]


def test_there_are_eleven_hexes_of_each_terrain_and_36_of_river():
    assert Counter(BOARD.terrain) == dict.fromkeys(WHEEL, 11) | {Terrain.RIVER: 36}


def test_the_map_hashes_to_the_online_referees_ids():
    assert map_id(BOARD.map, "equal") == "126fe960806d587c78546b30f1a90853b1ada468"
    assert map_id(BOARD.map, "2017") == "91645cdb135773c2a7a50e5ca9cb18af54c664c4"


def test_land_is_numbered_within_its_row_and_river_across_the_map():
    assert " ".join(BOARD.names[13:25]) == "B1 r0 r1 B2 B3 r2 r3 B4 B5 r4 r5 B6"
    assert BOARD.names[-4:] == ["r35", "I10", "I11", "I12"]


def test_a_hex_touches_six_others():
    assert names(BOARD.touching[cell("E7")]) == "D4 D5 E6 E8 F4 r22"


def test_shipping_follows_the_river():
    one, two = (BOARD.by_ship(level)[cell("C1")] for level in (1, 2))
    assert names(one) == "A2 A3 A4 B1 B2 C2 D1 D2 D3"
    assert names(two & ~one) == "E4 E5"


def test_distance_from_corner_to_corner():
    assert BOARD.distance(cell("A1"), cell("I12")) == 16


def test_the_base_map_has_29_bridge_sites():
    assert sites_of(BOARD) == SITES.split()


def test_a_bridge_may_run_along_the_edge_of_the_map():
    board = board_of(Map("edge", "Edge", ("P S L", "~ F", "M W D")))
    assert sites_of(board) == ["A1:C1"]


def test_a_bridge_needs_river_on_both_sides():
    assert "A2:C2" not in sites_of(board_of(Map("pond", "Pond", ("P S L", "~ F", "M W D"))))
    assert "A2:C2" in sites_of(board_of(Map("lake", "Lake", ("P S L", "~ ~", "M W D"))))
