"""Every part of some data that does not fit its type. msgspec itself stops at the first."""

from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from types import GenericAlias, NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.respelling import loosely
from tablekeep.core.validation import Step, UnknownFieldError, explain, mend, path_of
from tablekeep.core.yaml_slips import missing_space

_Convert = Callable[[Any, Any], object]
_Path = tuple[Step, ...]
_RUN = 200  # entries of a long list that are tried at once, since each try has a fixed cost


def mistakes_in(data: Any, into: Any, convert: _Convert, path: _Path = ()) -> Iterator[InputError]:
    """In the order of the file. A whole is at fault only if none of its parts is."""
    try:
        convert(data, into)
    except msgspec.ValidationError as error:
        parts = _in_parts(data, _plain(into, data), convert, path)
        if first := next(parts, None):
            yield first
            yield from parts
        else:
            yield from explain(error, data, into, path)


def _in_parts(data: Any, into: Any, convert: _Convert, path: _Path) -> Iterator[InputError]:
    origin, inner = get_origin(into), get_args(into)
    if isinstance(data, dict) and _is_struct(into):
        yield from _in_fields(data, into, convert, path)
    elif isinstance(data, dict) and origin in (dict, Mapping):
        for key, value in data.items():
            if value is None and (cause := missing_space(str(key))):
                yield UnknownFieldError(cause, path_of(path), field=str(key))
                continue
            for wrong in mistakes_in(key, inner[0], convert, path):
                yield UnknownFieldError(wrong.cause, wrong.place, field=str(key))
            yield from mistakes_in(value, inner[1], convert, (*path, str(key)))
    elif isinstance(data, list) and origin in (tuple, list, frozenset):
        kinds = inner if origin is tuple and ... not in inner else inner[:1] * len(data)
        for start in range(0, len(data) if len(kinds) == len(data) else 0, _RUN):
            run = slice(start, start + _RUN)
            if len(data) <= _RUN or not _fits(data[run], GenericAlias(list, inner[:1]), convert):
                for index, item in enumerate(data[run], start):
                    yield from mistakes_in(item, kinds[index], convert, (*path, index))


def _fits(data: object, into: Any, convert: _Convert) -> bool:
    try:
        convert(data, into)
    except msgspec.ValidationError:
        return False
    return True


def _in_fields(
    data: dict[Any, Any], into: type[Struct], convert: _Convert, path: _Path
) -> Iterator[InputError]:
    fields, config, place = _fields(into), into.__struct_config__, path_of(path)
    missing = [name for name, field in fields.items() if field.required and name not in data]
    for key, value in data.items():
        if key in fields:
            yield from mistakes_in(value, fields[key].type, convert, (*path, key))
        elif config.forbid_unknown_fields and key != config.tag_field:
            word = str(key)[:60]
            yield UnknownFieldError(_stranger(word, into), place, field=str(key))
            # A field that is misspelt or misplaced is one mistake, not two.
            meant = get_close_matches(loosely(word.partition(":")[0]), fields, 1, 0.7)
            missing = [name for name in missing if name not in (*meant, _holder(word, into))]
    for name in missing:
        yield InputError(_("The field “{}” is missing. Add it.").format(name), place)


def _stranger(word: str, among: type[Struct]) -> str:
    if cramped := missing_space(word):
        return cramped
    if holder := _holder(word, among):
        cause = _("“{field}” belongs under “{holder}”. Put it there, indented further.")
        return cause.format(field=word, holder=holder)
    return f"{_('There is no field “{}”.').format(word)} {mend(word, list(_fields(among)))}"


def _holder(word: str, among: type[Struct]) -> str:
    """The one field that has a field called `word`, unless that looks like a misspelling."""
    holders = [name for name, field in _fields(among).items() if word in _names_in(field.type)]
    is_misspelt = get_close_matches(word, _fields(among), 1, 0.8)
    return holders[0] if len(holders) == 1 and not is_misspelt else ""


def _names_in(kind: Any) -> set[str]:
    if _is_struct(kind):
        return set(_fields(kind))
    return {name for each in get_args(kind) for name in _names_in(each)}


@cache
def _fields(kind: type[Struct]) -> dict[str, structs.FieldInfo]:
    return {field.encode_name: field for field in structs.fields(kind)}


def _is_struct(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Struct)


def _plain(kind: Any, data: object) -> Any:
    """Without its limits and, of a union, the member that `data` is meant to be."""
    if get_origin(kind) is Annotated:
        return _plain(get_args(kind)[0], data)
    if get_origin(kind) not in (Union, UnionType):
        return kind
    members = [each for each in get_args(kind) if each is not NoneType]
    if len(members) > 1:
        members = [each for each in members if _is_tagged_as(data, each)]
    return _plain(members[0], data) if members else None


def _is_tagged_as(data: object, kind: Any) -> bool:
    if not (isinstance(data, dict) and _is_struct(kind)):
        return False
    return bool(data.get(kind.__struct_config__.tag_field) == kind.__struct_config__.tag)
