"""Whatever the table, the bots play legally to the end."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from msgspec import structs

from tablekeep.games.terra_mystica.bot.foresight import Foresight
from tablekeep.games.terra_mystica.bot.mind import TerraMysticaMind
from tablekeep.games.terra_mystica.bot.network import trained_network
from tablekeep.games.terra_mystica.bot.search import Effort
from tablekeep.games.terra_mystica.game import GAME
from tests.games.terra_mystica.bot.asking import choice, hints, play_out, take
from tests.games.terra_mystica.own.making import dealt, first_accepted, random_faction, random_map
from tests.games.terra_mystica.positions import BOX, Game
from tests.games.terra_mystica.whole_play import fixture, keen_move, read_lines, seeded_game

LINE_UPS = [
    ("fjords", "alchemists auren chaosmagicians icemaidens acolytes"),
    ("loon-lakes", "cultists darklings dwarves yetis shapeshifters"),
    ("fire-and-ice", "engineers fakirs giants dragonlords riverwalkers"),
    ("revised-base", "halflings mermaids nomads"),
    ("base", "swarmlings witches"),
]


def test_the_line_ups_hold_every_faction_and_map():
    assert sorted(" ".join(names for _map, names in LINE_UPS).split()) == sorted(BOX.factions)
    assert {map_id for map_id, _names in LINE_UPS} == set(BOX.maps)


@pytest.mark.parametrize(("map_id", "names"), LINE_UPS)
def test_every_faction_is_played_soundly(map_id, names):
    factions = names.split()
    setup = {"factions": factions}
    game = Game(len(factions), setup, factions="random", map=map_id, expansion="fire-and-ice")
    assert min(play_out(game.state, ["medium"] * len(factions))) > 60  # random play makes about 40


@pytest.fixture
def small_search(monkeypatch):
    """The hard bot on a budget that suits a quick test."""
    mind = TerraMysticaMind(trained_network(), Effort(width=3, margin=3, positions=400))
    monkeypatch.setattr(type(GAME), "mind", lambda game: mind)


@pytest.mark.parametrize("mode", ["draft", "beginner", "boards", "auction", "nominate"])
def test_every_level_gets_through_every_setup(mode, small_search):
    extra = {} if mode == "beginner" else {"expansion": "fire-and-ice"}
    state = Game(2, factions=mode, **extra).state
    for decision in range(60):
        if not state.round:
            take(state, choice(state, ("easy", "medium", "hard")[decision % 3], decision))
    assert state.round == 1


@pytest.mark.parametrize("seed", range(4))
def test_own_factions_on_an_own_map(seed):
    rng = Random(seed)
    game = first_accepted(GAME, lambda: random_faction(rng, "A"))
    game = first_accepted(game, lambda: random_faction(rng, "B"))
    game = first_accepted(game, lambda: random_map(rng)) if seed % 2 else game
    options = {"map": "islet" if seed % 2 else "base"}
    barred = game.fixed_options({each.key: each.default for each in game.options} | options)
    state = dealt(game, 2, seed, own_factions="own-factions" not in barred, **options).state.copy()
    while len(state.players) < 2:
        moves = GAME.moves(state)
        own = [move for move in moves if getattr(move, "faction", "auren") not in BOX.factions]
        GAME.apply(state, (own or moves)[0])
    assert min(play_out(state, ["medium", "easy"])) > 0


@pytest.mark.parametrize("seed", range(3))
def test_every_plan_is_legal_from_wherever_a_person_left_off(seed):
    """A hint or a change of seat can come in the middle of anything."""
    rng, options = Random(seed), {"factions": "random", "expansion": "fire-and-ice"}
    state = seeded_game(seed, 5, limit=30, **options).state
    foresight = Foresight(trained_network(), state)
    while not state.over:
        if state.round:
            before = structs.astuple(state.copy())
            plans = foresight.plans(state, thorough=True)
            assert structs.astuple(state) == before
            trial = state.copy()
            for move in rng.choice(plans).moves:
                if GAME.decider(trial) == move.seat:
                    take(trial, [move])
        GAME.apply(state, keen_move(state, rng))


def test_a_hint_can_be_had_in_an_imported_game():
    lines = fixture("four")
    state = read_lines(lines[: len(lines) // 2]).state
    for advice in hints(state):
        take(state.copy(), advice.moves)


def test_medium_beats_easy_and_easy_beats_random():
    totals = Counter()
    for seats in (["medium", "easy", "random"], ["easy", "random", "medium"]):
        scores = play_out(Game(3, factions="random").state, seats)
        totals.update(dict(zip(seats, scores, strict=True)))
    assert totals["medium"] > totals["easy"] > totals["random"]


def test_hard_makes_more_of_the_last_round_than_medium(small_search):
    """Whole games differ too much by luck for a quick test to rank these two."""
    totals = Counter()
    for seed in range(3):
        state = seeded_game(seed, 2, limit=0, factions="random").state
        while state.round < 6:
            take(state, choice(state, "medium"))
        for seat, level in product(range(2), ("hard", "medium")):
            by_seat = [level if each == seat else "medium" for each in range(2)]
            totals[level] += play_out(state.copy(), by_seat)[seat]
    assert totals["hard"] > totals["medium"]
