"""A deck as far as it has been entered, and its way to and from a file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tablekeep.games.circadia.box import CardList
from tablekeep.games.circadia.cards import (
    CREATURES,
    HABITATS,
    Card,
    Creature,
    Habitat,
    HabitatCard,
    creature_card,
    creature_of,
    value_of,
)


class Pile(NamedTuple):
    card: HabitatCard
    copies: int


@dataclass(frozen=True)
class Draft:
    counts: Mapping[Card, int] = field(default_factory=dict)  # none of them 0
    piles: tuple[Pile, ...] = ()  # in the order of entry, so that none moves while it is typed
    back: tuple[int, int] | None = None  # what a card needs and scores face down

    @staticmethod
    def of(cards: CardList) -> Draft:
        counts: Counter[Card] = Counter()
        for creature in CREATURES:
            for entry in cards.creature_entries(creature):
                counts[creature_card(creature, entry.value)] += entry.copies
        piles: Counter[HabitatCard] = Counter()
        for habitat in HABITATS:
            for face in cards.habitat_entries(habitat):
                piles[face.card(habitat)] += face.copies
        back = (cards.back.needs, cards.back.points) if cards.face_down else None
        return Draft(dict(counts), tuple(Pile(*each) for each in piles.items()), back)

    def sections(self) -> dict[str, object]:
        creatures = {
            creature.name.lower(): [
                {"value": value_of(card), "copies": copies}
                for card, copies in sorted(self.counts.items())
                if creature_of(card) is creature
            ]
            for creature in CREATURES
        }
        habitats = {
            habitat.name.lower(): [
                {"time": card.time.name.lower(), "needs": card.needs, "points": card.points}
                | ({"copies": copies} if copies > 1 else {})
                for card, copies in sorted(self.piles)
                if card.habitat is habitat
            ]
            for habitat in HABITATS
        }
        back = self.back and {"needs": self.back[0], "points": self.back[1]}
        return {"creatures": creatures, "habitats": habitats, "face_down": back}

    def count_creatures(self, creature: Creature) -> int:
        return sum(copies for card, copies in self.counts.items() if creature_of(card) is creature)

    def totals(self) -> tuple[int, int]:
        """Of creature cards, and of habitat cards."""
        return sum(self.counts.values()), sum(pile.copies for pile in self.piles)

    def piles_of(self, habitat: Habitat) -> list[Pile]:
        return [pile for pile in self.piles if pile.card.habitat is habitat]

    def with_count(self, card: Card, copies: int) -> Draft:
        counts = {**self.counts, card: copies}
        return replace(self, counts={card: n for card, n in counts.items() if n})

    def with_counts_of(self, model: Creature) -> Draft:
        """Every creature with the cards that `model` has."""
        counts = {
            creature_card(creature, value_of(card)): copies
            for card, copies in self.counts.items()
            if creature_of(card) is model
            for creature in CREATURES
        }
        return replace(self, counts=counts)

    def with_pile(self, index: int, pile: Pile) -> Draft:
        kept = (pile,) if pile.copies else ()
        return replace(self, piles=(*self.piles[:index], *kept, *self.piles[index + 1 :]))

    def with_card(self, card: HabitatCard) -> Draft:
        for index, pile in enumerate(self.piles):
            if pile.card == card:
                return self.with_pile(index, Pile(card, pile.copies + 1))
        return replace(self, piles=(*self.piles, Pile(card, 1)))
