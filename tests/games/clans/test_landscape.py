from itertools import combinations

import pytest

from tablekeep.games.clans.box import standard_box
from tablekeep.games.clans.landscape import camps
from tablekeep.games.clans.landscape.island import island_of
from tablekeep.games.clans.landscape.mesh import Kind
from tablekeep.games.clans.landscape.polygons import area, contains, sides

BOARD = standard_box().board
ISLAND = island_of(BOARD.map)
SEGMENTS = {n: set(map(frozenset, sides(outline))) for n, outline in ISLAND.territories.items()}


def test_two_territories_share_a_drawn_border_exactly_when_they_are_neighbours():
    for one, other in combinations(ISLAND.territories, 2):
        length = sum(abs(a - b) for a, b in SEGMENTS[one] & SEGMENTS[other])
        if other in BOARD.territories[one].neighbours:
            assert length > 20, "a border must be long enough to be seen"
        else:
            assert set(ISLAND.territories[one]).isdisjoint(ISLAND.territories[other])


def test_territories_and_lakes_cover_the_island_without_overlapping():
    pieces = [*ISLAND.territories.values(), *ISLAND.lakes]
    assert sum(abs(area(piece)) for piece in pieces) == pytest.approx(area(ISLAND.coast))


def test_each_lake_touches_the_territories_on_its_shore():
    for printed, drawn in zip(BOARD.map.lakes, ISLAND.lakes, strict=True):
        shore = set(map(frozenset, sides(drawn)))
        assert {number for number in SEGMENTS if SEGMENTS[number] & shore} == set(printed)


def test_rivers_run_between_regions():
    for curve in ISLAND.curves:
        regions = {BOARD.territories[number].region for number in curve.territories}
        assert (curve.kind is Kind.RIVER) == (len(regions) == 2)


@pytest.mark.parametrize(("count", "size"), [(1, 40), (4, 30), (7, 25), (12, 22), (30, 14)])
def test_every_territory_has_room_for_its_huts(count, size):
    for outline in ISLAND.territories.values():
        camp = camps.pitch(outline, count)
        assert len(camp.spots) == count
        assert camp.size >= size
        feet = (spot + camp.size * (side + 0.35j) for spot in camp.spots for side in (-0.4, 0.4))
        assert all(contains(outline, foot) for foot in feet)
        assert all(abs(a - b) > camp.size * 0.75 for a, b in combinations(camp.spots, 2))


@pytest.mark.parametrize("count", [1, 2, 4, 5, 8, 12])
def test_no_hut_hides_the_number_of_its_territory_or_of_its_group(count):
    for outline in ISLAND.territories.values():
        camp = camps.pitch(outline, count)
        assert (camp.tally is not None) == (count >= 5)
        for figure in filter(None, (camp.sign, camp.tally)):
            assert contains(outline, figure)
            assert all(abs(figure - hut) > camp.size * 0.4 + 7 for hut in camp.spots)
