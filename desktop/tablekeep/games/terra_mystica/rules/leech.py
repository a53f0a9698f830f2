"""Power from neighbours.

Offers stay in the state until they are answered. At the table that is as soon as the builder's
turn ends; in an imported game it can be much later.
"""

from msgspec.structs import replace

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.events import Offered
from tablekeep.games.terra_mystica.moves import Answer, Move
from tablekeep.games.terra_mystica.rules.goods import gain, pay
from tablekeep.games.terra_mystica.state import CONVERTED, Offer, Player, State
from tablekeep.games.terra_mystica.terms import Goods, Origin, Source

_LEECH = Source(Origin.LEECH)


def power_value(state: State, player: Player, cells: int) -> int:
    values, total = player.abilities.power_values, 0
    for cell in cells_of(cells):
        total += values[state.structures[cell]]
    return total


def neighbours_of(state: State, builder: Player, cell: int) -> list[tuple[Player, int]]:
    """The opponents next to a hex, in the order in which they answer, with their offers."""
    around = state.neighbours[cell] & state.occupied & ~builder.structures
    if not around:
        return []
    at = state.order.index(builder.seat)
    neighbours = []
    for seat in state.order[at + 1 :] + state.order[:at]:
        other = state.players[seat]
        if theirs := around & other.structures:
            neighbours.append((other, power_value(state, other, theirs)))
    return neighbours


def make_offers(state: State, builder: Player, cell: int) -> None:
    state.builds += 1
    watched = builder.abilities.leech_reward is not None
    for other, amount in neighbours_of(state, builder, cell):
        # The referee asks even those with no room.
        if not other.dropped and (other.room or state.setting.tolerant):
            live = watched and other.room > 0
            state.offers.append(Offer(other.seat, builder.seat, amount, state.builds, live))
            if state.events is not None and other.room:
                state.events.append(Offered(other.seat, amount))


def gain_from(player: Player, amount: int) -> int:
    """The power that accepting gives."""
    return min(amount, player.room, player.vp + 1)


def price_of(power: int) -> int:
    """The points that gaining this much costs."""
    return power - 1


def answer_moves(offer: Offer) -> list[Move]:
    answers = (False,) if offer.stale else (True, False)
    return [Answer(offer.seat, accept, offer.builder, offer.amount) for accept in answers]


def _answered(state: State, move: Answer) -> Offer | None:
    """The oldest offer that this answer can be for."""
    for offer in state.offers:
        same = offer.seat == move.seat and offer.builder == move.builder
        if same and offer.amount == move.amount and not (move.accept and offer.stale):
            return offer
    return None


def answer_refusal(state: State, player: Player, move: Answer) -> str | None:
    offer = _answered(state, move)
    if offer is None:
        if _answered(state, replace(move, accept=False)):
            return _("That offer lapsed when you accepted a later one.")
        return _("The {builder} have made you no offer of {amount} power.").format(
            builder=_(state.players[move.builder].faction.name), amount=move.amount
        )
    if not state.setting.tolerant and offer is not state.offers[0]:
        return _("Offers of power are answered in the order in which they were made.")
    if move.accept and move.seat == state.active and state.stage >= CONVERTED:
        return _("Power must be accepted before you convert anything.")
    return None


def answer(state: State, player: Player, move: Answer) -> None:
    offer = _answered(state, move)
    assert offer is not None
    if not move.accept:
        _close(state, offer, declined=True)
        return
    at = state.offers.index(offer)
    del state.offers[at]
    for index, other in enumerate(state.offers):
        if other.seat == offer.seat and index < at:
            state.offers[index] = replace(other, stale=True)
        elif offer.live and other.build == offer.build:
            state.offers[index] = replace(other, live=False)
    if offer.live:
        state.reactions += ((offer.builder, True),)
    power = gain_from(player, offer.amount)
    if power > 1:
        pay(state, player, Goods(vp=price_of(power)), _LEECH)
    if power:
        gain(state, player, Goods(power=power), _LEECH)
    if not player.room:
        _lose_interest(state, player.seat)


def _lose_interest(state: State, seat: int) -> None:
    """With no room left, a seat neither accepts nor declines its other offers."""
    for offer in _offers_to(state, seat):
        at = state.offers.index(offer)
        _close(state, offer, declined=False)
        if state.setting.tolerant:
            state.offers.insert(at, replace(offer, live=False))


def _offers_to(state: State, seat: int) -> list[Offer]:
    return [offer for offer in state.offers if offer.seat == seat]


def close_offers(state: State, seat: int, *, declined: bool) -> None:
    for offer in _offers_to(state, seat):
        _close(state, offer, declined)


def rewards_declining(state: State, builder: Player) -> bool:
    """The referee makes every faction's reward hang on the errata, not only the Cultists'."""
    setting, reward = state.setting, builder.abilities.leech_reward
    return reward is not None and (setting.errata or not (reward.errata or setting.tolerant))


def _close(state: State, offer: Offer, declined: bool) -> None:
    state.offers.remove(offer)
    if not offer.live or not (declined or offer.declined):
        return
    waiting = False
    for index, other in enumerate(state.offers):
        if other.live and other.build == offer.build:
            state.offers[index] = replace(other, declined=True)
            waiting = True
    if not waiting and rewards_declining(state, state.players[offer.builder]):
        state.reactions += ((offer.builder, False),)
