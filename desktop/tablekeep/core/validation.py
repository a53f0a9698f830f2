"""msgspec's validation errors, retold in plain words and with the whole path of the field."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

import msgspec
from msgspec import inspect

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import N_, _
from tablekeep.core.mistakes import FieldsError
from tablekeep.core.respelling import loosely
from tablekeep.core.yaml_slips import missing_space
from tablekeep.core.yaml_tree import Node

Step = str | int | None  # a field or key, an index, or a key that msgspec does not name

_LOCATION = re.compile(r" - at (?P<key>`key` in )?`\$(?P<path>[^`]*)`$")
_STEP = re.compile(r"\.(?P<field>[^.\[]+)|\[(?P<index>\d+)\]|\[\.\.\.\]")
_WRONG_KIND = re.compile(r"Expected `(?P<wanted>[^`]+)`(, got `(?P<found>\w+)`)?")
_WRONG_CHOICE = re.compile(r"Invalid (enum )?value '?(?P<value>.*?)'?")
_SEPARATORS = re.compile(r"\s*[,;/|]\s*|(?<=\d)[\s-]+(?=\d)")

_KINDS = {
    "int": N_("a whole number"),
    "float": N_("a number"),
    "str": N_("text"),
    "bool": N_("true or false"),
    "array": N_("a list"),
    "object": N_("named fields"),
    "null": N_("nothing"),
}
_CAUSES = (
    (r"Object missing required field `(.*)`", N_("The field “{}” is missing. Add it.")),
    (r"Expected `\w+` >= (.*)", N_("This must be at least {}.")),
    (r"Expected `\w+` <= (.*)", N_("This must be at most {}.")),
    (r"Expected `\w+` > (.*)", N_("This must be more than {}.")),
    (r"Expected `\w+` < (.*)", N_("This must be less than {}.")),
    (r"Expected `\w+` that's a multiple of (.*)", N_("This must be a multiple of {}.")),
    (r"Expected `str` matching regex '(.*)'", N_("This text must have the form {}.")),
    (r"Expected `str` of length >= (\d+)", N_("This text needs a length of at least {}.")),
    (r"Expected `str` of length <= (\d+)", N_("This text may have a length of at most {}.")),
    (r"Expected `\w+` of length (\d+)(?:, got \d+)?", N_("The number of entries must be {}.")),
    (
        r"Expected `\w+` of (?:length >=|at least length) (\d+).*",
        N_("The number of entries must be at least {}."),
    ),
    (
        r"Expected `\w+` of (?:length <=|at most length) (\d+).*",
        N_("The number of entries must be at most {}."),
    ),
)


class UnknownFieldError(InputError):
    """Its place is that of the fields among which the stranger stands."""

    def __init__(self, cause: str, place: str = "", file: str = "", field: str = "") -> None:
        super().__init__(cause, place, file)
        self.field = field


def explain(
    error: msgspec.ValidationError, data: object, into: Any, path: Sequence[Step] = ()
) -> Iterator[InputError]:
    """What `error` means to whoever wrote `data`, which lies at `path` and is no `into`."""
    location = _LOCATION.search(str(error))
    message = _LOCATION.sub("", str(error))
    steps: list[Step] = [
        int(step["index"]) if step["index"] else step["field"]
        for step in _STEP.finditer(location["path"] if location else "")
    ]
    if isinstance(error.__cause__, FieldsError):
        for each in error.__cause__.mistakes:
            yield InputError(each.cause, path_of([*path, *steps, each.place]))
        return
    allowed = [word for kind in _kinds_at(inspect.type_info(into), steps) for word in _words(kind)]
    cause = f"{_cause(message, allowed)} {_form(message, data)}".strip()
    yield InputError(cause, path_of([*path, *steps]))


def line_of(error: InputError, root: Node, lines: Sequence[str]) -> int | None:
    """The line of the field that `error` names, as far down its path as the file goes."""
    steps = [step["index"] or step["field"] for step in _STEP.finditer(f".{error.place}")]
    if isinstance(error, UnknownFieldError):
        steps.append(error.field)
    node, line = root, None
    for step in map(loosely, steps):
        if (child := _child(node, step)) is None:
            if step == "0":  # a lone entry may come without its dash
                continue
            break
        # A value may begin on a line below its key.
        above = range(child.line, node.line - 1, -1) if isinstance(node.value, dict) else ()
        keyed = (n for n in above if step in loosely(lines[n - 1].partition("#")[0]))
        node, line = child, next(keyed, child.line) if child.line <= len(lines) else len(lines)
    return line


def _child(node: Node, step: str) -> Node | None:
    if isinstance(node.value, dict):
        return next((child for key, child in node.value.items() if loosely(key) == step), None)
    entries = node.value
    if isinstance(entries, str):  # a block of text, which begins below its “|”
        block = enumerate(entries.split("\n") if "\n" in entries else (), node.line + 1)
        entries = [Node(text, line) for line, text in block if text.strip()]
    return entries[int(step)] if step.isdecimal() and int(step) < len(entries) else None


def mend(wrong: str, allowed: Sequence[object]) -> str:
    words = list(dict.fromkeys(map(str, allowed)))
    if meant := get_close_matches(loosely(wrong[:60]), words, 1, 0.7):
        return _("Did you mean “{meant}”?").format(meant=meant[0])
    return _("Use one of: {allowed}.").format(allowed=", ".join(words)) if words else ""


def _cause(message: str, allowed: Sequence[object]) -> str:
    if found := _WRONG_KIND.fullmatch(message):
        wanted = _(" or ").join(_kind(name) for name in found["wanted"].split(" | "))
        if found["found"] is None:
            return _("This must be {wanted}.").format(wanted=wanted)
        if (found["wanted"], found["found"]) == ("int", "float"):
            return _("This must be a whole number. Round it.")
        return _("This must be {wanted}, not {found}.").format(
            wanted=wanted, found=_kind(found["found"])
        )
    if found := _WRONG_CHOICE.fullmatch(message):
        cause = _("“{value}” is not allowed here.").format(value=found["value"][:40])
        return f"{cause} {mend(found['value'], allowed)}".strip()
    for pattern, cause in _CAUSES:
        if found := re.fullmatch(pattern, message):
            return _(cause).format(found[1][:60])
    return message  # from a `__post_init__`, and so already in plain words


def _form(message: str, data: object) -> str:
    """How to write a value that was meant to be a list or named fields."""
    wrong = _WRONG_KIND.fullmatch(message)
    if not wrong or not isinstance(data, str | int):
        return ""
    wanted, text = wrong["wanted"].split(" | "), str(data)[:60]
    if "object" in wanted:
        return missing_space(text) or _("Write them as {name: value, name: value}.")
    if "array" in wanted:
        if text.startswith("-") and isinstance(data, str):
            return _("Add a space after the dash.")
        form = ", ".join(_SEPARATORS.split(text.strip("()")))
        return _("Write it in square brackets, with commas: [{form}].").format(form=form)
    if "int" in wanted and re.fullmatch(r"\d+( +\d+)+", text):
        return _("In a list, put commas between the numbers.")
    return ""


def _kind(name: str) -> str:
    return _(_KINDS[name]) if name in _KINDS else name


def path_of(steps: Sequence[Step]) -> str:
    parts = (f"[{step}]" if isinstance(step, int) else f".{step or '…'}" for step in steps)
    return "".join(parts).removeprefix(".")


def _kinds_at(kind: inspect.Type, steps: Sequence[Step]) -> list[inspect.Type]:
    """The types that are allowed at the end of `steps`."""
    inner: Sequence[inspect.Type] = ()
    match kind, steps:
        case inspect.Metadata(type=plain), _:
            return _kinds_at(plain, steps)
        case inspect.UnionType(types=members), _:
            return [found for each in members for found in _kinds_at(each, steps)]
        case _, []:
            return [kind]
        case inspect.StructType(tag_field=field, tag=str(tag)), [str(step)] if step == field:
            return [inspect.LiteralType((tag,))]
        case inspect.DictType(value_type=item) | inspect.CollectionType(item_type=item), _:
            inner = [item]
        case inspect.TupleType(item_types=items), [int(index), *_]:
            inner = items[index : index + 1]
        case inspect.StructType(fields=fields) | inspect.DataclassType(fields=fields), [name, *_]:
            inner = [field.type for field in fields if field.encode_name == name]
    return [found for each in inner for found in _kinds_at(each, steps[1:])]


def _words(kind: inspect.Type) -> Sequence[object]:
    """The values that a type allows, if it lists them."""
    if isinstance(kind, inspect.EnumType):
        return [member.value for member in kind.cls]
    return kind.values if isinstance(kind, inspect.LiteralType) else ()
