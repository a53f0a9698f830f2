"""msgspec's validation errors, retold in plain words and with the whole path of the field."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec import inspect

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import N_, _

Step = str | int | None  # a field or key, an index, or a key that is not known yet

_LOCATION = re.compile(r" - at (?P<key>`key` in )?`\$(?P<path>[^`]*)`$")
_STEP = re.compile(r"\.(?P<field>[^.\[]+)|\[(?P<index>\d+)\]|\[\.\.\.\]")
_WRONG_KIND = re.compile(r"Expected `(?P<wanted>[^`]+)`(, got `(?P<found>\w+)`)?")
_WRONG_CHOICE = re.compile(r"Invalid (enum )?value '?(?P<value>.*?)'?")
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
    (r"Object missing required field `(.*)`", N_("The field “{}” is missing.")),
    (r"Object contains unknown field `(.*)`", N_("There is no field “{}”.")),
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
    allowed = _choices(inspect.type_info(into), steps, of_key=bool(location and location["key"]))
    return InputError(_cause(message, allowed), _path(_name_keys(data, steps, fails_alike)))


def _cause(message: str, allowed: Sequence[object]) -> str:
    if found := _WRONG_KIND.fullmatch(message):
        wanted = _(" or ").join(_kind(name) for name in found["wanted"].split(" | "))
        if found["found"] is None:
            return _("This must be {wanted}.").format(wanted=wanted)
        return _("This must be {wanted}, not {found}.").format(
            wanted=wanted, found=_kind(found["found"])
        )
    if found := _WRONG_CHOICE.fullmatch(message):
        cause = _("“{value}” is not allowed here.").format(value=found["value"][:40])
        choices = _("Use one of: {allowed}.").format(allowed=", ".join(map(str, allowed)))
        return f"{cause} {choices}" if allowed else cause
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


def _choices(kind: inspect.Type, steps: Sequence[Step], *, of_key: bool) -> list[object]:
    """The values that the type allows at the end of `steps`, if it lists them."""
    inner: Sequence[inspect.Type] = ()
    match kind, steps:
        case inspect.Metadata(type=plain), _:
            return _choices(plain, steps, of_key=of_key)
        case inspect.UnionType(types=members), _:
            found = (value for each in members for value in _choices(each, steps, of_key=of_key))
            return list(dict.fromkeys(found))
        case inspect.EnumType(cls=members), []:
            return [member.value for member in members]
        case inspect.LiteralType(values=values), []:
            return list(values)
        case inspect.StructType(tag_field=field, tag=tag), [str(step)] if step == field:
            return [tag]
        case inspect.DictType(key_type=key), [] if of_key:
            return _choices(key, [], of_key=False)
        case inspect.DictType(value_type=item) | inspect.CollectionType(item_type=item), [_, *_]:
            inner = [item]
        case inspect.TupleType(item_types=items), [int(index), *_]:
            inner = items[index : index + 1]
        case inspect.StructType(fields=fields) | inspect.DataclassType(fields=fields), [name, *_]:
            inner = [field.type for field in fields if field.encode_name == name]
    return [value for each in inner for value in _choices(each, steps[1:], of_key=of_key)]
