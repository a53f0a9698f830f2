"""Cards and moves as a record spells them. docs/circadia.md is the reference."""

import re
from collections.abc import Sequence

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.games.circadia.cards import (
    CREATURES,
    Card,
    Habitat,
    HabitatCard,
    Time,
    creature_card,
    creature_of,
    value_of,
)
from tablekeep.games.circadia.moves import (
    NOWHERE,
    Claim,
    Discard,
    DiscardSet,
    Done,
    Draw,
    Move,
    Play,
    Reshuffle,
)
from tablekeep.games.circadia.state import Table

_INITIALS = "BAG"
_FIGURE = "[1-9][0-9]?"
_CARD = re.compile(f"([{_INITIALS}])({_FIGURE})")
_FACE = re.compile(f"(day|night) ({_FIGURE}) ?/ ?(0|{_FIGURE})")
_FORMS = (
    "play B2 new, play B2 on 1, discard set 1, claim forest day 4/4 with 1, "
    "claim forest face-down night with 1, done, draw B2, discard B2, reshuffle B2 A1 …"
)


def write_card(card: Card) -> str:
    return f"{_INITIALS[creature_of(card)]}{value_of(card)}"


def read_card(text: str) -> Card:
    found = _CARD.fullmatch(text.strip().upper())
    if found is None:
        cause = _("There is no card “{card}”. Write B, A or G and a value, as in B2.")
        raise InputError(cause.format(card=text[:40]))
    return creature_card(CREATURES[_INITIALS.index(found[1])], int(found[2]))


def write_face(card: HabitatCard) -> str:
    return f"{card.time.name.lower()} {card.needs}/{card.points}"


def read_face(habitat: Habitat, text: str) -> HabitatCard:
    found = _FACE.fullmatch(" ".join(text.lower().split()))
    if found is None:
        cause = _(
            "There is no habitat card “{card}”. "
            "Write day or night, then the cards needed and the points, as in day 4/5."
        )
        raise InputError(cause.format(card=text[:40]))
    return HabitatCard(habitat, Time[found[1].upper()], int(found[2]), int(found[3]))


def write_move(table: Table, move: Move) -> str:
    match move:
        case Play(card, slot):
            is_new = slot == table.players[table.seat].free_slot
            return f"play {write_card(card)} " + ("new" if is_new else f"on {slot + 1}")
        case DiscardSet(slot):
            return f"discard set {slot + 1}"
        case Claim(card, place, slot):
            which = (
                f"face-down {card.time.name.lower()}"
                if card.face_down
                else write_face(card) + _write_place(table.rows[card.habitat], card, place)
            )
            return f"claim {card.habitat.name.lower()} {which} with {slot + 1}"
        case Done():
            return "done"
        case Draw(card, place):
            return f"draw {write_card(card)}{_write_place(table.display, card, place)}"
        case Discard(card):
            return f"discard {write_card(card)}"
        case Reshuffle(deck):
            return " ".join(["reshuffle", *map(write_card, deck)])


def read_move(table: Table, text: str) -> Move:
    match text.lower().replace(",", " ").split():
        case ["play", card, "new"]:
            free = table.players[table.seat].free_slot
            return Play(read_card(card), NOWHERE if free is None else free)
        case ["play", card, "on", slot]:
            return Play(read_card(card), _read_number(slot))
        case ["discard", "set", slot]:
            return DiscardSet(_read_number(slot))
        case ["claim", habitat, *which, "with", slot] if habitat.upper() in Habitat.__members__:
            return _read_claim(table, Habitat[habitat.upper()], which, _read_number(slot))
        case ["done"]:
            return Done()
        case ["draw", card]:
            return Draw(read_card(card), _first_place(table.display, read_card(card)))
        case ["draw", card, "at", place]:
            return Draw(read_card(card), _read_number(place))
        case ["discard", card]:
            return Discard(read_card(card))
        case ["reshuffle", *cards]:
            return Reshuffle(tuple(map(read_card, cards)))
    cause = _("“{text}” is not a move. Moves look like these: {forms}")
    raise InputError(cause.format(text=text[:60], forms=_FORMS))


def _read_claim(table: Table, habitat: Habitat, which: list[str], slot: int) -> Claim:
    match which:
        case ["face-down", "day" | "night" as time]:
            back = table.back
            card = HabitatCard(habitat, Time[time.upper()], back.needs, back.points, True)
            return Claim(card, NOWHERE, slot)
        case [*face, "at", place]:
            return Claim(read_face(habitat, " ".join(face)), _read_number(place), slot)
    card = read_face(habitat, " ".join(which))
    return Claim(card, _first_place(table.rows[habitat], card), slot)


def _first_place(places: Sequence[object], card: object) -> int:
    return places.index(card) if card in places else NOWHERE


def _write_place(places: Sequence[object], card: object, place: int) -> str:
    """Only the second of two equal cards needs its place."""
    return "" if place == _first_place(places, card) else f" at {place + 1}"


def _read_number(text: str) -> int:
    if not re.fullmatch(_FIGURE, text):
        cause = _("Sets and places are numbered from 1, so “{text}” names none.")
        raise InputError(cause.format(text=text[:40]))
    return int(text) - 1
