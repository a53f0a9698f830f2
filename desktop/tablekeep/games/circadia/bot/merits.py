"""Why one turn might be preferred to others: the part of the evaluation in which it leads."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.games.circadia import scoring, words
from tablekeep.games.circadia.bot.evaluation import Evaluation, Holding
from tablekeep.games.circadia.bot.features import set_features
from tablekeep.games.circadia.bot.plans import Plan
from tablekeep.games.circadia.cards import CREATURES, creature_card
from tablekeep.games.circadia.state import State

# The features behind each thing that can be said of sets.
_LENGTH = ("laid", "laid_squared", "spare")
_OPENNESS = ("open", "laid_open", "spare_open")
_FIT = ("fitting", "fresh", "twins", "reach_squared")


class Merit(NamedTuple):
    figure: float  # what the sentence boasts of; more is better
    worth: float  # of that part of the evaluation
    sentence: str


def reasons(evaluation: Evaluation, state: State, plans: Sequence[Plan]) -> list[str]:
    """A sentence for each plan, and no two alike."""
    table = state.table
    had = scoring.points(table.players[table.seat].line)
    merits = [_merits(evaluation, plan.holding, had) for plan in plans]
    said: list[str] = []
    for plan, own in zip(plans, merits, strict=True):
        if table.closer is not None or plan.holding.points >= table.rules.goal:
            sentence = _last_turn(state, plan.holding.points)
        else:
            sentence = next((each for each in _leads(own, merits) if each not in said), "")
        said.append(sentence if sentence and sentence not in said else _holds(evaluation, plan))
    return said


def _leads(own: Sequence[Merit], everyones: Sequence[Sequence[Merit]]) -> list[str]:
    """Where it beats another plan: first where none beats it, and then by the greatest worth."""
    leads = []
    for merit, *column in zip(own, *everyones, strict=True):
        figures = [each.figure for each in column]
        if merit.figure > min(figures):
            lead = merit.worth - fmean(each.worth for each in column)
            leads.append((merit.figure == max(figures), lead, merit.sentence))
    return [sentence for *_rank, sentence in sorted(leads, reverse=True)]


def _last_turn(state: State, points: int) -> str:
    if state.table.closer in (None, state.table.seat):
        text = _("It ends your game on {points}, and gives each rival one last turn.")
    else:
        text = _("This is your last turn, and it leaves you on {points}.")
    return text.format(points=words.count_points(points))


def _holds(evaluation: Evaluation, plan: Plan) -> str:
    """Where no merit tells it from the other plans."""
    if claimed := [words.habitat_card(card) for *_by, (card, _place) in plan.opening.claims]:
        return _("It adds {habitats} to your line.").format(habitats=join_words(claimed))
    cards = [
        creature_card(creature, value)
        for creature, tally in zip(CREATURES, plan.holding.hand, strict=True)
        for value, count in evaluation.deck.groups(tally)
        for _card in range(count)
    ]
    if not cards:
        return _("It leaves your hand empty.")
    return _("It leaves you holding {cards}.").format(cards=words.counted_cards(cards))


def _merits(evaluation: Evaluation, holding: Holding, had: int) -> list[Merit]:
    scored, threat = holding.points - had, evaluation.threat(holding)
    prizes = sum(
        evaluation.prizes(
            offer, holding.due, evaluation.sets(n, holding.piles[n], holding.hand[n])[1]
        )
        for n, offer in enumerate(holding.offers)
    )
    scores = _("It scores {points} now.")
    readies = _("It readies a claim of {points} for your next turn.")
    return [
        Merit(scored, scored, scores.format(points=words.count_points(scored))),
        Merit(threat, prizes, readies.format(points=words.count_points(threat))),
        *_of_sets(evaluation, holding),
        *_of_hand(evaluation, holding),
    ]


def _of_sets(evaluation: Evaluation, holding: Holding) -> list[Merit]:
    deck, weights = evaluation.deck, evaluation.weights.sets._asdict()
    parts = [set_features(deck, n, holding.piles[n], holding.hand[n]) for n in CREATURES]

    def worth(names: Sequence[str]) -> float:
        return sum(
            float(getattr(features, name) * weights[name]) * rate
            for (features, _reach), rate in zip(parts, deck.rates, strict=True)
            for name in names
        )

    sets = [(length, last, n) for n in CREATURES for length, last in holding.piles[n]]
    laid = join_words([words.count_creatures(n, length) for length, _last, n in sets])
    length, last, main = max(sets, key=lambda each: each[0], default=(0, 0, CREATURES[0]))
    reach, growing = max((parts[n][1].from_hand, n) for n in CREATURES)
    leaves = ngettext(
        "It leaves a set of {sets} to build on.", "It leaves sets of {sets} to build on.", len(sets)
    )
    stays_open = _("It keeps your set of {set} open to any {value} or higher.")
    could_grow = _("With the cards then in your hand, a set can grow to {set}.")
    return [
        Merit(sum(each[0] for each in sets), worth(_LENGTH), leaves.format(sets=laid)),
        Merit(
            deck.openness[main][last] if sets else 0,
            worth(_OPENNESS),
            stays_open.format(set=words.count_creatures(main, length), value=last),
        ),
        Merit(reach, worth(_FIT), could_grow.format(set=words.count_creatures(growing, reach))),
    ]


def _of_hand(evaluation: Evaluation, holding: Holding) -> list[Merit]:
    deck, tally = evaluation.deck, sum(holding.hand)
    groups, worth = deck.groups(tally), evaluation.values(tally)
    size = sum(count for _value, count in groups)
    value, most = max(groups, key=lambda group: group[1], default=(0, 0))
    highest = groups[-1][0] if groups else 0
    draws = min(highest, deck.rules.display)
    keeps = _("It leaves you {cards} in hand to choose from.")
    together = _("It gives you {cards} of value {value}, which can be played together.")
    refills = _("It keeps a {value} in hand, which will draw {cards}.")
    return [
        Merit(size, worth, keeps.format(cards=words.count_cards(size))),
        Merit(max(0, most - 1), worth, together.format(cards=words.count_cards(most), value=value)),
        Merit(
            max(0, draws - 1), worth, refills.format(cards=words.count_cards(draws), value=highest)
        ),
    ]
