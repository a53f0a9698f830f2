"""Players' own decks: reading one, and whether a game can be played with it."""

from collections.abc import Iterator
from itertools import accumulate, product

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.mistakes import caught, raise_all
from tablekeep.core.own_content import has_section, sections_of
from tablekeep.core.yaml_files import convert
from tablekeep.games.circadia import words
from tablekeep.games.circadia.box import (
    MOST_CARDS,
    SEAT_COUNTS,
    CardList,
    check_card_counts,
    standard_rules,
)
from tablekeep.games.circadia.cards import CREATURES, HABITATS, TIMES, Habitat, HabitatCard

_RULES = "circadia_rules"


def is_ours(data: object) -> bool:
    return has_section(data, ("creatures", "habitats", "face_down", _RULES))


def read_deck(data: object) -> CardList:
    """Raises `InputError`, naming the field and the mend, unless the deck can be played."""
    if _RULES in sections_of(data):
        cause = _("The figures of Circadia’s rules cannot be changed. Take this section out.")
        raise InputError(cause, _RULES)
    cards = convert(data, CardList)
    check_deck(cards)
    return cards


def _sizes(cards: CardList) -> dict[str, int]:
    return {
        "creatures": sum(map(cards.count_creatures, CREATURES)),
        "habitats": sum(map(cards.count_habitats, HABITATS)),
    }


def describe(cards: CardList) -> str:
    holds = (
        _("a stand-in deck for Circadia, of {creatures} creature and {habitats} habitat cards")
        if cards.stand_in
        else _("a deck for Circadia, of {creatures} creature and {habitats} habitat cards")
    )
    return holds.format(**_sizes(cards))


def about(cards: CardList) -> str:
    about = _("Your own deck, of {creatures} creature and {habitats} habitat cards.")
    return about.format(**_sizes(cards))


def check_deck(cards: CardList) -> None:
    """Mistakes are found in the order in which a box is entered."""
    raise_all(_mistakes(cards))


def _mistakes(cards: CardList) -> Iterator[InputError]:
    habitats = [cards.count_habitats(habitat) for habitat in HABITATS]
    creatures = _sizes(cards)["creatures"]
    yield from caught(check_card_counts, creatures, habitats, SEAT_COUNTS[-1], "habitats")
    if not (creatures and any(habitats)) or max(creatures, *habitats) > MOST_CARDS:
        return  # every other mistake would follow from this one
    for habitat in HABITATS:
        for index, entry in enumerate(cards.habitat_entries(habitat)):
            place = f"habitats.{habitat.name.lower()}[{index}].needs"
            name = words.habitat_card(entry.card(habitat))
            yield from _check_claim(cards, habitat, entry.needs, name, place)
    faces = [card for habitat in HABITATS for card in cards.habitat_cards(habitat)]
    if is_one_time := len({card.time for card in faces}) == 1:
        cause = _("Every habitat card shows {time}, but a line must alternate. Add {other} cards.")
        time, other = faces[0].time, TIMES[1 - faces[0].time]
        yield InputError(cause.format(time=words.time(time), other=words.time(other)), "habitats")
    # Only the cards that the first row leaves in the deck can be taken face down.
    in_decks = [max(0, count - standard_rules().row) for count in habitats]
    if cards.face_down is None:
        yield from caught(lambda: cards.back)
        return
    back = cards.back
    for habitat in HABITATS:
        if in_decks[habitat]:
            name = words.habitat_kind(habitat, None)
            yield from _check_claim(cards, habitat, back.needs, name, "face_down.needs")
    goal = standard_rules().goal
    if not is_one_time and (best := _best_line(faces, sum(in_decks), back.points, goal)) < goal:
        cause = _(
            "Nobody could reach the {goal} points that end the game: no line of these habitats "
            "scores more than {best}. Add cards or points."
        )
        yield InputError(cause.format(goal=goal, best=best), "habitats")


def _check_claim(
    cards: CardList, habitat: Habitat, needs: int, name: str, place: str
) -> Iterator[InputError]:
    held = cards.count_creatures(habitat.creature)
    if needs > held:
        cause = _(
            "No set could claim {card}: it needs {needed}, and the deck has {held}. "
            "Lower what it needs, or add creatures."
        )
        needed = words.count_creatures(habitat.creature, needs)
        yield InputError(cause.format(card=name, needed=needed, held=held), place)


def _best_line(faces: list[HabitatCard], backs: int, back_points: int, goal: int) -> int:
    """The most that one line could score, or enough to show that it could reach the goal.

    Each card face down stands in for a day or a night. Since any card is taken to be at hand
    for that, the figure errs on the high side, and never refuses a deck that could be won.
    """
    longest = 2 * goal  # a point on every other card is enough
    ranked = (sorted((c.points for c in faces if c.time is t), reverse=True) for t in TIMES)
    days, nights = (list(enumerate(accumulate(each[:longest], initial=0))) for each in ranked)
    best = 0
    for (day_cards, by_day), (night_cards, by_night) in product(days, nights):
        face_down = min(backs, len(faces) - day_cards - night_cards)
        if abs(day_cards - night_cards) <= face_down + 1:
            best = max(best, by_day + by_night + face_down * back_points)
    return best
