"""From YAML text to validated, typed objects."""

from contextlib import suppress
from importlib.resources import files
from typing import TypeVar

import msgspec

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.text_files import decode, naming
from tablekeep.core.yaml_tree import parse_tree

T = TypeVar("T")


def parse_yaml(text: str) -> object:
    """Plain lists, dicts and scalars. Raises `InputError`, naming the line.

    Only `true`, `false`, `null` and numbers written the usual way are anything but text.
    """
    return parse_tree(text).data()


def convert(data: object, into: type[T]) -> T:
    """Validate plain data as `into`. Raises `InputError`, whose place is the field's path.

    Keys and listed words may be in any letter case. A `ValueError` from a `__post_init__`
    becomes the cause, so word it for a player. Further mistakes are the error's `others`.
    """
    with suppress(msgspec.ValidationError):
        return _convert(data, into)
    # Only a file that is not as Tablekeep would write it pays for these imports.
    from msgspec.inspect import type_info

    from tablekeep.core.faulty_parts import mistakes_in
    from tablekeep.core.mistakes import raise_all
    from tablekeep.core.respelling import respelt

    data = respelt(data, type_info(into))
    raise_all(mistakes_in(data, into, _convert))
    return _convert(data, into)


def read_resource(name: str) -> bytes:
    """Read `name`, a path with forward slashes inside `tablekeep_resources`."""
    with naming(name):
        source = files("tablekeep_resources").joinpath(name)
        if not source.is_file():
            raise InputError(_("This file is missing. Install Tablekeep again."))
        return source.read_bytes()


def load_resource(name: str, into: type[T]) -> T:
    data = read_resource(name)
    with naming(name):
        return convert(parse_yaml(decode(data)), into)


def _convert(data: object, into: type[T]) -> T:
    # Not strict, because the parser leaves `1.10` and `TRUE` as text until a type asks otherwise.
    return msgspec.convert(data, into, strict=False)
