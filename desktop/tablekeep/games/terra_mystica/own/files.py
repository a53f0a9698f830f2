"""A player's file, checked and put into the box."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec
from msgspec import structs

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, join_words
from tablekeep.core.mistakes import all_of, caught, raise_all
from tablekeep.core.own_content import NameTakenError, has_section, id_of
from tablekeep.core.yaml_files import convert
from tablekeep.games.terra_mystica.board import Map
from tablekeep.games.terra_mystica.box import Box, Content, pack, shipped_files, standard_box
from tablekeep.games.terra_mystica.components import Faction, StartingVpTable
from tablekeep.games.terra_mystica.notation import FIRST_WORDS
from tablekeep.games.terra_mystica.options import OWN_FACTIONS
from tablekeep.games.terra_mystica.own.factions import check_faction
from tablekeep.games.terra_mystica.own.maps import faults, size_of, sketch_of
from tablekeep.games.terra_mystica.own.names import verbatim
from tablekeep.games.terra_mystica.own.spelling import (
    OWN_SECTIONS,
    heading_left_out,
    id_meant,
    spelt_out,
)

MOST_FACTIONS = 20
_NOTHING = Content()
_Named = Map | Faction | StartingVpTable


def check(data: object, own: Content | None) -> str | None:
    """What the file holds. Its tables of points may name what is in `own`."""
    if not (has_section(data, Content.__struct_fields__) or heading_left_out(data)):
        return None
    if shipped := _as_shipped(data):
        sections = [name.replace("_", " ") for name in _sections(shipped)]
        return _("Terra Mystica {sections}").format(sections=join_words(sections))
    return join_words(list(_holdings(_read(data, "", own or _NOTHING, _NOTHING))))


def add(data: object, name: str, own: Content | None) -> tuple[Box, Content]:
    """The box with one more file in it, and the part of it that players have made."""
    own = own or _NOTHING
    file = _read(data, name, own, own)
    for section in OWN_SECTIONS:
        for index, entry in enumerate(getattr(file, section)):
            if not entry.name:
                cause = _("This needs a name. Add a line such as “name: Our own”.")
                raise InputError(cause, f"{section}[{index}]")
    own = Content(**{key: getattr(own, key) + getattr(file, key) for key in OWN_SECTIONS})
    if len(own.factions) > MOST_FACTIONS:
        cause = _("A game takes at most {most} factions of your own. Move some out of the folder.")
        raise InputError(cause.format(most=MOST_FACTIONS), "factions")
    return pack([*shipped_files(), own]), own


def _as_shipped(data: object) -> Content | None:
    with suppress(msgspec.ValidationError):
        if (file := msgspec.convert(data, Content, strict=False)) in shipped_files():
            return file
    return None


def _sections(file: Content) -> list[str]:
    return [name for name, held in structs.asdict(file).items() if held]


def _read(data: object, name: str, own: Content, rivals: Content) -> Content:
    """The file may refer to what is in `own`, and may take no name from `rivals`."""
    if section := heading_left_out(data):
        try:
            return _read({section: [data]}, name, own, rivals)
        except InputError as error:
            for each in all_of(error):
                each.place = each.place.removeprefix(f"{section}[0]").removeprefix(".")
            raise
    file = _well_formed(data, name)
    factions = tuple(structs.replace(each, module=OWN_FACTIONS) for each in file.factions)
    file = structs.replace(file, factions=factions)
    raise_all(_mistakes(file, own, rivals))
    return verbatim(structs.replace(file, starting_vp_tables=tuple(_tables(file, own))))


def _well_formed(data: object, name: str) -> Content:
    mistakes: list[InputError] = []
    try:
        file = convert(spelt_out(data, name, mistakes), Content)
    except InputError as error:
        mistakes += all_of(error)
    raise_all(mistakes)
    return file


def _mistakes(file: Content, own: Content, rivals: Content) -> Iterator[InputError]:
    # Without the tables, which do not call things by their ids yet.
    misfits = caught(pack, [*shipped_files(), own], [structs.replace(file, starting_vp_tables=())])
    yield from misfits
    yield from _check_tables(file, own)
    # An id that the file has twice is among the misfits already.
    repeated = {each.place.removesuffix(".id") for each in misfits}
    names = _check_names(file, rivals)
    yield from (each for each in names if each.place.rpartition(".")[0] not in repeated)
    for index, definition in enumerate(file.maps):
        for fault in faults(sketch_of(definition)):
            yield InputError(fault.words, f"maps[{index}].rows")
    for index, faction in enumerate(file.factions):
        yield from caught(check_faction, standard_box(), faction, f"factions[{index}]")
    yield from caught(_check_sections, file)


def _nameable(file: Content, own: Content) -> tuple[list[Faction], list[Map]]:
    standard = standard_box()
    factions = [*standard.factions.values(), *own.factions, *file.factions]
    return factions, [*standard.maps.values(), *own.maps, *file.maps]


def _check_tables(file: Content, own: Content) -> Iterator[InputError]:
    factions, maps = _nameable(file, own)
    for index, table in enumerate(file.starting_vp_tables):
        place, seen = f"starting_vp_tables[{index}]", set()
        for word in dict.fromkeys(table.maps):
            yield from caught(id_meant, word, maps, f"{place}.maps")
        for word in table.vp:
            at = f"{place}.vp.{word[:40]}"
            try:
                id_ = id_meant(word, factions, at)
            except InputError as error:
                yield error
                continue
            if id_ in seen:
                yield InputError(_("“{id}” is listed twice. Remove one.").format(id=id_), at)
            seen.add(id_)


def _tables(file: Content, own: Content) -> Iterator[StartingVpTable]:
    """With every faction and map called by its id."""
    factions, maps = _nameable(file, own)
    for table in file.starting_vp_tables:
        points = {id_meant(word, factions, ""): vp for word, vp in table.vp.items()}
        suited = tuple(id_meant(word, maps, "") for word in dict.fromkeys(table.maps))
        yield structs.replace(table, vp=points, maps=suited)


def _check_sections(file: Content) -> None:
    if not _sections(file):
        raise InputError(_("Its sections are empty. Fill one in, or delete the file."))
    for section in _sections(file):
        if section not in OWN_SECTIONS:
            cause = _(
                "Games are always played with the shipped “{section}”. Remove this section: your "
                "own content can be “maps”, “factions” and “starting_vp_tables”."
            )
            raise InputError(cause.format(section=section), section)


def _check_names(file: Content, rivals: Content) -> Iterator[InputError]:
    # A record would read these as a move, or as no table at all.
    reserved = {"factions": FIRST_WORDS, "starting_vp_tables": ["equal"]}
    for section in OWN_SECTIONS:
        others: Sequence[_Named] = [
            each for other in (*shipped_files(), rivals) for each in getattr(other, section)
        ]
        taken = {word for each in others for word in (each.id, id_of(each.name))}
        taken.update(reserved.get(section, ()))
        for index, entry in enumerate(getattr(file, section)):
            if entry.name and id_of(entry.name) in taken:
                cause = _("The name “{name}” is taken. Give this one another name.")
                yield NameTakenError(cause.format(name=entry.name), f"{section}[{index}].name")
            elif entry.id in taken:
                cause = _("The id “{id}” is taken. Give this one another, or leave it out.")
                yield NameTakenError(cause.format(id=entry.id), f"{section}[{index}].id")
            taken |= {entry.id, id_of(entry.name)}


def _holdings(file: Content) -> Iterator[str]:
    for definition in file.maps:
        yield _("a Terra Mystica map of {size}").format(size=size_of(definition))
    for faction in file.factions:
        named = _("a Terra Mystica faction, the {name}").format(name=faction.name)
        yield named if faction.name else _("a Terra Mystica faction")
    for _table in file.starting_vp_tables:
        yield _("a table of starting points for Terra Mystica")
