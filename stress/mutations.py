"""Ways to spoil a file: its bytes, its words, its lines, and the data that it spells."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from functools import cache
from random import Random
from typing import Any

import yaml

from tablekeep.core.yaml_tree import parse_tree

NUMBERS = (
    *(0, 1, -1, 2, 3, 5, 7, 10, 11, 20, 21, 40, 99, 100, 101, 255, 1000, 1001, 10**6, 10**9),
    *(2**31, -(2**31) - 1, 2**63, -(2**63) - 1, 10**30, 10**400, 0.5, -0.0, 1e-320, 1e308),
)
TEXTS = (
    *("", " ", "null", "true", "no", "~", "*a", "&a", "!!str", "<<", "?", "-", "#", ":", "'", '"'),
    *("{}", "{0}", "{name}", "%s", "%1", "\\", "\\ud800", "\\0", "&amp;", "&#0;", "<b>x", "=1+1"),
    *("nan", "inf", ".inf", "1e999", "1/0", "0x10", "1_0", "1,5", "²", "٣", "\uff19", "9" * 5000),
    *("0001-01-01", "9999-12-31 23:59:59", "1900-01-01T00:00+23:59", "2024-02-30", "31/12/99"),
    *("Zoe\u0308", "İß", "名前", "🎲", "\u202e", "\u200b", "\xa0", "\x85", "\u2028", "\ufeff"),
    *("\x7f", "\uffff", "\ud800", "\0", "\t", "a\nb", "../x", "W" * 300, "ab " * 3000),
)
_TOKEN = re.compile(r"\d+|[^\W\d]+|\s+|.", re.DOTALL)
_FIELD = re.compile(r'"[^"\n]*"|[^\t\n,;:"<>=\[\]{}]+')  # a cell, an attribute or a scalar
_NUMBER = re.compile(r"\d{1,9}")
_ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")

Mutation = Callable[[str, str, Random], str]  # of a text, with another sample to borrow from


def mutate(text: str, samples: Sequence[str], rng: Random) -> bytes:
    """Mostly one change, so that much of what comes out is accepted and then used."""
    if rng.random() < 0.4 and (data := _data_of(text)) is not None:
        text = _respelt(data, _data_of(rng.choice(samples)), text.lstrip()[0] == "{", rng)
        changes = rng.choice((0, 0, 0, 1))
    else:
        changes = rng.choice((1, 1, 1, 2, 3, 8))
    for mutation in rng.choices(list(_MUTATIONS), list(_MUTATIONS.values()), k=changes):
        text = mutation(text or " ", rng.choice([text or " ", rng.choice(samples)]), rng)
    encoding = rng.choice(_ENCODINGS) if rng.random() < 0.04 else "utf-8"
    written = text.encode(encoding, "backslashreplace")
    return _damaged(written, rng) if written and rng.random() < 0.08 else written


# Bytes


def _damaged(data: bytes, rng: Random) -> bytes:
    at = rng.randrange(len(data))
    before, after = data[:at], data[at + 1 :]
    flipped = bytes([data[at] ^ 1 << rng.randrange(8)])
    noise = rng.randbytes(rng.randint(1, 8))
    return rng.choice((before, after, before + flipped + after, before + noise + after))


# Words and lines


def _swap(pattern: re.Pattern[str], text: str, new: Callable[[str], str], rng: Random) -> str:
    """Replace one match, or now and then all that read the same, as a renaming would."""
    found = pattern.search(text, rng.randrange(len(text))) or pattern.search(text)
    if found is None:
        return text
    start = text.rfind("\n", 0, found.start()) + 1  # the search may have begun inside a word
    found = next((m for m in pattern.finditer(text, start) if m.end() >= found.end()), found)
    word = new(found[0])
    if rng.random() < 0.15 and len(word) < 400:
        return text.replace(found[0], word)
    return text[: found.start()] + word + text[found.end() :]


def _odd_word(text: str, _other: str, rng: Random) -> str:
    odd = str(rng.choice(rng.choice((NUMBERS, TEXTS))))
    pattern = rng.choice((_TOKEN, _FIELD))
    return _swap(pattern, text, lambda old: rng.choice((odd, old + odd, f'"{odd}"', "")), rng)


def _borrowed_word(text: str, other: str, rng: Random) -> str:
    pattern = rng.choice((_TOKEN, _FIELD))
    start = rng.randrange(len(other))
    words = pattern.findall(other, max(0, start - 500), start + 500) or [""]

    def alike(old: str) -> str:
        similar = [word for word in words if word[:1].isupper() == old[:1].isupper()]
        return str(rng.choice(similar or words))

    return _swap(pattern, text, alike, rng)


def _other_number(text: str, _other: str, rng: Random) -> str:
    return _swap(_NUMBER, text, lambda old: str(_near(int(old), rng)), rng)


def _near(number: float, rng: Random) -> float:
    return rng.choice((number + 1, number - 1, number * 2, rng.randrange(10), rng.choice(NUMBERS)))


def _blown_up(text: str, _other: str, rng: Random) -> str:
    times = rng.choice((3, 40, 2000, 50_000))
    opening, closing = rng.choice((("[", "]"), ('{"a": ', "}"), ("<a>", "</a>"), ("- ", "")))

    def grow(old: str) -> str:
        return rng.choice((old[:20] * times, opening * times + old + closing * times))

    return _swap(rng.choice((_TOKEN, _FIELD)), text, grow, rng)


def _other_lines(text: str, other: str, rng: Random) -> str:
    lines = text.split("\n")
    at = rng.randrange(len(lines))
    end = at + rng.choice((1, 1, 1, 2, 5, 30))
    some, borrowed = lines[at:end], rng.choice(other.split("\n"))
    many = some * rng.choice((2, 2, 20, 300)) if len("".join(some)) < 3000 else some
    indented = ["  " + line for line in some]
    moved = lines[end : end + rng.randint(1, 4)]
    if rng.random() < 0.2:
        lines[at : end + len(moved)] = moved + some
    else:
        lines[at:end] = rng.choice(([], many, [borrowed], [borrowed, *some], indented))
    return "\n".join(lines)


def _cut_short(text: str, _other: str, rng: Random) -> str:
    """The last line is spoilt too: with nothing after it, a changed move may well be accepted."""
    *lines, last = text[: text.find("\n", rng.randrange(len(text)))].split("\n")
    change = rng.choice((_borrowed_word, _other_number, _odd_word, _other_lines))
    return "\n".join([*lines, change(last or " ", text, rng), ""])


_MUTATIONS: dict[Mutation, int] = {
    _odd_word: 5,
    _borrowed_word: 5,
    _other_number: 5,
    _other_lines: 5,
    _cut_short: 4,
    _blown_up: 1,
}


# Data


@cache
def _data_of(text: str) -> Any:
    """What a sample in JSON or YAML spells, or None for other formats."""
    if text.lstrip().startswith("{"):
        return json.loads(text)
    return parse_tree(text).data() if re.match(r"(#.*\n|\n)*[a-z_]+:\s", text) else None


def _places(data: Any) -> Iterator[tuple[Any, Any]]:
    """Each value's container, and its key or index there."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _places(data[key])


def _respelt(data: Any, other: Any, as_json: bool, rng: Random) -> str:
    data = deepcopy(data)
    donors = [*_places(data), *_places(other)]
    for _change in range(rng.choice((1, 1, 2, 4))):
        # By key first, or the few settings would be lost among hundreds of moves.
        by_key: dict[object, list[tuple[Any, Any]]] = {}
        for holder, key in _places(data):
            by_key.setdefault(key if isinstance(key, str) else 0, []).append((holder, key))
        if by_key:
            _change_value(*rng.choice(rng.choice(list(by_key.values()))), donors, rng)
    if as_json:
        return json.dumps(data)
    return yaml.dump(data, sort_keys=False, default_flow_style=None, width=200)


def _change_value(holder: Any, key: Any, donors: Sequence[tuple[Any, Any]], rng: Random) -> None:
    def borrow(among: Sequence[tuple[Any, Any]]) -> tuple[Any, Any]:
        there, name = rng.choice(among)
        return name, deepcopy(
            dict(enumerate(there) if isinstance(there, list) else there).get(name)
        )

    old, way = holder[key], rng.random()
    if way < 0.12:
        del holder[key]
    elif way < 0.3:  # what the same key holds elsewhere is often valid here too
        holder[key] = borrow([place for place in donors if place[1] == key] or donors)[1]
    elif way < 0.45:
        odd = (borrow(donors)[1], rng.choice(TEXTS), rng.choice(NUMBERS))
        holder[key] = rng.choice((None, True, [], {}, [old], {"name": old}, *odd))
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int | float):
        holder[key] = _near(old, rng)
    elif isinstance(old, list):
        more = old * rng.choice((2, 30)) if len(old) < 50 else old
        shuffled, cut = rng.sample(old, len(old)), old[: rng.randint(0, len(old))]
        holder[key] = deepcopy(rng.choice((more, shuffled, cut, [*old, *old[-1:]])))
    elif isinstance(old, dict):
        name, value = borrow(donors)
        old[str(name)] = value
    else:  # a text may hold more data, as a move or a BG Stats score sheet does
        change = rng.choice((_odd_word, _other_number, _borrowed_word))
        changed = change(old or " ", str(borrow(donors)[1]) or " ", rng)
        holder[key] = rng.choice((changed, rng.choice(TEXTS)))
