"""Whether a player's own board is a flat map, and where its lakes and its edge then lie.

Territories are dots, and borders are straight lines between them. A gap between the lines is a
corner if three dots lie round it and a lake if more do. The one outside them all is the sea.
"""

from cmath import phase
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations

from msgspec import structs

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.mistakes import raise_all
from tablekeep.games.clans.board import Map, Territory, borders_round
from tablekeep.games.clans.landscape.mesh import mesh_of
from tablekeep.games.clans.landscape.polygons import area, first_crossing
from tablekeep.games.clans.terms import CLANS

_Ring = tuple[int, ...]


def surveyed(printed: Map) -> Map:
    """The map with its lakes and edge. Raises `InputError` unless it can be set up and drawn."""
    territories = printed.territories
    # Each step relies on those before it.
    _check_numbers(territories)
    raise_all(chain(_check_neighbours(territories), _check_regions(territories)))
    _check_connected(territories)
    dots = {territory.number: complex(territory.x, territory.y) for territory in territories}
    raise_all(_check_flat(printed, dots))
    edge, *gaps = sorted(_gaps(territories, dots), key=lambda ring: area([dots[n] for n in ring]))
    _check_gaps(printed, edge, gaps)
    lakes = tuple(gap for gap in gaps if len(gap) > 3)
    _check_listed(printed, lakes, edge)
    whole = structs.replace(printed, lakes=printed.lakes or lakes, edge=printed.edge or edge)
    if number := mesh_of(whole).flaw:
        cause = _(
            "Territory {number} cannot be drawn with room for its huts. Spread the territories "
            "more evenly, or give this one more neighbours."
        )
        raise InputError(cause.format(number=number), _place(number))
    return whole


def _place(number: int, field: str = "") -> str:
    return f"board.territories[{number - 1}].{field}".removesuffix(".")


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


def _check_numbers(territories: Sequence[Territory]) -> None:
    for number, territory in enumerate(territories, 1):
        if territory.number != number:
            cause = _("Number the territories in order. This one is {number}.")
            raise InputError(cause.format(number=number), _place(number, "number"))


def _check_neighbours(territories: Sequence[Territory]) -> Iterator[InputError]:
    for territory in territories:
        number, place = territory.number, _place(territory.number, "neighbours")
        if not territory.neighbours:
            cause = _("The huts of territory {number} could never move. List its neighbours.")
            yield InputError(cause.format(number=number), place)
        for other in dict.fromkeys(territory.neighbours):
            if not 1 <= other <= len(territories):
                cause = _("There is no territory {other}. Take it out of this list.")
            elif other == number or territory.neighbours.count(other) > 1:
                cause = _("List each neighbour once, and not the territory itself.")
            elif number not in territories[other - 1].neighbours:
                cause = _(
                    "Territory {other} does not list {number} among its neighbours. "
                    "Add it there, or take {other} out here."
                )
            else:
                continue
            yield InputError(cause.format(other=other, number=number), place)


def _check_regions(territories: Sequence[Territory]) -> Iterator[InputError]:
    counts = Counter(territory.region for territory in territories)
    for territory in reversed(territories):
        if (count := counts.pop(territory.region, len(CLANS))) != len(CLANS):
            cause = _(
                "Region {region} needs {clans} territories, one for each clan, but has {count}. "
                "Add some, or move some to another region."
            ).format(region=territory.region, clans=len(CLANS), count=count)
            yield InputError(cause, _place(territory.number, "region"))


def _check_connected(territories: Sequence[Territory]) -> None:
    reached = [1]
    for number in reached:
        reached += [other for other in territories[number - 1].neighbours if other not in reached]
    for territory in territories:
        if territory.number not in reached:
            cause = _(
                "No way leads from territory 1 to territory {number}. Join the parts of the "
                "board with two borders or more."
            )
            place = _place(territory.number, "neighbours")
            raise InputError(cause.format(number=territory.number), place)


def _check_flat(printed: Map, dots: dict[int, complex]) -> Iterator[InputError]:
    heaped = [(a, b) for a, b in combinations(dots, 2) if abs(dots[a] - dots[b]) < 0.5]
    for one, other in heaped:
        cause = _("Territories {0} and {1} lie on the same spot. Change the x or y of one.")
        yield InputError(cause.format(one, other), _place(other, "x"))
    borders = printed.borders()
    if not heaped and (found := first_crossing([(dots[a], dots[b]) for a, b in borders])):
        cause = _(
            "The line from {0} to {1} runs into the line from {2} to {3}, so their land would "
            "overlap. Move one of these territories, or part one pair of neighbours."
        )
        numbers = (*borders[found[0]], *borders[found[1]])
        yield InputError(cause.format(*numbers), _place(numbers[0], "neighbours"))


def _gaps(territories: Sequence[Territory], dots: dict[int, complex]) -> list[_Ring]:
    """Walk along each line in both directions, always taking the next one round."""
    onward = {}
    for territory in territories:
        here = territory.number
        ways = sorted((phase(dots[other] - dots[here]), other) for other in territory.neighbours)
        for index, (_angle, other) in enumerate(ways):
            onward[other, here] = here, ways[index - 1][1]
    rings = []
    while onward:
        step, ring = next(iter(onward)), []
        while step in onward:
            ring.append(step[0])
            step = onward.pop(step)
        rings.append(tuple(ring))
    return rings


def _check_gaps(printed: Map, edge: _Ring, gaps: Sequence[_Ring]) -> None:
    for ring in (edge, *gaps):
        for number in ring:
            if ring.count(number) > 1:
                cause = _(
                    "Only territory {number} joins two parts of the board. Make two of its "
                    "neighbours, one from each part, neighbours of each other."
                )
                raise InputError(cause.format(number=number), _place(number, "neighbours"))
    empty = {frozenset(gap) for gap in gaps}
    for three in printed.corners():
        if frozenset(three) not in empty:
            cause = _(
                "Territories {0}, {1} and {2} are all neighbours, so they meet at a corner, but "
                "others lie between them. Part two of the three."
            )
            raise InputError(cause.format(*three), _place(three[0], "neighbours"))


def _check_listed(printed: Map, lakes: Sequence[_Ring], edge: _Ring) -> None:
    """A file need not list its lakes or its edge, but what it lists must be right."""
    shores = {frozenset(borders_round(lake)): lake for lake in lakes}
    for index, lake in enumerate(printed.lakes):
        if shores.pop(frozenset(borders_round(lake)), None) is None or len(set(lake)) < len(lake):
            cause = _("These do not lie round a lake in this order. Mend it, or leave “lakes” out.")
            raise InputError(cause, f"board.lakes[{index}]")
    for lake in shores.values() if printed.lakes else ():
        cause = _("A lake lies between {shore}. Add it, or leave “lakes” out.")
        raise InputError(cause.format(shore=_listed(lake)), "board.lakes")
    if printed.edge and sorted(borders_round(printed.edge)) != sorted(borders_round(edge)):
        cause = _("Round the edge lie {edge}. Write that, or leave “edge” out.")
        raise InputError(cause.format(edge=_listed(edge)), "board.edge")
