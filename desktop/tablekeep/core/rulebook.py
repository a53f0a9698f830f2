"""What the pages of the rules reference are made of, and what a game adds to its prose."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

ART = "art"  # the one kind of picture that needs no game to paint it


class Picture(NamedTuple):
    """What to show. The game's part of the window knows how each `kind` is painted."""

    kind: str
    subject: Any = None


class Span(NamedTuple):
    """Some words. They are never read as markup, so a player's name for a faction stays a name."""

    text: str
    bold: bool = False
    link: str = ""  # an entry's id


Words = tuple[Span, ...]


def plain(text: object) -> Words:
    return (Span(str(text)),)


def spoken(words: Words) -> str:
    return "".join(span.text for span in words)


class Cell(NamedTuple):
    text: str
    link: str = ""
    picture: Picture | None = None


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    words: Words


@dataclass(frozen=True)
class Note:
    """A paragraph that stands out: what is easily forgotten, or a ruling."""

    words: Words


@dataclass(frozen=True)
class Points:
    items: tuple[Words, ...]
    numbered: bool = False


@dataclass(frozen=True)
class Checklist:
    items: tuple[Words, ...]


@dataclass(frozen=True)
class Table:
    head: tuple[str, ...]  # may be empty
    rows: tuple[tuple[Cell, ...], ...]


@dataclass(frozen=True)
class Figure:
    picture: Picture
    caption: Words = ()


@dataclass(frozen=True)
class Gallery:
    """Other entries, each by its picture and its title."""

    entries: tuple[str, ...]


Block = Heading | Paragraph | Note | Points | Checklist | Table | Figure | Gallery


def points(lines: Iterable[str]) -> Points:
    return Points(tuple(map(plain, lines)))


def table(head: Iterable[str], rows: Iterable[Iterable[object]]) -> Table:
    """Whatever in `rows` is not a `Cell` is shown as text."""
    cells = (tuple(c if isinstance(c, Cell) else Cell(str(c)) for c in row) for row in rows)
    return Table(tuple(head), tuple(cells))


@dataclass(frozen=True)
class Entry:
    id: str
    chapter: str
    title: str
    lead: str = ""  # the gist in a sentence or two, which search results show too
    picture: Picture | None = None
    blocks: tuple[Block, ...] = ()
    keywords: str = ""  # what else people call it
    see: tuple[str, ...] = ()

    def passages(self) -> Iterator[Words]:
        """Everything that the body says."""
        for block in self.blocks:
            match block:
                case Heading():
                    yield plain(block.text)
                case Paragraph() | Note():
                    yield block.words
                case Points() | Checklist():
                    yield from block.items
                case Figure():
                    yield block.caption
                case Table():
                    yield from map(plain, block.head)
                    for row in block.rows:
                        yield from ((Span(cell.text, link=cell.link),) for cell in row)


@dataclass(frozen=True)
class Facts:
    """All that the reference takes from a game's components, in the current language."""

    figures: Mapping[str, object]  # for the prose's {placeholders}
    inserts: Mapping[str, Sequence[Block]] = field(default_factory=dict)
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    entries: Sequence[Entry] = ()  # one for each component
    # By an entry's id, the blocks that come after whatever the prose adds to it.
    appendices: Mapping[str, Sequence[Block]] = field(default_factory=dict)
