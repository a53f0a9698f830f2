"""Taking a record or a score sheet apart, with errors that name the line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from difflib import get_close_matches

from tablekeep.core.errors import InputError, TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.yaml_tree import Node, parse_tree, repeated_key


def top_level(source: str, newest: int, known: Sequence[str]) -> dict[str, Node]:
    """The keys of a file whose format is no newer than `newest`."""
    if not source.strip():
        raise InputError(_("This file is empty."))
    root = parse_tree(source)
    written = required(mapping(root), "format")
    version = text(written)
    if not re.fullmatch("[1-9][0-9]{0,8}", version):
        cause = _("The format must be a whole number, such as {format}.").format(format=newest)
        raise InputError(cause, written.place)
    if int(version) > newest:
        cause = _(
            "This file is in format {found}, from a newer Tablekeep. "
            "This one reads up to format {format}, so update it to open the game."
        )
        raise InputError(cause.format(found=version, format=newest), written.place)
    return mapping(root, known)


@contextmanager
def at(node: Node | None, field: str = "") -> Iterator[None]:
    """Put the line of `node` before whatever place an error from this block names."""
    try:
        yield
    except TablekeepError as error:
        line = node.place if node else ""
        if not line or not error.place.startswith(line):
            inner = error.place if error.place.startswith(field) else f"{field}.{error.place}"
            error.place = ", ".join(part for part in (line, inner.rstrip(".")) if part)
        raise


def required(fields: Mapping[str, Node], key: str) -> Node:
    if key not in fields:
        cause = _("The file has no “{key}”. It may be damaged or cut short.")
        raise InputError(cause.format(key=key))
    return fields[key]


def mapping(node: Node | None, known: Sequence[str] = ()) -> dict[str, Node]:
    """A mapping, by lower-case keys. Unknown keys may stay, unless they look like misspellings."""
    if node is None or node.is_empty:
        return {}
    if not isinstance(node.value, dict):
        raise InputError(_("Lines of the form “key: value” belong here."), node.place)
    fields = {}
    for written, value in node.value.items():
        key = written.strip().lower()
        if key in fields:
            raise repeated_key(key, value.place)
        fields[key] = value
    absent = [key for key in known if key not in fields]
    for key, value in fields.items():
        if absent and key not in known and (meant := get_close_matches(key[:40], absent, 1, 0.8)):
            cause = _("There is no key “{key}”. Did you mean “{meant}”?")
            raise InputError(cause.format(key=key[:40], meant=meant[0]), value.place)
    return fields


def items(node: Node | None) -> list[Node]:
    if node is None or node.is_empty:
        return []
    if not isinstance(node.value, list):
        raise InputError(_("A list belongs here, each line beginning with “- ”."), node.place)
    return node.value


def text(node: Node) -> str:
    """A scalar as it is spelt, so that the name `42` or `null` stays that text."""
    if not isinstance(node.value, str):
        cause = _("Text belongs here. If it has brackets or a colon, put it in quotes.")
        raise InputError(cause, node.place)
    return node.value


def count(node: Node) -> int | None:
    """A whole number from 0 up, even in quotes. None for anything else."""
    is_count = isinstance(node.value, str) and re.fullmatch("[0-9]{1,8}", node.value)
    return int(text(node)) if is_count else None


def is_true(node: Node | None) -> bool:
    return node is not None and text(node).lower() == "true"
