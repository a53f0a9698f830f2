"""The hard bot: it reads its rivals, searches the likely deals, and hides its own clan at first."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from tablekeep.core.mind import HINTS, IsLate, Sight
from tablekeep.games.clans.bot import inference
from tablekeep.games.clans.bot.inference import Belief, Deal, belief_of, stakes_of
from tablekeep.games.clans.bot.judge import Judge, Rated, ranked
from tablekeep.games.clans.bot.outlook import outlook_of, share_to_score
from tablekeep.games.clans.bot.position import Position, Turn, land_of, position_of, seat_and_clan
from tablekeep.games.clans.bot.search import Budget, Player, Search, Spent
from tablekeep.games.clans.events import Event, Moved
from tablekeep.games.clans.terms import CLANS
from tablekeep.games.clans.view import View


class Style(NamedTuple):
    budget: int = 20_000  # rated moves a turn
    samples: int = 3  # deals
    kept: tuple[int, ...] = (14, 8, 6, 4)  # turns still in the running at each depth
    shy_turns: int = 4  # the first so many hide its clan
    shyness: float = 8.0  # points that it would pay not to be found out for certain


class Choice(NamedTuple):
    turn: Turn
    worth: float  # the chance of winning, with a little for the lead and for secrecy
    chance: float  # of winning
    outcomes: tuple[Position, ...]  # where the search ended in each sampled deal
    depth: int  # turns searched after this one


STYLE = Style()
_POINT = 0.04  # about what a point adds to the chance of winning a close game
_LEAD = 0.002  # what a point is worth by itself, so that a won or lost game is still played well


class Thinker:
    """One decision."""

    def __init__(self, sight: Sight[View, Event], style: Style = STYLE) -> None:
        view, self._style = sight.view, style
        self.seat, self.clan = seat_and_clan(view)
        self.land, self.position = land_of(view.box), position_of(view)
        self.outlook = outlook_of(self.land, self.position.taken)
        self._evidence = inference.evidence_by_seat(self.land, view, sight.history)
        self.belief = belief_of(self._evidence, self.seat, self.clan)
        self.judge = Judge(self.outlook, stakes_of(self.belief, self.seat))
        made = sum(isinstance(e, Moved) and e.seat == self.seat for e in sight.history)
        # A small board can be near its end from the start, and then secrecy is worth nothing.
        is_early = made < style.shy_turns and self.position.roaming.bit_count() > 20
        self._clues = None
        if is_early and not view.waiting:
            self._clues = inference.Clues(self.land, self.position)

    def exposure(self, turn: Turn) -> float:
        """By how much an onlooker would suspect its clan more than chance, while it cares."""
        if self._clues is None:
            return 0.0
        evidence = inference.joined(self._evidence[self.seat], self._clues.of(*turn[:2]))
        return max(inference.chances(evidence)[self.clan] - 1 / len(CLANS), 0.0)

    def choices(self, rng: Random, is_late: IsLate) -> list[Choice]:
        """The best turns, best first. Each round searches fewer of them, one turn deeper."""
        kept, budget = self._style.kept, Budget(self._style.budget, is_late)
        worlds = self._worlds(rng)
        searches = self._searches(worlds, budget)
        beliefs = list(worlds.values())
        choices = [self._choice(turn, searches, beliefs, 0) for turn in self._shortlist(rng)]
        with suppress(Spent):
            for depth in count(1):
                if len(choices) == 1 or not any(search.is_cut_short for search in searches):
                    break
                for search in searches:
                    search.is_cut_short = False
                width = kept[min(depth, len(kept)) - 1]
                deeper = [self._choice(c.turn, searches, beliefs, depth) for c in choices[:width]]
                choices = sorted(deeper, key=lambda choice: -choice.worth)
        return sorted(choices, key=lambda choice: -choice.worth)

    def _shortlist(self, rng: Random) -> list[Turn]:
        rated: Sequence[Rated] = ranked(self.judge, self.position, rng)
        if self._clues is not None:
            shyness = self._style.shyness
            rated = sorted(rated, key=lambda each: shyness * self.exposure(each[1]) - each[0])
        return [turn for _gain, turn in rated[: max(self._style.kept[0], HINTS)]]

    def _worlds(self, rng: Random) -> dict[Deal, Belief]:
        """Sampled deals. Each stands for all those that are more like it than like the others."""
        samples, sampled = self._style.samples, []
        mark, reached = rng.random() / samples, 0.0
        for deal, chance in self.belief.items():  # evenly spaced, for less noise than free draws
            reached += chance
            while mark < reached:
                sampled.append(deal)
                mark += 1 / samples
        worlds: dict[Deal, Belief] = {deal: {} for deal in sampled}
        seats = len(self.position.chips)
        rivals = [(self.seat + step) % seats for step in range(1, seats)]
        for deal, chance in self.belief.items():
            nearest = max(worlds, key=lambda each: [each[seat] == deal[seat] for seat in rivals])
            worlds[nearest][deal] = chance
        return worlds

    def _searches(self, worlds: dict[Deal, Belief], budget: Budget) -> list[Search]:
        # A seat plays alike in all the deals that give it the same clan, since it sees no more.
        players = {(self.seat, int(self.clan)): Player(self.judge, budget)}
        for seat, clan in {held for deal in worlds for held in enumerate(deal)} - set(players):
            stakes = stakes_of(belief_of(self._evidence, seat, clan), seat)
            players[seat, clan] = Player(Judge(self.outlook, stakes), budget)
        return [
            Search(
                self.seat,
                Judge(self.outlook, stakes_of(belief, self.seat)),
                [players[held] for held in enumerate(deal)],
                budget,
            )
            for deal, belief in worlds.items()
        ]

    def _choice(
        self, turn: Turn, searches: Sequence[Search], beliefs: Sequence[Belief], depth: int
    ) -> Choice:
        after = self.land.after(self.position, turn)
        outcomes = tuple(search.outcome(after, depth) for search in searches)
        chance = lead = 0.0
        for outcome, belief in zip(outcomes, beliefs, strict=True):
            expected, spread = self.outlook.expected(outcome), self._spread(outcome)
            for deal, weight in belief.items():
                totals = [expected[c] + n for c, n in zip(deal, outcome.chips, strict=True)]
                own = totals.pop(self.seat)
                odds = sum(exp(min((total - own) / spread, 50)) for total in totals)
                chance += weight / (1 + odds)
                lead += weight * (own - max(totals))
        secrecy = _POINT * self._style.shyness * self.exposure(turn)
        return Choice(turn, chance + _LEAD * lead - secrecy, chance, outcomes, depth)

    def _spread(self, position: Position) -> float:
        """How far the scores may still move, in points."""
        share = share_to_score(self.land.chips - position.taken, position.huts)
        return 0.1 + 0.8 * sqrt(share * position.huts)
