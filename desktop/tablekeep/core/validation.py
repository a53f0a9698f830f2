"""msgspec's validation errors, retold in plain words and with the whole path of the field."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import Any

import msgspec
from msgspec import inspect

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import N_, _
from tablekeep.core.respelling import loosely
from tablekeep.core.yaml_tree import Node, parse_tree

Step = str | int | None  # a field or key, an index, or a key that is not known yet

_LOCATION = re.compile(r" - at (?P<key>`key` in )?`\$(?P<path>[^`]*)`$")
_STEP = re.compile(r"\.(?P<field>[^.\[]+)|\[(?P<index>\d+)\]|\[\.\.\.\]")
_WRONG_KIND = re.compile(r"Expected `(?P<wanted>[^`]+)`(, got `(?P<found>\w+)`)?")
_WRONG_CHOICE = re.compile(r"Invalid (enum )?value '?(?P<value>.*?)'?")
_UNKNOWN_FIELD = re.compile(r"Object contains unknown field `(?P<field>.*)`", re.DOTALL)
_MOST_KEYS_TRIED = 200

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
    error: msgspec.ValidationError, data: object, into: Any, convert: Callable[[Any, Any], object]
) -> InputError:
    """What `error`, raised by `convert(data, into)`, means to whoever wrote the data."""

    def fails_alike(part: object) -> bool:
        try:
            convert(part, into)
        except msgspec.ValidationError as other:
            return str(other) == str(error)
        return False

    location = _LOCATION.search(str(error))
    message = _LOCATION.sub("", str(error))
    steps: list[Step] = [
        int(step["index"]) if step["index"] else step["field"]
        for step in _STEP.finditer(location["path"] if location else "")
    ]
    place = _path(_name_keys(data, steps, fails_alike))
    kinds = _kinds_at(inspect.type_info(into), steps)
    if unknown := _UNKNOWN_FIELD.fullmatch(message):
        field = unknown["field"]
        cause = _("There is no field “{}”.").format(field[:60])
        names = [each.encode_name for kind in kinds for each in getattr(kind, "fields", ())]
        return UnknownFieldError(f"{cause} {_mend(field, names)}", place, field=field)
    if location and location["key"]:
        keyed = (kind for kind in kinds if isinstance(kind, inspect.DictType))
        kinds = [key for kind in keyed for key in _kinds_at(kind.key_type, [])]
    return InputError(_cause(message, [word for kind in kinds for word in _words(kind)]), place)


def line_of(error: InputError, text: str) -> int | None:
    """The line of the field that `error` names, as far down its path as the file goes."""
    steps = [step["index"] or step["field"] for step in _STEP.finditer(f".{error.place}")]
    if isinstance(error, UnknownFieldError):
        steps.append(error.field)
    node, line, lines = parse_tree(text), None, text.split("\n")
    for step in map(loosely, steps):
        if (child := _children(node).get(step)) is None:
            break
        # A value may begin on a line below its key.
        above = range(child.line, node.line - 1, -1) if isinstance(node.value, dict) else ()
        keyed = (n for n in above if step in loosely(lines[n - 1].partition("#")[0]))
        node, line = child, next(keyed, child.line) if child.line <= len(lines) else len(lines)
    return line


def _children(node: Node) -> dict[str, Node]:
    if isinstance(node.value, dict):
        return {loosely(key): child for key, child in node.value.items()}
    return {str(n): child for n, child in enumerate(node.value) if isinstance(child, Node)}


def _mend(wrong: str, allowed: Sequence[object]) -> str:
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
        return f"{cause} {_mend(found['value'], allowed)}".strip()
    for pattern, cause in _CAUSES:
        if found := re.fullmatch(pattern, message):
            return _(cause).format(found[1][:60])
    return message  # from a `__post_init__`, and so already in plain words


def _kind(name: str) -> str:
    return _(_KINDS[name]) if name in _KINDS else name


def _path(steps: Sequence[Step]) -> str:
    parts = (f"[{step}]" if isinstance(step, int) else f".{step or '…'}" for step in steps)
    return "".join(parts).removeprefix(".")


def _name_keys(data: Any, steps: list[Step], fails_alike: Callable[[object], bool]) -> list[Step]:
    """msgspec leaves dict keys out of a path. The culprit is the entry that fails alike alone."""
    route: list[Any] = []
    named, here = list(steps), data
    try:
        for depth, step in enumerate(steps):
            if step is None:
                for step in list(here)[:_MOST_KEYS_TRIED]:
                    trial = _replaced(data, route, {step: here[step]})
                    if fails_alike(trial):
                        data, named[depth] = trial, str(step)
                        break
                else:
                    break
            route.append(step)
            here = here[step]
    except (LookupError, TypeError):
        pass  # the path has left the plain data, so the keys found so far must do
    return named


def _replaced(data: Any, route: Sequence[Any], part: object) -> object:
    if not route:
        return part
    copy: Any = dict(data) if isinstance(data, dict) else list(data)
    copy[route[0]] = _replaced(data[route[0]], route[1:], part)
    return copy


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
