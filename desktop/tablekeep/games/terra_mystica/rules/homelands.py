"""Which terrains are whose: starting terrains, home terrains, and shifting."""

from collections.abc import Mapping

from msgspec.structs import replace

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import spread
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.moves import ChooseTerrain, Move, Shift
from tablekeep.games.terra_mystica.powers import Abilities
from tablekeep.games.terra_mystica.rules.holdings import abilities_of
from tablekeep.games.terra_mystica.state import Player, ShiftDue, State
from tablekeep.games.terra_mystica.terms import WHEEL, Terrain


def building_terrains(player: Player) -> tuple[Terrain, ...]:
    """The terrains that a player builds on as they are."""
    if player.abilities.unlocking is None:
        return (player.home,)
    return tuple(dict.fromkeys((player.home, player.start_terrain, *player.unlocked)))


def building_land(state: State, player: Player) -> int:
    if player.abilities.unlocking is None:
        return state.lands[player.home]
    return sum(state.lands[terrain] for terrain in building_terrains(player))


def opponents_homes(state: State, player: Player) -> set[Terrain]:
    """A faction that unlocks terrains is at home on none of them."""
    others = (each for each in state.players if each is not player)
    return {each.home for each in others if each.abilities.unlocking is None}


def _unwheeled_reason() -> str:
    return _("Name one of the seven ordinary terrains.")


# Starting terrains


def starting_land(state: State, abilities: Abilities, terrain: Terrain) -> int:
    """The empty hexes on which a starting dwelling could stand."""
    cells = state.lands[terrain] & ~state.occupied
    if abilities.river_reach:
        cells &= spread(state.board.river, state.board.touching)
    return cells


def claims(state: State) -> dict[Terrain, Faction]:
    """During the setup, the faction that starts on each terrain."""
    if state.players:
        return {each.start_terrain: each.faction for each in state.players}
    line_up = [(lot, state.box.factions[lot.faction]) for lot in state.lots]
    return {lot.terrain or faction.home: faction for lot, faction in line_up}


def naming_for(state: State, seat: int) -> Faction:
    """The faction whose starting terrain `seat` names: its own, or its place in the line-up."""
    if state.players:
        return state.players[seat].faction
    return state.box.factions[state.lots[seat].faction]


def terrain_moves(state: State, seat: int) -> list[Move]:
    choices = [ChooseTerrain(seat, terrain) for terrain in WHEEL]
    return [move for move in choices if not terrain_refusal(state, move)]


def claim_refusal(
    faction: Faction, terrain: Terrain, claimed: Mapping[Terrain, Faction]
) -> str | None:
    """Why a faction may not start on a terrain, when the others start on `claimed`."""
    if terrain not in WHEEL:
        return _unwheeled_reason()
    if other := claimed.get(terrain):
        return _("The {other} start on {terrain}. The {faction} need another terrain.").format(
            other=_(other.name), terrain=words.terrain(terrain), faction=_(faction.name)
        )
    return None


def terrain_refusal(state: State, move: ChooseTerrain) -> str | None:
    faction = naming_for(state, move.seat)
    if reason := claim_refusal(faction, move.terrain, claims(state)):
        return reason
    name = words.terrain(move.terrain)
    if move.terrain in state.setting.boards:
        return _("Another player was dealt the {terrain} board.").format(terrain=name)
    cells = starting_land(state, abilities_of(state.box, faction), move.terrain)
    if cells.bit_count() < faction.start.dwellings:
        cause = _("This map has too few hexes of {terrain} for the starting dwellings.")
        return cause.format(terrain=name)
    return None


def start_on(player: Player, terrain: Terrain) -> None:
    player.start_terrain = terrain
    if player.home is Terrain.VARIABLE:
        player.home = terrain


def choose_terrain(state: State, move: ChooseTerrain) -> None:
    if state.players:
        start_on(state.players[move.seat], move.terrain)
    else:
        lots = list(state.lots)
        lots[move.seat] = replace(lots[move.seat], terrain=move.terrain)
        state.lots = tuple(lots)


# Shifting


def shift_moves(state: State, player: Player, task: ShiftDue) -> list[Move]:
    barred = opponents_homes(state, player) | {player.home}
    return [Shift(player.seat, terrain) for terrain in WHEEL if terrain not in barred]


def shift_refusal(state: State, player: Player, move: Shift) -> str | None:
    if state.task(ShiftDue) is None:
        return _("Your home terrain changes only by an action that shifts it.")
    if move.terrain not in WHEEL:
        return _unwheeled_reason()
    name = words.terrain(move.terrain)
    if move.terrain is player.home:
        return _("You are at home on {terrain} already.").format(terrain=name)
    if move.terrain in opponents_homes(state, player):
        return _("An opponent is at home on {terrain}.").format(terrain=name)
    return None


def shift(state: State, player: Player, move: Shift) -> None:
    state.finish(ShiftDue)
    player.home = move.terrain
