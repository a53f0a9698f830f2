"""What a player's sets and hand are worth, in points still to come.

The worth is a sum of four parts, one for each creature and one for the hand's values. A turn
leaves most of them as they were, so each is remembered.
"""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from tablekeep.games.circadia import scoring
from tablekeep.games.circadia.bot.deck import Deck, Hand, Piles, Tally
from tablekeep.games.circadia.bot.features import (
    Reach,
    Weights,
    hand_features,
    prize_features,
    set_features,
)
from tablekeep.games.circadia.bot.offers import EITHER, Offer, Offers, offers_in
from tablekeep.games.circadia.cards import creature_of, value_of
from tablekeep.games.circadia.state import State

_LAST_TURN = 10_000.0  # puts reaching the goal before any promise
_REMEMBERED = 1 << 14  # of each part; more would keep the garbage collector busy


class Holding(NamedTuple):
    """One player's part of a position. Each sequence is by creature."""

    points: int
    due: int  # the time of the next habitat
    offers: Offers
    piles: tuple[Piles, ...]
    hand: Hand


def holding_of(deck: Deck, state: State, seat: int) -> Holding:
    player = state.table.players[seat]
    piles: list[Piles] = [(), (), ()]
    for cards in player.sets:
        if cards:
            piles[creature_of(cards[0])] += ((len(cards), value_of(cards[-1])),)
    due = 1 - player.line[-1].time if player.line else EITHER
    hand = deck.hand(state.hands[seat])
    return Holding(scoring.points(player.line), due, offers_in(deck, state), tuple(piles), hand)


class Evaluation:
    def __init__(self, deck: Deck, weights: Weights) -> None:
        self.deck, self.weights = deck, weights
        self.sets = lru_cache(_REMEMBERED)(self._sets)
        self.prizes = lru_cache(_REMEMBERED // 4)(self._prizes)
        self.creature = lru_cache(_REMEMBERED)(self._creature)
        self.values = lru_cache(_REMEMBERED)(self._values)

    def worth(self, holding: Holding, goal: int, coming: Tally = 0) -> float:
        """With `goal` points this is the player's last turn, and only points count."""
        if holding.points >= goal:
            return _LAST_TURN + holding.points
        return holding.points + self.promise(holding, coming)

    def promise(self, holding: Holding, coming: Tally = 0) -> float:
        """`coming` are cards still to be drawn, of which only the values are guessed."""
        _points, due, offers, piles, hand = holding
        creature = self.creature
        return (
            creature(offers[0], due, piles[0], hand[0])
            + creature(offers[1], due, piles[1], hand[1])
            + creature(offers[2], due, piles[2], hand[2])
            + self.values(sum(hand) + coming)
        )

    def threat(self, holding: Holding) -> int:
        """The most that one claim could score in the player's next turn."""
        _points, due, offers, piles, hand = holding
        lengths = [self.sets(n, piles[n], tally)[1].next_turn for n, tally in enumerate(hand)]
        return max([offers[n].points[due][length] for n, length in enumerate(lengths)])

    def _sets(self, creature: int, piles: Piles, tally: Tally) -> tuple[float, Reach]:
        features, reach = set_features(self.deck, creature, piles, tally)
        worth: float = sum(map(mul, features, self.weights.sets))
        return worth * self.deck.rates[creature], reach

    def _prizes(self, offer: Offer, due: int, reach: Reach) -> float:
        rate = self.deck.rates[offer.creature]
        worth: float = sum(map(mul, prize_features(offer, due, reach, rate), self.weights.prizes))
        return worth * rate

    def _creature(self, offer: Offer, due: int, piles: Piles, tally: Tally) -> float:
        if offer.is_empty:
            return 0.0
        worth, reach = self.sets(offer.creature, piles, tally)
        return worth + self.prizes(offer, due, reach)

    def _values(self, tally: Tally) -> float:
        worth: float = sum(map(mul, hand_features(self.deck, tally), self.weights.hand))
        return worth * self.deck.rate


evaluation_of = lru_cache(maxsize=2)(Evaluation)
