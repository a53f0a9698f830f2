"""Dealing, the first decisions, and the variants that change them."""

from random import Random

import pytest

from tablekeep.core.errors import InputError
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.game import GAME
from tests.games.terra_mystica.positions import BASE_FACTIONS, BOX, Game, settled


def deals(seats=4, **options):
    return [GAME.deal(seats, settled(**options), Random(seed)) for seed in range(200)]


def drafted(*factions, **options):
    game = Game(len(factions), **options)
    game.play(*(f"choose {faction}" for faction in factions))
    return game


def deciders_of(game, verb):
    """Make the first move on offer for as long as it is of this kind, and list who did."""
    factions = []
    while choices := game.offered(verb):
        factions.append(game.decider)
        game.play(f"{verb} {min(choices)}")
    return factions


def test_the_spade_tile_is_dealt_only_for_the_first_four_rounds():
    tiles = [deal["scoring-tiles"] for deal in deals()]
    assert {each.index("SCORE1") + 1 for each in tiles if "SCORE1" in each} == {1, 2, 3, 4}
    assert {len(set(each)) for each in tiles} == {6}


@pytest.mark.parametrize("seats", GAME.seat_counts)
def test_there_are_three_more_bonus_cards_than_players(seats):
    assert {len(set(deal["bonus-cards"])) for deal in deals(seats)} == {seats + 3}


@pytest.mark.parametrize("on", [True, False])
@pytest.mark.parametrize(
    ("option", "key", "promo"),
    [("shipping_card", "bonus-cards", "BON10"), ("temple_tile", "scoring-tiles", "SCORE9")],
)
def test_a_promo_is_drawn_only_when_it_is_switched_on(option, key, promo, on):
    assert any(promo in deal[key] for deal in deals(**{option: on})) == on


def test_random_factions_never_share_a_board():
    dealt = [deal["factions"] for deal in deals(5, factions="random")]
    assert {len({BOX.factions[id_].home for id_ in each}) for each in dealt} == {5}
    assert {id_ for each in dealt for id_ in each} == set(BASE_FACTIONS)


def test_a_draft_takes_whole_boards():
    game = Game(3)
    game.play("choose witches")
    assert "are taken" in game.refusal("choose witches")
    assert "share their board" in game.refusal("choose auren")
    assert len(game.offered("choose")) == 12


def test_a_dealt_board_leaves_a_choice_of_sides():
    game = Game(2, {"boards": ["lakes", "desert"]}, factions="boards")
    assert game.offered("choose") == {"mermaids", "swarmlings"}
    assert "dealt the lakes board" in game.refusal("choose nomads")


def test_dwellings_go_there_and_back_then_the_nomads_third_then_the_chaos_magicians():
    game = drafted("chaosmagicians", "nomads", "witches")
    placers = ["nomads", "witches", "witches", "nomads", "nomads", "chaosmagicians"]
    assert deciders_of(game, "place") == placers
    assert deciders_of(game, "take") == ["witches", "nomads", "chaosmagicians"]
    assert (game.state.round, game.decider) == (1, "chaosmagicians")


def test_starting_dwellings_are_free_and_offer_no_power():
    game = drafted("witches", "nomads")
    assert "only on forest" in game.refusal("place A1")
    game.play("place F4", "place F3")
    assert (game["nomads"].coins, game["witches"].vp, game.state.offers) == (15, 20, [])


def test_round_one_begins_with_income_and_a_coin_on_each_spare_card():
    game = Game(2, factions="beginner")
    game.play("take BON1", "take BON3")
    assert (game["witches"].coins, game["witches"].workers) == (15 + 6, 3 + 3)
    assert game.state.cards == {"BON4": 1, "BON5": 1, "BON6": 1}


@pytest.mark.parametrize(
    ("vp", "factions"),
    [
        (15, "darklings"),
        (16, "cultists engineers"),
        (19, "chaosmagicians mermaids nomads witches"),
        (20, "dwarves halflings"),
        (22, "swarmlings"),
        (25, "giants"),
        (27, "alchemists auren"),
        (33, "fakirs"),
    ],
)
def test_the_starting_points_of_2017(vp, factions):
    for faction in factions.split():
        game = Game(2, starting_vp="2017")
        game.play(f"choose {faction}")
        assert game[faction].vp == vp


@pytest.mark.parametrize("factions", ["auction", "nominate", "beginner"])
def test_those_points_go_with_neither_an_auction_nor_the_first_game(factions):
    with pytest.raises(InputError, match="does not fit"):
        settled(factions=factions, starting_vp="2017")


def auction():
    return Game(3, {"factions": ["witches", "darklings", "nomads"]}, factions="auction")


def test_an_auction_goes_round_those_without_a_faction():
    game, bidders = auction(), []
    bids = [(40, "darklings"), (38, "darklings"), (40, "witches"), (35, "darklings")]
    for vp, faction in [*bids, (40, "nomads")]:
        bidders.append(GAME.decider(game.state))
        game.play(f"bid {vp} for {faction}")
    assert bidders == [0, 1, 2, 0, 1]
    seated = [(player.faction.id, player.vp) for player in game.state.players]
    assert seated == [("darklings", 35), ("nomads", 40), ("witches", 40)]
    assert deciders_of(game, "place")[:3] == ["witches", "darklings", "nomads"]


def test_a_bid_lowers_a_held_faction_by_at_least_one_and_stops_at_zero():
    game = auction()
    assert "0 to 40" in game.refusal("bid 41 for witches")
    assert "not in the auction" in game.refusal("bid 40 for giants")
    game.play("bid 1 for witches")
    assert "0 to 0" in game.refusal("bid 1 for witches")
    game.play("bid 0 for witches")
    assert "nobody can bid lower" in game.refusal("bid 0 for witches")


def test_after_an_auction_clockwise_means_along_the_line_up():
    game = Game(3, factions="nominate", variable_turn_order=False)
    game.play("choose witches", "choose darklings", "choose nomads")
    game.play("bid 40 for nomads", "bid 40 for darklings", "bid 40 for witches")
    deciders_of(game, "place")
    deciders_of(game, "take")
    passers = deciders_of(game, "pass")
    assert passers[:6] == ["witches", "darklings", "nomads"] * 2


@pytest.mark.parametrize(
    ("dwellings", "cards"),
    [
        ("witches C3 F4; nomads E8 F3 I7", "13456"),
        ("witches E9 F4; nomads F3 G4 I7; alchemists E5 G5", "134568"),
        ("witches E9 F4; nomads D3 E8 I7; halflings E6 F5; mermaids D5 E4", "1234568"),
        (
            "witches C3 E9; nomads A5 D3 I7; halflings E6 F5; mermaids E4 H4; giants D4 D7",
            "12345678",
        ),
    ],
)
def test_the_beginner_setups(dwellings, cards):
    game = Game(dwellings.count(";") + 1, factions="beginner")
    state = game.state
    laid_out = [
        " ".join([player.faction.id, *(state.board.names[n] for n in cells_of(player.structures))])
        for player in state.players
    ]
    assert "; ".join(laid_out) == dwellings
    assert game.offered("take BON") == set(cards)
    assert [tile.id[-1] for tile in state.setting.scoring_tiles] == list("571648")
    assert len(state.setting.town_tiles) == 5


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"scoring-tiles": ["SCORE2"]}, "A list of 6"),
        ({"scoring-tiles": [f"SCORE{n}" for n in "234561"]}, "never used after round 4"),
        ({"bonus-cards": [f"BON{n}" for n in "12344"]}, "listed twice"),
        ({"bonus-cards": ["BON1", "BON2", "BON3", "BON4", "BON10"]}, "not in a game with these"),
        ({"factions": ["witches", "auren"]}, "share one board"),
        ({"boards": ["lakes", "desert"]}, "holds only"),
    ],
)
def test_a_faulty_setup_is_refused_by_its_field(setup, cause):
    with pytest.raises(InputError, match=cause) as caught:
        Game(2, setup, factions="random", shipping_card=False)
    assert caught.value.place == f"setup.{next(iter(setup))}"
