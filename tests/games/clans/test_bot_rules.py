"""The bots search a quick copy of the rules, which must never stray from the real ones."""

from random import Random

import pytest

from tablekeep.games.clans.bot.judge import plain_judge, ranked
from tablekeep.games.clans.bot.outlook import outlook_of
from tablekeep.games.clans.bot.position import land_of, pack, position_of, unpack
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.terms import MoveHuts
from tests.games.clans.boards import TABLES, start


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("seats", GAME.seat_counts)
def test_a_bots_turns_are_the_legal_ones_and_do_what_the_rules_do(table, seats):
    rng = Random(seats)
    state = start(table, seats, rng)
    land, position = land_of(state.box), position_of(GAME.view(state, None))
    while state.mover is not None:
        assert position == position_of(GAME.view(state, None))
        assert not land.is_over(position)
        seat = state.mover
        judge = plain_judge(outlook_of(land, position.taken), state.clans[seat])
        rated = ranked(judge, position, rng)
        moves = [MoveHuts(*turn[:2]) for _gain, turn in rated]
        assert sorted(moves, key=repr) == sorted(GAME.moves(state), key=repr)
        # Half the moves build large groups, which have a rule of their own.
        heaviest = max(rated, key=lambda each: sum(position.groups[n] for n in each[1][:2]))
        gain, turn = rng.choice([rng.choice(rated), heaviest])
        for move in land.moves(position, turn):
            assert (state.mover, GAME.refusal(state, move)) == (seat, None)
            GAME.apply(state, move)
        before, position = position, land.after(position, turn)
        assert gain == pytest.approx(judge.lead(position, seat) - judge.lead(before, seat))
    assert land.is_over(position)
    assert (list(position.points), position.chips) == (state.points, state.chips())


def test_a_group_holds_every_hut_of_the_largest_board():
    assert unpack(pack((30, 0, 29, 1, 15)) + pack((0, 30, 1, 29, 15))) == (30,) * 5
