from dataclasses import dataclass
from enum import Enum
from typing import Annotated

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta, Struct

from tablekeep.core import yaml_files, yaml_tree
from tablekeep.core.errors import InputError
from tablekeep.core.yaml_files import convert, load_resource, parse_yaml
from tablekeep.core.yaml_writing import inline, list_item


@pytest.fixture(params=["CSafeLoader", "SafeLoader"])
def either_parser(request, monkeypatch):
    if not hasattr(yaml, request.param):
        pytest.skip("this PyYAML was built without its C parser")
    monkeypatch.setattr(yaml_tree, "_LOADER", getattr(yaml, request.param))


@pytest.mark.parametrize("name", ["no", "On", "1.10", "007", "2024-01-01", "12:30", "0x1F", "1e3"])
def test_a_name_that_yaml_would_convert_stays_text(either_parser, name):
    assert parse_yaml(f"name: {name}") == {"name": name}


def test_plain_numbers_and_switches_are_typed_unless_quoted(either_parser):
    text = "{a: [0, -3, 1.5, true, null, '3', !!str 4], 2: , true: false}"
    assert parse_yaml(text) == {"a": [0, -3, 1.5, True, None, "3", "4"], 2: None, "true": False}


def test_aliases_and_merges_work(either_parser):
    text = "usual: &usual {coins: 15, workers: 3}\nrich: {<<: *usual, coins: 20}"
    assert parse_yaml(text)["rich"] == {"coins": 20, "workers": 3}


def alias_bomb():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 10)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 x", *levels])


def alias_tower():
    return "\n".join(["l0: &l0 x", *(f"l{n}: &l{n} [*l{n - 1}]" for n in range(1, 99))])


FAULTS = {
    "repeated key": ("a: 1\nb: 2\na: 3", 3, "“a” is given twice"),
    "tab": ("a:\n\t- 1", 2, "with a tab"),
    "open quote": ("a: 1\nb: 'open\nc: 2\n", 2, "The quote in “b” is never closed"),
    "quote closed by the next": ('a:\n  - "x\n  - "y"\n', 2, "The quote in “a” is never closed"),
    "open bracket": ("a: 1\nb: [1, 2\nc: 2\n", 2, r"A “\[” in “b” is never closed. Add “]”"),
    "open brace": ("a:\n  - {x: 1\nb:\n  - {x: 2}", 2, "A “{” in “a” is never closed"),
    "stray brace": ("a:\n  - {x: 1}}", 2, "A “}” in “a” closes nothing"),
    "no comma": ("a: {x: 1 y: 2}", 1, "A comma is missing in “a”"),
    "two commas": ("a: [1,, 2]", 1, "a comma too many"),
    "colon in text": ("name: Box: ours", 1, 'needs quotes: name: "Box: ours"'),
    "no space at the top": ("name:Box\nb: 1", 1, "space after the colon: “name: Box”"),
    "no space below": ("b: 1\nname:Box\nc: 1", 2, "space after the colon: “name: Box”"),
    "no space after a dash": ("a:\n  - {x: 1}\n  -{x: 2}", 3, "space after the dash"),
    "no colon": ("a: 1\nb\n  c: 1", 2, "“b” is neither a field nor an entry"),
    "no dash": ("a:\n  - x: 1\n  y: 2", 3, "Begin it with “- ”"),
    "entry among fields": ("a:\n  b: [1]\n  - 2", 3, "Indent it under the field"),
    "list beside its key": ("a: - 1", 1, "on a new line"),
    "indented entry": ("a:\n  - 1\n - 2", 3, "“- 2” does not line up with “- 1” in line 2"),
    "indented too far": ("a:\n  b: 1\n   c: 2", 3, "“c” does not line up with “b” in line 2"),
    "indented too little": ("a:\n  - b: 1\n   c: 2", 3, "“c” does not line up with “b”"),
    "apostrophe": ("a: 'Ann's box'", 1, "follows the end of “a”"),
    "backslash": ('a: "C:\\dir"', 1, "Use single quotes"),
    "sign": ("a: @home", 1, "put all of it in quotes"),
    "tag": ("a: !!python/name:print ''", 1, "Tags"),
    "unknown alias": ("a: *b", 1, "refers to nothing"),
    "alias of itself": ("a: &a [*a]", 1, "refers to nothing"),
    "list as key": ("[a]: 1", 1, "A key must be a word"),
    "merged text": ("<<: a", 1, "Only a mapping"),
    "two documents": ("a: 1\n---\nb: 2", 3, "second document"),
    "control character": ("a: 1\nb: \x7f", 2, "not text"),
    "deep nesting": ("[" * 40 + "]" * 40, 1, "nested more than 32"),
    "endless nesting": ("[" * 100_000, 1, "nest"),  # the C parser may be the first to refuse
    "alias tower": (alias_tower(), 33, "nested more than 32"),
    "alias bomb": (alias_bomb(), 6, "far more values"),
    "long alias": (f"a: &a {'x' * 20_000}\nb: [{'*a, ' * 600}]", 2, "far more values"),
}


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_refused_with_its_line(either_parser, text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parse_yaml(text)
    assert caught.value.place == f"line {line}"


texts = st.text() | st.text("ab1 .,:#-+'\"[]{}_>=\n") | st.sampled_from(["No", "null", "~", "1.10"])
plain_data = st.recursive(
    texts | st.integers(-(10**9), 10**9) | st.booleans() | st.none(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text("abc", min_size=1), inner),
    max_leaves=10,
)


@given(plain_data)
def test_written_data_reads_back_here_and_in_pyyaml(data):
    assert parse_yaml(inline(data)) == yaml.safe_load(inline(data)) == data


@given(texts)
def test_a_written_list_item_reads_back_here_and_in_pyyaml(text):
    assert parse_yaml(list_item(text)) == yaml.safe_load(list_item(text)) == [text]


class Colour(Enum):
    RED = "red"
    BLUE = "blue"


class Coins(Struct, tag="coins", tag_field="kind", forbid_unknown_fields=True):
    amount: Annotated[int, Meta(ge=1, le=9)]


class Paint(Struct, tag="paint", tag_field="kind"):
    colours: Annotated[list[Colour], Meta(min_length=1)]


@dataclass(frozen=True)
class Span:
    ends: tuple[int, int]

    def __post_init__(self):
        if self.ends[0] > self.ends[1]:
            raise ValueError("The ends are the wrong way round.")


class Box(Struct):
    cards: dict[str, list[Coins | Paint]] = {}
    prices: dict[Colour, dict[str, float]] = {}
    span: Span | None = None
    lid: bool = False


def test_data_becomes_typed_objects():
    text = "{cards: {a: [{kind: paint, colours: [red]}]}, prices: {blue: {x: 1.10}}, lid: TRUE}"
    expected = Box({"a": [Paint([Colour.RED])]}, {Colour.BLUE: {"x": 1.1}}, lid=True)
    assert convert(parse_yaml(text), Box) == expected


def card(fields):
    return f"cards: {{good: [{{kind: coins, amount: 1}}], bad: [{{{fields}}}]}}"


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("[]", "", "This must be named fields, not a list."),
        ("lid: maybe", "lid", "This must be true or false, not text."),
        ("span: 3", "span", "This must be named fields or nothing, not a whole number."),
        ("span: {ends: [2, 1]}", "span", "The ends are the wrong way round."),
        ("span: {ends: [2]}", "span.ends", "The number of entries must be 2."),
        ("prices: {red: {x: 1}, blue: {x: 1, y: a}}", "prices.blue.y", "must be a number"),
        ("prices: {pink: {}}", "prices", "“pink” is not allowed here. Use one of: red, blue."),
        (card("kind: gold"), "cards.bad[0].kind", "Use one of: coins, paint."),
        (card("amount: 1"), "cards.bad[0]", "The field “kind” is missing."),
        (card("kind: coins, amount: 1, x: 1"), "cards.bad[0]", "There is no field “x”."),
        (card("kind: coins, amount: 0"), "cards.bad[0].amount", "This must be at least 1."),
        (card("kind: coins, amount: 10"), "cards.bad[0].amount", "This must be at most 9."),
        (card("kind: paint, colours: []"), "cards.bad[0].colours", "must be at least 1."),
        (card("kind: paint, colours: [red, x]"), "cards.bad[0].colours[1]", "one of: red, blue."),
    ],
)
def test_a_faulty_field_is_named_and_explained(text, place, cause):
    with pytest.raises(InputError) as caught:
        convert(parse_yaml(text), Box)
    assert caught.value.place == place
    assert cause in caught.value.cause


def test_a_resource_is_loaded_or_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(yaml_files, "files", lambda package: tmp_path)
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy" / "good.yaml").write_text("lid: true")
    (tmp_path / "toy" / "bad.yaml").write_text("lid: ajar")
    assert load_resource("toy/good.yaml", Box) == Box(lid=True)
    with pytest.raises(InputError, match=r"^toy/bad\.yaml: lid: This must be"):
        load_resource("toy/bad.yaml", Box)
    with pytest.raises(InputError, match=r"^toy/absent\.yaml: This file is missing"):
        load_resource("toy/absent.yaml", Box)
