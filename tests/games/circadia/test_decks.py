"""Players' own decks: what is refused and why, and that the rest can be played."""

import re
from importlib.resources import files
from random import Random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from tablekeep.core.errors import InputError
from tablekeep.core.record import write_record
from tablekeep.core.yaml_files import parse_yaml
from tablekeep.games.circadia.game import GAME
from tablekeep.loading import read_game
from tests.games.circadia.positions import OTHER_GAME, dealt


def shipped(name):
    return (files("tablekeep_resources") / "circadia" / f"{name}.yaml").read_text("utf-8")


def test_check_says_what_a_deck_holds():
    holds = GAME.check_content(parse_yaml(shipped("cards")))
    assert holds == "a stand-in deck for Circadia, of 84 creature and 36 habitat cards"
    assert GAME.check_content({"maps": []}) is None


def test_the_rules_figures_are_not_content():
    with pytest.raises(InputError, match="cannot be changed"):
        GAME.check_content(parse_yaml(shipped("rules")))


def test_keys_and_words_may_be_in_any_case():
    loud = shipped("cards").upper().replace("FACE_DOWN", "Face-Down")
    one, other = (GAME.with_content(parse_yaml(text), "x") for text in (loud, shipped("cards")))
    assert dealt(2, 0, one).setup == dealt(2, 0, other).setup


def test_nothing_of_an_own_deck_says_stand_in():
    assert not dealt(2, 0, OTHER_GAME).state.table.stand_in
    assert dealt(2, 0, OTHER_GAME, deck="stand-in").state.table.stand_in
    assert OTHER_GAME.options[0].default == "stand-in"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("value: 1,", "value: 0,", r"creatures.bear\[0\].value: This must be at least 1"),
        ("time: day", "time: dusk", r"forest\[0\].time: “dusk” .* Use one of: day, night"),
        ("time: night", "time: nite", "Did you mean “night”|day, night"),
        ("goose:", "geese:", "creatures: There is no field “geese”. .*goose"),
        ("habitats:", "habitat:", "Did you mean “habitats”"),
        ("copies: [0-9]+", "copies: 1", "5 players need at least 30 creature cards, not 15"),
        ("copies: [0-9]+", "copies: 99", "at most 1000 cards"),
        ("needs: 7", "needs: 29", r"forest\[4\].needs: No set could .* 29 bears, .* has 28"),
        ("face_down: .needs: 3", "face_down: {needs: 30", "face_down.needs: No set could claim"),
        ("face_down: .*", "", "face_down: Enter what"),
        ("time: night", "time: day", "habitats: Every habitat card shows day.* Add night cards"),
        ("points: [0-9]", "points: 0", "habitats: Nobody could reach the 15 points"),
        ("    - .time.*", "", "habitats: There must be at least one habitat card"),
        ("stand_in: true", f"name: {'x' * 41}", "name: .* at most 40"),
    ],
)
def test_a_faulty_deck_is_refused_with_its_field_and_mend(right, wrong, message):
    with pytest.raises(InputError, match=message):
        GAME.check_content(parse_yaml(re.sub(right, wrong, shipped("cards"))))


def test_a_line_scores_only_the_cards_that_can_alternate():
    def deck(nights):
        days = [{"time": "day", "needs": 1, "points": 5, "copies": 3}]
        water = [{"time": "night", "needs": 1, "points": 0, "copies": nights}]
        habitats = {"forest": days, "water": water, "mists": []}
        return parse_yaml(shipped("cards")) | {"habitats": habitats}

    assert GAME.check_content(deck(nights=2))
    with pytest.raises(InputError, match="scores more than 10"):
        GAME.check_content(deck(nights=1))


def figures(least, usual):
    return st.integers(least, usual) | st.integers(least, usual) | st.just(99)


creatures = st.lists(
    st.fixed_dictionaries({"value": figures(1, 6), "copies": st.integers(5, 20)}),
    min_size=1,
    max_size=4,
)
prices = {"needs": st.integers(1, 7), "points": figures(0, 9)}
times = {"time": st.sampled_from(["day", "night"]), "copies": st.integers(1, 4)}
habitats = st.lists(st.fixed_dictionaries(prices | times), max_size=4)
decks = st.fixed_dictionaries(
    {
        "creatures": st.fixed_dictionaries(dict.fromkeys(("bear", "axolotl", "goose"), creatures)),
        "habitats": st.fixed_dictionaries(dict.fromkeys(("forest", "water", "mists"), habitats)),
        "face_down": st.fixed_dictionaries(prices),
    }
)


def random_game_with(deck, seats):
    try:
        match, rng = dealt(seats, 0, GAME.with_content(deck, "Mine")), Random(0)
    except InputError:
        reject()
    while not match.is_over:
        match.play([GAME.chance_move(match.state, rng) or rng.choice(GAME.moves(match.state))])
    return match


@settings(max_examples=15)
@given(decks, st.integers(2, 5))
def test_any_deck_that_is_accepted_plays_to_its_end_and_is_saved(deck, seats):
    match = random_game_with(deck, seats)
    assert read_game(write_record(match)).state == match.state
