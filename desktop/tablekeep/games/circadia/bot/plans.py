"""Whole turns, or the rest of one, each with its worth."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from sys import maxsize
from typing import NamedTuple

from tablekeep.games.circadia.bot.deck import Deck, Hand
from tablekeep.games.circadia.bot.evaluation import Evaluation, Holding, holding_of
from tablekeep.games.circadia.bot.openings import KEPT, Begun, Opening, best_openings
from tablekeep.games.circadia.cards import (
    CREATURES,
    Card,
    Cards,
    creature_card,
    creature_of,
    without,
)
from tablekeep.games.circadia.events import Event, shows_a_card
from tablekeep.games.circadia.moves import Claim, Discard, DiscardSet, Done, Draw, Move, Play
from tablekeep.games.circadia.state import State, Step
from tablekeep.games.circadia.turn import apply, cards_due

_first = itemgetter(0)


class Plan(NamedTuple):
    worth: float
    opening: Opening
    drawn: Cards
    shed: Cards
    holding: Holding  # afterwards


class Planner:
    """For the seat on turn. It reads no other hand, and of the decks only their sizes."""

    def __init__(self, evaluation: Evaluation, state: State, patient: bool = False) -> None:
        """A `patient` one sees no merit in reaching the goal."""
        self._evaluation, self._deck = evaluation, evaluation.deck
        self._table = table = state.table
        self._player = player = table.players[table.seat]
        self._holding = holding_of(self._deck, state, table.seat)
        self._hand_size = len(state.hands[table.seat])
        goal = maxsize if patient else table.rules.goal
        self._goal = goal if table.closer is None else 0
        self._slots: list[list[int]] = [[], [], []]  # of each creature's piles
        for slot, cards in enumerate(player.sets):
            if cards:
                self._slots[creature_of(cards[0])].append(slot)

    def plans(self, openings: int = KEPT, endings: int = 1) -> list[Plan]:
        """Best first: so many `openings` for each value, and so many `endings` for each."""
        found = []
        for ranked in self._openings():
            for opening in ranked[:openings]:
                found += self._endings(opening, endings)
        found.sort(key=_first, reverse=True)
        return found

    def _openings(self) -> list[list[Opening]]:
        """For each value that the turn could have."""
        evaluation, table, holding, goal = self._evaluation, self._table, self._holding, self._goal
        if table.step in (Step.DRAW, Step.DISCARD):
            return [[Opening(0.0, table.value, (), (), holding)]]
        if table.step is Step.PLAY and not table.value:
            groups = self._deck.groups(sum(holding.hand))
            return [best_openings(evaluation, holding, value, goal) for value, _count in groups]
        has_grown = self._player.has_grown
        grown = [tuple(n for n, at in enumerate(slots) if has_grown(at)) for slots in self._slots]
        begun = Begun(tuple(grown), may_play=table.step is Step.PLAY)
        return [best_openings(evaluation, holding, table.value, goal, begun)]

    def _endings(self, opening: Opening, count: int) -> list[Plan]:
        """The best draws, each with its discards."""
        table, evaluation = self._table, self._evaluation
        points, due, offers, piles, (a, b, c) = opening.holding
        draws = cards_due(table, opening.value) if opening.ways else table.draws
        # `Evaluation.promise`, unrolled: a search spends most of its time in this loop.
        creature, values, ranked = evaluation.creature, evaluation.values, []
        for drawn, (more_a, more_b, more_c) in _draws(self._deck, table.display, draws):
            hand = a + more_a, b + more_b, c + more_c
            promise = (
                creature(offers[0], due, piles[0], hand[0])
                + creature(offers[1], due, piles[1], hand[1])
                + creature(offers[2], due, piles[2], hand[2])
                + values(sum(hand))
            )
            ranked.append((promise, drawn, hand))
        ranked.sort(key=_first, reverse=True)

        played = sum([way.played for way in opening.ways])
        over = max(0, self._hand_size - played + draws - table.rules.hand_limit)
        found = []
        for _promise, drawn, hand in ranked[:count]:
            holding = Holding(points, due, offers, piles, hand)
            for shed, after in _discards(evaluation, holding, over, 1 if draws else count):
                found.append(Plan(evaluation.worth(after, self._goal), opening, drawn, shed, after))
        return found

    def moves(self, plan: Plan) -> list[Move]:
        moves = self._opening_moves(plan.opening) if plan.opening.ways else []
        wanted = plan.drawn
        for place, card in enumerate(self._table.display):
            if card is not None and card in wanted:
                moves.append(Draw(card, place))
                wanted = without(wanted, card)
        moves += map(Discard, plan.shed)
        return moves

    def _opening_moves(self, opening: Opening) -> list[Move]:
        moves: list[Move] = []
        free = [slot for slot, cards in enumerate(self._player.sets) if not cards]
        doomed, slots = [], []
        for before, way in zip(self._slots, opening.ways, strict=True):
            doomed += [before[n] for n in way.dropped]
            slots.append([slot for n, slot in enumerate(before) if n not in way.dropped])
        for creature, own, way in zip(CREATURES, slots, opening.ways, strict=True):
            if len(way.piles) > len(own):
                if not free:
                    free.append(doomed.pop())
                    moves.append(DiscardSet(free[0]))
                own.append(free.pop(0))
            for slot, count in zip(own, way.added, strict=True):
                if count:
                    moves += [Play(creature_card(creature, opening.value), slot)] * count
        moves += [Claim(card, at, slots[n][pile]) for n, pile, (card, at) in opening.claims]
        moves.append(Done())
        return moves


def until_shown(state: State, moves: Sequence[Move]) -> tuple[Move, ...]:
    """As far as a card is turned up or chance decides: the rest is planned again after that."""
    state = state.copy()
    for count, move in enumerate(moves, 1):
        events: list[Event] = []
        apply(state, move, events)
        if any(map(shows_a_card, events)) or state.table.step in (Step.RESHUFFLE, Step.OVER):
            return tuple(moves[:count])
    return tuple(moves)


@lru_cache(maxsize=1 << 6)
def _draws(deck: Deck, display: tuple[Card | None, ...], count: int) -> list[tuple[Cards, Hand]]:
    cards = sorted(card for card in display if card is not None)
    return [(drawn, deck.hand(drawn)) for drawn in dict.fromkeys(combinations(cards, count))]


@lru_cache(maxsize=1 << 7)
def _discards(
    evaluation: Evaluation, holding: Holding, over: int, count: int
) -> list[tuple[Cards, Holding]]:
    """The `count` best ways to shed `over` cards, found one card at a time."""
    deck, (points, due, offers, piles, _hand) = evaluation.deck, holding
    best: list[tuple[Cards, Holding]] = [((), holding)]
    for _card in range(over):
        tried: dict[Cards, Holding] = {}
        for shed, before in best:
            for creature, tally in zip(CREATURES, before.hand, strict=True):
                for value, _count in deck.groups(tally):
                    left = list(before.hand)
                    left[creature] -= deck.one[value]
                    cards = tuple(sorted((*shed, creature_card(creature, value))))
                    tried[cards] = Holding(points, due, offers, piles, (left[0], left[1], left[2]))
        best = sorted(tried.items(), key=lambda each: -evaluation.promise(each[1]))[:count]
    return best
