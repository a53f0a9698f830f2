"""The columns of our CSV, and finding their headings in a file that a spreadsheet has saved."""

import csv
import re
from typing import NamedTuple

COLUMNS = (
    *("date", "game", "player", "score", "winner", "rank", "role", "team"),
    *("seat", "seats", "start_player", "bot", "anonymous"),
    *("minutes", "place", "variant", "note", "score_lines"),
    *("cooperative", "ignored", "lowest_wins", "bgg_id", "play_id", "check"),
)
_NEEDED = {"date", "game"}
_DELIMITERS = ",;\t|"
_MOST_LINES_ABOVE = 50
_LONGEST_START = 65_536


class Heading(NamedTuple):
    delimiter: str
    names: list[str]  # of every column in the file, ours or not
    line: int  # from 1
    end: int  # where the rows begin in the text


def column_names(cells: list[str]) -> list[str]:
    return [re.sub(r"[\s_-]+", "_", cell.strip().lower()) for cell in cells]


def find_heading(text: str) -> Heading | None:
    """The row of headings, which may come after a `sep=` line, a title or blank lines."""
    end = 0
    lines = text[:_LONGEST_START].split("\n")[:_MOST_LINES_ABOVE]
    for number, line in enumerate(lines, start=1):
        end += len(line) + 1
        for delimiter in _DELIMITERS:
            names = column_names(split_row(line, delimiter))
            if _NEEDED.issubset(names):
                return Heading(delimiter, names, number, end)
    return None


def split_row(line: str, delimiter: str) -> list[str]:
    """A spreadsheet that expected another delimiter keeps a whole row in one cell."""
    cells = [line]
    for _attempt in range(2):
        if len(cells) == 1:
            cells = next(csv.reader(cells, delimiter=delimiter, skipinitialspace=True))
    return cells
