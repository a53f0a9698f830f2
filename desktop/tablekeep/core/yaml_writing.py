"""Plain data as one line of YAML that any parser reads back unchanged.

A record is written after every click, and `yaml.dump` would take longer than the click may.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

_PLAIN_INLINE = re.compile(r"[^\W\d](?:[\w .+/'’()>-]*[\w.+/'’()>-])?")
_PLAIN_ALONE = re.compile(r"\+?[^\W\d_](?:[\w.+/'’()>,=-]|[ :](?![ :]|$))*")
_RESERVED = frozenset(("true", "false", "yes", "no", "on", "off", "y", "n", "null"))
_ESCAPED = re.compile('["\\\\\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]')


def inline(value: object) -> str:
    """`value` in flow style: `{name: Ann, cards: [1, 2]}`."""
    if isinstance(value, str):
        return _text(value, _PLAIN_INLINE)
    if isinstance(value, Mapping):
        pairs = (f"{inline(key)}: {inline(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, Sequence):
        return "[" + ", ".join(inline(item) for item in value) + "]"
    if isinstance(value, bool | int | float):
        return str(value).lower()
    if value is None:
        return "null"
    raise TypeError(f"{value!r} is not plain YAML data")


def block(fields: Mapping[str, object], indent: str = "") -> str:
    """A file for people to edit: a line for each field, and for each item of a list."""
    lines = []
    for key, value in fields.items():
        head = f"{indent}{inline(key)}:"
        if isinstance(value, Mapping) and any(map(_is_nested, value.values())):
            lines += [f"{head}\n", block(value, f"{indent}  ")]
        elif isinstance(value, list | tuple) and value:
            lines += [f"{head}\n", *(_item(item, f"{indent}  ") for item in value)]
        else:
            lines.append(f"{head} {inline(value)}\n")
    return "".join(lines)


def _item(value: object, indent: str) -> str:
    if isinstance(value, Mapping) and any(map(_is_nested, value.values())):
        return f"{indent}- {block(value, f'{indent}  ').lstrip()}"
    return f"{indent}- {inline(value)}\n"


def _is_nested(value: object) -> bool:
    return isinstance(value, Mapping | list | tuple)


@lru_cache(maxsize=4096)
def list_item(text: str) -> str:
    """`text` as a line of a list that stands under a top-level key."""
    return f"  - {_text(text, _PLAIN_ALONE)}\n"


def _text(text: str, plain: re.Pattern[str]) -> str:
    if plain.fullmatch(text) and text.lower() not in _RESERVED:
        return str.__str__(text)  # the bare text, even of an enum's member
    return '"' + _ESCAPED.sub(_escape, text) + '"'


def _escape(found: re.Match[str]) -> str:
    character = found[0]
    if character in '"\\':
        return "\\" + character
    # Half of a surrogate pair is no character, and parsers refuse even its escape.
    return "\ufffd" if "\ud800" <= character <= "\udfff" else f"\\u{ord(character):04x}"
