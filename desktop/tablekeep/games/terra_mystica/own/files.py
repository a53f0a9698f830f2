"""A player's file, checked and put into the box."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec
from msgspec import structs

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, join_words
from tablekeep.core.own_content import NameTakenError, has_section, id_of
from tablekeep.core.yaml_files import convert
from tablekeep.games.terra_mystica.board import Board, Map
from tablekeep.games.terra_mystica.box import Box, Content, pack, shipped_files, standard_box
from tablekeep.games.terra_mystica.components import Faction, StartingVpTable
from tablekeep.games.terra_mystica.notation import FIRST_WORDS
from tablekeep.games.terra_mystica.options import OWN_FACTIONS
from tablekeep.games.terra_mystica.own.factions import check_faction
from tablekeep.games.terra_mystica.own.maps import faults, sketch_of
from tablekeep.games.terra_mystica.own.spelling import OWN_SECTIONS, id_meant, spelt_out

MOST_FACTIONS = 20
_MOST_IN_A_SECTION = 50
_NOTHING = Content()
_Named = Map | Faction | StartingVpTable


def check(data: object, own: Content | None) -> str | None:
    """What the file holds. Its tables of points may name what is in `own`."""
    if not has_section(data, Content.__struct_fields__):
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
    file = convert(spelt_out(data, name), Content)
    for section in OWN_SECTIONS:
        if len(getattr(file, section)) > _MOST_IN_A_SECTION:
            cause = _("A file holds at most {most} of these. Split it.")
            raise InputError(cause.format(most=_MOST_IN_A_SECTION), section)
    file = structs.replace(
        file,
        factions=tuple(structs.replace(each, module=OWN_FACTIONS) for each in file.factions),
        starting_vp_tables=tuple(_tables(file, own)),
    )
    box = pack([*shipped_files(), own], [file])
    _check_sections(file)
    _check_names(file, rivals)
    for index, definition in enumerate(file.maps):
        if found := faults(sketch_of(definition)):
            raise InputError(found[0].words, f"maps[{index}].rows")
    for index, faction in enumerate(file.factions):
        check_faction(box, faction, f"factions[{index}]")
    return structs.replace(file, maps=tuple(map(_with_about, file.maps)))


def _tables(file: Content, own: Content) -> Iterator[StartingVpTable]:
    """With every faction and map called by its id."""
    standard = standard_box()
    factions = [*standard.factions.values(), *own.factions, *file.factions]
    maps = [*standard.maps.values(), *own.maps, *file.maps]
    for index, table in enumerate(file.starting_vp_tables):
        place, points = f"starting_vp_tables[{index}]", {}
        for word, vp in table.vp.items():
            id_ = id_meant(word, factions, f"{place}.vp.{word[:40]}")
            if id_ in points:
                cause = _("“{id}” is listed twice. Remove one.").format(id=id_)
                raise InputError(cause, f"{place}.vp.{word[:40]}")
            points[id_] = vp
        suited = tuple(id_meant(word, maps, f"{place}.maps") for word in table.maps)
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


def _check_names(file: Content, rivals: Content) -> None:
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
                raise NameTakenError(cause.format(name=entry.name), f"{section}[{index}].name")
            if entry.id in taken:
                cause = _("The id “{id}” is taken. Give this one another, or leave it out.")
                raise NameTakenError(cause.format(id=entry.id), f"{section}[{index}].id")
            taken |= {entry.id, id_of(entry.name)}


def _size(board: Board) -> str:
    text = _("{land} land and {river} river hexes")
    return text.format(land=board.land.bit_count(), river=board.river.bit_count())


def _with_about(definition: Map) -> Map:
    return structs.replace(definition, about=definition.about or _size(sketch_of(definition)))


def _holdings(file: Content) -> Iterator[str]:
    for definition in file.maps:
        yield _("a Terra Mystica map of {size}").format(size=_size(sketch_of(definition)))
    for faction in file.factions:
        named = _("a Terra Mystica faction, the {name}").format(name=faction.name)
        yield named if faction.name else _("a Terra Mystica faction")
    for _table in file.starting_vp_tables:
        yield _("a table of starting points for Terra Mystica")
