"""The names of things, as a player reads them."""

from collections import Counter
from collections.abc import Iterable

from tablekeep.core.i18n import N_, _, join_words, ngettext
from tablekeep.games.circadia.cards import (
    Card,
    Cards,
    Creature,
    Habitat,
    HabitatCard,
    Time,
    creature_of,
    value_of,
)

_CREATURES = (N_("Winged Bear"), N_("Rooted Axolotl"), N_("Cloud Goose"))
_CARDS = (N_("Bear {value}"), N_("Axolotl {value}"), N_("Goose {value}"))
_HABITATS = (N_("Wild Forest"), N_("Troubled Water"), N_("High Mists"))
_TIMES = (N_("day"), N_("night"))


def creature(which: Creature) -> str:
    return _(_CREATURES[which])


def habitat(which: Habitat) -> str:
    return _(_HABITATS[which])


def time(which: Time) -> str:
    return _(_TIMES[which])


def card(which: Card) -> str:
    return _(_CARDS[creature_of(which)]).format(value=value_of(which))


def cards(which: Iterable[Card]) -> str:
    """A list, in which no line break parts a card from its value."""
    return join_words([card(each).replace(" ", "\N{NO-BREAK SPACE}") for each in which])


def counted_cards(which: Iterable[Card]) -> str:
    """A sorted list that names like cards once: "3 × Bear 1 and Goose 2"."""
    names = [
        _("{count} × {card}").format(count=count, card=card(each)) if count > 1 else card(each)
        for each, count in sorted(Counter(which).items())
    ]
    return join_words([name.replace(" ", "\N{NO-BREAK SPACE}") for name in names])


def count_cards(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count).format(n=count)


def count_habitats(count: int) -> str:
    return ngettext("{n} habitat", "{n} habitats", count).format(n=count)


def count_points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count).format(n=count)


def count_creatures(which: Creature, count: int) -> str:
    return (
        ngettext("{n} bear", "{n} bears", count),
        ngettext("{n} axolotl", "{n} axolotls", count),
        ngettext("{n} goose", "{n} geese", count),
    )[which].format(n=count)


def whole_set(which: Cards) -> str:
    return count_creatures(creature_of(which[0]), len(which))


def habitat_kind(which: Habitat, when: Time | None) -> str:
    """One with no time is face down."""
    if when is None:
        return _("{habitat} face down").format(habitat=habitat(which))
    return _("{habitat} by {time}").format(habitat=habitat(which), time=time(when))


def habitat_card(which: HabitatCard) -> str:
    if not which.face_down:
        return habitat_kind(which.habitat, which.time)
    name = _("{habitat} face down, as {time}")
    return name.format(habitat=habitat(which.habitat), time=time(which.time))
