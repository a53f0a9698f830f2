"""Games with players' own content, from the manual's examples to the picture of the table."""

import json
import re
import shutil
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given, settings

from tablekeep import commands, content
from tablekeep.core.occasion import Occasion
from tablekeep.loading import open_match_file
from tablekeep.scorekeeper.results import play_of
from tablekeep_ui.games import FACES
from tablekeep_ui.shell.new_game import rematch
from tablekeep_ui.table.picture import render_table
from tests.games.circadia import test_decks
from tests.games.clans import test_own_content

MANUAL = (Path(__file__).parents[2] / "docs" / "content.md").read_text("utf-8")
EXAMPLES = {
    **{f"manual-{n}": text for n, text in enumerate(re.findall("(?s)```yaml\n(.*?)```", MANUAL))},
    **{
        example: files("tablekeep_resources")
        .joinpath(f"examples/{example}.yaml")
        .read_text("utf-8")
        for face in FACES.values()
        for _name, example in face.examples
    },
}


def simulate(file, saves, *more):
    chosen = [f"--option={key}={choice.value}" for key, choice in file.choices.items()]
    chosen += ["--option=own-factions=true"] * ("factions" in file.sections)
    seats = ["--seats", "random,random,random", "--games", "2", "--save-dir", str(saves)]
    return commands.run(["simulate", file.game_id, *seats, *chosen, *more], None)


def put_in_folder(home, text):
    content.add_file(home / "content", "Example", text)
    (file,) = content.survey(home / "content")
    assert file.problem is None
    return file


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_plays_and_its_game_outlives_the_file(
    example, qapp, tablekeep_home, tmp_path, capsys
):
    file = put_in_folder(tablekeep_home, EXAMPLES[example])
    assert commands.run(["check", str(file.path)], None) == 0
    assert simulate(file, tmp_path) == 0
    shutil.rmtree(tablekeep_home / "content")
    save = next(tmp_path.iterdir())
    assert commands.run(["replay", str(save), "--json"], None) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["finished"]
    match = open_match_file(save).match
    match.occasion = Occasion.now()
    assert not render_table(match, 683, 336).isNull()
    assert rematch(match).options == match.options
    assert all(c.label in play_of(match, "x").variant for c in file.choices.values())


def test_other_processes_play_the_same_games_with_an_own_deck(tablekeep_home, tmp_path):
    file = put_in_folder(tablekeep_home, EXAMPLES["manual-0"])
    assert simulate(file, tmp_path / "one") == simulate(file, tmp_path / "two", "--jobs=2") == 0
    for save in (tmp_path / "one").iterdir():
        assert (tmp_path / "two" / save.name).read_bytes() == save.read_bytes()


@settings(max_examples=4)
@given(test_decks.decks, test_own_content.contents())
def test_whatever_is_accepted_can_be_drawn(qapp, deck, board_and_chart):
    for match in (
        test_decks.random_game_with(deck, 5),
        test_own_content.random_game_with(board_and_chart, 4),
    ):
        match.seek(match.length - 1)
        assert not render_table(match, 683, 336).isNull()
