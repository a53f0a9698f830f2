"""The content folder and the record's `content`, with the toy game's piles."""

from dataclasses import replace
from random import Random

import pytest

from tablekeep import commands, content
from tablekeep.core import i18n
from tablekeep.core.errors import InputError
from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.core.options import describe_changes
from tablekeep.core.record import read_record, write_record
from tests.toy_game import TOY, find_toy


@pytest.fixture
def folder(toy_only, tablekeep_home):
    (tablekeep_home / "content").mkdir()
    return tablekeep_home / "content"


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def sizes(game):
    return {choice.value: choice.label for choice in game.options[0].choices if choice.own}


def dealt(game, size):
    return Match.deal(game, [Seat("Ann"), Seat("Bob")], {"size": size}, Random(0))


def test_content_is_called_by_its_name_or_else_after_its_file(folder):
    put(
        folder,
        {
            "a.yaml": 'name: " Zoe\u0308’s\\n<b>heap</b>\\e"\nstones: 3',
            "deep/Notepad.YML.txt": "STONES: 4\r\n".encode("utf-16"),
            "year.yaml": "Name: 1984\nStones: 5",
            f"{'x' * 99}.yaml": "stones: 6",
            ".hidden.yaml": "stones: 7",
            "letter.txt": "stones: 8",
        },
    )
    assert sizes(content.stock(TOY, folder).game) == {
        "zoë-s-b-heap-b": "Zoë’s <b>heap</b>",
        "notepad": "Notepad",
        "1984": "1984",
        "x" * 40: "x" * 40,
    }


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("# mine\n\nstones: lots", "line 3, stones: This must be a whole number"),
        ("stones: 3\non: sand", "line 2, on: There is no pile “sand”"),
        ("stones: 3\nname: SMALL", "line 2, name: The name “SMALL” is taken"),
        ("stones: x\nStones: 4", "given twice"),
        ("stones: [", "line 1: A “[” in “stones” is never closed"),
        ("stones: !!python/object/apply:os.getcwd []", "line 1: Tags"),
        ("shopping: [milk]", "no game’s content"),
        ("# nothing yet", "empty"),
        (b"\x00\x01\x02\xff", "not a text file"),
        pytest.param("#" * 1_000_001, "larger than 1 MB", id="huge"),
    ],
)
def test_a_broken_file_is_named_and_the_others_still_work(folder, text, told):
    put(folder, {"bad.yaml": text, "good.yaml": "stones: 3"})
    bad, good = content.survey(folder)
    assert str(bad.problem).startswith(str(folder / "bad.yaml"))
    assert told in str(bad.problem)
    assert (good.game_id, good.holds, good.problem) == ("toy", "a pile of 3", None)
    assert list(sizes(content.stock(TOY, folder).game)) == ["good"]


def test_a_copy_gives_way_to_its_original(folder):
    put(folder, {"box.yaml": "{name: Box, stones: 3}", "box copy.yaml": "{name: box, stones: 4}"})
    assert [bool(file.problem) for file in content.survey(folder)] == [False, True]


def test_a_file_may_need_one_that_comes_after_it(folder):
    put(folder, {"a.yaml": "{stones: 1, on: z}", "z.yaml": "stones: 4"})
    assert dealt(content.stock(TOY, folder).game, "a").state.pile == 5


def test_only_so_many_files_are_read(folder, monkeypatch):
    monkeypatch.setattr(content, "MOST_FILES", 2)
    put(folder, {f"{n}.yaml": "stones: 3" for n in range(9)})
    stocked = content.stock(TOY, folder)
    assert (len(sizes(stocked.game)), len(stocked.problems)) == (2, 1)


def test_a_new_file_has_a_safe_name_and_replaces_none(folder):
    names = ["Box", "box", "../x", "CON", "a:b?", "..."]
    assert [content.add_file(folder, name, "stones: 1") for name in names] == [
        folder / f"{stem}.yaml" for stem in ("Box", "box 2", "x", "My CON", "a b", "content")
    ]


def test_check_finds_what_a_file_needs_in_the_folder_or_beside_it(folder, tmp_path, capsys):
    put(tmp_path, {"top.yaml": "{stones: 1, on: base}", "base.yaml": "stones: 4"})
    top, base = str(tmp_path / "top.yaml"), str(tmp_path / "base.yaml")
    assert commands.run(["check", top], None) == 2
    assert commands.run(["check", top, base], None) == 0
    assert "top.yaml: valid: a pile of 5 (size=top)" in capsys.readouterr().out
    put(folder, {"base.yaml": "stones: 8", "twin.yaml": "{name: base, stones: 2}"})
    assert commands.run(["check", top, str(folder / "base.yaml")], None) == 0
    assert "a pile of 9" in capsys.readouterr().out
    assert commands.run(["check", base], None) == 0
    assert commands.run(["check", str(folder / "twin.yaml")], None) == 2


def test_a_record_carries_the_content_that_it_uses_and_no_other():
    game = TOY.with_content({"stones": 5}, "no: #1").with_content({"stones": 7}, "Other")
    text = write_record(dealt(game, "No: #1"))
    assert "Other" not in text
    match = read_record(text, find_toy).match()
    assert describe_changes(match.game.options, match.options) == "Size: no: #1"
    assert dealt(match.game, match.options["size"]).state.pile == 5
    assert write_record(match) == text
    assert "content" not in write_record(dealt(game, "small"))


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("stones: 5", "stones: x", r"line \d+, content.stones: This must be"),
        ("name: Mine, ", "", "content.name: This needs a name"),
        ("name: Mine", "name: Yours", "“size” cannot be “mine”"),
    ],
)
def test_faulty_content_in_a_record_is_refused_with_its_line(right, wrong, told):
    text = write_record(dealt(TOY.with_content({"stones": 5}, "Mine"), "mine"))
    with pytest.raises(InputError, match=told):
        read_record(text.replace(right, wrong), find_toy)


def test_a_players_name_for_content_is_never_translated():
    options = TOY.with_content({"stones": 5}, "Home").options
    with i18n.speaking("de"):
        assert describe_changes(options, {"size": "home"}) == "Size: Home"
        assert replace(options[0].choices[-1], own=False).shown_label == "Startseite"
