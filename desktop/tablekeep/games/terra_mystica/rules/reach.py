"""Adjacency and reach: shared edges, bridges, shipping, tunnels and carpets."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import cells_of, components_of, spread
from tablekeep.games.terra_mystica.events import Leapt
from tablekeep.games.terra_mystica.rules.goods import faction_source, gain, pay, payment_refusal
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import NOTHING, Goods

_LONGEST_VOYAGE = 8  # beyond any shipping level, so not worth naming in a refusal


def empty_land(state: State) -> int:
    return state.board.land & ~state.occupied


def _shipping_range(state: State, player: Player) -> int:
    """A bonus card's extra level counts only in the action phase, and only with a track."""
    if state.agenda or player.faction.shipping is None:
        return player.shipping
    return player.shipping + player.abilities.extra_shipping


def near(state: State, player: Player) -> int:
    """The empty land that is in reach for nothing."""
    reached = 0 if player.abilities.river_reach else spread(player.structures, state.neighbours)
    level = _shipping_range(state, player)
    if level:
        reached |= spread(player.structures, state.board.by_ship(level))
    return reached & empty_land(state)


def is_near(state: State, player: Player, cell: int) -> bool:
    """As `near`, for one hex of empty land."""
    links = state.board.by_ship(_shipping_range(state, player))[cell]
    if not player.abilities.river_reach:
        links |= state.neighbours[cell]
    return bool(links & player.structures)


def far(state: State, player: Player, nearby: int) -> int:
    """The empty land that only a tunnel or a carpet reaches, given what is `near`."""
    leap = player.abilities.leap
    if leap is None:
        return 0
    leaps = state.board.by_leap(leap.range + player.extra_range)
    return spread(player.structures, leaps) & empty_land(state) & ~nearby


def leap_cost(state: State, player: Player, cell: int) -> Goods:
    """What reaching a hex in reach costs."""
    leap = player.abilities.leap
    return NOTHING if leap is None or is_near(state, player, cell) else leap.cost


def leap_payment_refusal(player: Player, leap_cost: Goods, besides: Goods = NOTHING) -> str | None:
    """As `payment_refusal`, but saying why the hex is dearer than it looks."""
    reason = payment_refusal(player, leap_cost + besides)
    if reason and leap_cost and player.abilities.leap:
        return _("This hex needs a {leap}. {reason}").format(
            leap=words.thing(player.abilities.leap.kind), reason=reason
        )
    return reason


def leap_if_needed(state: State, player: Player, cell: int) -> bool:
    leap = player.abilities.leap
    if leap is None or is_near(state, player, cell):
        return False
    if state.events is not None:
        state.events.append(Leapt(player.seat, leap.kind))
    pay(state, player, leap.cost)
    gain(state, player, Goods(vp=leap.vp), faction_source(player))
    return True


def empty_land_refusal(state: State, cell: int) -> str | None:
    if empty_land(state) >> cell & 1:
        return None
    owner = state.owner(cell)
    if owner is None:
        return _("That is river: it is never transformed or built on.")
    return _("{hex} is taken: a {structure} of the {faction} stands there.").format(
        hex=state.board.names[cell],
        structure=words.thing(state.structures[cell]),
        faction=_(owner.faction.name),
    )


def reach_refusal(state: State, player: Player, cell: int, may_leap: bool = True) -> str | None:
    if is_near(state, player, cell) or (may_leap and far(state, player, 0) >> cell & 1):
        return None
    name = state.board.names[cell]
    leap = player.abilities.leap
    if leap is not None and may_leap:
        return _("{hex} is out of reach, even by {leap}.").format(
            hex=name, leap=words.thing(leap.kind)
        )
    if player.abilities.river_reach:
        return _("{hex} is out of reach: the {faction} spread only along the river.").format(
            hex=name, faction=_(player.faction.name)
        )
    if player.faction.shipping is not None:
        for level in range(_shipping_range(state, player) + 1, _LONGEST_VOYAGE):
            if state.board.by_ship(level)[cell] & player.structures:
                return _("{hex} is out of reach: it needs shipping {level}.").format(
                    hex=name, level=level
                )
    return _("{hex} is out of reach: none of your structures is next to it.").format(hex=name)


def networks(state: State, player: Player) -> list[int]:
    """The sets of structures that count as linked in final scoring."""
    leap = player.abilities.leap
    ships = state.board.by_ship(player.shipping)
    leaps = state.board.by_leap(leap.range + player.extra_range if leap else 0)
    links = list(state.neighbours)
    for cell in cells_of(player.structures):
        links[cell] |= ships[cell] | leaps[cell]
    return components_of(player.structures, links)
