"""The bots play legally with any deck, see what is plain, and come in order of strength."""

from random import Random

import pytest

from tablekeep.bots.arena import Arena
from tablekeep.bots.levels import choose
from tablekeep.core.mind import Sight
from tablekeep.games.circadia import scoring
from tablekeep.games.circadia.bot import search
from tablekeep.games.circadia.bot.deck import deck_of
from tablekeep.games.circadia.bot.evaluation import evaluation_of, holding_of
from tablekeep.games.circadia.bot.learned import WEIGHTS
from tablekeep.games.circadia.bot.plans import Planner
from tablekeep.games.circadia.game import GAME
from tablekeep.games.circadia.moves import Claim, Done, Draw, Play
from tablekeep.games.circadia.state import Step
from tests.games.circadia.positions import (
    DECKS,
    cards,
    dealt,
    keen_positions,
    line,
    one_bear_short,
    position,
)

SKILLED = ["easy", "medium", "hard"]


def own_deck(creatures, habitats, needs, points):
    """`creatures` gives copies by value. Each has so many `habitats` by day, and by night."""
    faces = [
        {"time": time, "needs": needs, "points": points, "copies": habitats}
        for time in ("day", "night")
    ]
    homes = {"bear": "forest", "axolotl": "water", "goose": "mists"}
    data = {
        "creatures": {
            name: [{"value": value, "copies": n} for value, n in creatures.get(name, {}).items()]
            for name in homes
        },
        "habitats": {home: faces if name in creatures else [] for name, home in homes.items()},
        "face_down": {"needs": needs, "points": 0},
    }
    return GAME.with_content(data, "Odd")


ODD_DECKS = {
    **DECKS,
    "bears alone, all dealt": own_deck({"bear": {1: 30}}, 3, needs=4, points=5),
    "every value once": own_deck({"goose": dict.fromkeys(range(70, 100), 1)}, 9, needs=2, points=5),
    "out of reach": own_deck({"bear": {9: 20}, "goose": {2: 20}}, 1, needs=20, points=99),
    "few habitats": own_deck({"bear": {1: 15}, "axolotl": {3: 15}}, 1, needs=1, points=4),
}


def chosen(level, state, seed=0):
    return choose(GAME, level, Sight(GAME.view(state, state.table.seat)), seed)


def after_turn(level, state):
    state, seat = state.copy(), state.table.seat
    while GAME.decider(state) == seat:
        for move in chosen(level, state):
            assert GAME.refusal(state, move) is None
            search.play(state, [move], Random(0))
    return state


def points(state, seat=0):
    return scoring.points(state.table.players[seat].line)


@pytest.mark.parametrize("deck", ODD_DECKS)
@pytest.mark.parametrize("seats", GAME.seat_counts)
def test_whole_games_are_legal_and_no_plan_goes_past_a_card_turned_up(deck, seats, monkeypatch):
    monkeypatch.setattr(search, "NODES", 1)
    monkeypatch.setattr(search, "CANDIDATES", 2)
    match = dealt(seats, seats, ODD_DECKS[deck], **{"open-hands": seats == 3})
    state, rng = match.state.copy(), Random(seats)
    levels = ["hard", "medium", "easy", "random", "easy"]
    while (seat := GAME.decider(state)) is not None:
        if chance := GAME.chance_move(state, rng):
            GAME.apply(state, chance)
            continue
        events = []
        for move in chosen(levels[seat], state, rng.getrandbits(32)):
            assert GAME.decider(state) == seat
            assert not GAME.reveals(events)
            assert GAME.refusal(state, move) is None
            GAME.apply(state, move, events)
    assert GAME.winners(state)


@pytest.mark.parametrize("deck", DECKS)
def test_from_any_point_of_a_turn_every_plan_leads_where_it_says_by_the_real_rules(deck):
    steps = set()
    for state in keen_positions(3, 2, DECKS[deck]):
        if not any(state.habitat_decks):  # any claim might end the game, and cut the plan short
            break
        seat = state.table.seat
        known = deck_of(GAME.view(state, seat))
        planner = Planner(evaluation_of(known, WEIGHTS), state)
        steps.add(state.table.step)
        for plan in planner.plans(endings=2)[::3]:
            after = state.copy()
            for move in planner.moves(plan):
                assert GAME.refusal(after, move) is None
                search.play(after, [move], Random(0))
            assert GAME.decider(after) != seat
            real, said = holding_of(known, after, seat), plan.holding
            assert (real.points, real.due, real.hand) == (said.points, said.due, said.hand)
            assert list(map(sorted, real.piles)) == list(map(sorted, said.piles))
    assert steps == {Step.PLAY, Step.CLAIM, Step.DRAW, Step.DISCARD}


def most_points(state):
    """By trying every listed move of the turn."""
    best = points(state, state.table.seat)
    for move in GAME.moves(state):
        if not isinstance(move, Done | Draw):
            after = state.copy()
            GAME.apply(after, move)
            best = max(best, most_points(after))
    return best


@pytest.mark.parametrize("deck", DECKS)
def test_in_a_last_turn_medium_scores_all_that_can_be_scored(deck):
    gains = []
    for state in keen_positions(2, 5, DECKS[deck]):
        table = state.table
        if table.step is Step.PLAY and table.value and len(state.hands[table.seat]) < 6:
            table.closer = 1 - table.seat
            best = most_points(state)
            assert points(after_turn("medium", state), table.seat) == best
            gains.append(best - points(state, table.seat))
    assert any(gains)


def test_every_view_of_a_game_tells_the_same_deck():
    decks = {deck_of(GAME.view(state, 0)) for state in keen_positions(4, 0, DECKS["other"])}
    assert [deck.values for deck in decks] == [[1, 2, 3, 4, 6, 7, 12]]


@pytest.mark.parametrize("level", SKILLED)
def test_it_claims_twice_in_the_order_that_day_and_night_allow(level):
    rows = {"forest": ["night 4/6"], "water": ["day 4/6"]}
    state = position("B2 A2 G1", ["B1 B1 B1", "A1 A1 A1"], ["night 3/4"], **rows)
    assert points(after_turn(level, state)) == 16


@pytest.mark.parametrize("level", SKILLED)
def test_it_discards_a_set_to_make_room_for_a_winning_one(level):
    state = position("G1 G1 G1", ["B5", "B5", "A5"], ["day 6/8", "night 3/4"])
    assert points(after_turn(level, state)) == 15


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_it_draws_the_card_that_its_set_needs(level):
    assert chosen(level, one_bear_short()) == (Draw(*cards("B1"), 2),)


def test_only_a_beginner_spends_a_set_on_a_face_down_card_when_a_better_one_is_a_turn_away():
    row = ["day 4/5", "night 4/5", "day 7/7", "day 7/7"]
    state = position("B1 B2", ["B1 B1"], forest=row)
    assert [points(after_turn(level, state)) for level in SKILLED] == [2, 0, 0]


def test_hard_takes_the_habitat_that_its_rival_was_seen_to_be_ready_for():
    rows = {"forest": ["day 3/4"], "water": ["day 3/3"], "mists": ["night 7/9"]}
    state = position("B1 A2", ["B1 B1", "A1 A1"], ["day 6/8", "night 3/4"], rival="A3", **rows)
    rival = state.table.players[1]
    rival.sets, rival.known = (cards("A1 A1"), (), ()), cards("A3")
    rival.line = line("day 5/6", "night 7/8")
    assert GAME.winners(after_turn("medium", after_turn("medium", state))) == [1]
    assert GAME.winners(after_turn("medium", after_turn("hard", state))) == [0]


def test_when_time_is_up_hard_tries_no_deal_and_still_plays(monkeypatch):
    monkeypatch.setattr(search.Search, "_try", lambda *_any: pytest.fail("It searched."))
    match = dealt(2)
    moves = choose(GAME, "hard", Sight(match.view(0)), 0, is_late=lambda: True)
    match.play(moves)
    assert isinstance(moves[0], Play)


def test_a_claim_from_a_row_ends_the_plan_before_its_draws():
    moves = chosen("medium", position("B1", ["B1 B1 B1 B1 B1"]))
    assert [type(move) for move in moves] == [Play, Claim, Done]


@pytest.mark.parametrize(
    ("better", "worse", "games"),
    [("easy", "random", 6), ("medium", "easy", 6), ("hard", "medium", 8)],
)
def test_the_levels_are_in_order(better, worse, games):
    arena = Arena("circadia", (better, worse), {"deck": "stand-in", "open-hands": False}, seed=1)
    lead = sum(
        game.scores[game.levels.index(better)] - game.scores[game.levels.index(worse)]
        for game in arena.outcomes(games)
    )
    assert lead > 0
