"""What `tablekeep check` tells someone who has made the usual slips in a content file."""

from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekeep import commands, content
from tablekeep.core.errors import InputError
from tablekeep.core.yaml_files import parse_yaml

DECK = """\
name: Our box
creatures:
  bear: [{value: 1, copies: 20}]
  axolotl: [{value: 2, copies: 20}]
  goose: [{value: 3, copies: 20}]
habitats:
  forest:
    - {time: day, needs: 3, points: 9}
  water:
    - {time: night, needs: 4, points: 9}
  mists: []
face_down: {needs: 3, points: 2}
"""
MAP = """\
maps:
  - name: Islet
    rows:
      - "P S L F M W D"
      - " ~ ~ ~ ~ ~ ~"
      - "D W M F L S P"
      - " D F S P W L"
"""
ELVES = "name: Wood Elves\nlike: witches\n"


@pytest.fixture
def check(tmp_path, tablekeep_home, capsys):
    def run(text):
        path = tmp_path / "mine.yaml"
        path.write_text(text, encoding="utf-8")
        status = commands.run(["check", str(path)], None)
        out, err = capsys.readouterr()
        assert status == (2 if err else 0)
        assert all(line.startswith(f"{path}: ") for line in (out + err).splitlines())
        return (out + err).replace(f"{path}: ", "").splitlines()

    return run


def places(told):
    return [line.partition(": ")[0] for line in told]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (DECK.replace("value: 1", "value:1"), "bear[0]: Add a space after the colon: “value: 1”"),
        (DECK.replace("  goose", "goose"), "line 5: “goose” belongs under “creatures”"),
        (DECK.replace("Our box", "Stand-in"), "line 1, name: The name “Stand-in” is taken"),
        (ELVES + "start: {cults: {air:1}}", "line 3, start.cults: Add a space after the colon"),
        (ELVES + "start:\n  dwellings:3", "Add a space after the colon: “dwellings: 3”"),
        (ELVES + "start: {bowls: 5/7/0}", "square brackets, with commas: [5, 7, 0]"),
        (ELVES + "start:\n  bowls: 5 7 0", "line 4, start.bowls: This must be a list"),
        (ELVES + "shipping: {vp: [2 3 4]}", "put commas between the numbers"),
        (ELVES + "income: 2 workers", "Write them as {name: value, name: value}"),
        (ELVES + f"powers: {[1] * 101}", "line 3, powers: This list is far longer"),
        ("factions:\n  name: Elves\n  like: wiches", "line 3, factions[0].like: There is no"),
        (MAP.replace("L S P", "L S"), "line 6, maps[0].rows[2]: Row 3 needs 7 hexes, and has 6"),
        (MAP.replace("M W D", "M W"), "line 4, maps[0].rows[0]: Row 1 needs 7 hexes, and has 6"),
        (MAP.replace("P W L", "P W X"), "line 7, maps[0].rows[3]: In row 4, “X” is no terrain"),
        ("rows: |\n  PSL\n  ~~\n\n  PS\n  ~~\n  PSL", "line 5, rows[2]: Row 3 needs 3 hexes"),
    ],
)
def test_a_slip_is_told_with_its_mend(check, text, told):
    assert told in "\n".join(check(text))


def test_r_is_river_as_in_the_editor(check):
    assert check(MAP.replace("~ ~ ~", "R r R")) == check(MAP)


def test_a_lone_map_faction_or_table_needs_no_heading(check):
    assert check(MAP.replace("maps:\n  - ", "    ")) == check(MAP)
    assert check(ELVES) == ["valid: a Terra Mystica faction, the Wood Elves (id: wood-elves)"]
    assert check("maps: [base]\nvp: {auren: 25}")[0].endswith("(starting-vp=mine)")


def test_a_faction_file_is_called_after_its_factions(tmp_path):
    (tmp_path / "a.yaml").write_text(ELVES)
    (tmp_path / "b.yaml").write_text("factions: [{name: Imps, like: auren}]")
    assert [file.name for file in content.survey(tmp_path)] == ["Wood Elves", "Imps"]


def test_a_shipped_file_is_valid_although_its_names_are_taken(check):
    shipped = files("tablekeep_resources") / "terra_mystica" / "maps.yaml"
    assert check(shipped.read_text(encoding="utf-8")) == ["valid: Terra Mystica maps"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            DECK.replace("day", "dya").replace("4, points: 9", "x").replace("face_", "face"),
            [
                *("line 8, habitats.forest[0].time", "line 10, habitats.water[0].needs"),
                *("line 10, habitats.water[0]", "line 12"),
            ],
        ),
        (
            DECK.replace("needs: 3", "needs: 30").replace("needs: 4", "needs: 40"),
            ["line 8, habitats.forest[0].needs", "line 10, habitats.water[0].needs"],
        ),
        (
            "epochs:\n- {name: I, chips: 1, bonus: 2}\n- {name: I, chips: 1}",
            ["line 2, epochs[0].bonus", "line 3, epochs[1].name"],
        ),
        ("like: wiches\nhome: woods", ["line 1, like", "line 2, home"]),
        (
            "name: Giants\nlike: auren\nincome: {coins: 99}\nstart: {goods: {vp: 1}}",
            ["line 1, name", "line 3, income.coins", "line 4, start.goods.vp"],
        ),
        (
            "maps: [fiords]\nvp:\n  darklngs: 1\n  aurn: 2",
            ["line 1, maps", "line 3, vp.darklngs", "line 4, vp.aurn"],
        ),
    ],
)
def test_independent_mistakes_are_named_in_one_run(check, text, wanted):
    assert places(check(text)) == wanted


def test_a_misspelt_field_is_not_also_missing(check):
    assert len(check(DECK.replace("habitats", "habitat"))) == 1


@pytest.mark.parametrize(
    ("count", "last"), [(13, "And 3 more mistakes."), (20_000, "And at least 90 more mistakes.")]
)
def test_many_mistakes_are_counted(check, count, last):
    told = check(DECK.replace("mists: []", "mists:\n" + "    - 1\n" * count))
    assert told[10:] == [last]


def test_a_mistake_at_the_end_of_a_long_list_is_found(check):
    cards = "    - {time: day, needs: 3, points: 3}\n" * 450
    told = check(DECK.replace("mists: []", f"mists:\n{cards}    - 1"))
    assert places(told) == ["line 462, habitats.mists[450]"]


@given(st.text("ab1 :-,[]{}'\"\n\t#\\\x85", max_size=30))
def test_any_jumble_is_read_or_refused_with_a_line(text):
    try:
        parse_yaml(text)
    except InputError as error:
        assert error.place.startswith("line ")
