"""What a bot knows of the cards in play, worked out from a view: any deck may have been dealt."""

from collections.abc import Iterable
from functools import lru_cache

from tablekeep.games.circadia.box import Back, Rules
from tablekeep.games.circadia.cards import (
    CREATURES,
    Card,
    Cards,
    HabitatCard,
    HabitatCards,
    creature_of,
    value_of,
)
from tablekeep.games.circadia.view import View

# Cards counted by value, in a few bits each. Adding two tallies joins their cards.
Tally = int
Hand = tuple[Tally, Tally, Tally]  # by creature
Pile = tuple[int, int]  # all that matters of a set: its length and its last value
Piles = tuple[Pile, ...]  # of one creature

_COMMON = 0.85  # of a habitat's cards, the share that is worth building towards unseen
_LEAST_RATE = 0.05  # so that a creature whose habitats score nothing can still be weighed


class Deck:
    """Made from every card of the game, sorted."""

    def __init__(self, rules: Rules, back: Back, cards: Cards, habitats: HabitatCards) -> None:
        self.rules, self.back = rules, back
        self.values = sorted(set(map(value_of, cards)))
        self._bits = (rules.hand_limit + rules.display).bit_length()
        self._mask = (1 << self._bits) - 1
        self.one = {value: 1 << self._bits * rank for rank, value in enumerate(self.values)}
        self._places = {card: (creature_of(card), self.one[value_of(card)]) for card in cards}
        self._ordinary = [
            sum(self.one[value_of(cards[len(cards) * (n + 1) // (size + 1)])] for n in range(size))
            for size in range(rules.display + 1)
        ]

        # Each of these is by creature.
        self.openness: list[dict[int, float]] = []  # the share of its cards that follow a value
        self.longest: list[int] = []  # beyond this length a set gains nothing
        self.useful: list[int] = []  # and beyond this it waits for a rare card
        self.rates: list[float] = []  # points for each card of a set
        for creature in CREATURES:
            own = [value_of(card) for card in cards if creature_of(card) is creature]
            shares = {v: sum(each >= v for each in own) / (len(own) or 1) for v in self.values}
            self.openness.append({0: 1.0, **shares})
            homes = [card for card in habitats if card.habitat.creature is creature]
            needs = sorted([back.needs, *(card.needs for card in homes)])
            self.longest.append(needs[-1])
            self.useful.append(needs[int(len(needs) * _COMMON)])
            self.rates.append(_rate(card for card in homes if card.needs <= self.useful[-1]))
        self.rate = sum(self.rates) / len(self.rates)

    def hand(self, cards: Iterable[Card]) -> Hand:
        tallies = [0, 0, 0]
        for card in cards:
            creature, one = self._places[card]
            tallies[creature] += one
        return tallies[0], tallies[1], tallies[2]

    def count(self, tally: Tally, value: int) -> int:
        return tally // self.one[value] & self._mask

    def ordinary_draw(self, value: int) -> Tally:
        """What a turn of this value might draw: cards spread evenly over the deck's values."""
        return self._ordinary[min(value, self.rules.display)]

    def groups(self, tally: Tally) -> list[tuple[int, int]]:
        """Each value of a tally with its count, from the lowest."""
        found = []
        for value in self.values:
            if count := tally & self._mask:
                found.append((value, count))
            if not (tally := tally >> self._bits):
                break
        return found


def _rate(habitats: Iterable[HabitatCard]) -> float:
    rates = [card.points / card.needs for card in habitats]
    return max(_LEAST_RATE, sum(rates) / (len(rates) or 1))


def deck_of(view: View) -> Deck:
    """The same for every view of a game, so that what was weighed once need not be again."""
    table = view.table
    cards = [*view.unseen, *table.discards, *(card for card in table.display if card is not None)]
    habitats = [card for pile in (*view.unseen_habitats, *table.rows) for card in pile if card]
    for player, hand in zip(table.players, view.hands, strict=True):
        cards += player.known if hand is None else hand
        cards += (card for each in player.sets for card in each)
        habitats += (card for card in player.line if not card.face_down)
    return _deck(table.rules, table.back, tuple(sorted(cards)), tuple(sorted(habitats)))


_deck = lru_cache(maxsize=2)(Deck)
