"""Players' own boards and charts: what is refused and why, and that the rest can be played."""

from importlib.resources import files
from random import Random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from tablekeep.core.errors import InputError
from tablekeep.core.match import Match
from tablekeep.core.record import write_record
from tablekeep.core.yaml_files import parse_yaml
from tablekeep.games.clans.box import standard_box
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.landscape import camps
from tablekeep.games.clans.landscape.island import island_of
from tablekeep.games.clans.landscape.polygons import area
from tablekeep.games.clans.terms import Terrain
from tablekeep.loading import read_game
from tests.games.clans.boards import sketch
from tests.games.clans.positions import dealt, people, play_at_random

FILES = {
    "board": "clans/board",
    "epochs": "clans/epochs",
    "island": "examples/clans/small-island",
    "seasons": "examples/clans/seasons",
}


def text_of(name):
    return files("tablekeep_resources").joinpath(f"{FILES[name]}.yaml").read_text("utf-8")


def dealt_with(data, seats=2):
    game = GAME.with_content(data, "Mine")
    mine = {option.key: "mine" for option in game.options if option.offered}
    return Match.deal(game, people(seats), mine, Random(0))


def test_check_says_what_a_file_holds():
    assert GAME.check_content(parse_yaml(text_of("board") + text_of("epochs"))) == (
        "a Clans board of 60 territories and a Clans epoch chart of 12 chips in 5 epochs"
    )
    assert GAME.check_content({"factions": []}) is None


def test_an_option_shows_only_with_a_choice_and_a_standard_record_has_none():
    game = GAME.with_content(parse_yaml(text_of("seasons")), "Seasons")
    assert [option.key for option in (*GAME.options, *game.options) if option.offered] == ["epochs"]
    standard = write_record(Match.deal(game, people(2), {}, Random(0)))
    assert standard == write_record(dealt(2))
    assert "options: {}\n" in standard


def test_the_lakes_and_the_edge_are_worked_out():
    data = parse_yaml(text_of("board").partition("  lakes:")[0])
    found, printed = dealt_with(data).state.box.board.map, standard_box().board.map
    assert sorted(map(sorted, found.lakes)) == sorted(map(sorted, printed.lakes))
    assert sorted(found.edge) == sorted(printed.edge)


def test_keys_and_words_may_be_in_any_case():
    text = text_of("island") + text_of("seasons")
    loud, quiet = (dealt_with(parse_yaml(each)).state.box for each in (text.upper(), text))
    assert loud.board.map == quiet.board.map
    assert [epoch.hostile for epoch in loud.epochs] == [epoch.hostile for epoch in quiet.epochs]


def test_the_log_and_the_score_follow_the_own_board_and_chart():
    chart = "epochs: [{name: Dawn, chips: 1, bonus: 50, favoured: forest}, {name: Dusk, chips: 1}]"
    match = dealt_with(parse_yaml(text_of("island") + chart))
    for text in ("move 2 1", "move 3 1", "move 4 1"):
        match.play([GAME.read_move(match.state, text)])
    log = GAME.narrate(match.events_since(2, None), match.names)
    assert log[0].detail == "from grassland 4 to forest 1"
    assert (log[-1].text, max(match.state.points)) == ("Epoch Dusk", 54)


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("island", ["[2, 3, 4]", "[2, 3, 4, 9]"], r"\[0\].neighbours: Territory 9 does not.* Add"),
        ("island", ["[2, 3, 4]", "[2, 3, 4, 99]"], "There is no territory 99"),
        ("island", ["[2, 3, 4]", "[2, 3, 4, 4]"], "each neighbour once"),
        ("island", ["[2, 3, 4]", "[]"], "could never move"),
        ("island", ["number: 2,", "number: 3,"], r"territories\[1\].number"),
        ("island", ["2, region: 1", "2, region: 2"], "region: Region 2 needs 5 .* but has 6"),
        ("island", ["terrain: steppe", "terrain: stepe"], r"\[1\].terrain: .*mean “steppe”"),
        ("island", ["neighbours: ", "neighbors: "], "Did you mean “neighbours”"),
        ("island", ["x: 36, y: 8", "x: 10, y: 10"], r"\[1\].x: Territories 1 and 2 lie on the"),
        ("island", ["x: 22, y: 24", "x: 50, y: 24"], "runs into the line .* would overlap"),
        ("island", ["x: 22, y: 24", "x: 23, y: 9"], "runs into the line"),
        ("island", ["[2, 3, 4]", "[2]", "[1, 2, 4", "[2, 4", "[1, 3, 5, 11", "[3, 5, 11"], "Only"),
        ("board", ["[10, 26, 27, 9]", "[10, 27, 26, 9]"], r"lakes\[0\]: These do not lie round"),
        ("board", ["    - [10, 26, 27, 9]\n", ""], "lakes: A lake lies between"),
        ("board", ["edge: [1, 2,", "edge: [2, 1,"], "edge: Round the edge lie"),
        ("epochs", ["hostile: [mountain]", "hostile: [forest]"], "both favoured and hostile"),
        ("epochs", ["[forest]", "[forest, forest]"], "each terrain once"),
        ("epochs", ["[forest]", "[]"], r"epochs\[0\].bonus: No terrain earns"),
        ("epochs", ["chips: 4", "chips: 0"], r"epochs\[0\].chips"),
        ("epochs", ["name: II,", "name: I,"], r"epochs\[1\].name: Give each"),
        ("epochs", ["epochs:", "epocs:"], "Did you mean “epochs”"),
    ],
)
def test_faulty_content_is_refused_with_its_field_and_mend(name, changes, message):
    text = text_of(name)
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        text = text.replace(old, new, 1)
    with pytest.raises(InputError, match=message):
        GAME.check_content(parse_yaml(text))


def test_a_board_in_two_parts_is_refused():
    data = parse_yaml(text_of("island"))
    for territory in data["board"]["territories"]:
        is_north = territory["number"] <= 10
        territory["neighbours"] = [n for n in territory["neighbours"] if (n <= 10) == is_north]
    with pytest.raises(InputError, match="No way leads from territory 1 to territory 11"):
        GAME.check_content(data)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (sketch(10, 2, jitter=0.1, gaps=0), "cannot be drawn"),
        (sketch(8, 5, 8, jitter=0.35, gaps=0), "others lie between them"),
        ({"epochs": [{"name": "I", "chips": 1, "hostile": list(Terrain)}]}, "would be destroyed"),
        ({"board": None}, "empty"),
    ],
)
def test_content_that_is_well_formed_but_unplayable_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        GAME.check_content(data)


@st.composite
def contents(draw):
    across, down = draw(st.sampled_from([(5, 2), (2, 5), (5, 3), (4, 5), (7, 5)]))
    shape = st.floats(0, 0.35)
    epochs = []
    for number in range(draw(st.integers(1, 8))):
        terrains, cut = draw(st.permutations(list(map(str, Terrain)))), draw(st.integers(1, 4))
        sides = {"favoured": terrains[:cut], "hostile": terrains[cut + draw(st.booleans()) :]}
        figures = {"chips": draw(st.integers(1, 20)), "bonus": draw(st.integers(0, 99))}
        epochs.append({"name": number, **figures, **sides})
    board = sketch(across, down, draw(st.integers(0, 999)), draw(shape), draw(shape))
    return board | {"epochs": epochs}


def random_game_with(data, seats):
    try:
        return play_at_random(dealt_with(data, seats))
    except InputError:
        reject()


@settings(max_examples=20)
@given(contents(), st.integers(2, 4))
def test_whatever_is_accepted_plays_to_its_end_is_saved_and_has_room_for_its_huts(data, seats):
    match = random_game_with(data, seats)
    assert match.is_over
    assert read_game(write_record(match)).state == match.state
    island = island_of(match.state.box.board.map)
    pieces = [*island.territories.values(), *island.lakes]
    assert sum(map(area, pieces)) == pytest.approx(area(island.coast))
    assert all(camps.pitch(outline, 12).size > 8 for outline in island.territories.values())
