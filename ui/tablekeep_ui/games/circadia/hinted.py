"""What a hinted plan touches on the table."""

from collections.abc import Sequence

from tablekeep.games.circadia.guide import Spot, Target, hand_targets
from tablekeep.games.circadia.moves import Claim, Discard, DiscardSet, Draw, Move, Play
from tablekeep.games.circadia.view import View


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
