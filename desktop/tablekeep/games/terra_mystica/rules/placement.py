"""The starting dwellings: who places when, and where."""

from collections.abc import Sequence

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.moves import Move, PlaceDwelling
from tablekeep.games.terra_mystica.rules import building, homelands, reach, wheel
from tablekeep.games.terra_mystica.state import Chore, Player, State
from tablekeep.games.terra_mystica.terms import DWELLING


def order(state: State, playing: Sequence[int]) -> list[int]:
    """A seat for each dwelling: in turn order, back again, any extra ones, and the late comers."""
    starts = [(seat, state.players[seat].faction.start) for seat in playing]
    usual = [(seat, start.dwellings) for seat, start in starts if not start.places_last]
    seats = [seat for seat, _count in usual]
    seats += [seat for seat, count in reversed(usual) if count > 1]
    seats += [seat for seat, count in usual for _extra in range(count - 2)]
    seats += [seat for seat, start in starts if start.places_last for _n in range(start.dwellings)]
    return seats


def dwelling_moves(state: State, player: Player) -> list[Move]:
    cells = homelands.starting_land(state, player.abilities, player.start_terrain)
    return [PlaceDwelling(player.seat, cell) for cell in cells_of(cells)]


def dwelling_refusal(state: State, player: Player, cell: int) -> str | None:
    if homelands.starting_land(state, player.abilities, player.start_terrain) >> cell & 1:
        return None
    if state.terrain[cell] is player.start_terrain:
        text = _("{hex} touches no river, and the {faction} start on a river bank.")
    else:
        text = _("{hex} is {terrain}, and the {faction} start only on {home}.")
    return reach.empty_land_refusal(state, cell) or text.format(
        hex=state.board.names[cell],
        terrain=words.terrain(state.terrain[cell]),
        faction=_(player.faction.name),
        home=words.terrain(player.start_terrain),
    )


def place_dwelling(state: State, player: Player, cell: int) -> None:
    if state.terrain[cell] is not player.home:
        wheel.turn_into(state, player, cell, player.home)
    building.put(state, player, cell, DWELLING)


def place_fixed_dwellings(state: State, names_by_seat: Sequence[Sequence[str]]) -> None:
    for player, names in zip(state.players, names_by_seat, strict=True):
        for name in names:
            building.put(state, player, state.board.cells[name.lower()], DWELLING)
    state.agenda = [duty for duty in state.agenda if duty.chore is not Chore.DWELLING]
