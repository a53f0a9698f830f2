"""The one gate for secrets: what a seat may know, and a whole position guessed from that."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from msgspec import Struct

from tablekeep.games.circadia.cards import Cards, HabitatCards
from tablekeep.games.circadia.state import State, Table

_T = TypeVar("_T")


class View(Struct, frozen=True):
    table: Table
    hands: tuple[Cards | None, ...]  # None where it is hidden
    hand_sizes: tuple[int, ...]
    deck_size: int
    habitat_deck_sizes: tuple[int, ...]
    # What anyone can work out from the card list, sorted so that it tells nothing of where.
    unseen: Cards
    unseen_habitats: tuple[HabitatCards, ...]


def view_of(state: State, seat: int | None) -> View:
    table = state.table
    hands: list[Cards | None] = []
    unseen = list(state.deck)
    for owner, hand in enumerate(state.hands):
        if owner == seat or table.open_hands:
            hands.append(hand)
        else:
            hands.append(None)
            unseen += hand
            for card in table.players[owner].known:
                unseen.remove(card)
    unseen.sort()
    piles = zip(state.habitat_decks, state.buried, strict=True)
    return View(
        table.copy(),
        tuple(hands),
        tuple(map(len, state.hands)),
        len(state.deck),
        tuple(map(len, state.habitat_decks)),
        tuple(unseen),
        tuple([tuple(sorted(deck + buried)) for deck, buried in piles]),
    )


def shuffled(cards: Iterable[_T], rng: Random) -> tuple[_T, ...]:
    # Twice as quick as `Random.shuffle`, and a bot shuffles for every position that it imagines.
    random = rng.random
    return tuple(sorted(cards, key=lambda card: random()))


def imagine(view: View, rng: Random) -> State:
    deck = shuffled(view.unseen, rng)
    hands = []
    for hand, size, player in zip(view.hands, view.hand_sizes, view.table.players, strict=True):
        if hand is None:
            guessed = size - len(player.known)
            hand, deck = tuple(sorted(player.known + deck[:guessed])), deck[guessed:]
        hands.append(hand)
    decks, buried = [], []
    for unseen, size in zip(view.unseen_habitats, view.habitat_deck_sizes, strict=True):
        pile = shuffled(unseen, rng)
        decks.append(pile[:size])
        buried.append(pile[size:])
    return State(view.table.copy(), hands, deck, tuple(decks), tuple(buried))
