"""What is printed on the cards and in the rules, loaded from YAML."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.yaml_files import convert, load_resource
from tablekeep.games.circadia.cards import Card, Creature, Habitat, HabitatCard, Time, creature_card

SEAT_COUNTS = range(2, 6)
MOST_CARDS = 1000  # in any one deck
HIGHEST_FIGURE = 99  # on any card

_Figure = Annotated[int, Meta(ge=1, le=HIGHEST_FIGURE)]
_Points = Annotated[int, Meta(ge=0, le=HIGHEST_FIGURE)]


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


class _CreatureEntry(_Printed, frozen=True):
    value: _Figure
    copies: _Figure = 1


class _HabitatEntry(_Printed, frozen=True):
    time: Literal["day", "night"]
    needs: _Figure
    points: _Points
    copies: _Figure = 1


class _Creatures(_Printed, frozen=True):
    bear: tuple[_CreatureEntry, ...]
    axolotl: tuple[_CreatureEntry, ...]
    goose: tuple[_CreatureEntry, ...]


class _Habitats(_Printed, frozen=True):
    forest: tuple[_HabitatEntry, ...]
    water: tuple[_HabitatEntry, ...]
    mists: tuple[_HabitatEntry, ...]


class CardList(_Printed, frozen=True):
    creatures: _Creatures
    habitats: _Habitats
    face_down: Back
    stand_in: bool = False

    def creature_cards(self) -> list[Card]:
        return [
            creature_card(creature, entry.value)
            for creature, entries in zip(Creature, structs.astuple(self.creatures), strict=True)
            for entry in entries
            for _copy in range(entry.copies)
        ]

    def habitat_cards(self, habitat: Habitat) -> list[HabitatCard]:
        return [
            HabitatCard(habitat, Time[entry.time.upper()], entry.needs, entry.points)
            for entry in structs.astuple(self.habitats)[habitat]
            for _copy in range(entry.copies)
        ]


class _RulesFile(_Printed, frozen=True):
    circadia_rules: Rules


@cache
def standard_rules() -> Rules:
    return load_resource("circadia/rules.yaml", _RulesFile).circadia_rules


@cache
def shipped_cards() -> CardList:
    return load_resource("circadia/cards.yaml", CardList)


def check_card_counts(creatures: int, habitats: list[int], seats: int) -> None:
    """Raises `InputError` unless so many players can be dealt a game from decks of these sizes."""
    least = standard_rules().cards_dealt(seats)
    if creatures < least:
        cause = _("{seats} players need at least {least} creature cards, not {count}.")
        raise InputError(cause.format(seats=seats, least=least, count=creatures), "creatures")
    if not any(habitats):
        raise InputError(_("There must be at least one habitat card."))
    if max(creatures, *habitats) > MOST_CARDS:
        raise InputError(_("A deck holds at most {most} cards.").format(most=MOST_CARDS))


def check_content(data: object) -> str | None:
    """Validate a card list or the rules' figures, and say which it is."""
    if not isinstance(data, dict):
        return None
    if "circadia_rules" in data:
        convert(data, _RulesFile)
        return _("the figures of Circadia’s rules")
    if not set(data) & set(CardList.__struct_fields__):
        return None
    cards = convert(data, CardList)
    creatures = len(cards.creature_cards())
    habitats = [len(cards.habitat_cards(habitat)) for habitat in Habitat]
    check_card_counts(creatures, habitats, SEAT_COUNTS[-1])
    holds = (
        _("a stand-in deck for Circadia, of {creatures} creature and {habitats} habitat cards")
        if cards.stand_in
        else _("a deck for Circadia, of {creatures} creature and {habitats} habitat cards")
    )
    return holds.format(creatures=creatures, habitats=sum(habitats))
