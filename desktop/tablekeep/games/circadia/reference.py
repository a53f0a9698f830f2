"""What the rules reference takes from Circadia's cards. It assumes no figure of any deck."""

from collections import Counter
from collections.abc import Sequence

from tablekeep.core import rulebook as r
from tablekeep.core.i18n import _
from tablekeep.games.circadia import words
from tablekeep.games.circadia.box import CardList, Rules
from tablekeep.games.circadia.cards import (
    CREATURES,
    HABITATS,
    TIMES,
    Cards,
    Creature,
    Habitat,
    HabitatCard,
    HabitatCards,
    Time,
    creature_of,
    value_of,
)


def creature_entry(creature: Creature) -> str:
    return f"creature-{creature.name.lower()}"


def habitat_entry(habitat: Habitat) -> str:
    return f"habitat-{habitat.name.lower()}"


def facts_of(rules: Rules, cards: CardList, seats: int) -> r.Facts:
    creatures = sorted(cards.creature_cards())
    faces = [card for habitat in HABITATS for card in cards.habitat_cards(habitat)]
    cheapest = min(faces, key=lambda card: card.needs)
    same_value = _of_one_value(creatures)
    figures = {
        "players": seats,
        "first_hand": rules.first_hand,
        "hand_limit": rules.hand_limit,
        "display": rules.display,
        "row": rules.row,
        "sets": rules.sets,
        "goal": rules.goal,
        "quiet_rounds": rules.quiet_rounds,
        "creature_cards": len(creatures),
        "back_needs": words.count_cards(cards.back.needs),
        "back_points": words.count_points(cards.back.points),
        "example_value": value_of(same_value[0]),
        "example_draw": words.count_cards(value_of(same_value[0])),
        "example_needs": words.count_creatures(cheapest.habitat.creature, cheapest.needs),
        "example_points": words.count_points(cheapest.points),
    }
    paying = _rising(creatures, cheapest.habitat.creature, cheapest.needs)
    backs = [
        HabitatCard(each, Time.DAY, cards.back.needs, cards.back.points, True) for each in HABITATS
    ]
    pictures = {
        "same-value": r.Picture("cards", same_value),
        "set": r.Picture("cards", _rising(creatures, creature_of(creatures[0]), 4)),
        "claim": r.Picture("claim", (paying, cheapest)),
        "line": r.Picture("habitats", _line(faces)),
        "backs": r.Picture("backs", tuple(backs)),
    }
    notice = _stand_in_notice(cards)
    pairs = ((_creature_cell(each.creature), _habitat_cell(each)) for each in HABITATS)
    inserts: dict[str, Sequence[r.Block]] = {
        "pairs": [r.table((_("Creature"), _("Its habitat")), pairs)],
        "stand-in": notice,
        "values": [_values(creatures)],
    }
    entries = [_creature(each, creatures, notice) for each in CREATURES]
    entries += [_habitat(each, cards.habitat_cards(each), notice) for each in HABITATS]
    return r.Facts(figures, inserts, pictures, entries)


def _stand_in_notice(cards: CardList) -> list[r.Block]:
    if not cards.stand_in:
        return [r.Note(r.plain(_("These are the cards of “{deck}”.").format(deck=cards.name)))]
    text = _(
        "The cards’ figures are a stand-in, since the published list could not be found. "
        "Those in your box may differ."
    )
    return [r.Note(r.plain(text))]


def _of_one_value(creatures: Sequence[int]) -> Cards:
    """One card of each creature that has the second lowest value, or else the only value."""
    values = sorted(set(map(value_of, creatures)))
    return tuple(sorted({card for card in creatures if value_of(card) == values[:2][-1]}))


def _rising(creatures: Sequence[int], creature: Creature, length: int) -> Cards:
    """A set that the deck could make, spread over its values."""
    own = [card for card in creatures if creature_of(card) is creature]
    length = min(length, len(own))
    return tuple(own[at * len(own) // length] for at in range(length))


def _line(faces: Sequence[HabitatCard]) -> HabitatCards:
    """Day, night, day: from different habitats, where the deck has them."""
    line = []
    for place, habitat in enumerate(HABITATS):
        fitting = [card for card in faces if card.time is TIMES[place % len(TIMES)]]
        line.append(next((card for card in fitting if card.habitat is habitat), fitting[0]))
    return tuple(line)


def _creature_cell(creature: Creature) -> r.Cell:
    head = r.Picture(r.ART, f"circadia/head/{creature.name.lower()}")
    return r.Cell(words.creature(creature), creature_entry(creature), head)


def _habitat_cell(habitat: Habitat) -> r.Cell:
    land = r.Picture(r.ART, f"circadia/habitat/{habitat.name.lower()}-day")
    return r.Cell(words.habitat(habitat), habitat_entry(habitat), land)


def _values(creatures: Sequence[int]) -> r.Table:
    copies = Counter((value_of(card), creature_of(card)) for card in creatures)
    values = sorted({value for value, _creature in copies})
    return r.table(
        (_("Value"), *map(words.creature, CREATURES)),
        ((value, *(copies[value, each] for each in CREATURES)) for value in values),
    )


def _creature(creature: Creature, deck: Sequence[int], notice: list[r.Block]) -> r.Entry:
    copies = Counter(card for card in deck if creature_of(card) is creature)
    home = _habitat_cell(HABITATS[creature])
    counts = ((words.card(card), count) for card, count in copies.items())
    listed = (
        r.Figure(r.Picture("cards", tuple(copies))),
        r.table((_("Card"), _("Copies")), counts),
    )
    return r.Entry(
        creature_entry(creature),
        "cards",
        words.creature(creature),
        _("Sets of this creature claim cards of one habitat: {habitat}.").format(habitat=home.text),
        r.Picture(r.ART, f"circadia/creature/{creature.name.lower()}"),
        (*(listed if copies else ()), *notice),
        see=(home.link, "playing-cards", "sets"),
    )


def _habitat(habitat: Habitat, deck: Sequence[HabitatCard], notice: list[r.Block]) -> r.Entry:
    copies, cell = Counter(sorted(deck)), _habitat_cell(habitat)
    dweller = _creature_cell(habitat.creature)
    rows = (
        (
            r.Cell(
                words.time(card.time).capitalize(),
                picture=r.Picture(r.ART, f"circadia/icon/{card.time.name.lower()}"),
            ),
            words.count_creatures(habitat.creature, card.needs),
            words.count_points(card.points),
            count,
        )
        for card, count in copies.items()
    )
    one_of_each = tuple({card.time: card for card in reversed(copies)}.values())[::-1]
    listed = (
        r.Figure(r.Picture("habitats", one_of_each)),
        r.table((_("Time of day"), _("Needs"), _("Scores"), _("Copies")), rows),
    )
    return r.Entry(
        cell.link,
        "cards",
        cell.text,
        _("Only sets of one creature can claim it: {creature}.").format(creature=dweller.text),
        cell.picture,
        (*(listed if copies else ()), *notice),
        see=(dweller.link, "claiming", "face-down"),
    )
