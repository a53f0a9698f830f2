"""Looking one turn ahead, for any seat, and playing a game on that way."""

from tablekeep.games.terra_mystica.bot.judge import Judge, Valuer
from tablekeep.games.terra_mystica.bot.paying import Step
from tablekeep.games.terra_mystica.bot.plans import Plan, Planner
from tablekeep.games.terra_mystica.bot.survey.surveyor import Memory
from tablekeep.games.terra_mystica.moves import Answer
from tablekeep.games.terra_mystica.rules import engine, leech
from tablekeep.games.terra_mystica.state import State


class Foresight:
    """For one game. It counts the positions that it weighs, which is what budgets limit."""

    def __init__(self, valuer: Valuer, state: State) -> None:
        self.positions = 0
        self._valuer, self._memory = valuer, Memory(state)

    def judge(self, state: State, seat: int) -> Judge:
        return Judge(self._valuer, state, seat, self._memory)

    def worth(self, state: State, seat: int) -> float:
        return self.judge(state, seat).weigh([state])[1][0]

    def plans(self, state: State, thorough: bool = False) -> list[Plan]:
        """The deciding seat's, best first."""
        seat = engine.decider(state)
        assert seat is not None
        judge = self.judge(state, seat)
        plans = Planner(judge, thorough).plans(state)
        self.positions += judge.positions
        return plans

    def best(self, state: State) -> Step:
        if state.offers and not engine.is_mid_turn(state):
            offer = state.offers[0]
            if not offer.stale and leech.gain_from(state.players[offer.seat], offer.amount) <= 1:
                return (Answer(offer.seat, True, offer.builder, offer.amount),)
        return self.plans(state)[0].moves


def play(state: State, moves: Step) -> int:
    """Play on until another seat must decide. Returns how many of the moves that took."""
    for count, move in enumerate(moves):
        if count and engine.decider(state) != move.seat:
            return count
        engine.play(state, move)
        engine.advance(state)
    return len(moves)
