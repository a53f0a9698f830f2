"""Changing only a hidden fact changes nothing that another seat is given."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekeep.bots.levels import LEVELS, advise, choose
from tablekeep.core.mind import Sight
from tablekeep.games.circadia.game import GAME
from tablekeep.games.circadia.guide import Guide
from tablekeep.games.circadia.notation import read_card
from tests.games.circadia.positions import DECKS, NAMES, cards, dealt, keen_move, play, position


def with_other_secrets(state, seat, rng):
    """Made without `imagine`, so that a fault shared with `view` cannot hide."""
    twin, pool, kept = state.copy(), list(state.deck), {}
    for owner, player in enumerate(state.table.players):
        if owner != seat:
            kept[owner] = player.known
            pool += state.hands[owner]
            for card in player.known:
                pool.remove(card)
    rng.shuffle(pool)
    for owner, known in kept.items():
        guessed = [pool.pop() for _card in range(len(state.hands[owner]) - len(known))]
        twin.hands[owner] = tuple(sorted([*known, *guessed]))
    twin.deck = tuple(pool)
    piles = [
        (len(deck), tuple(rng.sample(deck + buried, len(deck + buried))))
        for deck, buried in zip(state.habitat_decks, state.buried, strict=True)
    ]
    twin.habitat_decks = tuple(pile[:size] for size, pile in piles)
    twin.buried = tuple(pile[size:] for size, pile in piles)
    return twin


@given(
    st.sampled_from(list(DECKS)),
    st.integers(2, 5),
    st.integers(0, 999),
    st.integers(0, 200),
    st.data(),
)
def test_other_secrets_give_the_same_view_events_log_and_offers(deck, seats, seed, moves, data):
    state, rng = dealt(seats, seed, DECKS[deck]).state, Random(seed)
    seat = data.draw(st.sampled_from([None, *range(seats)]))
    for _move in range(moves):
        if GAME.decider(state) is not None:
            GAME.apply(state, keen_move(state, rng))
    for _move in range(25):
        twin = with_other_secrets(state, seat, rng)
        view, other = GAME.view(state, seat), GAME.view(twin, seat)
        assert view == other == GAME.view(GAME.imagine(view, rng), seat)
        if GAME.decider(state) is None:
            return
        if GAME.decider(state) == seat and GAME.moves(state):
            assert Guide(view).plans == Guide(other).plans
        move, events, twins = keen_move(state, rng), [], []
        GAME.apply(state, move, events)
        if GAME.refusal(twin, move) is None and not GAME.reveals(events):
            GAME.apply(twin, move, twins)
            assert GAME.view(state, seat) == GAME.view(twin, seat)
            assert GAME.events_for(events, seat) == GAME.events_for(twins, seat)
            assert GAME.narrate(events, NAMES) == GAME.narrate(twins, NAMES)


@pytest.mark.parametrize(("deck", "seats"), [("stand-in", 2), ("other", 4)])
def test_other_secrets_change_no_bots_choice_and_no_hint(deck, seats):
    state, rng, history = dealt(seats, 1, DECKS[deck]).state, Random(1), []
    for number in range(40):
        seat = GAME.decider(state)
        if number % 19 == 0 and GAME.moves(state):
            twin = with_other_secrets(state, seat, rng)
            assert twin != state
            seen = GAME.events_for(history, seat)
            sight, other = Sight(GAME.view(state, seat), seen), Sight(GAME.view(twin, seat), seen)
            for level in LEVELS:
                assert choose(GAME, level, sight, number) == choose(GAME, level, other, number)
            assert advise(GAME, sight, number) == advise(GAME, other, number)
        GAME.apply(state, keen_move(state, rng), history)


def test_a_reshuffle_does_not_tell_its_order():
    told = []
    for order in ("G1 G2 G3", "G1 G3 G2"):
        state = position("B1", ["G1 G2 G3"], deck="")
        play(state, "discard set 1", "play B1 new", "done", "draw A1")
        told.append((play(state, f"reshuffle {order}"), GAME.view(state, 0)))
    assert told[0] == told[1]


def test_not_even_its_owner_learns_the_face_of_a_face_down_habitat():
    told = []
    for deck in (["day 9/9", "night 8/8"], ["night 8/8", "day 9/9"]):
        state = position("B1", ["B1 B1"], forest=["day 5/5"] * 3 + deck)
        events = play(state, "play B1 on 1", "claim forest face-down day with 1", "done")
        told.append((events, GAME.view(state, 0)))
    assert told[0] == told[1]


def test_a_card_seen_to_be_drawn_is_remembered_until_it_is_played():
    state = position("B1 B2")
    play(state, "play B1 new", "done", "draw A5")
    view = GAME.view(state, 1)
    assert view.hands == (None, cards("G1 G1 G1 G1 G1"))
    assert all(read_card("A5") in GAME.imagine(view, Random(n)).hands[0] for n in range(9))
    play(state, "play G1 new", "done", "draw A2", "play A5 new")
    assert GAME.view(state, 1).table.players[0].known == ()


def test_open_hands_are_shown_to_everyone_and_need_no_handover():
    match = dealt(3, **{"open-hands": True})
    assert list(match.view(None).hands) == match.state.hands
    assert not GAME.hides_hands(match.options)
    assert GAME.hides_hands(dealt(3).options)
