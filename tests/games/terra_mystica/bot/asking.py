"""Asking the bots, as the window does."""

from tablekeep.bots import levels
from tablekeep.core.mind import Sight
from tablekeep.games.terra_mystica.game import GAME


def choice(state, level, seed=0):
    return levels.choose(GAME, level, Sight(state.copy()), seed)


def hints(state):
    return levels.advise(GAME, Sight(state.copy()), 0)


def take(state, moves):
    """Play a plan, which must be legal and all of one seat. Returns it in the record's notation."""
    assert moves
    seat, written = GAME.decider(state), []
    for move in moves:
        assert move.seat == seat == GAME.decider(state)
        assert GAME.refusal(state, move) is None
        written.append(GAME.write_move(state, move).partition(" ")[2])
        GAME.apply(state, move)
    return written


def play_out(state, by_seat):
    for decision in range(2000):
        if state.over:
            return GAME.scores(state)
        take(state, choice(state, by_seat[GAME.decider(state)], decision))
    raise AssertionError("the game never ended")
