"""The card that says what a thing on the table is, and what can be done with it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from tablekeep.core.i18n import _
from tablekeep.games.circadia import scoring, words
from tablekeep.games.circadia.cards import HABITATS, Cards, Creature, creature_of, value_of
from tablekeep.games.circadia.guide import Guide, Plan, Spot, Target, prospects
from tablekeep.games.circadia.moves import NOWHERE
from tablekeep_ui import theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.sitting import Sitting
from tablekeep_ui.table import ink
from tablekeep_ui.table.cards import Card, Offer, warning


def _heading(text: str, picture: ink.Line = ()) -> ink.Line:
    return ink.join([picture, ink.text(text, 14, bold=True)], 6)


def _plain(text: str) -> ink.Line:
    return ink.text(text, 12, theme.DIM)


def _refusal(reason: str) -> ink.Line:
    return ink.text(reason, 12, theme.WARNING)


def _outcome(plan: Plan, told: Sequence[str] = ()) -> list[ink.Line]:
    warnings = (warning(each) for each in plan.warnings if each not in told)
    return [*(ink.text(note, 12) for note in plan.notes), *warnings]


def drop_card(guide: Guide, start: Target, end: Target) -> Card | None:
    """What letting go there would do, or why it would do nothing."""
    match guide.plans_between(start, end):
        case [plan]:
            return Card(ink.text(plan.label, 14, theme.ACCENT, True), _outcome(plan))
        case [] if reason := guide.why_not(start, end):
            return Card(_refusal(reason))
    return None


def card_of(
    sitting: Sitting, start: Target, end: Target | None, take: Callable[[Plan], object]
) -> Card:
    """With an `end`, it offers only what takes the one to the other."""
    card, guide = _explain(sitting, start), sitting.guide
    if guide is None:
        return card
    plans = guide.plans_of(start) if end is None else guide.plans_between(start, end)
    if plans and plans[0].is_plain_draw:  # one tap takes it, so there is nothing to offer
        return card._replace(lines=_outcome(plans[0]))
    if not plans and (reason := guide.why_not(start, end)):
        return card._replace(lines=[*card.lines, _refusal(reason)])
    # A second tap never gives up a set, and adds to one rather than start another.
    likely = next((plan for plan in plans if not plan.costs_a_set), None)
    warned = Counter(each for plan in plans for each in plan.warnings)
    shared = [each for each, count in warned.items() if count == len(plans) > 1]  # said but once
    offers = [
        Offer(
            plan.label,
            _outcome(plan, shared),
            partial(take, plan),
            primary=plan is likely,
            minor=likely not in (None, plan) and (plan.costs_a_set or guide.starts_a_set(plan)),
        )
        for plan in plans
    ]
    at_once = plans == [likely] and plans[0].is_light
    return card._replace(lines=[*card.lines, *map(warning, shared)], offers=offers, at_once=at_once)


def standing(sitting: Sitting, seat: int) -> str:
    """Under a name in the score table: the habitats' points, where they must break a tie."""
    lines = [player.line for player in sitting.view.table.players]
    total, points, _needs = scoring.rank(lines[seat])
    totals = list(map(scoring.points, lines))
    is_tied = 0 < total == max(totals) and totals.count(total) > 1
    return ", ".join(map(str, points)) if is_tied else words.count_habitats(len(points))


def stand_in() -> Card:
    text = _(
        "The published card list could not be found, so the figures on these cards are a "
        "stand-in. Those in your box may differ."
    )
    return Card(_heading(_("Stand-in deck")), [_plain(text)])


def _explain(sitting: Sitting, target: Target) -> Card:
    view = sitting.view
    match target.spot:
        case Spot.HAND:
            return _creature(target.which)
        case Spot.DISPLAY:
            card = view.table.display[target.which]
            assert card is not None  # an empty place takes no pointer
            return _creature(card)
        case Spot.SET:
            return _set(sitting, target.which, target.place)
        case Spot.HABITAT:
            return _habitat(sitting, target)
        case Spot.PLAYER:
            return _player(sitting, target.which)
        case Spot.DECK:
            heading = _("Deck: {count}").format(count=words.count_cards(view.deck_size))
            text = _("It refills the display. When it runs out, the discards are reshuffled.")
            return Card(_heading(heading), [_plain(text)])
        case Spot.DISCARDS:
            discards = view.table.discards
            heading = _("Discards: {count}").format(count=words.count_cards(len(discards)))
            return Card(_heading(heading, ink.icon("circadia/icon/discard", 18)), _tally(discards))


def _creature(card: int) -> Card:
    creature = creature_of(card)
    return Card(_heading(f"{words.creature(creature)} {value_of(card)}", faces.head(creature, 20)))


def _tally(cards: Cards) -> list[ink.Line]:
    lines = []
    for creature in Creature:
        values = Counter(value_of(card) for card in sorted(cards) if creature_of(card) is creature)
        counts = [
            ink.text(value, 13, bold=True) + ink.text(f" ×{count}", 11, theme.DIM)
            for value, count in values.items()
        ]
        lines += [ink.join([faces.head(creature, 18), *counts], 10)] if counts else []
    return lines


def _set(sitting: Sitting, seat: int, slot: int) -> Card:
    cards = sitting.view.table.players[seat].sets[slot]
    if not cards:
        return Card(_heading(_("New set")), [_plain(_("Any card can start a set."))])
    text = _("Its cards: {values}. It takes a {last} or higher.").format(
        values=", ".join(str(value_of(card)) for card in cards), last=value_of(cards[-1])
    )
    lines = [_plain(text)]
    for _target, card in prospects(sitting.view, seat, slot):
        short = card.needs - len(cards)
        text = _("{points}: needs {count} more") if short > 0 else _("{points}: enough cards")
        text = text.format(points=words.count_points(card.points), count=short)
        times = sitting.view.table.players[seat].times_due if card.face_down else (card.time,)
        colour = theme.TEXT if short > 0 else theme.GOOD
        side = _plain(_("face down")) if card.face_down else ()
        lines.append(ink.join([faces.time_icon(times, 15), ink.text(text, 12, colour), side], 4))
    heading = _("Set {number}: {cards}").format(number=slot + 1, cards=words.whole_set(cards))
    return Card(_heading(heading, faces.head(creature_of(cards[0]), 20)), lines)


def _habitat(sitting: Sitting, target: Target) -> Card:
    table, habitat = sitting.view.table, HABITATS[target.which]
    card = None if target.place == NOWHERE else table.rows[habitat][target.place]
    figures = card or table.back
    text = _("Worth {points}, for a set of {cards} or more.").format(
        points=words.count_points(figures.points),
        cards=words.count_creatures(habitat.creature, figures.needs),
    )
    if card is not None:
        heading = _heading(words.habitat_card(card), faces.time_icon((card.time,), 18))
        return Card(heading, [_plain(text)])
    name = words.habitat_kind(habitat, None)
    either = _("It stays face down, and counts as day or as night.")
    heading = _heading(name, ink.icon("circadia/icon/either", 18))
    return Card(heading, [_plain(text), _plain(either)])


def _player(sitting: Sitting, seat: int) -> Card:
    line = sitting.view.table.players[seat].line
    text = _("{points}, and {count} in hand.").format(
        points=words.count_points(scoring.points(line)),
        count=words.count_cards(sitting.view.hand_sizes[seat]),
    )
    claimed = [
        ink.join(
            [
                faces.time_icon((card.time,), 15),
                ink.text(card.points, 12, theme.ACCENT, True),
                ink.text(words.habitat_card(card), 12),
            ],
            4,
        )
        for card in line
    ]
    return Card(_heading(sitting.names[seat]), [_plain(text), *claimed])
