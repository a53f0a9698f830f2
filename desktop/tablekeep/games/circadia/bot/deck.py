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

_LEAST_RATE = 0.05  # so that a creature whose habitats score nothing can still be weighed


class Deck:
    def __init__(self, rules: Rules, back: Back, cards: Cards, habitats: HabitatCards) -> None:
        self.rules, self.back = rules, back
        self.values = sorted(set(map(value_of, cards)))
        self._bits = (rules.hand_limit + rules.display).bit_length()
        self.one = {value: 1 << self._bits * rank for rank, value in enumerate(self.values)}
        self._places = {card: (creature_of(card), self.one[value_of(card)]) for card in cards}

        # Each of these is by creature.
        self.openness: list[dict[int, float]] = []  # the share of its cards that follow a value
        self.longest: list[int] = []  # beyond this length a set gains nothing
        self.rates: list[float] = []  # points for each card of a set
        for creature in CREATURES:
            own = [value_of(card) for card in cards if creature_of(card) is creature]
            shares = {v: sum(each >= v for each in own) / (len(own) or 1) for v in self.values}
            self.openness.append({0: 1.0, **shares})
            homes = [card for card in habitats if card.habitat.creature is creature]
            self.longest.append(max([back.needs, *(card.needs for card in homes)]))
            self.rates.append(_rate(homes))
        self.rate = _rate(habitats)

    def hand(self, cards: Iterable[Card]) -> Hand:
        tallies = [0, 0, 0]
        for card in cards:
            creature, one = self._places[card]
            tallies[creature] += one
        return tallies[0], tallies[1], tallies[2]

    def groups(self, tally: Tally) -> list[tuple[int, int]]:
        """Each value of a tally with its count, from the lowest."""
        found, mask = [], (1 << self._bits) - 1
        for value in self.values:
            if count := tally & mask:
                found.append((value, count))
            tally >>= self._bits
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
