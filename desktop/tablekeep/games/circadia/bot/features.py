"""What a player's sets and hand promise, as named figures. Weights have the same shapes."""

from typing import NamedTuple

from tablekeep.games.circadia.bot.deck import Deck, Piles, Tally
from tablekeep.games.circadia.bot.offers import EITHER, Offer


class SetFeatures(NamedTuple):
    """Of one creature. Its main set is the one that the hand could make longest."""

    sets: float = 0
    laid: float = 0  # cards in the main set
    laid_squared: float = 0
    open: float = 0  # the share of the creature's cards that could follow it
    laid_open: float = 0
    spare: float = 0  # cards in other sets
    spare_open: float = 0
    fitting: float = 0  # cards of the hand that could follow the main set
    fresh: float = 0  # the same, where that set is yet to be started
    fitting_open: float = 0
    steps: float = 0  # turns that it takes to play them
    twins: float = 0  # the most that one turn could play
    reach_squared: float = 0  # its length with all of them
    reach_open: float = 0


class PrizeFeatures(NamedTuple):
    """The points on offer to a creature's main set."""

    next_turn: float = 0
    from_hand: float = 0
    one_short: float = 0  # with one card more than the hand has, by the chance that a card fits
    two_short: float = 0
    other_time: float = 0  # once day has turned to night, or night to day
    other_next_turn: float = 0
    wasted: float = 0  # cards that the best claim from the hand would not be paid for


class HandFeatures(NamedTuple):
    """Of the hand's values, whatever the creatures."""

    ones: float = 0
    twos: float = 0
    threes: float = 0
    fours: float = 0
    fives: float = 0  # or higher: they draw no more
    any_one: float = 0
    any_two: float = 0
    any_three: float = 0
    any_four: float = 0
    any_five: float = 0
    largest_group: float = 0
    size_squared: float = 0
    scarce: float = 0  # cards short of three
    best_draw: float = 0  # the most cards that the next turn could draw and keep
    best_turn: float = 0  # the most that it could play and draw together


class Weights(NamedTuple):
    sets: SetFeatures
    prizes: PrizeFeatures
    hand: HandFeatures


class Reach(NamedTuple):
    """How long the hand could make a creature's main set, or 0 if it holds no card for it."""

    next_turn: int
    from_hand: int
    length: int  # with every card that fits, even if none does
    openness: float  # by then


def set_features(
    deck: Deck, creature: int, piles: Piles, tally: Tally
) -> tuple[SetFeatures, Reach]:
    groups, openness = deck.groups(tally), deck.openness[creature]
    reach, laid, last = sum([count for _value, count in groups]), 0, 0
    for length, value in piles:
        could = length + sum([count for each, count in groups if each >= value])
        if (could, length) > (reach, laid):
            reach, laid, last = could, length, value
    others = list(piles)
    if laid:
        others.remove((laid, last))
    fits = [group for group in groups if group[0] >= last]
    twins = max([count for _value, count in fits], default=0)
    open_then = openness[fits[-1][0] if fits else last]
    longest, useful = deck.longest[creature], deck.useful[creature]
    length, next_turn = min(reach, longest), min(laid + twins, longest)
    laid, reach = min(laid, useful - 1), min(reach, useful)
    features = SetFeatures(
        sets=len(piles),
        laid=laid,
        laid_squared=laid * laid / useful,
        open=openness[last] if laid else 0,
        laid_open=laid * openness[last],
        spare=sum([min(size, useful - 1) for size, _value in others]),
        spare_open=sum([min(size, useful - 1) * openness[value] for size, value in others]),
        fitting=reach - laid if laid else 0,
        fresh=0 if laid else reach,
        fitting_open=sum([count * openness[value] for value, count in fits]),
        steps=len(fits),
        twins=twins,
        reach_squared=reach * reach / useful,
        reach_open=reach * open_then,
    )
    return features, Reach(next_turn if fits else 0, length if fits else 0, length, open_then)


def prize_features(offer: Offer, due: int, reach: Reach, rate: float) -> PrizeFeatures:
    """In cards, of which each scores `rate` points, so that one set of weights fits any deck."""
    now, later = offer.points[due], offer.points[due if due == EITHER else 1 - due]
    one_more, two_more = min(reach.length + 1, offer.longest), min(reach.length + 2, offer.longest)
    return PrizeFeatures(
        now[reach.next_turn] / rate,
        now[reach.from_hand] / rate,
        now[one_more] * reach.openness / rate,
        now[two_more] * reach.openness / rate,
        later[one_more] / rate,
        later[reach.next_turn] / rate,
        max(0, reach.length - now[one_more] / rate),
    )


def hand_features(deck: Deck, tally: Tally) -> HandFeatures:
    groups, rules = deck.groups(tally), deck.rules
    held = sum(count for _value, count in groups)
    size = min(held, rules.hand_limit)  # a hand is also weighed before its discards
    cards, kinds = [0.0] * 5, [0] * 5
    best_draw = best_turn = 0
    for value, count in groups:
        cards[min(value, 5) - 1] += count * size / held
        kinds[min(value, 5) - 1] += 1
        kept = min(value, rules.display, rules.hand_limit - size + count)
        best_draw, best_turn = max(best_draw, kept), max(best_turn, kept + count)
    largest = max((count for _value, count in groups), default=0)
    squared, scarce = size * size / rules.hand_limit, max(0, 3 - size)
    return HandFeatures._make([*cards, *kinds, largest, squared, scarce, best_draw, best_turn])
