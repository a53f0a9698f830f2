"""Data as people type it, respelt as its type expects: `Face-Down` is `face_down`."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import inspect

from tablekeep.core.yaml_tree import repeated_key

_TRUTHS = {"yes": True, "no": False, "on": True, "off": False}
_Record = inspect.StructType | inspect.DataclassType


def loosely(word: object) -> str:
    """What is left of a key or a word without its letter case and its kind of dash."""
    return _loose(str(word))


@lru_cache(maxsize=1024)  # a long list asks for the same few words over and over
def _loose(text: str) -> str:
    return re.sub(r"[-_\s]+", "_", text.strip().lower())


def respelt(data: object, kind: inspect.Type) -> object:
    """Whatever fits no spelling stays as it is, for validation to refuse."""
    match kind, data:
        case inspect.Metadata(type=plain), _:
            return respelt(data, plain)
        case inspect.UnionType(includes_none=True), None:
            return None
        case inspect.UnionType(types=members), _:
            return respelt(data, next((m for m in members if _suits(m, data)), members[0]))
        case inspect.StructType() | inspect.DataclassType() as record, dict() as fields:
            return _fields(fields, record)
        case inspect.DictType(key_type=key, value_type=value), dict() as entries:
            return _once((respelt(k, key), respelt(v, value)) for k, v in entries.items())
        case inspect.CollectionType(item_type=item), list() as items:
            return [respelt(each, item) for each in items]
        case inspect.CollectionType(), None:  # a heading with nothing under it
            return []
        case inspect.CollectionType(item_type=inspect.EnumType() as item), str():
            return [respelt(data, item)]
        case inspect.TupleType(item_types=kinds), list() as items if len(items) == len(kinds):
            return list(map(respelt, items, kinds))
        case inspect.EnumType(cls=members), str():
            return _among(data, [member.value for member in members])
        case inspect.LiteralType(values=values), str():
            return _among(data, values)
        case inspect.BoolType(), str():
            return _TRUTHS.get(loosely(data), data)
        case inspect.StrType(), None:
            return ""
        case inspect.StrType(), int() | float():  # a name such as 1984
            return str(data).lower()
    return data


def _suits(member: inspect.Type, data: object) -> bool:
    match member, data:
        case inspect.Metadata(type=plain), _:
            return _suits(plain, data)
        case inspect.StructType(tag_field=str(field), tag=tag), dict() as fields:
            return loosely(tag) in (loosely(v) for k, v in fields.items() if loosely(k) == field)
        case _, dict():
            return isinstance(member, _Record | inspect.DictType)
        case _, list():
            return isinstance(member, inspect.CollectionType | inspect.TupleType)
        case _, str():
            return isinstance(member, inspect.StrType | inspect.EnumType | inspect.LiteralType)
    return isinstance(member, inspect.IntType | inspect.FloatType | inspect.BoolType)


def _fields(given: dict[Any, Any], record: _Record) -> dict[object, object]:
    kinds: dict[object, inspect.Type] = {field.encode_name: field.type for field in record.fields}
    if isinstance(record, inspect.StructType) and isinstance(record.tag, str):
        kinds[record.tag_field] = inspect.LiteralType((record.tag,))
    named = ((_among(str(key), list(kinds)), value) for key, value in given.items())
    return _once((key, respelt(value, kinds.get(key, inspect.AnyType()))) for key, value in named)


def _among(word: object, known: Sequence[object]) -> object:
    if word in known:
        return word
    return next((each for each in known if loosely(each) == loosely(word)), word)


def _once(pairs: Iterable[tuple[object, object]]) -> dict[object, object]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise repeated_key(str(key), "")
        found[key] = value
    return found
