"""The best habitat that a set of each length could claim."""

from functools import lru_cache

from tablekeep.games.circadia.bot.deck import Deck
from tablekeep.games.circadia.cards import HABITATS, TIMES, HabitatCard
from tablekeep.games.circadia.moves import NOWHERE
from tablekeep.games.circadia.state import Row, State

Prize = tuple[HabitatCard, int]  # and its place
EITHER = len(TIMES)  # the time that is due while a line is empty


class Offer:
    """One habitat's row, and how many `backs` its deck could give in a turn."""

    def __init__(self, deck: Deck, creature: int, row: Row, backs: int) -> None:
        self.creature, self.longest = creature, deck.longest[creature]
        self._deck, self._row, self._backs = deck, row, backs
        prizes = [(card, place) for place, card in enumerate(row) if card]
        if backs:
            habitat, needs, points = HABITATS[creature], deck.back.needs, deck.back.points
            prizes += [(HabitatCard(habitat, time, needs, points, True), NOWHERE) for time in TIMES]
        self.shortest = min((card.needs for card, _place in prizes), default=self.longest + 1)
        self.is_empty = not prizes

        # Both are by time, then by length.
        self.best: list[list[Prize | None]] = [[None] * (self.longest + 1) for _time in TIMES]
        for prize in sorted(prizes, key=lambda prize: (prize[0].points, prize[0].needs)):
            card = prize[0]
            self.best[card.time][card.needs :] = [prize] * (self.longest + 1 - card.needs)
        self.points = [[prize[0].points if prize else 0 for prize in each] for each in self.best]
        self.points.append(list(map(max, *self.points)))

    def without(self, place: int) -> "Offer":
        if place == NOWHERE:
            return _offer(self._deck, self.creature, self._row, self._backs - 1)
        row = (*self._row[:place], None, *self._row[place + 1 :])
        return _offer(self._deck, self.creature, row, self._backs)


Offers = tuple[Offer, ...]  # by creature

_offer = lru_cache(maxsize=1 << 8)(Offer)


def offers_in(deck: Deck, state: State) -> Offers:
    rows, decks, most = state.table.rows, state.habitat_decks, deck.rules.sets + 1
    return tuple([_offer(deck, n, row, min(len(decks[n]), most)) for n, row in enumerate(rows)])
