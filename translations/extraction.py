"""Finding the strings to translate, in Python and in YAML."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tablekeep.core.yaml_files import parse_yaml
from translations import areas

Key = tuple[str | None, str]  # a context, if there is one, and the English text


@dataclass
class Phrase:
    text: str
    plural: str | None = None
    context: str | None = None
    files: list[str] = field(default_factory=list)

    @property
    def key(self) -> Key:
        return self.context, self.text


def in_python(source: str) -> Iterator[Phrase]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        name = call.func.id if isinstance(call.func, ast.Name) else ""
        match name, [each.value if isinstance(each, ast.Constant) else None for each in call.args]:
            case "_" | "N_", [str(text)]:
                yield Phrase(text)
            case "pgettext", [str(context), str(text)]:
                yield Phrase(text, context=context)
            case "ngettext", [str(text), str(plural), _]:
                yield Phrase(text, plural)


def in_yaml(data: object, keys: set[str], is_text: bool = False) -> Iterator[Phrase]:
    match data:
        case str() if is_text and data:
            yield Phrase(data)
        case list():
            for item in data:
                yield from in_yaml(item, keys, is_text)
        case dict():
            for key, value in data.items():
                yield from in_yaml(value, keys, is_text or key in keys)


def _in_file(path: Path, name: str) -> Iterator[Phrase]:
    if path.suffix == ".py":
        source = path.read_text(encoding="utf-8")
        if "_(" in source or "gettext(" in source:
            yield from in_python(source)
    elif path.suffix == ".yaml" and (keys := areas.text_keys(name)):
        yield from in_yaml(parse_yaml(path.read_text(encoding="utf-8")), keys)


def extract(root: Path = areas.ROOT) -> dict[str, list[Phrase]]:
    """Every string of the app, once, by catalogue and in the order of the source."""
    found: dict[Key, Phrase] = {}
    for package in areas.PACKAGES:
        names = (path.relative_to(root).as_posix() for path in (root / package).rglob("*.*"))
        for name in sorted(names):
            for phrase in _in_file(root / name, name):
                known = found.setdefault(phrase.key, phrase)
                known.plural = known.plural or phrase.plural
                if name not in known.files:
                    known.files.append(name)
    by_area: dict[str, list[Phrase]] = {area: [] for area in areas.AREAS}
    for phrase in found.values():
        by_area[areas.owner(phrase.files)].append(phrase)
    return by_area
