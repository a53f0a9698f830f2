"""The hard bot's search: a beam over its own turns, to the end of the round.

The rivals' turns are foreseen once, and then replayed between the bot's own in every line. So a
line loses the hexes and power actions that they will take, and gains the power that they offer.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from tablekeep.core.mind import IsLate
from tablekeep.games.terra_mystica.bot.foresight import Foresight, play
from tablekeep.games.terra_mystica.bot.paying import Step
from tablekeep.games.terra_mystica.bot.plans import Plan
from tablekeep.games.terra_mystica.moves import Answer
from tablekeep.games.terra_mystica.rules import engine, leech, rounds
from tablekeep.games.terra_mystica.state import NOBODY, State


class Effort(NamedTuple):
    width: int = 10  # the lines kept at each turn
    margin: float = 5.5  # how many points behind the best a line may fall
    trust: float = 0.8  # in a line's later turns, beside the value of its first
    positions: int = 8000  # after so many, only the best line goes on


@dataclass
class Line:
    plan: Plan
    turns: dict[tuple[int, int], int]  # how many each rival has had, by round and seat
    promise: float
    sequels: list[Line] = field(default_factory=list)
    worth: float = 0.0
    is_twin: bool = False  # it has the sequels of a line whose position only measures the same

    def settle(self, trust: float) -> float:
        self.worth = self.plan.worth
        if self.sequels:
            best = max(sequel.settle(trust) for sequel in self.sequels)
            self.worth += trust * (best - self.worth)
        return self.worth

    def sequel(self) -> Plan | None:
        """The turn that is meant to follow. A twin's may not be playable here."""
        if self.is_twin or not self.sequels:
            return None
        return max(self.sequels, key=lambda line: line.worth).plan


class Search:
    def __init__(self, foresight: Foresight, seat: int, effort: Effort, is_late: IsLate) -> None:
        self._foresight, self._seat = foresight, seat
        self._effort, self._is_late = effort, is_late
        self._foreseen: dict[tuple[int, int, int], list[Step]] = defaultdict(list)

    def lines(self, state: State) -> list[Line]:
        """One for each plan of the deciding seat, best first."""
        effort = self._effort
        lines = [Line(plan, {}, plan.worth) for plan in self._foresight.plans(state, True)]
        if len(lines) > 1 and lines[1].promise >= lines[0].promise - effort.margin:
            self._grow(state, lines)
        for line in lines:
            line.settle(effort.trust)
        return sorted(lines, key=lambda line: -line.worth)

    def follow(self, state: State, plan: Plan) -> Line:
        """One plan with the whole beam to itself, so that any two can be compared."""
        line = Line(plan, {}, plan.worth)
        self._grow(state, [line])
        line.settle(self._effort.trust)
        return line

    def _grow(self, state: State, beam: list[Line]) -> None:
        # Between rounds, a choice is for the round to come.
        last_round = min(max(1, state.round + bool(state.agenda)), state.rules.rounds)
        while beam and not self._is_late():
            beam = self._deepen(beam, last_round)

    def _deepen(self, beam: list[Line], last_round: int) -> list[Line]:
        effort = self._effort
        width = effort.width if self._foresight.positions < effort.positions else 1
        beam = sorted(beam, key=lambda line: -line.promise)
        grown: dict[bytes, Line] = {}
        deeper: list[Line] = []
        for line in beam:
            if line.promise < beam[0].promise - effort.margin:
                break
            if line.plan.row in grown:  # the same turns in another order
                line.sequels, line.is_twin = grown[line.plan.row].sequels, True
            elif len(grown) < width and not self._is_over(line.plan.state, last_round):
                grown[line.plan.row] = line
                state, turns = line.plan.state.copy(), line.turns.copy()
                if self._await_turn(state, turns):
                    shortfall = (1 - effort.trust) * (beam[0].promise - line.promise)
                    plans = self._foresight.plans(state, state.round == state.rules.rounds)
                    line.sequels = [
                        Line(plan, turns, plan.worth - shortfall) for plan in plans[: 2 * width]
                    ]
                    deeper += line.sequels
        return deeper

    def _is_over(self, state: State, last_round: int) -> bool:
        return state.round + state.players[self._seat].passed > last_round

    def _await_turn(self, state: State, turns: dict[tuple[int, int], int]) -> bool:
        """Play on to the seat's next turn. False if it has none."""
        engine.advance(state)
        while (seat := engine.decider(state)) is not None:
            is_turn = not (state.offers or state.agenda) and rounds.owing_reply(state) == NOBODY
            if seat == self._seat:
                if is_turn:
                    return True
                play(state, self._foresight.best(state))
            elif is_turn:
                number = turns[state.round, seat] = turns.get((state.round, seat), 0) + 1
                self._rival_turn(state, self._foreseen[state.round, seat, number])
            elif state.offers and not state.tasks:
                play(state, (_likely_answer(state),))
            else:
                play(state, self._foresight.best(state))
        return False

    def _rival_turn(self, state: State, known: list[Step]) -> None:
        """The turn that it took in another line, if that can still be played."""
        for moves in known:
            trial = state.copy_for(moves[0].seat)
            for move in moves:
                if engine.refusal(trial, move):
                    break
                engine.play(trial, move)
            else:
                play(state, moves)
                return
        known.append(self._foresight.best(state))
        play(state, known[-1])


def _likely_answer(state: State) -> Answer:
    """Power is worth less as the game goes on."""
    offer = state.offers[0]
    price = leech.price_of(leech.gain_from(state.players[offer.seat], offer.amount))
    accept = not offer.stale and price <= state.rules.rounds - state.round + 1
    return Answer(offer.seat, accept, offer.builder, offer.amount)
