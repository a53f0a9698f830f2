"""The shipping and digging tracks of a faction board."""

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.moves import AdvanceDigging, AdvanceShipping, Move
from tablekeep.games.terra_mystica.rules.goods import can_pay, gain, pay, payment_refusal
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import Goods, Origin, Source

_SHIPPING = Source(Origin.SHIPPING)
_DIGGING = Source(Origin.DIGGING)


def advance_moves(player: Player) -> list[Move]:
    moves: list[Move] = []
    shipping, digging = player.faction.shipping, player.faction.digging
    if shipping and can_pay(player, shipping.cost) and player.shipping < shipping.top:
        moves.append(AdvanceShipping(player.seat))
    if can_pay(player, digging.cost) and player.digging < digging.top:
        moves.append(AdvanceDigging(player.seat))
    return moves


def shipping_refusal(state: State, player: Player, move: AdvanceShipping) -> str | None:
    track = player.faction.shipping
    if track is None:
        return _("The {faction} have no shipping.").format(faction=_(player.faction.name))
    if not track.vp:
        return _("The shipping of the {faction} never advances.").format(
            faction=_(player.faction.name)
        )
    if player.shipping == track.top:
        return _("Your shipping is already at its highest level.")
    return payment_refusal(player, track.cost)


def advance_shipping(state: State, player: Player, move: AdvanceShipping) -> None:
    assert player.faction.shipping is not None
    pay(state, player, player.faction.shipping.cost)
    gain_shipping(state, player, 1)


def gain_shipping(state: State, player: Player, levels: int) -> None:
    """A level beyond the track is lost. A carpet flies further instead."""
    track, leap = player.faction.shipping, player.abilities.leap
    if track is None:
        if leap is not None and leap.grows:
            player.extra_range += levels
        return
    for vp in track.awards(player.shipping, levels):
        gain(state, player, Goods(vp=vp), _SHIPPING)
        player.shipping += 1


def digging_refusal(state: State, player: Player, move: AdvanceDigging) -> str | None:
    track = player.faction.digging
    if not track.top:
        return _("The {faction} have no digging track.").format(faction=_(player.faction.name))
    if player.digging == track.top:
        return _("Your digging is already at its highest level.")
    return payment_refusal(player, track.cost)


def advance_digging(state: State, player: Player, move: AdvanceDigging) -> None:
    track = player.faction.digging
    pay(state, player, track.cost)
    player.digging += 1
    gain(state, player, Goods(vp=track.vp), _DIGGING)
