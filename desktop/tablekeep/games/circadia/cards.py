"""The two kinds of card."""

from enum import IntEnum
from typing import NamedTuple


class Creature(IntEnum):
    BEAR = 0
    AXOLOTL = 1
    GOOSE = 2


class Habitat(IntEnum):
    """Each has the number of the creature that lives there."""

    FOREST = 0
    WATER = 1
    MISTS = 2

    @property
    def creature(self) -> Creature:
        return CREATURES[self]


class Time(IntEnum):
    DAY = 0
    NIGHT = 1


CREATURES, HABITATS, TIMES = tuple(Creature), tuple(Habitat), tuple(Time)

# A creature card is one small number, so that a hand sorts by value and costs nothing to copy.
Card = int
Cards = tuple[Card, ...]


def creature_card(creature: Creature, value: int) -> Card:
    return value << 2 | creature


def creature_of(card: Card) -> Creature:
    return CREATURES[card & 3]


def value_of(card: Card) -> int:
    return card >> 2


def follows(card: Card, last: Card) -> bool:
    """Whether `card` may go on a set that ends in `last`: the same creature, and no lower."""
    return card >= last and card & 3 == last & 3


def without(cards: Cards, card: Card) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


class HabitatCard(NamedTuple):
    """A face-down one has the figures of the back, and the time that its owner chose."""

    habitat: Habitat
    time: Time
    needs: int
    points: int
    face_down: bool = False


HabitatCards = tuple[HabitatCard, ...]


def times_after(line: HabitatCards) -> tuple[Time, ...]:
    """What the next card of a line may be."""
    return (TIMES[1 - line[-1].time],) if line else TIMES
