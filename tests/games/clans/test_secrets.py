"""Changing only who owns which clan changes nothing that another seat is given."""

import pickle
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekeep.bots.levels import LEVELS, advise, choose
from tablekeep.core.match import Match
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.terms import CLANS, Clan
from tests.games.clans.positions import dealt, play_at_random, position


@given(st.integers(2, 4), st.integers(0, 999), st.integers(0, 60), st.data())
def test_other_seats_clans_leave_no_trace(seats, seed, moves, data):
    match = play_at_random(dealt(seats, seed), moves, seed)
    match.seek(match.position - match.is_over)
    seat = data.draw(st.sampled_from([None, *range(seats)]))
    own = [] if seat is None else [match.setup["clans"][seat]]
    clans = data.draw(st.permutations([clan.id for clan in CLANS if clan.id not in own]))
    clans[seat or 0 : seat or 0] = own
    twin = Match(GAME, match.seats, {}, {**match.setup, "clans": clans[:seats]})
    twin.play(match.playthrough().moves)

    def given_to_seat(each):
        state = each.state
        public = GAME.score_lines(state), GAME.progress(state), GAME.role(state, 0)
        return each.view(seat), each.events_since(0, seat), each.log(seat), public

    assert given_to_seat(twin) == given_to_seat(match)


@pytest.mark.parametrize("seats", GAME.seat_counts)
@pytest.mark.parametrize("moves", [3, 20, 38])
def test_other_seats_clans_change_no_bots_choice_and_no_hint(seats, moves):
    match = play_at_random(dealt(seats, moves), moves, seats)
    clans, seat = match.setup["clans"], match.decider
    others = [clan.id for clan in CLANS if clan.id != clans[seat]]
    next_one = dict(zip(others, others[1:] + others[:1], strict=True))
    twin = Match(
        GAME, match.seats, {}, {**match.setup, "clans": [next_one.get(c, c) for c in clans]}
    )
    twin.play(match.playthrough().moves)
    assert twin.state.clans != match.state.clans
    for level in LEVELS:
        assert choose(GAME, level, twin.sight(), 1) == choose(GAME, level, match.sight(), 1)
    assert advise(GAME, twin.sight(), 1) == advise(GAME, match.sight(), 1)


def test_a_seat_sees_its_own_clan_and_imagines_the_others():
    view = GAME.view(position({1: "r", 2: "b"}, seats=3), 1)
    assert view.clans == (None, Clan.BLUE, None)
    deals = {GAME.imagine(view, Random(seed)).clans for seed in range(200)}
    assert len(deals) == 4 * 3
    assert all(deal[1] is Clan.BLUE and len(set(deal)) == 3 for deal in deals)


def test_a_view_reaches_a_bots_process_unchanged():
    view = play_at_random(dealt(3), 35).view(0)
    assert pickle.loads(pickle.dumps(view)) == view


def test_the_public_score_is_chips_until_the_cards_are_turned():
    match = play_at_random(dealt(3))
    state = match.state
    totals = [state.points[c] + n for c, n in zip(state.clans, state.chips(), strict=True)]
    assert (GAME.scores(state), match.view(None).clans) == (totals, state.clans)
    match.seek(match.length - 1)
    assert GAME.scores(match.state) == list(match.state.chips())
