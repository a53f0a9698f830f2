"""The reference as it is written: a folder for each game, and a YAML file for each chapter."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from msgspec import Struct

from tablekeep.core.i18n import _
from tablekeep.core.yaml_files import load_resource
from tablekeep.reference.markup import bare_digits


class _Written(Struct, frozen=True, forbid_unknown_fields=True):
    def texts(self) -> Iterator[str]:
        """What a player reads of this part itself, untranslated."""
        raise NotImplementedError

    def __post_init__(self) -> None:
        for text in self.texts():
            if digits := bare_digits(text):
                cause = _("“{digits}” could drift from the game’s data. Use a placeholder.")
                raise ValueError(cause.format(digits=digits))


class Part(_Written, frozen=True):
    """One block of an entry's body."""

    heading: str = ""
    text: str = ""
    note: str = ""
    points: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()
    ticks: tuple[str, ...] = ()
    insert: str = ""  # blocks that the game makes, such as a table
    figure: str = ""
    caption: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        kinds = [name for name in self.__struct_fields__ if name != "caption"]
        if sum(bool(getattr(self, kind)) for kind in kinds) != 1:
            raise ValueError(_("Give exactly one of: {names}.").format(names=", ".join(kinds)))

    def texts(self) -> Iterator[str]:
        lines = (*self.points, *self.steps, *self.ticks)
        return filter(None, (self.heading, self.text, self.note, self.caption, *lines))


class Article(_Written, frozen=True):
    """An entry. Without a title, it adds to the entry that the game makes under its id."""

    id: str
    title: str = ""
    lead: str = ""
    keywords: str = ""
    picture: str = ""
    body: tuple[Part, ...] = ()
    see: tuple[str, ...] = ()

    def texts(self) -> Iterator[str]:
        return filter(None, (self.title, self.lead, self.keywords))


class Chapter(_Written, frozen=True):
    id: str
    title: str
    lead: str
    picture: str
    entries: tuple[Article, ...] = ()

    def texts(self) -> Iterator[str]:
        return iter((self.title, self.lead))


@cache
def chapters_of(game_id: str) -> tuple[Chapter, ...]:
    """In the order of their files' names."""
    folder = files("tablekeep_resources") / "reference" / game_id
    names = sorted(each.name for each in folder.iterdir() if each.name.endswith(".yaml"))
    return tuple(load_resource(f"reference/{game_id}/{name}", Chapter) for name in names)
