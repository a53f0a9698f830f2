"""What a page of statistics is made of: headline figures, and a table that a chart follows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from tablekeep.history.plays import PlayedGame
from tablekeep.history.statistics import Player

Row = TypeVar("Row")

BLANK = "–"


class Figure(NamedTuple):
    caption: str
    value: str
    detail: str = ""
    holder: object = None  # the row that it names, or the first of them


class Bar(NamedTuple):
    label: str
    parts: tuple[float, ...]  # one, or else one for each word of the chart's key
    text: str
    colour: str = ""  # of a bar with one part


@dataclass(frozen=True)
class Column(Generic[Row]):
    title: str
    value: Callable[[Row], Any]  # None is a blank, which sorts last either way
    text: Callable[[Any], str] = str
    words: bool = False  # it is text, and so stands on the left
    rising: bool = False  # the lowest comes first
    charted: bool = True  # its values can be compared as bars

    def shown(self, row: Row) -> str:
        value = self.value(row)
        return BLANK if value is None else self.text(value)


@dataclass(frozen=True)
class Report(Generic[Row]):
    title: str
    rows: Sequence[Row]
    columns: Sequence[Column[Row]]  # the first names the row
    subject: Callable[[Row], Player | PlayedGame]  # whose badge a row wears
    order: int  # the column that it is first sorted by
    figures: Sequence[Figure]
    note: str  # how to read it
    nothing: str  # what it says without rows
    detail: Callable[[Row], str] | None = None  # a second line under a row's name
    chart_title: str = ""  # with `bar`, where the chart does not follow the sorted column
    bar: Callable[[Row], Bar] | None = None
    key: tuple[str, ...] = ()
