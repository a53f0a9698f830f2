"""The deal, written out card by card, and the first position that it gives."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from msgspec import Struct, structs

from tablekeep.core.errors import InputError
from tablekeep.core.game import Setup
from tablekeep.core.options import Options
from tablekeep.core.yaml_files import convert
from tablekeep.games.circadia import notation
from tablekeep.games.circadia.box import Back, CardList, check_card_counts, standard_rules
from tablekeep.games.circadia.cards import Habitat
from tablekeep.games.circadia.state import Player, State, Table
from tablekeep.games.circadia.view import shuffled

_T = TypeVar("_T")


class _Deal(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    creatures: list[str]
    forest: list[str]
    water: list[str]
    mists: list[str]
    face_down: Back
    stand_in: bool = False


def deal(cards: CardList, rng: Random) -> Setup:
    setup: dict[str, object] = {
        "stand-in": cards.stand_in,
        "face-down": structs.asdict(cards.back),
        "creatures": list(map(notation.write_card, shuffled(cards.creature_cards(), rng))),
    }
    for habitat in Habitat:
        deck = shuffled(cards.habitat_cards(habitat), rng)
        setup[habitat.name.lower()] = list(map(notation.write_face, deck))
    return setup


def start(seats: int, options: Options, setup: Setup) -> State:
    rules, dealt = standard_rules(), convert(_in_lower_case(setup), _Deal)
    cards = _read_all(dealt.creatures, notation.read_card, "creatures")
    decks = [
        _read_all(faces, partial(notation.read_face, habitat), habitat.name.lower())
        for habitat, faces in zip(Habitat, (dealt.forest, dealt.water, dealt.mists), strict=True)
    ]
    check_card_counts(len(cards), [len(deck) for deck in decks], seats)
    table = Table(
        rules,
        dealt.face_down,
        dealt.stand_in,
        bool(options["open-hands"]),
        players=[Player(((),) * rules.sets) for _seat in range(seats)],
        rows=tuple((deck + (None,) * rules.row)[: rules.row] for deck in decks),
        display=cards[: rules.display],
    )
    hands = [
        tuple(sorted(cards[rules.cards_dealt(seat) : rules.cards_dealt(seat + 1)]))
        for seat in range(seats)
    ]
    face_down = tuple(deck[rules.row :] for deck in decks)
    return State(table, hands, cards[rules.cards_dealt(seats) :], face_down, ((),) * len(decks))


def _in_lower_case(data: object) -> object:
    if not isinstance(data, Mapping):
        return data
    return {str(key).lower(): _in_lower_case(value) for key, value in data.items()}


def _read_all(texts: Sequence[str], read: Callable[[str], _T], field: str) -> tuple[_T, ...]:
    cards = []
    for index, text in enumerate(texts):
        try:
            cards.append(read(text))
        except InputError as error:
            raise InputError(error.cause, f"{field}[{index}]") from None
    return tuple(cards)
