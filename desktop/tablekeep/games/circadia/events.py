"""What happened, for the log and for animation.

An event names only cards that lie face up once it has happened, so every seat may know them all.
"""

from msgspec import Struct

from tablekeep.games.circadia.cards import Card, Cards, HabitatCard
from tablekeep.games.circadia.state import Ending


class Played(Struct, frozen=True):
    seat: int
    card: Card
    slot: int
    length: int  # of the set, with this card


class SetDiscarded(Struct, frozen=True):
    seat: int
    slot: int
    cards: Cards


class Claimed(Struct, frozen=True):
    seat: int
    card: HabitatCard
    place: int
    slot: int
    cards: Cards  # the set that paid
    length: int  # of the line, with this card


class EmptyHanded(Struct, frozen=True):
    seat: int


class Drew(Struct, frozen=True):
    seat: int
    card: Card
    place: int


class Discarded(Struct, frozen=True):
    seat: int
    card: Card


class CreatureTurnedUp(Struct, frozen=True):
    card: Card
    place: int


class HabitatTurnedUp(Struct, frozen=True):
    card: HabitatCard
    place: int


class Reshuffled(Struct, frozen=True):
    count: int


class Stalled(Struct, frozen=True):
    """Nobody could play or draw for a whole round, so all sets are about to be discarded."""


class RoundBegan(Struct, frozen=True):
    number: int


class GoalReached(Struct, frozen=True):
    seat: int
    points: int


class Ended(Struct, frozen=True):
    ending: Ending


Event = (
    Played
    | SetDiscarded
    | Claimed
    | EmptyHanded
    | Drew
    | Discarded
    | CreatureTurnedUp
    | HabitatTurnedUp
    | Reshuffled
    | Stalled
    | RoundBegan
    | GoalReached
    | Ended
)


def shows_a_card(event: Event) -> bool:
    """Whether it turned up a card that nobody had seen."""
    return isinstance(event, CreatureTurnedUp | HabitatTurnedUp)
