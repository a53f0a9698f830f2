"""The small decisions that a turn is made of. Slots and places count from 0."""

from msgspec import Struct

from tablekeep.games.circadia.cards import Card, Cards, HabitatCard

NOWHERE = -1  # the place of a card that is not face up, or a slot when none is free


class Play(Struct, frozen=True):
    card: Card
    slot: int


class DiscardSet(Struct, frozen=True):
    slot: int


class Claim(Struct, frozen=True):
    card: HabitatCard
    place: int  # in its row
    slot: int


class Done(Struct, frozen=True):
    """No more plays or claims: the rows are refilled, and drawing begins."""


class Draw(Struct, frozen=True):
    card: Card
    place: int  # in the display


class Discard(Struct, frozen=True):
    card: Card


class Reshuffle(Struct, frozen=True):
    """Chance's move."""

    deck: Cards  # the top card first


Move = Play | DiscardSet | Claim | Done | Draw | Discard | Reshuffle
