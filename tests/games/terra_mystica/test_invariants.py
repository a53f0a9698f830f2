"""What holds in every position, under seeded random play."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.board import cells_of, spread
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.rules import homelands, towns
from tablekeep.games.terra_mystica.terms import CULTS, PERMANENT, Resource, Structure, Terrain
from tests.games.terra_mystica.positions import BOX
from tests.games.terra_mystica.whole_play import keen_move, seeded_game

ACTIONS = [*BOX.power_actions, "BON1", "BON2", "FAV6", *(f"ACT{letter}" for letter in "ACEGNSW")]
ACTIONS += ["ACTH5", "ACTH6"]
RATES = [(1, 1), (2, 1), (3, 1), (5, 1)]


with_and_without_expansion = pytest.mark.parametrize("expansion", [False, True])


@st.composite
def games(draw, expansion):
    """A first position and a source of chance. Rich players get as far as towns and keys."""
    factions = draw(st.sampled_from(["random", "draft", "boards", "auction", "nominate"]))
    switches = {name: draw(st.booleans()) for name in ("variable_turn_order", "cultist_errata")}
    if expansion:
        switches |= {"expansion": "fire-and-ice", "map": draw(st.sampled_from(list(BOX.maps)))}
    rng, seats = draw(st.randoms(use_true_random=True)), draw(st.sampled_from(GAME.seat_counts))
    state = seeded_game(rng.random(), seats, limit=0, factions=factions, **switches).state
    while not state.round:
        GAME.apply(state, keen_move(state, rng))
    if draw(st.booleans()):
        for player in state.players:
            player.coins, player.workers = 80, 50
            player.cults = {cult: rng.randrange(10) for cult in CULTS}
    return state, rng


def positions(state, rng):
    """Each position to the end of the game. A dead end, or a game without end, fails here."""
    for _decision in range(5000):
        yield state
        if state.over:
            return
        GAME.apply(state, keen_move(state, rng))
    raise AssertionError("the game never ended")


def check_player(state, player):
    assert min(player.vp, player.coins, player.workers, player.priests, player.keys) >= 0
    assert min(player.bowl1, player.bowl2, player.bowl3) >= 0
    assert sum(player.points.values()) == player.vp
    placed = sum(seats.count(player.seat) for seats in state.priest_spaces.values())
    assert placed == player.priests_placed <= 7 - player.priests
    on_map = [state.structures[cell] for cell in cells_of(player.structures)]
    for structure, most in zip(Structure, (8, 4, 3, 1, 1), strict=True):
        assert player.built[structure] == on_map.count(structure) <= most
    assert player.priests + placed + len(player.locked) <= 7
    if player.faction.home is not Terrain.VARIABLE or player.abilities.unlocking:
        assert not player.structures & ~homelands.building_land(state, player)
    if player.abilities.river_reach:
        assert not player.structures & ~spread(state.board.river, state.board.touching)
    assert len(player.bridges) <= 3
    assert len(set(player.favors)) == len(player.favors)
    keys = sum(BOX.towns[town.tile].keys for town in state.towns if town.seat == player.seat)
    assert player.keys + list(player.cults.values()).count(10) == keys


def check_table(state):
    assert sum(player.structures for player in state.players) == state.occupied
    assert sum(state.lands.values()) == (1 << len(state.terrain)) - 1
    held = [player.card for player in state.players if player.card]
    assert sorted([*held, *state.cards]) == sorted(state.setting.cards)
    for cult in CULTS:
        assert sorted(player.cults[cult] for player in state.players)[-2] < 10
    assert all(towns.tiles_left(state, tile) >= 0 for tile in BOX.towns)
    assert GAME.scores(state) == [player.vp for player in state.players]


@with_and_without_expansion
@settings(max_examples=12)
@given(st.data())
def test_pieces_tokens_and_points_are_conserved(expansion, data):
    tokens, for_good = None, 0
    for state in positions(*data.draw(games(expansion))):
        check_table(state)
        for player in state.players:
            check_player(state, player)
        assert not for_good & ~(for_good := sum(state.lands[kind] for kind in PERMANENT))
        usual = [p for p in state.players if p.faction.id not in ("dragonlords", "shapeshifters")]
        before, tokens = tokens, sum(player.tokens for player in usual)
        assert state.over or before is None or before - tokens in (0, 1)  # 1 if burnt


@with_and_without_expansion
@settings(max_examples=12)
@given(st.data())
def test_every_move_on_offer_is_accepted_and_leaves_something_to_do(expansion, data):
    for state in positions(*data.draw(games(expansion))):
        for move in GAME.moves(state):
            assert GAME.refusal(state, move) is None
            if state.tasks or isinstance(move, m.Dig | m.UseAction):
                after = state.copy()
                GAME.apply(after, move)
                assert any(not isinstance(each, m.Burn | m.Convert) for each in GAME.moves(after))


def conceivable_moves(state, seat):
    """Far more moves than are legal, but each burn and conversion only by one unit."""
    player = state.players[seat]
    around = player.structures
    for _ring in range(3):
        around |= spread(around, state.board.touching)
    for cell in range(len(state.terrain)):
        yield from (m.Build(seat, cell), m.Connect(seat, cell), m.Erupt(seat, cell))
    for cell in cells_of(around) if state.tasks else ():
        yield from (m.Transform(seat, cell, terrain) for terrain in Terrain)
    yield from (m.Upgrade(seat, *each) for each in product(cells_of(player.structures), Structure))
    yield from (m.PlaceBridge(seat, site) for site in state.board.sites)
    for number in range(8):
        yield from (m.Dig(seat, number), m.Trade(seat, number), m.DiscardSpades(seat, number))
    for cult, steps in product(CULTS, range(4)):
        yield from (kind(seat, cult, steps) for kind in (m.SendPriest, m.PlaceSteps, m.StepDown))
        yield from (m.UseKey(seat, cult), m.PayLevels(seat, cult, steps + 1))
    yield from (kind(seat, terrain) for kind in (m.Shift, m.Unlock) for terrain in Terrain)
    yield from (kind(seat) for kind in (m.TakePriest, m.BuyReward, m.DeclineReward))
    for (pay, get), give, take in product(RATES, Resource, Resource):
        yield m.Convert(seat, pay, give, get, take)
    for offer, accept in product(state.offers, (True, False)):
        yield m.Answer(seat, accept, offer.builder, offer.amount)
    yield from (m.UseAction(seat, action) for action in ACTIONS)
    yield from (m.Pass(seat, card) for card in (None, *BOX.cards))
    yield from (m.TakeFavor(seat, tile) for tile in BOX.favors)
    yield from (m.TakeTown(seat, tile) for tile in BOX.towns)
    yield from (kind(seat) for kind in (m.AdvanceShipping, m.AdvanceDigging, m.Forgo, m.EndTurn))
    yield from (m.Burn(seat, 1), m.Drop(seat))


@with_and_without_expansion
@settings(max_examples=6)
@given(st.data())
def test_every_move_that_is_accepted_is_on_offer(expansion, data):
    state, rng = data.draw(games(expansion))
    for _position in positions(state, rng):
        if not state.over and rng.random() < 0.2:
            seats = {GAME.decider(state), rng.randrange(len(state.players))}
            moves = (move for seat in seats for move in conceivable_moves(state, seat))
            accepted = {move for move in moves if GAME.refusal(state, move) is None}
            assert accepted <= set(GAME.moves(state))
