"""Whole turns, or the rest of one, each with its worth."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from operator import itemgetter
from typing import NamedTuple

from tablekeep.games.circadia.bot.deck import Deck, Hand
from tablekeep.games.circadia.bot.evaluation import Evaluation, Holding, holding_of
from tablekeep.games.circadia.bot.offers import EITHER, Prize
from tablekeep.games.circadia.bot.ways import Way, ways_to_lay
from tablekeep.games.circadia.cards import (
    CREATURES,
    TIMES,
    Card,
    Cards,
    creature_card,
    creature_of,
    without,
)
from tablekeep.games.circadia.moves import Claim, Discard, DiscardSet, Done, Draw, Move, Play
from tablekeep.games.circadia.state import State, Step
from tablekeep.games.circadia.turn import cards_due

Claims = tuple[tuple[int, int, Prize], ...]  # the creature, which of its piles pays, and for what

_LAST_TURN = 1000.0  # puts reaching the goal before any promise
_worth = itemgetter(0)


class Opening(NamedTuple):
    """The plays and claims of a turn."""

    worth: float
    value: int
    ways: tuple[Way, ...]  # by creature
    claims: Claims
    holding: Holding  # afterwards


class Plan(NamedTuple):
    worth: float
    opening: Opening
    drawn: Cards
    shed: Cards
    holding: Holding  # afterwards


class Planner:
    """For the seat on turn. It reads no other hand, and of the decks only their sizes."""

    def __init__(self, evaluation: Evaluation, state: State) -> None:
        self._evaluation, self._deck, self._state = evaluation, evaluation.deck, state
        self._table = table = state.table
        self._player = player = table.players[table.seat]
        self._holding = holding_of(self._deck, state, table.seat)
        self._goal = table.rules.goal if table.closer is None else 0
        self._slots: list[list[int]] = [[], [], []]  # of each creature's piles
        for slot, cards in enumerate(player.sets):
            if cards:
                self._slots[creature_of(cards[0])].append(slot)

    def plans(self, openings: int | None = None, endings: int = 1) -> list[Plan]:
        """Best first: so many `openings` for each value, and so many `endings` for each."""
        table, found = self._table, []
        if table.step is Step.PLAY and not table.value:
            values = [value for value, _count in self._deck.groups(sum(self._holding.hand))]
        else:
            values = [table.value]
        for value in values:
            for opening in sorted(self._openings(value), key=_worth, reverse=True)[:openings]:
                found += self._endings(opening, endings)
        found.sort(key=_worth, reverse=True)
        return found

    def _worth_of(self, holding: Holding) -> float:
        if holding.points >= self._goal:
            return _LAST_TURN + holding.points
        return holding.points + self._evaluation.promise(holding)

    # Playing and claiming

    def _openings(self, value: int) -> list[Opening]:
        table, (points, due, offers, _piles, hand) = self._table, self._holding
        if table.step in (Step.DRAW, Step.DISCARD):
            return [Opening(0.0, value, (), (), self._holding)]
        one, most, found = self._deck.one.get(value, 0), table.rules.sets, []
        must_play = table.step is Step.PLAY and not table.value
        for ways in product(*self._ways(value)):
            a, b, c = ways
            sets = len(a.piles) + len(b.piles) + len(c.piles)
            if sets > most or (sets < most and (a.dropped or b.dropped or c.dropped)):
                continue
            if must_play and not (a.played or b.played or c.played):
                continue
            left = hand[0] - one * a.played, hand[1] - one * b.played, hand[2] - one * c.played
            holding = Holding(points, due, offers, (a.piles, b.piles, c.piles), left)
            found.append(Opening(self._worth_of(holding), value, ways, (), holding))
            if (
                a.longest >= offers[0].shortest
                or b.longest >= offers[1].shortest
                or c.longest >= offers[2].shortest
            ):
                ready = [(n, pile) for n, way in enumerate(ways) for pile in way.grown]
                for claims, after in self._claims(ways, ready, (), holding):
                    found.append(Opening(self._worth_of(after), value, ways, claims, after))
        return found

    def _ways(self, value: int) -> list[tuple[Way, ...]]:
        player, hand = self._player, self._state.hands[self._table.seat]
        may_play = self._table.step is Step.PLAY
        held = [hand.count(creature_card(each, value)) if may_play else 0 for each in CREATURES]
        room = max(0, len(held) - held.count(0) - player.sets.count(()))
        found = []
        for piles, slots, count in zip(self._holding.piles, self._slots, held, strict=True):
            grown: tuple[int, ...] = ()
            if player.grown:
                grown = tuple(n for n, slot in enumerate(slots) if player.has_grown(slot))
            found.append(ways_to_lay(piles, grown, value, count, room))
        return found

    def _claims(
        self, ways: Sequence[Way], ready: list[tuple[int, int]], made: Claims, holding: Holding
    ) -> Iterator[tuple[Claims, Holding]]:
        """Every order in which some of the `ready` piles could claim, each the best card it can."""
        points, due, offers, piles, hand = holding
        for creature, index in ready:
            offer, pile = offers[creature], ways[creature].piles[index]
            for time in TIMES if due == EITHER else (due,):
                prize = offer.best[time][min(pile[0], offer.longest)]
                if prize is None or not self._is_left(prize, made):
                    continue
                now_offered, now_laid = list(offers), list(piles)
                now_offered[creature] = offer.without(prize[1])
                at = piles[creature].index(pile)
                now_laid[creature] = piles[creature][:at] + piles[creature][at + 1 :]
                total, claims = points + prize[0].points, (*made, (creature, index, prize))
                after = Holding(total, 1 - time, tuple(now_offered), tuple(now_laid), hand)
                yield claims, after
                if rest := [each for each in ready if each != (creature, index)]:
                    yield from self._claims(ways, rest, claims, after)

    def _is_left(self, prize: Prize, made: Claims) -> bool:
        card = prize[0]
        if not (made and card.face_down):
            return True
        taken = sum(each.face_down and each.habitat is card.habitat for *_by, (each, _at) in made)
        return taken < len(self._state.habitat_decks[card.habitat])

    # Drawing and discarding

    def _endings(self, opening: Opening, count: int) -> list[Plan]:
        table, evaluation = self._table, self._evaluation
        points, due, offers, piles, (a, b, c) = opening.holding
        draws = cards_due(table, opening.value) if opening.ways else table.draws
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
        ranked.sort(key=_worth, reverse=True)

        played = sum([way.played for way in opening.ways])
        over = len(self._state.hands[table.seat]) - played + draws - table.rules.hand_limit
        found = []
        for _promise, drawn, hand in ranked[:count]:
            holding = Holding(points, due, offers, piles, hand)
            kept = [((), holding)] if over <= 0 else self._discards(holding, over, count)
            for shed, after in kept[: 1 if draws else count]:
                found.append(Plan(self._worth_of(after), opening, drawn, shed, after))
        return found

    def _discards(self, holding: Holding, over: int, count: int) -> list[tuple[Cards, Holding]]:
        """The `count` best ways down to the hand limit, found one card at a time."""
        deck, promise = self._deck, self._evaluation.promise
        points, due, offers, piles, _hand = holding
        best: list[tuple[Cards, Holding]] = [((), holding)]
        for _card in range(over):
            tried: dict[Cards, Holding] = {}
            for shed, before in best:
                for creature, tally in zip(CREATURES, before.hand, strict=True):
                    for value, _count in deck.groups(tally):
                        left = list(before.hand)
                        left[creature] -= deck.one[value]
                        cards = tuple(sorted((*shed, creature_card(creature, value))))
                        hand = left[0], left[1], left[2]
                        tried[cards] = Holding(points, due, offers, piles, hand)
            best = sorted(tried.items(), key=lambda each: -promise(each[1]))[:count]
        return best

    # Spelling a plan out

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


@lru_cache(maxsize=256)
def _draws(deck: Deck, display: tuple[Card | None, ...], count: int) -> list[tuple[Cards, Hand]]:
    cards = sorted(card for card in display if card is not None)
    return [(drawn, deck.hand(drawn)) for drawn in dict.fromkeys(combinations(cards, count))]
