"""Splitting a ledger into its header and its rows.

Fields are told apart by their shape and not by tabs, which editors and chats turn into spaces.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from msgspec import Struct

from tablekeep.core.errors import FigureMismatchError, InputError, at_line
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.ledger.figures import Figures, disagreement

DROPPED = "dropped from the game"
NO_FACTION = "nofaction"  # with a seat's number: a player who left before choosing

_N = r"(-?[0-9]{1,5})"
_CHANGE = r"([-+]?[0-9]{1,5} |)"  # a spreadsheet drops the plus sign
_ROW = re.compile(
    rf"([a-z]+[0-9]?) {_CHANGE}{_N} vp {_CHANGE}{_N} c {_CHANGE}{_N} w {_CHANGE}{_N} p "
    rf"{_CHANGE}{_N}/{_N}/{_N} pw {_CHANGE}{_N}/{_N}/{_N}/{_N}((?: [0-9]{{1,5}})*)(?: |$)(.*)"
)
# More than a remark would quote, so the line is a row even if it cannot be read.
_HAS_FIGURES = re.compile(
    r"\d ?vp\W{1,9}[\d ]{1,12}c\W{1,9}[\d ]{1,12}w\b|\d/\d+/\d+ ?pw\W.{0,9}\d/\d"
)
_TYPED = re.compile(r"([a-z]+(?: [a-z]+)?) ?: ?(.*)")
_DROP = re.compile(rf"(({NO_FACTION}\d)|[a-z]+) {DROPPED}")
_HEADER = re.compile(
    r"option (?P<option>\S+)"
    r"|map (?P<map>\S+)"
    r"|round (?P<round>\d) scoring ?: ?(?P<tile>\w+).*"
    r"|removing tile (?P<removed>\w+)"
    r"|added final scoring tile ?: ?(?P<final>\S+)"
    r"|player (?P<player>\d) ?:.*"
)
_SIGNS = re.compile(
    r"^[^\w\n]{0,80}(default game options|round \d scoring|showing only last \d+ lines)"
    r"|\d vp\s+([-+]?\d+\s+)?\d+ c\s",
    re.IGNORECASE | re.MULTILINE,
)
_LINK = "show history"  # ends each comment on the game's page
_AT_END = re.compile(r"show\s+history\s*$", re.IGNORECASE)
_QUOTES = ('"', ">")
_LONGEST_LINE = 4000


class Row(Struct, frozen=True, gc=False):
    line: int
    faction: str
    commands: str
    figures: Figures | None = None  # None in a typed row

    def check(self, real: Figures) -> None:
        if self.figures is not None and self.figures != real:
            raise FigureMismatchError(disagreement(self.figures, real), at_line(self.line))


class _Numbers(dict[str, int]):
    """A ledger repeats a few hundred numbers, and looking one up is quicker than reading it."""

    def __missing__(self, text: str) -> int:
        self[text] = number = int(text or 0)
        return number


@dataclass
class Header:
    options: dict[str, int] = field(default_factory=dict)  # each with its line
    map: tuple[str, int] | None = None
    scoring: dict[int, str] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    final_tile: str = ""
    players: dict[int, str] = field(default_factory=dict)


def looks_like_ledger(text: str) -> bool:
    return _SIGNS.search(text[:20_000].replace("\xa0", " ")) is not None


def split(text: str, factions: Collection[str]) -> tuple[Header, list[Row]]:
    header = Header()
    rows: list[Row] = []
    read = _Numbers().__getitem__
    pasted = text.lower().count(_LINK) > 5  # and not just a player's name
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw) > _LONGEST_LINE:
            raise InputError(_("This line is too long to be part of a ledger."), at_line(number))
        if raw.startswith(_QUOTES):
            raw = _unquoted(raw)
        line = " ".join(raw.lower().split())
        if found := _ROW.fullmatch(line):
            faction, *numbers, offers, commands = found.groups()
            offered = sorted(map(read, offers.split())) if offers else []
            rows.append(Row(number, faction, commands, Figures(tuple(map(read, numbers)), offered)))
            continue
        if pasted and line.endswith(_LINK):
            raw = _AT_END.sub("", raw)
            line = line.removesuffix(_LINK).rstrip()
        if not rows and (found := _HEADER.fullmatch(line)):
            _note(header, found, " ".join(raw.split()), number)
        elif row := _row_without_figures(number, raw, line, factions):
            rows.append(row)
    return header, rows


def _unquoted(raw: str) -> str:
    """A line without a spreadsheet's quotes round its fields, or a chat's in front of it."""
    return "\t".join(each.strip().strip('"') for each in raw.lstrip("> ").split("\t"))


def _row_without_figures(number: int, raw: str, line: str, factions: Collection[str]) -> Row | None:
    """A typed row or a drop. None for a comment."""
    is_warning = raw.startswith("\t\t\t")  # the page puts those in a row's last cell
    typed = _TYPED.fullmatch(line)
    if typed and not is_warning and (faction := typed[1].replace(" ", "")) in factions:
        return Row(number, faction, typed[2] or "wait")
    if (drop := _DROP.fullmatch(line)) and (drop[2] or drop[1] in factions):
        return Row(number, drop[1], DROPPED)
    if line.startswith("showing only last"):
        cause = _("This is only the end of a game. Press “Load full log”, and copy it again.")
        raise InputError(cause, at_line(number))
    has_fields = line.partition(" ")[0] in factions and raw.strip().count("\t") > 1
    if has_fields or (_HAS_FIGURES.search(line) and not is_warning):
        cause = _("This row is damaged: it needs VP, coins, workers, priests, bowls and cults.")
        raise InputError(cause, at_line(number))
    return None


def _note(header: Header, found: re.Match[str], spelt: str, number: int) -> None:
    if found["option"]:
        header.options[found["option"]] = number
    elif found["map"]:
        header.map = (found["map"], number)
    elif found["round"]:
        header.scoring[int(found["round"])] = found["tile"].upper()
    elif found["removed"]:
        header.removed.append(found["removed"].upper())
    elif found["final"]:
        header.final_tile = found["final"]
    else:
        header.players[int(found["player"])] = spelt.partition(":")[2].strip()
