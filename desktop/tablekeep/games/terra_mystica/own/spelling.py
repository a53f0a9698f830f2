"""A file as people write it, spelt out as the shipped files are: with ids, and whole factions."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

from msgspec import inspect

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.own_content import id_of, sections_of, tidy_name
from tablekeep.core.respelling import loosely, respelt
from tablekeep.games.terra_mystica.board import Map
from tablekeep.games.terra_mystica.box import Content, standard_box
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.own.offer import plain
from tablekeep.games.terra_mystica.terms import Structure

Fields = dict[Any, Any]

OWN_SECTIONS = ("maps", "factions", "starting_vp_tables")
# A field that shows which section a file means, if it has one entry and no heading.
_TELLING = {
    "rows": "maps",
    "like": "factions",
    "structures": "factions",
    "vp": "starting_vp_tables",
}
_MOST_IN_A_SECTION = 50
_LONGEST_LIST = 100
_LONGEST_ABOUT = 200
# With `like`, these are changed field by field. A price or a list is replaced whole.
_MERGED = {"start", "structures", *Structure, "shipping", "digging", "stronghold"}


@cache
def _shape() -> inspect.Type:
    return inspect.type_info(Content)


def heading_left_out(data: object) -> str:
    """The section of a file that is one bare map, faction or table. Empty for any other."""
    keys = sections_of(data)
    headings = keys & {*Content.__struct_fields__, "format"}  # the last is a record's
    if headings - ({"maps"} if "vp" in keys else set()):
        return ""
    return next((section for key, section in _TELLING.items() if key in keys), "")


def spelt_out(data: object, file_name: str, mistakes: list[InputError] | None = None) -> object:
    """Whatever has not the right shape stays as it is, for validation to refuse.

    A `like` that names no faction is added to `mistakes`, or raised if there is no such list.
    """
    if not isinstance(data, dict):
        return data
    _check_lengths(data, "")
    # A lone entry may come without its dash.
    listed = {
        key: [held] if isinstance(held, dict) and loosely(key) in OWN_SECTIONS else held
        for key, held in data.items()
    }
    file = respelt(listed, _shape())
    assert isinstance(file, dict)
    name = tidy_name(str(_take(file, "name") or "")) or tidy_name(file_name)
    for section in OWN_SECTIONS:
        entries = file.get(section)
        if isinstance(entries, list) and len(entries) > _MOST_IN_A_SECTION:
            cause = _("A file holds at most {most} of these. Split it.")
            raise InputError(cause.format(most=_MOST_IN_A_SECTION), section)
        for index, entry in enumerate(entries if isinstance(entries, list) else ()):
            if isinstance(entry, dict):
                _name(entry, name)
                if section == "maps":
                    _space_rows(entry)
                elif section == "factions":
                    entry |= _whole_faction(entry, f"factions[{index}]", mistakes)
                elif isinstance(entry.get("maps"), str):
                    entry["maps"] = [entry["maps"]]
    return file


def _check_lengths(data: object, place: str) -> None:
    """Before the slow work on each entry."""
    if isinstance(data, dict):
        for key, part in data.items():
            _check_lengths(part, f"{place}.{str(key)[:40]}".removeprefix("."))
    elif isinstance(data, list):
        if len(data) > _LONGEST_LIST:
            raise InputError(_("This list is far longer than a game can use. Shorten it."), place)
        for index, part in enumerate(data):
            _check_lengths(part, f"{place}[{index}]")


def _take(fields: Fields, key: str) -> object:
    return next((fields.pop(each) for each in list(fields) if loosely(each) == key), None)


def _name(entry: Fields, fallback: str) -> None:
    name, id_, about = (entry.get(key, "") for key in ("name", "id", "about"))
    if isinstance(name, str) and isinstance(id_, str):
        entry["name"] = name = tidy_name(name) or tidy_name(id_) or fallback
        entry["id"] = id_of(id_.strip() or name)
    if about and isinstance(about, str):
        entry["about"] = " ".join(about.split())[:_LONGEST_ABOUT]


def _space_rows(entry: Fields) -> None:
    """Rows may be one block of text, in either letter case, and with or without spaces.

    `R` is river, as in the editor.
    """
    rows = entry.get("rows")
    if isinstance(rows, str):
        rows = [line for line in rows.splitlines() if line.strip()]
    if isinstance(rows, list):
        entry["rows"] = [
            " ".join(re.sub(r"[\s,]", "", row.upper().replace("R", "~")))
            if isinstance(row, str)
            else row
            for row in rows
        ]
    if isinstance(entry.get("first_row"), str):
        entry["first_row"] = entry["first_row"].upper()


def _whole_faction(entry: Fields, place: str, mistakes: list[InputError] | None) -> Fields:
    _take(entry, "module")  # own factions have one switch between them
    whole = entry
    if (like := _take(entry, "like")) is not None:
        factions = standard_box().factions
        try:
            model = factions[id_meant(str(like), factions.values(), f"{place}.like")]
        except InputError as error:
            if mistakes is None:
                raise
            mistakes.append(error)
            model = next(iter(factions.values()))  # any will do to check the other fields
        whole = _merged(plain(model), entry)
    holders = (whole, whole.get("stronghold"))
    for powers in (each.get("powers") for each in holders if isinstance(each, dict)):
        for power in powers if isinstance(powers, list) else ():
            if isinstance(power, dict):
                _spell_power(power)
    return whole


def _merged(model: Fields, changes: Fields) -> Fields:
    whole = model | changes
    for key in _MERGED & set(changes):
        if isinstance(model.get(key), dict) and isinstance(changes[key], dict):
            whole[key] = _merged(model[key], changes[key])
    return whole


def _spell_power(power: Fields) -> None:
    if isinstance(power.get("deed"), str):
        power["deed"] = loosely(power["deed"]).replace("_", "-")
    action = power.get("action")
    if isinstance(action, dict) and isinstance(action.get("name"), str):
        action["name"] = tidy_name(action["name"])
        if isinstance(id_ := action.get("id") or action["name"], str):
            action["id"] = id_of(id_).upper()  # as a record's moves are read


def id_meant(word: str, known: Iterable[Faction | Map], place: str) -> str:
    """The id of the faction or map that `word` names, by its id or by its name."""
    things = list(known)
    ids: Mapping[str, str] = {id_of(each.name): each.id for each in things} | {
        each.id: each.id for each in things
    }
    if id_of(word) in ids:
        return ids[id_of(word)]
    if close := get_close_matches(id_of(word), ids, 1, 0.7):
        cause = _("There is no “{name}”. Did you mean “{meant}”?")
        raise InputError(cause.format(name=word[:40], meant=ids[close[0]]), place)
    cause = _("There is no “{name}”. Use one of: {known}.")
    known_ids = ", ".join(each.id for each in things)
    raise InputError(cause.format(name=word[:40], known=known_ids), place)
