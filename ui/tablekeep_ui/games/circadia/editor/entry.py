"""Typing a box in: where the next digit goes, and what each key does to the draft."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from tablekeep.games.circadia.box import HIGHEST_FIGURE
from tablekeep.games.circadia.cards import (
    CREATURES,
    HABITATS,
    Card,
    Habitat,
    HabitatCard,
    Time,
    creature_card,
    creature_of,
    value_of,
)
from tablekeep_ui.games.circadia.editor.draft import Draft, Pile

_USUAL_VALUES = 5  # rows to begin with; more can be added
_DIGITS = len(str(HIGHEST_FIGURE))


@dataclass(frozen=True)
class Count:
    card: Card


@dataclass(frozen=True)
class NewCard:
    habitat: Habitat


@dataclass(frozen=True)
class OldCard:
    index: int  # among the draft's piles


@dataclass(frozen=True)
class FaceDown:
    pass


Spot = Count | NewCard | OldCard | FaceDown


class Change(Protocol):
    def __call__(self, draft: Draft, *, merge: bool = False) -> None: ...


class Entry:
    """A figure takes effect digit by digit. Only a new card waits, for its day or night."""

    def __init__(self, draft: Callable[[], Draft], change: Change) -> None:
        self._draft, self._change = draft, change
        self.spot: Spot = Count(creature_card(CREATURES[0], 1))
        self.on_points = False  # rather than on what the card needs
        self._typed = ["", ""]
        self._last: tuple[int, int] | None = None  # the figures of the card that was last added
        self._values = set(range(1, _USUAL_VALUES + 1))
        self._own = self._draft()  # the draft as the last key left it
        self._is_under_way = False  # this spot has changed the draft since it was picked

    @property
    def values(self) -> list[int]:
        self._values |= set(map(value_of, self._draft().counts))
        return sorted(self._values)

    @property
    def is_typing(self) -> bool:
        return any(self._typed)

    @property
    def figures(self) -> tuple[int, int] | None:
        """What the habitat card in hand needs and scores. Until points are typed, the same."""
        needs, points = self._typed
        match self.spot:
            case OldCard(index):
                card = self._draft().piles[index].card
                return card.needs, card.points
            case FaceDown():
                return self._draft().back
            case NewCard() if needs:
                return int(needs), int(points or needs)
            case NewCard():
                return self._last
        return None

    def follow(self) -> None:
        """After undo, or any other change that no key made, begin the spot afresh."""
        draft = self._draft()
        if draft != self._own:
            spot, piles = self.spot, self._own.piles
            if isinstance(spot, OldCard) and len(draft.piles) != len(piles):
                spot = NewCard(piles[spot.index].card.habitat)
            self._own = draft
            self.go_to(spot)

    def go_to(self, spot: Spot) -> None:
        self.spot, self._typed, self.on_points, self._is_under_way = spot, ["", ""], False, False

    def turn_to(self, points: bool) -> None:
        """Type that figure afresh. A card's points cannot come before what it needs."""
        if isinstance(self.spot, NewCard) and not self._typed[0] and self._last:
            self._typed[0] = str(self._last[0])
        self.on_points = points and self.figures is not None
        self._typed[self.on_points] = ""
        if isinstance(self.spot, NewCard) and not points:
            self.go_to(self.spot)

    def add_value(self) -> None:
        value = next((v for v in range(1, HIGHEST_FIGURE + 1) if v not in self.values), 1)
        self._values.add(value)
        self.go_to(Count(creature_card(CREATURES[0], value)))

    # The keys

    def digit(self, digit: str) -> None:
        typed = self._typed[self.on_points]
        typed = str(int(typed + digit if len(typed) < _DIGITS else digit))
        is_needs = not (isinstance(self.spot, Count) or self.on_points)
        if not (is_needs and typed == "0"):  # no card needs nothing
            self._type(typed)

    def erase(self) -> None:
        if self.on_points and not self._typed[1]:
            self.on_points = False
        self._type(self._typed[self.on_points][:-1])

    def next(self) -> None:
        """From what a card needs to its points, and else to the next spot."""
        match self.spot:
            case Count(card):
                order = [creature_card(c, value) for c in CREATURES for value in self.values]
                later = order[order.index(card) + 1 :]
                self.go_to(Count(later[0]) if later else NewCard(HABITATS[0]))
            case NewCard() if self.is_typing:
                self.on_points = True  # a half-typed card is never left behind unawares
            case NewCard(habitat):
                later_ones = HABITATS[habitat + 1 :]
                self.go_to(NewCard(later_ones[0]) if later_ones else FaceDown())
            case _ if not self.on_points and self.figures:
                self.on_points = True
            case OldCard(index):
                self.go_to(NewCard(self._draft().piles[index].card.habitat))
            case FaceDown():
                self.go_to(FaceDown())

    def time(self, time: Time) -> None:
        """Add the card in hand. The next one starts with its figures, as its twin often has."""
        draft = self._draft()
        match self.spot, self.figures:
            case NewCard(habitat), (needs, points):
                self._last = needs, points
                self.go_to(self.spot)
                self._commit(draft.with_card(HabitatCard(habitat, time, needs, points)))
                self._is_under_way = False
            case OldCard(index), _:
                card, copies = draft.piles[index]
                self._commit(draft.with_pile(index, Pile(card._replace(time=time), copies)))

    def remove(self) -> None:
        draft, spot = self._draft(), self.spot
        self.go_to(spot)
        match spot:
            case Count(card):
                self._commit(draft.with_count(card, 0))
            case OldCard(index):
                face, copies = draft.piles[index]
                self.go_to(spot if copies > 1 else NewCard(face.habitat))
                self._commit(draft.with_pile(index, Pile(face, copies - 1)))
            case FaceDown():
                self._commit(replace(draft, back=None))
        self._is_under_way = False

    def copy_counts(self) -> None:
        """Give all creatures the cards of the one in hand, or else of the first."""
        spot = self.spot
        model = creature_of(spot.card) if isinstance(spot, Count) else CREATURES[0]
        if not self._draft().count_creatures(model):  # Next has just led on to an empty column
            model = max(CREATURES, key=self._draft().count_creatures)
        self.go_to(NewCard(HABITATS[0]))
        self._commit(self._draft().with_counts_of(model))
        self._is_under_way = False

    def _type(self, typed: str) -> None:
        self._typed[self.on_points] = typed
        draft = self._draft()
        if isinstance(self.spot, Count):
            self._commit(draft.with_count(self.spot.card, int(typed or 0)))
        elif typed and not isinstance(self.spot, NewCard):
            needs, points = self.figures or (int(typed), 0)
            needs, points = (needs, int(typed)) if self.on_points else (int(typed), points)
            if isinstance(self.spot, FaceDown):
                self._commit(replace(draft, back=(needs, points)))
            else:
                card, copies = draft.piles[self.spot.index]
                pile = Pile(card._replace(needs=needs, points=points), copies)
                self._commit(draft.with_pile(self.spot.index, pile))

    def _commit(self, draft: Draft) -> None:
        merge, self._own = self._is_under_way, draft
        self._is_under_way |= draft != self._draft()
        self._change(draft, merge=merge)
