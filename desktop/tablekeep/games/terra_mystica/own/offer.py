"""Own content among the options, and what a record carries of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from msgspec import Struct, structs

from tablekeep.core.i18n import _
from tablekeep.core.options import Choice, Fixed, Option, Options
from tablekeep.games.terra_mystica.board import board_of
from tablekeep.games.terra_mystica.box import Box, Content
from tablekeep.games.terra_mystica.options import OWN_FACTIONS
from tablekeep.games.terra_mystica.own.maps import shortage, size_of


def marked(options: Sequence[Option], own: Content) -> tuple[Option, ...]:
    """`options`, with the choices that players have made marked as their own."""
    made = {("map", each.id) for each in own.maps}
    made |= {("starting-vp", each.id) for each in own.starting_vp_tables}
    sizes = {("map", each.id): partial(size_of, each) for each in own.maps if not each.about}

    def mark(option: Option, choice: Choice) -> Choice:
        key = option.key, choice.value
        return replace(choice, own=key in made, describe=sizes.get(key))

    return tuple(
        replace(option, choices=tuple(mark(option, each) for each in option.choices))
        for option in options
    )


def barred_factions(box: Box, options: Options) -> dict[str, Fixed]:
    """A map and a faction that are each sound may still not go together."""
    factions = [each for each in box.factions.values() if each.module == OWN_FACTIONS]
    if not factions:
        return {OWN_FACTIONS: Fixed(False, _("Your content has no faction."))}
    board = board_of(box.maps[str(options["map"])])
    for faction in factions:
        if found := shortage(board, box, faction):
            return {OWN_FACTIONS: Fixed(False, found.words)}
    return {}


def in_play(own: Content, options: Options) -> list[Mapping[str, Any]]:
    """With their switch on, all own factions could be picked or dealt, so all are carried."""
    map_id = str(options["map"])
    left_out = set() if options[OWN_FACTIONS] else {each.id for each in own.factions}
    used = Content(
        maps=tuple(each for each in own.maps if each.id == map_id),
        factions=tuple(
            structs.replace(each, module="") for each in own.factions if each.id not in left_out
        ),
        starting_vp_tables=tuple(
            structs.replace(
                table,
                vp={id_: vp for id_, vp in table.vp.items() if id_ not in left_out},
                maps=(map_id,) if table.maps else (),
            )
            for table in own.starting_vp_tables
            if table.id == options["starting-vp"]
        ),
    )
    return [data] if (data := plain(used)) else []


_fields_of = cache(structs.fields)  # it reads the annotations anew each time


def plain(value: object) -> Any:
    """A component as a file gives it: plain data, without the fields that have their default."""
    if isinstance(value, Struct):
        config = value.__struct_config__
        data = {config.tag_field: config.tag} if config.tag_field else {}
        for field in _fields_of(type(value)):
            if (held := getattr(value, field.name)) != field.default:
                data[field.name] = plain(held)
        return data
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value
