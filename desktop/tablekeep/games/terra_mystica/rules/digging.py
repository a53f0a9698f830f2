"""Spades and transforming."""

from msgspec.structs import replace

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import cells_of, spread
from tablekeep.games.terra_mystica.events import GotSpades, Wasted
from tablekeep.games.terra_mystica.moves import Dig, DiscardSpades, Move, Transform
from tablekeep.games.terra_mystica.rules import reach, wheel
from tablekeep.games.terra_mystica.rules.goods import (
    can_pay,
    faction_source,
    gain,
    pay,
    payment_refusal,
    reward,
)
from tablekeep.games.terra_mystica.state import Digging, Player, State
from tablekeep.games.terra_mystica.terms import NOTHING, WHEEL, Deed, Goods

_NO_SPADES = Digging(0, may_buy=True)


def spade_price(player: Player) -> Goods:
    """`NOTHING` for a player who cannot buy spades."""
    prices = player.faction.digging.spade
    return prices[player.digging] if prices and not player.abilities.no_spades else NOTHING


def receive_spades(state: State, player: Player, spades: int) -> None:
    """Rewards for spades are paid on receipt, whether or not they are then used."""
    if state.events is not None:
        state.events.append(GotSpades(player.seat, spades))
    reward(state, player, Deed.SPADE, spades)


# Buying spades


def dig_moves(state: State, player: Player, task: Digging | None, nearby: int) -> list[Move]:
    """Each number of spades that can be paid for and then all used on one hex."""
    task = task or _NO_SPADES
    price = spade_price(player)
    if not task.may_buy or task.dug or price is NOTHING or not can_pay(player, price):
        return []
    fixed, leap = player.abilities.fixed_spades, player.abilities.leap
    longest = wheel.longest_routes(player)

    def most_for(cells: int) -> int:
        return max([n for terrain, n in longest.items() if state.lands[terrain] & cells] or [0])

    most_near = most_for(nearby)
    most_far = most_for(reach.far(state, player, nearby)) if leap else 0
    moves: list[Move] = []
    for total in range(task.spades + 1, max(most_near, most_far) + 1):
        cost = price * (total - task.spades)
        if not can_pay(player, cost + leap.cost if leap and total > most_near else cost):
            break
        if total >= fixed:
            moves.append(Dig(player.seat, total - task.spades))
    return moves


def dig_refusal(state: State, player: Player, move: Dig) -> str | None:
    task = state.task(Digging)
    if spade_price(player) is NOTHING:
        return _("The {faction} cannot buy spades.").format(faction=_(player.faction.name))
    if task is not None and not task.may_buy:
        return _("No spades can be bought to go with these.")
    if task is not None and task.dug:
        return _("Spades are bought before any are used, and all go on one hex.")
    if move.spades < 1:
        return _("Buy at least one spade.")
    reason = payment_refusal(player, spade_price(player) * move.spades)
    # An imported row is judged when it ends: it may convert, or forgo spades, on the way.
    if reason or state.setting.tolerant:
        return reason
    if move not in dig_moves(state, player, task, reach.near(state, player)):
        return _("No hex that you can reach takes exactly {spades}.").format(
            spades=words.spades(move.spades + (task.spades if task else 0))
        )
    return None


def dig(state: State, player: Player, move: Dig) -> None:
    task = state.finish(Digging) if state.task(Digging) else _NO_SPADES
    state.tasks.append(Digging(task.spades + move.spades, may_buy=True, bought=True))
    pay(state, player, spade_price(player) * move.spades)
    if vp := player.faction.digging.spade_vp:
        gain(state, player, Goods(vp=vp * move.spades), faction_source(player))
    receive_spades(state, player, move.spades)


# Transforming


def _sandstorm_reach(state: State, player: Player) -> int:
    return spread(player.structures, state.board.touching) & reach.empty_land(state)


def transform_moves(
    state: State, player: Player, task: Digging, *, paying: bool = True
) -> list[Move]:
    seat, home = player.seat, player.home
    if task.dug and not (task.may_split and task.spades):
        return []
    if task.sandstorm:
        cells = _sandstorm_reach(state, player) & wheel.changeable(state, player)
        return [Transform(seat, cell, home) for cell in cells_of(cells)]
    cells = reach.near(state, player)
    leap = player.abilities.leap
    if leap and paying and not (task.cult_bonus or task.leapt) and can_pay(player, leap.cost):
        cells |= reach.far(state, player, cells)
    cells &= ~task.dug
    home_only = task.dug != task.settled and not task.cult_bonus
    moves: list[Move] = []
    for start in WHEEL:
        if found := cells & state.lands[start]:
            ends = [
                end
                for end, spades in wheel.routes(player, start)
                if (spades == task.spades if task.bought else spades <= task.spades)
                and (end is home or not home_only)
            ]
            moves += [Transform(seat, cell, end) for cell in cells_of(found) for end in ends]
    return moves


def can_go_on(state: State, player: Player, task: Digging) -> bool:
    """Whether these spades can be used with what the player has now."""
    return bool(
        transform_moves(state, player, task)
        or dig_moves(state, player, task, reach.near(state, player))
    )


def transform_refusal(state: State, player: Player, move: Transform) -> str | None:
    task = state.task(Digging)
    if task is None:
        return _("You have no spades to transform with.")
    return (
        reach.empty_land_refusal(state, move.cell)
        or wheel.permanence_refusal(state, move.cell)
        or _split_refusal(state, player, task, move)
        or _place_refusal(state, player, task, move.cell)
        or _route_refusal(state, player, task, move)
    )


def _split_refusal(state: State, player: Player, task: Digging, move: Transform) -> str | None:
    if task.dug >> move.cell & 1:
        # The referee lets one transformation be written in several stages.
        if state.setting.tolerant and not task.settled >> move.cell & 1:
            return None
        return _("{hex} has just been transformed.").format(hex=state.board.names[move.cell])
    if task.dug and task.bought:
        return _("Once spades are bought, all of them go on one hex.")
    if task.dug and not task.may_split:
        return _("This action transforms only one hex.")
    if task.dug != task.settled and not task.cult_bonus and move.terrain is not player.home:
        return _("Spare spades move on to another hex only once one has become {home}.").format(
            home=words.terrain(player.home)
        )
    return None


def _place_refusal(state: State, player: Player, task: Digging, cell: int) -> str | None:
    if task.sandstorm:
        if _sandstorm_reach(state, player) >> cell & 1:
            return None
        return _(
            "A sandstorm needs a hex that shares an edge with one of your structures: "
            "bridges and shipping do not count."
        )
    reason = reach.reach_refusal(state, player, cell, may_leap=not task.cult_bonus)
    leap = player.abilities.leap
    if reason or leap is None or task.leapt >> cell & 1:
        return reason
    cost = reach.leap_cost(state, player, cell)
    if cost is not NOTHING and task.leapt:
        return _("Only one hex in an action can be reached by {leap}.").format(
            leap=words.thing(leap.kind)
        )
    return reach.leap_payment_refusal(player, cost)


def _route_refusal(state: State, player: Player, task: Digging, move: Transform) -> str | None:
    start, name = state.terrain[move.cell], state.board.names[move.cell]
    if start is move.terrain:
        return _("{hex} is {terrain} already.").format(hex=name, terrain=words.terrain(start))
    home_only = task.sandstorm or (player.abilities.fixed_spades and not state.setting.tolerant)
    if home_only and move.terrain is not player.home:
        return _("This can only make {home}.").format(home=words.terrain(player.home))
    if task.sandstorm:
        return None
    spades = wheel.spades_for(player, start, move.terrain, task.spades)
    if spades is None or (move.terrain not in WHEEL and move.terrain is not player.home):
        return _("The {faction} cannot turn land into {end}.").format(
            faction=_(player.faction.name), end=words.terrain(move.terrain)
        )
    if spades > task.spades:
        return _(
            "Turning {hex} from {start} into {end} takes {needed}, and you have {held}."
        ).format(
            hex=name,
            start=words.terrain(start),
            end=words.terrain(move.terrain),
            needed=words.spades(spades),
            held=task.spades,
        )
    if task.bought and spades < task.spades and not state.setting.tolerant:
        return unused_spades_reason()
    goes_on = task.dug == 1 << move.cell and move.terrain in WHEEL
    if goes_on and wheel.heading(start, move.terrain, spades) != task.heading:
        return _("A hex goes round the terrain wheel in one direction only.")
    return None


def unused_spades_reason() -> str:
    return _("Bought spades must all be used, on one hex.")


def transform(state: State, player: Player, move: Transform) -> None:
    task = state.finish(Digging)
    cell, bit, start = move.cell, 1 << move.cell, state.terrain[move.cell]
    needed = None if task.sandstorm else wheel.spades_for(player, start, move.terrain, task.spades)
    spades = needed or 0
    leapt = task.leapt
    if not (task.sandstorm or leapt) and reach.leap_if_needed(state, player, cell):
        leapt = bit
    wheel.turn_into(state, player, cell, move.terrain)
    after = replace(
        task,
        dug=task.dug | bit,
        settled=task.settled | bit if move.terrain is player.home else task.settled,
        leapt=leapt,
        heading=wheel.heading(start, move.terrain, spades),
    )
    _keep_open(state, after, task.spades - spades)


def _keep_open(state: State, task: Digging, spades: int) -> None:
    """Digging goes on while there are spades to use or a dwelling might follow."""
    if spades or (task.settled and not task.cult_bonus):
        state.tasks.append(replace(task, spades=spades, optional=not (task.bought and spades)))


def discard_refusal(state: State, player: Player, move: DiscardSpades) -> str | None:
    task = state.task(Digging)
    if task is None or not 1 <= move.spades <= task.spades:
        return _("You do not have {spades} to forgo.").format(spades=words.spades(move.spades))
    return None


def discard_spades(state: State, player: Player, move: DiscardSpades) -> None:
    task = state.finish(Digging)
    waste_spades(state, player, move.spades)
    _keep_open(state, task, task.spades - move.spades)


def waste_spades(state: State, player: Player, spades: int) -> None:
    if spades and state.events is not None:
        state.events.append(Wasted(player.seat, spades=spades))
