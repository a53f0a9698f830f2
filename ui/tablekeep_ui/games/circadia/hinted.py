"""What a hinted plan touches on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from tablekeep.games.circadia.guide import Spot, Target, hand_targets
from tablekeep.games.circadia.moves import Claim, Discard, DiscardSet, Draw, Move, Play
from tablekeep.games.circadia.view import View
from tablekeep_ui.games.circadia.cloth import Cloth
from tablekeep_ui.table import beacons
from tablekeep_ui.table.sprites import Layer


def targets_of(view: View, moves: Sequence[Move]) -> list[Target]:
    seat = view.table.seat
    hand = hand_targets(view.hands[seat] or ())
    found = []
    for move in moves:
        if isinstance(move, Play | Discard):  # a card that the plan itself draws is not here yet
            copies = [each for each in hand if each.which == move.card and each not in found]
            found += copies[:1]
        if isinstance(move, Play | DiscardSet | Claim):
            found.append(Target(Spot.SET, seat, move.slot))
        if isinstance(move, Discard | DiscardSet):
            found.append(Target(Spot.DISCARDS))
        elif isinstance(move, Claim):
            found.append(Target(Spot.HABITAT, move.card.habitat, move.place))
        elif isinstance(move, Draw):
            found.append(Target(Spot.DISPLAY, move.place))
    return list(dict.fromkeys(found))


def put_bulbs(middle: Layer, panels: Layer, cloth: Cloth, advised: Sequence[Target]) -> None:
    """On each card, clear of its figures."""
    view, focus = cloth.sitting.view, cloth.sitting.focus
    near, market, hand = (
        cloth.places.near,
        cloth.places.market,
        hand_targets(view.hands[focus] or ()),
    )
    for target in advised:
        match target:
            case Target(Spot.HAND):
                corner = near.hand_card(hand.index(target), len(hand)).box.topLeft()
                beacons.put_bulb(panels, target, corner + QPointF(24, -8))
            case Target(Spot.SET, _seat, slot):
                box = near.set_box(slot, len(view.table.players[focus].sets[slot]))
                beacons.put_bulb(panels, target, box.topRight() + QPointF(-4, 6))
            case Target(Spot.HABITAT | Spot.DISPLAY as spot, which, place):
                pose = (
                    market.display(which) if spot is Spot.DISPLAY else market.habitat(which, place)
                )
                edge = QPointF(pose.box.right() - 4, pose.box.center().y() + 4)
                beacons.put_bulb(middle, target, edge)
