"""Hints: the hard bot's turn and two others, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tablekeep.core.i18n import _, join_words
from tablekeep.core.mind import HINTS, Advice
from tablekeep.games.circadia import words
from tablekeep.games.circadia.bot.merits import reasons
from tablekeep.games.circadia.bot.plans import until_shown
from tablekeep.games.circadia.bot.search import Candidate, Search
from tablekeep.games.circadia.moves import Claim, Discard, DiscardSet, Draw, Move, Play
from tablekeep.games.circadia.state import State, Step

_NODES = 60  # for each seat, to compare the hints
_CLOSE = 0.04  # in the chance to win: so few trials cannot tell turns apart by less


def advice_for(search: Search) -> list[Advice[Move]]:
    state = search.state
    # Afresh, since the search tried its favourites on more deals than the rest.
    hints = [search.candidate(each.plan) for each in _different(search)]
    search.compare(hints, _NODES)
    hints[1:] = sorted(hints[1:], key=lambda each: -each.chance)
    best = hints[0].chance
    merits = reasons(search.evaluation, state, [each.plan for each in hints])
    found = []
    for each, merit in zip(hints, merits, strict=True):
        reason = " ".join(filter(None, [merit, _verdict(each, hints[0])]))
        moves = until_shown(state, each.moves)
        found.append(Advice(moves, summary(state, moves), reason, min(each.chance, best)))
    return found


def _different(search: Search) -> list[Candidate]:
    """Turns that play or claim other cards come before those that only place or draw otherwise."""
    finishes, others = search.choices()
    ranked = search.ranked() + list(map(search.candidate, finishes + others))

    def gist(candidate: Candidate) -> object:
        played = sorted(move.card for move in candidate.moves if isinstance(move, Play))
        return played, {move.card for move in candidate.moves if isinstance(move, Claim)}

    def shown(candidate: Candidate) -> object:
        return until_shown(search.state, candidate.moves)

    def told(candidate: Candidate) -> object:
        return summary(search.state, until_shown(search.state, candidate.moves))

    def outcome(candidate: Candidate) -> object:  # drawing a card only to discard it is no choice
        plan = candidate.plan
        return plan.holding.piles, plan.holding.hand, plan.opening.claims

    chosen = ranked[:1]
    for keys in ([gist], [shown, told, outcome]):
        for candidate in ranked:
            if len(chosen) == HINTS:
                return chosen
            if all(key(candidate) != key(each) for key in keys for each in chosen):
                chosen.append(candidate)
    return chosen


def _verdict(hint: Candidate, best: Candidate) -> str:
    if not hint.trials:  # time ran out
        return ""
    if hint is not best and abs(hint.chance - best.chance) < _CLOSE:
        return _("In trial games it did about as well as the first choice.")
    return _("Trial games put your chance to win near {chance:.0%}.").format(chance=hint.chance)


def summary(state: State, moves: Sequence[Move], whole: bool = False) -> str:
    """Discards wait for a hint of their own, once the display is refilled, unless it is `whole`."""
    text = _(", then ").join(_clauses(state, moves, whole)) or _("end the turn")
    return text[0].upper() + text[1:]


def _clauses(state: State, moves: Sequence[Move], whole: bool) -> Iterator[str]:
    """One for each step."""
    if laid := list(_plays(state, moves)):
        yield ", ".join(laid)
    claimed = [
        _("{habitat} ({points})").format(
            habitat=words.habitat_card(move.card), points=words.count_points(move.card.points)
        )
        for move in moves
        if isinstance(move, Claim)
    ]
    if claimed:
        yield _("claim {habitats}").format(habitats=join_words(claimed))
    elif not laid and state.table.step is Step.PLAY:
        yield _("play no more") if state.table.value else _("play nothing")
    if drawn := [move.card for move in moves if isinstance(move, Draw)]:
        yield _("draw {cards}").format(cards=words.counted_cards(drawn))
    shed = [move.card for move in moves if isinstance(move, Discard)]
    if shed and (whole or state.table.step is Step.DISCARD):
        yield _("discard {cards}").format(cards=words.counted_cards(shed))


def _plays(state: State, moves: Sequence[Move]) -> Iterator[str]:
    sets = list(state.table.players[state.table.seat].sets)
    for move, same in groupby(moves):
        if isinstance(move, DiscardSet):
            yield _("discard set {number}").format(number=move.slot + 1)
            sets[move.slot] = ()
        elif isinstance(move, Play):
            text = (
                _("play {cards} on set {number}")
                if sets[move.slot]
                else _("start a set with {cards}")
            )
            yield text.format(
                cards=words.counted_cards(move.card for _each in same), number=move.slot + 1
            )
