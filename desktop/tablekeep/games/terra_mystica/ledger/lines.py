"""Splitting a ledger into its header and its rows.

Fields are told apart by their shape and not by tabs, which editors and chats turn into spaces.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.ledger.figures import Figures

DROPPED = "dropped from the game"

_N = r"(-?\d{1,5})"
_CHANGE = r"(?: ([-+]?\d{1,5}))?"
_ROW = re.compile(
    rf"([a-z]+\d?){_CHANGE} {_N} vp{_CHANGE} {_N} c{_CHANGE} {_N} w{_CHANGE} {_N} p"
    rf"{_CHANGE} {_N}/{_N}/{_N} pw{_CHANGE} {_N}/{_N}/{_N}/{_N}((?: \d{{1,2}}){{0,40}})(?: (\D.*))?"
)
_LOOKS_LIKE_ROW = re.compile(r"\d ?vp\b.{0,40}\d ?[cwp]\b|\d/\d+/\d+ ?pw\b")
_TYPED = re.compile(r"([a-z]+(?: [a-z]+)?) ?: ?(.*)")
_DROP = re.compile(rf"([a-z]+\d?) {DROPPED}")
_HEADER = re.compile(
    r"option (?P<option>\S+)"
    r"|map (?P<map>[0-9a-f]{40})"
    r"|round (?P<round>\d) scoring ?: ?(?P<tile>\w+).*"
    r"|removing tile (?P<removed>\w+)"
    r"|player (?P<player>\d) ?:.*"
)
_SIGNS = re.compile(
    r"^\W*(default game options|round \d scoring|showing only last \d+ lines)"
    r"|\d vp\s+([-+]?\d+\s+)?\d+ c\s",
    re.IGNORECASE | re.MULTILINE,
)
_LINK = "show history"
_LONGEST_LINE = 4000


class Row(NamedTuple):
    line: int
    faction: str
    commands: str
    figures: Figures | None = None  # None in a typed row


@dataclass
class Header:
    options: dict[str, int] = field(default_factory=dict)  # each with its line
    map: tuple[str, int] | None = None
    scoring: dict[int, str] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    players: dict[int, str] = field(default_factory=dict)


def at_line(number: int) -> str:
    return _("line {number}").format(number=number)


def looks_like_ledger(text: str) -> bool:
    start = text[:20_000]
    is_record = re.search(r"^\W*game\W*:", start, re.IGNORECASE | re.MULTILINE)
    return not is_record and _SIGNS.search(start.replace("\xa0", " ")) is not None


def split(text: str, factions: Collection[str]) -> tuple[Header, list[Row]]:
    header = Header()
    rows: list[Row] = []
    pasted = text.lower().count(_LINK) > 5
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw) > _LONGEST_LINE:
            raise InputError(_("This line is too long to be part of a ledger."), at_line(number))
        spelt = " ".join(raw.split())
        line = spelt.lower()
        if found := _ROW.fullmatch(line):
            rows.append(_row(number, found))
            continue
        if pasted and line.endswith(_LINK):
            line, spelt = line[: -len(_LINK)].rstrip(), spelt[: -len(_LINK)].rstrip()
        if not rows and (found := _HEADER.fullmatch(line)):
            _note(header, found, spelt, number)
        elif (found := _TYPED.fullmatch(line)) and found[1].replace(" ", "") in factions:
            rows.append(Row(number, found[1].replace(" ", ""), found[2] or "wait"))
        elif found := _DROP.fullmatch(line):
            rows.append(Row(number, found[1], DROPPED))
        elif line.startswith("showing only last"):
            cause = _("This is only the end of a game. Press “Load full log”, and copy it again.")
            raise InputError(cause, at_line(number))
        elif line.partition(" ")[0] in factions and ("\t" in raw.strip() or _has_figures(line)):
            raise InputError(
                _("This row is damaged: it needs VP, coins, workers, priests, bowls and cults."),
                at_line(number),
            )
    return header, rows


def _has_figures(line: str) -> bool:
    return _LOOKS_LIKE_ROW.search(line) is not None


def _row(number: int, found: re.Match[str]) -> Row:
    after = tuple(map(int, found.group(3, 5, 7, 9, 11, 12, 13, 15, 16, 17, 18)))
    changes = tuple([int(text) if text else 0 for text in found.group(2, 4, 6, 8, 10, 14)])
    offers = sorted(map(int, found[19].split()))
    return Row(number, found[1], found[20] or "", Figures(after, changes, offers))


def _note(header: Header, found: re.Match[str], spelt: str, number: int) -> None:
    if found["option"]:
        header.options[found["option"]] = number
    elif found["map"]:
        header.map = (found["map"], number)
    elif found["round"]:
        header.scoring[int(found["round"])] = found["tile"].upper()
    elif found["removed"]:
        header.removed.append(found["removed"].upper())
    else:
        header.players[int(found["player"])] = spelt.partition(":")[2].strip()
