"""Whole games of Circadia, with the stand-in deck and with a quite different one."""

from itertools import pairwise
from random import Random

import pytest

from tablekeep.core.record import write_record
from tablekeep.games.circadia.cards import TIMES, Habitat, HabitatCard, follows
from tablekeep.games.circadia.game import GAME
from tablekeep.games.circadia.guide import Guide
from tablekeep.games.circadia.moves import NOWHERE, Claim, Discard, Done, Draw, Play
from tablekeep.loading import read_game
from tests.games.circadia.positions import DECKS, dealt, keen_move
from tests.games.pieces import circadia as all_cards


def conceivable_moves(state):
    """Every move but discarding a set, which is legal more often than it is listed."""
    table = state.table
    cards = {*state.hands[table.seat], *table.display} - {None}
    back = table.back.needs, table.back.points
    habitats = [(card, place) for row in table.rows for place, card in enumerate(row) if card]
    habitats += [(HabitatCard(h, t, *back, True), NOWHERE) for h in Habitat for t in TIMES]
    return [
        Done(),
        *(Play(card, slot) for card in cards for slot in range(3)),
        *(Claim(card, place, slot) for card, place in habitats for slot in range(3)),
        *(Draw(card, place) for card in cards for place in range(5)),
        *map(Discard, cards),
    ]


def check_position(state):
    listed = GAME.moves(state)
    for move in conceivable_moves(state):
        assert (GAME.refusal(state, move) is None) == (move in listed), move
    for plan in Guide(GAME.view(state, state.table.seat)).plans if listed else ():
        trial = state.copy()
        for move in plan.moves:
            assert GAME.refusal(trial, move) is None
            GAME.apply(trial, move)
    for player in state.table.players:
        assert all(a.time != b.time for a, b in pairwise(player.line))
        assert all(follows(b, a) for cards in player.sets for a, b in pairwise(cards))


@pytest.mark.parametrize("seats", GAME.seat_counts)
@pytest.mark.parametrize("deck", DECKS)
def test_a_game_keeps_its_cards_and_its_rules_and_replays_without_its_deck(deck, seats):
    match, rng = dealt(seats, seats, DECKS[deck]), Random(seats)
    in_the_box = all_cards(match.state)
    while not match.is_over:
        if match.position % 5 == 0:
            check_position(match.state)
        match.play([keen_move(match.state, rng)])
        assert all_cards(match.state) == in_the_box
    assert GAME.winners(match.state)
    assert match.log(None)[-1].text.startswith(("The game is over", "The end"))
    assert read_game(write_record(match)).state == match.state
