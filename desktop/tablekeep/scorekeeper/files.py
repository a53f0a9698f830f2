"""The `.sheet` file: a score sheet as YAML, with a line for each entry."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

import msgspec

from tablekeep.core import yaml_fields as shapes
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.record import Heading, read_occasion
from tablekeep.core.text_files import naming, read_text
from tablekeep.core.yaml_files import convert
from tablekeep.core.yaml_tree import Node
from tablekeep.core.yaml_writing import inline
from tablekeep.scorekeeper.kinds import find_sheet_rules
from tablekeep.scorekeeper.sheet import AnySheet, Sheet

FORMAT = 1

_KEYS = ("format", "sheet", "title", "finished", "started", "seconds", "players", "entries")
_TELLTALE = re.compile(r"^[^\S\n]{0,80}(sheet|players|entries) *:", re.I | re.M)


def write_sheet(sheet: AnySheet) -> str:
    """`read_heading` relies on the entries coming last."""
    lines = [f"format: {FORMAT}\n", f"sheet: {inline(sheet.rules.id)}\n"]
    lines.append(f"title: {inline(sheet.title)}\n")
    if sheet.is_over:
        lines.append("finished: true\n")
    lines += [*sheet.occasion.lines(), f"players: {inline(sheet.names)}\n"]
    lines.append("entries:\n" if sheet.entries else "entries: []\n")
    lines += [f"  - {inline(msgspec.to_builtins(entry))}\n" for entry in sheet.entries]
    return "".join(lines)


def looks_like_sheet(text: str) -> bool:
    """Whether `text` is meant to be a sheet, even if it is damaged."""
    return len({key.lower() for key in _TELLTALE.findall(text)}) > 1


def read_heading(text: str) -> Heading:
    """The game and the players, without the rules or the entries."""
    fields = shapes.top_level(text.partition("\nentries:")[0], FORMAT, _KEYS)
    return Heading(
        shapes.text(shapes.required(fields, "sheet")).strip().lower(),
        _names(fields),
        shapes.is_true(fields.get("finished")),
        shapes.text(fields["title"]) if "title" in fields else "",
    )


def read_sheet(text: str) -> AnySheet:
    """Raises `InputError`, naming the line. An entry that is only impossible is kept and marked."""
    fields = shapes.top_level(text, FORMAT, _KEYS)
    kind = shapes.required(fields, "sheet")
    with shapes.at(kind):
        rules = find_sheet_rules(shapes.text(kind))
    entries = []
    for node in shapes.items(shapes.required(fields, "entries")):
        with shapes.at(node):
            if not isinstance(node.value, dict):
                raise InputError(_("An entry belongs here, in the form {entry: …}."))
            entries.append(convert(node.data(), rules.entry_type))
    return Sheet(rules, _names(fields), entries, read_occasion(fields))


def open_sheet_file(path: Path) -> AnySheet:
    with naming(path):
        return read_sheet(read_text(path))


def _names(fields: Mapping[str, Node]) -> tuple[str, ...]:
    return tuple(map(shapes.text, shapes.items(shapes.required(fields, "players"))))
