"""The map: room to grow, neighbours, towns in the making, and the race for the network."""

from __future__ import annotations

from tablekeep.games.terra_mystica.board import spread
from tablekeep.games.terra_mystica.bot.spades import distances
from tablekeep.games.terra_mystica.bot.survey.awards import expected_award
from tablekeep.games.terra_mystica.bot.survey.features import FLAG, Feature, Part, up_to
from tablekeep.games.terra_mystica.bot.survey.outline import Group, Outline, Outlines
from tablekeep.games.terra_mystica.rules import final_tiles, homelands
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import DWELLING, SANCTUARY, STRONGHOLD, TRADING_HOUSE

_GROUPS = 3  # the most promising that are not yet towns
_NO_GROUP = (9, 9, 0, 0, 0, 0)
_NO_MERGER = (9, 9, 0)

_FEW, _SOME = (0, 1, 2, 4), (0, 1, 2, 4, 8)


def _zone(name: str) -> tuple[Feature, ...]:
    return (
        Feature(f"{name}: home", _FEW),
        Feature(f"{name}: 1 spade", _SOME),
        Feature(f"{name}: 2 spades", (0, 2, 8)),
    )


PART = Part(
    Feature("network award", (0, 60, 120, 180)),
    Feature("final tile award", (0, 90, 180)),
    Feature("network award for 1 more", (0, 20, 60)),
    Feature("network award for 3 more", (0, 50, 120)),
    Feature("network award for a ship", (0, 30, 120)),
    Feature("structures", (0, 3, 6, 9, 12, 17)),
    Feature("cut off", (0, 1, 3, 8)),
    Feature("cut off with a ship more", (0, 1, 3, 8)),
    Feature("cut off with two ships more", (0, 1, 3, 8)),
    *_zone("in reach"),
    Feature("in reach: 3 spades", (0, 2, 8)),
    *_zone("a ship more"),
    *_zone("two ships more"),
    *_zone("a leap away"),
    *_zone("beyond the next dwelling"),
    Feature("contested: home", (0, 1, 3)),
    Feature("contested: 1 spade", (0, 1, 2, 5)),
    Feature("coveted: home", (0, 1, 3)),
    Feature("coveted: 1 spade", (0, 1, 2, 5)),
    Feature("cheap land beside rivals", (0, 1, 2, 6)),
    Feature("dwellings beside rivals", _FEW),
    Feature("trading houses beside rivals", (0, 1, 3)),
    Feature("rival structures beside us", (0, 1, 2, 4, 7, 12)),
    Feature("rival dwellings beside us", (0, 1, 3, 7)),
    Feature("rival trading houses beside us", (0, 1, 4)),
    Feature("land beside us that rivals covet", (0, 2, 6)),
    Feature("power on offer", (0, 4, 10, 24)),
    Feature("towns", up_to(4)),
    Feature("power outside towns", (0, 4, 8, 14, 24)),
    *(
        feature
        for rank in range(_GROUPS)
        for feature in (
            Feature(f"group {rank}: structures short", up_to(3, 9)),
            Feature(f"group {rank}: power short", up_to(6)),
            Feature(f"group {rank}: home beside", (0, 1, 2)),
            Feature(f"group {rank}: 1 spade beside", (0, 1, 2, 3)),
            Feature(f"group {rank}: land beside", (0, 1, 2, 3, 5)),
            Feature(f"group {rank}: dwellings", (0, 1, 2, 4)),
        )
    ),
    Feature("joined by a hex: structures short", (0, 1, 2)),
    Feature("joined by a hex: power short", (0, 1, 2, 3, 5)),
    Feature("joined by a hex: cheapness", up_to(3)),
    Feature("joined by a bridge: structures short", (0, 1, 2, 3)),
    Feature("joined by a bridge: power short", (0, 1, 2, 3, 5)),
    Feature("joined by a bridge: both built", FLAG),
)


def lands_by_cost(state: State, player: Player) -> list[int]:
    """The empty land by the spades that it needs, from none to three."""
    lands = [homelands.building_land(state, player), 0, 0, 0]
    if player.abilities.eruption or player.abilities.unlocking:
        dear = homelands.opponents_homes(state, player)
        for terrain in distances(player):
            lands[2 if terrain in dear else 1] |= state.lands[terrain] & ~lands[0]
    else:
        for terrain, spades in distances(player).items():
            lands[spades if spades < 3 else 3] |= state.lands[terrain]
    free = ~state.occupied
    return [land & free for land in lands]


def _network(outline: Outline, rounds_left: int) -> float:
    """The size to reckon with, since shipping may yet join what is apart."""
    if not rounds_left:
        return outline.network
    if rounds_left == 1:
        return (outline.network + outline.network_one_more) / 2
    return (outline.network + 2 * outline.network_one_more + outline.network_two_more) / 4


class LandSurvey:
    """For one seat, while the others stand still."""

    def __init__(self, state: State, seat: int, outlines: Outlines) -> None:
        self._outlines = outlines
        self._rivals = [(p, outlines.of(state, p)) for p in state.players if p.seat != seat]
        self._theirs = self._beside = self._contested = self._coveted = 0
        for rival, outline in self._rivals:
            home, one_spade, *_dearer = lands_by_cost(state, rival)
            self._theirs |= rival.structures
            self._beside |= outline.adjacent
            self._contested |= outline.near | outline.far
            self._coveted |= (outline.near | outline.far) & (home | one_spade)
        self._kinds = dict.fromkeys((DWELLING, TRADING_HOUSE, STRONGHOLD, SANCTUARY), 0)
        for cell, structure in state.structures.items():
            if structure in self._kinds and self._theirs >> cell & 1:
                self._kinds[structure] |= 1 << cell
        # Where a rival may yet build or upgrade, and so offer power.
        finished = self._kinds[STRONGHOLD] | self._kinds[SANCTUARY]
        self._lively = self._theirs & ~finished | self._coveted
        left = state.rules.rounds + 1 - state.round
        sizes = ((_network(theirs, left - p.passed), not p.passed) for p, theirs in self._rivals)
        self._networks = tuple(sorted(sizes))
        self._tile_values: tuple[tuple[float, bool], ...] = ()
        if tile := state.setting.final_tile:
            values = ((final_tiles.value(state, p, tile), not p.passed) for p, _o in self._rivals)
            self._tile_values = tuple(sorted(values))

    def measure(self, state: State, player: Player, rounds_left: int) -> bytes:
        outline, lands = self._outlines.of(state, player), lands_by_cost(state, player)
        home, one, two, three = lands
        near, cheap = outline.near, home | one
        first = (near | outline.far) & cheap
        beyond = spread(first, state.neighbours) & ~near
        zones = [
            (zone & land).bit_count()
            for zone in (outline.one_ship_more, outline.two_ships_more, outline.far, beyond)
            for land in (home, one, two)
        ]
        contested, coveted, adjacent = (
            near & self._contested,
            near & self._coveted,
            outline.adjacent,
        )
        structures = player.structures.bit_count()
        neighbourly, on_offer, towns = self._structures(state, player, outline, lands)
        return PART.pack(
            *self._awards(state, player, outline, rounds_left),
            structures,
            structures - outline.network,
            structures - outline.network_one_more,
            structures - outline.network_two_more,
            (near & home).bit_count(),
            (near & one).bit_count(),
            (near & two).bit_count(),
            (near & three).bit_count(),
            *zones,
            (contested & home).bit_count(),
            (contested & one).bit_count(),
            (coveted & home).bit_count(),
            (coveted & one).bit_count(),
            (first & self._beside).bit_count(),
            *neighbourly,
            (adjacent & self._theirs).bit_count(),
            (adjacent & self._kinds[DWELLING]).bit_count(),
            (adjacent & self._kinds[TRADING_HOUSE]).bit_count(),
            (adjacent & self._coveted & ~state.occupied).bit_count(),
            on_offer,
            sum([town.seat == player.seat for town in state.towns]),
            *towns,
        )

    def _awards(
        self, state: State, player: Player, outline: Outline, rounds_left: int
    ) -> list[int]:
        rivals = self._networks
        size, awards = _network(outline, rounds_left), state.rules.final.network
        now = expected_award(size, rivals, awards, rounds_left)
        extra = 0
        if tile := state.setting.final_tile:
            value = final_tiles.value(state, player, tile)
            extra = expected_award(value, self._tile_values, tile.awards, rounds_left)
        if not rounds_left:
            return [now, extra, 0, 0, 0]
        return [
            now,
            extra,
            expected_award(size + 1, rivals, awards, rounds_left) - now,
            expected_award(size + 3, rivals, awards, rounds_left) - now,
            expected_award(outline.network_one_more, rivals, awards, rounds_left) - now,
        ]

    def _structures(
        self, state: State, player: Player, outline: Outline, lands: list[int]
    ) -> tuple[tuple[int, int], int, list[int]]:
        """Those beside rivals, the power that they may be offered, and the towns to come."""
        kinds, values, neighbours = (
            state.structures,
            player.abilities.power_values,
            state.neighbours,
        )
        dwellings_beside = houses_beside = on_offer = in_towns = 0
        loose = []
        for group in outline.groups:
            power = dwellings = 0
            needed = state.rules.town.structures
            for cell in group.members:
                kind = kinds[cell]
                power += values[kind]
                if kind is DWELLING:
                    dwellings += 1
                    dwellings_beside += self._beside >> cell & 1
                elif kind is TRADING_HOUSE:
                    houses_beside += self._beside >> cell & 1
                elif kind is SANCTUARY:
                    needed = state.rules.town.structures_with_sanctuary
                on_offer += values[kind] * (neighbours[cell] & self._lively).bit_count()
            if group.cells & player.town_cells:
                in_towns |= group.around
            else:
                loose.append((power, len(group.members), needed, dwellings, group))
        loose.sort(reverse=True)
        # A dwelling beside a town would only swallow the group.
        apart = [land & ~in_towns for land in lands]
        return (dwellings_beside, houses_beside), on_offer, _towns(state, player, loose, apart)


_Loose = tuple[int, int, int, int, Group]  # power, structures, structures needed, dwellings


def _towns(state: State, player: Player, loose: list[_Loose], lands: list[int]) -> list[int]:
    home, one, two, three = lands
    land, town_power = home | one | two | three, player.abilities.town_power
    found = [sum([each[0] for each in loose])]
    for power, size, needed, dwellings, group in loose[:_GROUPS]:
        around = group.around
        found += (
            max(0, needed - size),
            max(0, town_power - power),
            (around & home).bit_count(),
            (around & one).bit_count(),
            (around & land).bit_count(),
            dwellings,
        )
    found += _NO_GROUP * (_GROUPS - len(loose))
    by_hex = by_bridge = _NO_MERGER
    may_span = player.abilities.river_towns or len(player.bridges) < state.rules.bridges
    for index, (power, size, needed, _dwellings, group) in enumerate(loose):
        if may_span and group.across & (home | one):
            by_bridge = min(
                by_bridge, (max(0, needed - size - 1), max(0, town_power - power - 1), 0)
            )
        for other_power, other_size, other_needed, _others, other in loose[index + 1 :]:
            short = min(needed, other_needed) - size - other_size
            weak = town_power - power - other_power
            if between := group.around & other.around & land:
                cheapness = (
                    3 if between & home else 2 if between & one else 1 if between & two else 0
                )
                by_hex = min(by_hex, (max(0, short - 1), max(0, weak - 1), -cheapness))
            if may_span and group.across & other.cells:
                by_bridge = min(by_bridge, (max(0, short), max(0, weak), -1))
    return [*found, *by_hex[:2], -by_hex[2], *by_bridge[:2], -by_bridge[2]]
