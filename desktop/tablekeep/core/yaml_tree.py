"""YAML as a tree that remembers each value's line and spelling.

PyYAML only parses here. Its own tree builder recurses without limit, lets a repeated key win
silently, and turns the name `no` into False and `007` into 7.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from tablekeep.core.errors import InputError, at_line
from tablekeep.core.i18n import _

MAX_DEPTH = 32
MAX_VALUES = 100_000  # an alias counts for all that it stands for
MAX_CHARACTERS = 10_000_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_DECIMAL = re.compile(r"-?(0|[1-9][0-9]{0,8})\.(0|[0-9]{0,5}[1-9])")
# Web pages and mail turn spaces into no-break ones. One in an indent or after a key shows it.
_NO_BREAK_LAYOUT = re.compile(r"^ *(- )?(-|[\w-]+: ?)?\xa0", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(slots=True)
class Node:
    value: str | list[Node] | dict[str, Node]
    line: int
    quoted: bool = False

    @property
    def place(self) -> str:
        return at_line(self.line)

    @property
    def is_empty(self) -> bool:
        return isinstance(self.value, str) and self.data() is None

    def data(self) -> object:
        """Plain lists, dicts and scalars."""
        if isinstance(self.value, str):
            return self.value if self.quoted else _scalar(self.value)
        if isinstance(self.value, list):
            return [item.data() for item in self.value]
        return {_key(key): item.data() for key, item in self.value.items()}


def parse_tree(text: str) -> Node:
    """The one document in `text`. Raises `InputError`, naming the line."""
    if found := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(_("This line holds a character that is not text."), at_line(line))
    if "\xa0" in text and _NO_BREAK_LAYOUT.search(text):
        text = text.replace("\xa0", " ")
    try:
        return _Builder(yaml.parse(text, _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        from tablekeep.core.yaml_slips import slip_behind

        index, cause = slip_behind(error, text, _LOADER)
        raise InputError(cause, at_line(index + 1)) from error


def _scalar(text: str) -> object:
    """Only a number that is written the usual way is a number, so `007` and `1.10` are text."""
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text


def _key(text: str) -> int | str:
    return int(text) if _INTEGER.fullmatch(text) else text


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


@dataclass(frozen=True)
class _Anchored:
    node: Node
    values: int
    characters: int
    height: int


class _Builder:
    """Builds the tree from the parser's events, and stops as soon as a limit is passed."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str | None, _Anchored] = {}
        self._values = 0
        self._characters = 0
        self._deepest = 0

    def document(self) -> Node:
        root = Node("", 1)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if root.is_empty:
                    root = node
                elif not node.is_empty:
                    raise InputError(_("A second document begins here. Keep one."), node.place)
        return root

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = _line(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor, line, depth)
        if event.anchor is None:
            return self._content(event, line, depth)
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = depth
        node = self._content(event, line, depth)
        self._anchors[event.anchor] = _Anchored(
            node, self._values - values, self._characters - characters, self._deepest - depth
        )
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, anchor: str | None, line: int, depth: int) -> Node:
        if anchor not in self._anchors:
            cause = _("“*{name}” refers to nothing above it. If it is text, put it in quotes.")
            raise InputError(cause.format(name=str(anchor)[:40]), at_line(line))
        anchored = self._anchors[anchor]
        self._count(anchored.values, anchored.characters, depth + anchored.height, line)
        return anchored.node

    def _content(self, event: yaml.NodeEvent, line: int, depth: int) -> Node:
        tag = getattr(event, "tag", None)
        if tag not in (None, "tag:yaml.org,2002:str"):
            cause = _("Tags, which begin with “!”, are not used. If it is text, put it in quotes.")
            raise InputError(cause, at_line(line))
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, len(event.value), depth, line)
            return Node(event.value, line, quoted=bool(event.style or tag))
        self._count(1, 0, depth, line)
        children = []
        while isinstance(child := next(self._events), yaml.NodeEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return Node(children, line)
        return Node(_mapping(children), line)

    def _count(self, values: int, characters: int, depth: int, line: int) -> None:
        self._values += values
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            cause = _("This is nested more than {limit} levels deep.").format(limit=MAX_DEPTH)
            raise InputError(cause, at_line(line))
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            cause = _("This holds far more values than any game needs, counting its aliases.")
            raise InputError(cause, at_line(line))


def _mapping(children: list[Node]) -> dict[str, Node]:
    own: dict[str, Node] = {}
    inherited: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise InputError(_("A key must be a word, not a list or a mapping."), key.place)
        if key.value in own:
            raise repeated_key(key.value, key.place)
        if key.value == "<<" and not key.quoted:
            for source in reversed(value.value) if isinstance(value.value, list) else [value]:
                if not isinstance(source.value, dict):
                    raise InputError(_("Only a mapping can be merged with “<<”."), key.place)
                inherited |= source.value
        else:
            own[key.value] = value
    return inherited | own


def repeated_key(key: str, place: str) -> InputError:
    return InputError(_("“{key}” is given twice. Keep one.").format(key=key[:40]), place)
