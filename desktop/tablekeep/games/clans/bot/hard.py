"""The hard bot: it reads its rivals, searches the likely deals, and hides its own clan at first."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from itertools import count
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from tablekeep.core.mind import HINTS, IsLate, Sight
from tablekeep.games.clans.bot import inference
from tablekeep.games.clans.bot.inference import Belief, Deal, belief_of, stakes_of
from tablekeep.games.clans.bot.judge import Judge, ranked
from tablekeep.games.clans.bot.outlook import outlook_of
from tablekeep.games.clans.bot.position import Position, Turn, land_of, position_of, seat_and_clan
from tablekeep.games.clans.bot.search import FEW_GROUPS, Budget, Player, Search, Spent
from tablekeep.games.clans.events import Event, Moved
from tablekeep.games.clans.terms import CLANS
from tablekeep.games.clans.view import View


class Style(NamedTuple):
    budget: int = 25_000  # rated moves a turn
    samples: int = 3  # deals
    kept: tuple[int, ...] = (14, 8, 6, 4)  # turns still in the running at each depth
    width: int = 3  # its own turns tried further down
    rival_width: int = 3
    shy_turns: int = 8  # it hides its clan for so many turns of the game, whoever makes them
    shyness: float = 2.5  # points that it would pay not to be found out for certain


class Choice(NamedTuple):
    turn: Turn
    worth: float  # the chance of winning, with a little for the lead and for secrecy
    lead: float  # over the best rival, at the end of the game
    depth: int  # turns searched after this one
    line: tuple[tuple[Position, Turn], ...]  # those turns, in the likeliest sampled deal
    chance: float = 0.0  # of winning, by itself


class _World(NamedTuple):
    """A sampled deal, which stands for all those that are more like it than like the others."""

    belief: Belief  # in those deals, so it adds up to less than 1
    search: Search


_DUEL = Style()
_CROWD = Style(budget=50_000, kept=(18, 12, 8, 5), rival_width=2)  # its next turn is further off
_ENDGAME_CHIPS = 3  # with no more chips or groups left than these, the budget doubles
_ENDGAME_GROUPS = 14
_TO_SOLVE = 8  # times the budget, to try every turn of the last few groups
_DOUBT = 0.3  # of the villages that a search foresees, since rivals may play otherwise
_POINT = 0.04  # about what a point adds to the chance of winning a close game
_LEAD = 0.002  # what a point is worth by itself, so that a won or lost game is still played well


def style_for(seats: int) -> Style:
    return _DUEL if seats == 2 else _CROWD


class Thinker:
    """One decision."""

    def __init__(self, sight: Sight[View, Event], style: Style | None = None) -> None:
        view = sight.view
        self._style = style = style or style_for(len(view.clans))
        self.seat, self.clan = seat_and_clan(view)
        self.land, self.position = land_of(view.box), position_of(view)
        self.outlook = outlook_of(self.land, self.position.taken)
        self._evidence = inference.evidence_by_seat(self.land, view, sight.history)
        self.belief = belief_of(self._evidence, self.seat, self.clan)
        self.stakes = stakes_of(self.belief, self.seat)
        self._judge = Judge(self.outlook, self.stakes)
        self._is_endgame = (
            self.land.chips - self.position.taken <= _ENDGAME_CHIPS
            or self.position.roaming.bit_count() <= _ENDGAME_GROUPS
        )
        self._is_small = self.position.roaming.bit_count() <= FEW_GROUPS
        made = sum(isinstance(event, Moved) for event in sight.history)
        self.is_shy = made < style.shy_turns and not self._is_endgame and not view.waiting
        self._clues = inference.Clues(self.land, self.position) if self.is_shy else None

    def exposure(self, turn: Turn) -> float:
        """By how much an onlooker would suspect its clan more than chance, while it cares."""
        if self._clues is None:
            return 0.0
        evidence = inference.joined(self._evidence[self.seat], self._clues.of(*turn[:2]))
        return max(inference.chances(evidence)[self.clan] - 1 / len(CLANS), 0.0)

    def choices(self, rng: Random, is_late: IsLate, also: Turn | None = None) -> list[Choice]:
        """The best turns that really differ, best first, and `also` wherever it ranks.

        Each round searches fewer turns one turn deeper, until the budget or the game runs out.
        """
        style = self._style
        effort = _TO_SOLVE if self._is_small else 2 if self._is_endgame else 1
        budget = Budget(style.budget * effort, is_late)
        worlds = self._worlds(rng, budget)
        rated = ranked(self._judge, self.position, rng)
        if self.is_shy:
            rated.sort(key=lambda each: style.shyness * self.exposure(each[1]) - each[0])
        pinned = [] if also is None else [also]
        choices = self._round([turn for _gain, turn in rated], pinned, worlds, 0)
        with suppress(Spent):
            for depth in count(1):
                if len(choices) == 1 or not any(world.search.is_cut_short for world in worlds):
                    break
                choices = self._round([choice.turn for choice in choices], pinned, worlds, depth)
        different = self._different([choice.turn for choice in choices])
        return [choice for choice in choices if choice.turn in different + pinned]

    def _round(
        self, turns: list[Turn], pinned: list[Turn], worlds: Sequence[_World], depth: int
    ) -> list[Choice]:
        kept = self._style.kept[min(max(depth - 1, 0), len(self._style.kept) - 1)]
        if self._is_small:
            kept = len(turns)
        running = dict.fromkeys(turns[:kept] + self._different(turns) + pinned)
        for world in worlds:
            world.search.is_cut_short = False
        choices = [self._choice(turn, worlds, depth) for turn in running]
        return sorted(choices, key=lambda choice: -choice.worth)

    def _different(self, turns: Sequence[Turn]) -> list[Turn]:
        """The first few, where the same merger either way or the same villages count once."""
        found: dict[Hashable, Turn] = {}
        for turn in turns:
            villages = tuple(self.land.founded(self.position, turn))
            found.setdefault(villages or frozenset(turn[:2]), turn)
            if len(found) == HINTS:
                break
        return list(found.values())

    def _worlds(self, rng: Random, budget: Budget) -> list[_World]:
        """The likeliest is first."""
        style, seats = self._style, len(self._evidence)
        beliefs: dict[Deal, Belief] = {
            deal: {} for deal in inference.sample(self.belief, style.samples, rng)
        }
        rivals = [(self.seat + step) % seats for step in range(1, seats)]
        for deal, chance in self.belief.items():
            nearest = max(beliefs, key=lambda each: [each[seat] == deal[seat] for seat in rivals])
            beliefs[nearest][deal] = chance
        # A seat plays alike in all the deals that give it the same clan, since it sees no more.
        players = {(self.seat, int(self.clan)): Player(self._judge, style.width, budget)}
        for seat, clan in {held for deal in beliefs for held in enumerate(deal)} - set(players):
            stakes = stakes_of(belief_of(self._evidence, seat, clan), seat)
            players[seat, clan] = Player(Judge(self.outlook, stakes), style.rival_width, budget)
        worlds = []
        for deal, belief in beliefs.items():
            judge = Judge(self.outlook, stakes_of(belief, self.seat))
            table = [players[held] for held in enumerate(deal)]
            worlds.append(_World(belief, Search(self.seat, judge, table, budget)))
        return sorted(worlds, key=lambda world: -sum(world.belief.values()))

    def _choice(self, turn: Turn, worlds: Sequence[_World], depth: int) -> Choice:
        after = self.land.after(self.position, turn)
        chance = lead = 0.0
        for belief, search in worlds:
            outcome = search.outcome(after, depth)
            expected, spread = self.outlook.expected(outcome), self._spread(after, outcome)
            for deal, weight in belief.items():
                totals = [expected[c] + n for c, n in zip(deal, outcome.chips, strict=True)]
                own = totals.pop(self.seat)
                odds = sum([exp(min((total - own) / spread, 50)) for total in totals])
                chance += weight / (1 + odds)
                lead += weight * (own - max(totals))
        worth = chance + _LEAD * lead - _POINT * self._style.shyness * self.exposure(turn)
        line = tuple(worlds[0].search.line(after, depth))
        return Choice(turn, worth, lead, depth, line, chance)

    def _spread(self, after: Position, outcome: Position) -> float:
        """How far the scores may still move, in points. It grows with the huts yet to score."""
        now, then = (self.outlook.share(p.taken, p.huts) * p.huts for p in (after, outcome))
        return 0.1 + 0.8 * sqrt(then + _DOUBT * (now - then))
