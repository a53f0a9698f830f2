"""Transforming for a sacrifice, without spades."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Sacrifice
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.moves import Erupt, Move
from tablekeep.games.terra_mystica.rules import homelands, reach, sacrifices, wheel
from tablekeep.games.terra_mystica.rules.goods import can_pay
from tablekeep.games.terra_mystica.state import Digging, Player, State
from tablekeep.games.terra_mystica.terms import WHEEL, Terrain


def price(state: State, player: Player, terrain: Terrain) -> Sacrifice:
    """What a player who can erupt pays for a hex of this terrain."""
    power = player.abilities.eruption
    assert power is not None
    is_dear = terrain in homelands.opponents_homes(state, player)
    return power.opponent_price if is_dear else power.price


def erupt_moves(state: State, player: Player, nearby: int) -> list[Move]:
    cells, leap = nearby, player.abilities.leap
    if leap and can_pay(player, leap.cost):
        cells |= reach.far(state, player, nearby)
    affordable = sum(
        state.lands[terrain]
        for terrain in WHEEL
        if terrain is not player.home and sacrifices.can_make(player, price(state, player, terrain))
    )
    return [Erupt(player.seat, cell) for cell in cells_of(cells & affordable)]


def erupt_refusal(state: State, player: Player, move: Erupt) -> str | None:
    if player.abilities.eruption is None:
        return _("The {faction} cannot make land erupt.").format(faction=_(player.faction.name))
    cell, terrain = move.cell, state.terrain[move.cell]
    if reason := reach.empty_land_refusal(state, cell):
        return reason
    if terrain is player.home:
        name = state.board.names[cell]
        return _("{hex} is {terrain} already.").format(hex=name, terrain=words.terrain(terrain))
    return (
        wheel.permanence_refusal(state, cell)
        or reach.reach_refusal(state, player, cell)
        or reach.leap_payment_refusal(player, reach.leap_cost(state, player, cell))
        or sacrifices.sacrifice_refusal(player, price(state, player, terrain))
    )


def erupt(state: State, player: Player, move: Erupt) -> None:
    """A dwelling may follow, as after digging."""
    bit = 1 << move.cell
    reach.leap_if_needed(state, player, move.cell)
    sacrifices.owe(state, price(state, player, state.terrain[move.cell]))
    wheel.turn_into(state, player, move.cell, player.home)
    state.tasks.append(Digging(0, dug=bit, settled=bit, optional=True))
