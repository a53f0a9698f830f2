"""What is printed on the cards and in the rules, loaded from YAML."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.own_content import LONGEST_NAME
from tablekeep.core.yaml_files import load_resource
from tablekeep.games.circadia.cards import Card, Creature, Habitat, HabitatCard, Time, creature_card

SEAT_COUNTS = range(2, 6)
MOST_CARDS = 1000  # in any one deck
HIGHEST_FIGURE = 99  # on any card

_Figure = Annotated[int, Meta(ge=1, le=HIGHEST_FIGURE)]
_Points = Annotated[int, Meta(ge=0, le=HIGHEST_FIGURE)]
_Copies = Annotated[int, Meta(ge=1, le=MOST_CARDS)]


class _Printed(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Rules(_Printed, frozen=True):
    first_hand: _Figure
    hand_limit: _Figure
    display: _Figure
    row: _Figure
    sets: _Figure
    goal: _Figure
    quiet_rounds: _Figure

    def cards_dealt(self, seats: int) -> int:
        return self.display + seats * self.first_hand


class Back(_Printed, frozen=True):
    """What a habitat card needs and scores face down."""

    needs: _Figure
    points: _Points


class CreatureEntry(_Printed, frozen=True, omit_defaults=True):
    value: _Figure
    copies: _Copies = 1


class HabitatEntry(_Printed, frozen=True, omit_defaults=True):
    time: Literal["day", "night"]
    needs: _Figure
    points: _Points
    copies: _Copies = 1

    def card(self, habitat: Habitat) -> HabitatCard:
        return HabitatCard(habitat, Time[self.time.upper()], self.needs, self.points)


_CreatureEntries = Annotated[tuple[CreatureEntry, ...], Meta(max_length=MOST_CARDS)]
_HabitatEntries = Annotated[tuple[HabitatEntry, ...], Meta(max_length=MOST_CARDS)]


class _Creatures(_Printed, frozen=True):
    bear: _CreatureEntries
    axolotl: _CreatureEntries
    goose: _CreatureEntries


class _Habitats(_Printed, frozen=True):
    forest: _HabitatEntries
    water: _HabitatEntries
    mists: _HabitatEntries


class CardList(_Printed, frozen=True, omit_defaults=True):
    """It may be half entered. `decks.check_deck` says whether it can be played."""

    creatures: _Creatures
    habitats: _Habitats
    face_down: Back | None = None
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    stand_in: bool = False

    @property
    def back(self) -> Back:
        if self.face_down is None:
            cause = _("Enter what a habitat card needs and scores face down.")
            raise InputError(cause, "face_down")
        return self.face_down

    def creature_entries(self, creature: Creature) -> tuple[CreatureEntry, ...]:
        entries: tuple[CreatureEntry, ...] = structs.astuple(self.creatures)[creature]
        return entries

    def habitat_entries(self, habitat: Habitat) -> tuple[HabitatEntry, ...]:
        entries: tuple[HabitatEntry, ...] = structs.astuple(self.habitats)[habitat]
        return entries

    def count_creatures(self, creature: Creature) -> int:
        return sum(entry.copies for entry in self.creature_entries(creature))

    def count_habitats(self, habitat: Habitat) -> int:
        return sum(entry.copies for entry in self.habitat_entries(habitat))

    def creature_cards(self) -> list[Card]:
        return [
            creature_card(creature, entry.value)
            for creature in Creature
            for entry in self.creature_entries(creature)
            for _copy in range(entry.copies)
        ]

    def habitat_cards(self, habitat: Habitat) -> list[HabitatCard]:
        entries = self.habitat_entries(habitat)
        return [entry.card(habitat) for entry in entries for _copy in range(entry.copies)]


class _RulesFile(_Printed, frozen=True):
    circadia_rules: Rules


@cache
def standard_rules() -> Rules:
    return load_resource("circadia/rules.yaml", _RulesFile).circadia_rules


@cache
def shipped_cards() -> CardList:
    return load_resource("circadia/cards.yaml", CardList)


def check_card_counts(
    creatures: int, habitats: list[int], seats: int, habitats_field: str = ""
) -> None:
    """Raises `InputError` unless so many players can be dealt a game from decks of these sizes."""
    least = standard_rules().cards_dealt(seats)
    if creatures < least:
        cause = _("{seats} players need at least {least} creature cards, not {count}. Add more.")
        raise InputError(cause.format(seats=seats, least=least, count=creatures), "creatures")
    if not any(habitats):
        raise InputError(_("There must be at least one habitat card."), habitats_field)
    if max(creatures, *habitats) > MOST_CARDS:
        cause = _("A deck holds at most {most} cards. Take some out.").format(most=MOST_CARDS)
        raise InputError(cause, "creatures" if creatures > MOST_CARDS else habitats_field)
