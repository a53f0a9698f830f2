"""Text, numbers and flags in cells, written so that a spreadsheet cannot spoil them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.history.exchange import values
from tablekeep.history.exchange.dates import month_number

# What spreadsheets call true and false in the larger European languages.
_TRUE = {"true", "wahr", "vrai", "vero", "verdadero", "verdadeiro", "waar", "prawda", "sant"}
_FALSE = {"false", "falsch", "faux", "falso", "onwaar", "fałsz", "falskt"}
_FLAGS = {
    **dict.fromkeys([*_TRUE, "1", "1.0", "1,0", "1.00", "1,00", "yes", "y", "ja", "j", "x"], True),
    **dict.fromkeys([*_FALSE, "", "0", "0.0", "0,0", "0.00", "0,00", "no", "n", "nein"], False),
    "-": False,
}
_GUARD = "'"
_WORD = re.compile(r"[^\W\d_]{3,}")
_CURRENCIES = {"EUR", "USD", "GBP", "CHF"}
_SPACES = str.maketrans({"−": "-", "–": "-"} | dict.fromkeys(" \u00a0\u202f'’"))
_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][-+]?[0-9]{1,3})?")
_GROUPED = re.compile(
    r"[-+]?[1-9][0-9]{0,2}(?P<mark>[.,])[0-9]{3}(?P<more>(?P=mark)[0-9]{3})*"
    r"(?P<fraction>(?!(?P=mark))[.,][0-9]+)?"
)
_LINE = re.compile(r"(?:[^\\|]|\\.?)++", re.DOTALL)


# Text


def _is_at_risk(text: str) -> bool:
    """Whether a spreadsheet might take this for a formula, a number, a date or a flag."""
    bare = text.lstrip(_GUARD)
    if bare != bare.strip() or bare.startswith(("=", "+", "-", "@", "#")):
        return True
    if re.search(r"\d", bare):
        return all(month_number(word) or word in _CURRENCIES for word in _WORD.findall(bare))
    return bare.lower() in _TRUE or bare.lower() in _FALSE


def guard(text: str) -> str:
    return _GUARD + text if _is_at_risk(text) else text


@lru_cache(maxsize=4096)
def read_text(cell: str) -> str:
    """Undoes `guard`. The apostrophe of a name such as 't Hart stays."""
    values.checked_text(cell)
    if cell.startswith(_GUARD) and _is_at_risk(cell):
        return cell[1:]
    return cell.strip()


# Flags and numbers


@lru_cache(maxsize=256)
def read_flag(cell: str) -> bool:
    flag = _FLAGS.get(cell.strip().lower())
    if flag is None:
        raise values.quoting(_("“{text}” is neither yes nor no. Write 1 or 0."), cell)
    return flag


@lru_cache(maxsize=4096)
def read_whole(cell: str) -> int | None:
    text = cell.translate(_SPACES)
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped["mark"], "")
    return values.read_whole(text)


@lru_cache(maxsize=4096)
def read_score(cell: str, exported: str) -> float | None:
    """`exported` is the score that we wrote in this row, if that had a fraction.

    A spreadsheet that expects a decimal comma takes 1.125 for 1125, and 13.5 for a day in May.
    """
    text = cell.translate(_SPACES).strip()
    if text == "-":
        return None
    if text.endswith("-") and _NUMBER.fullmatch(text[:-1]):  # as accountants write a negative
        text = f"-{text[:-1]}"
    if exported and _is_misread(text, exported):
        return values.read_sum(exported)
    if grouped := _GROUPED.fullmatch(text):
        if not (grouped["more"] or grouped["fraction"]):
            cause = _(
                "“{text}” may have a fraction or be in the thousands. "
                "Write it without a thousands mark, or with a fourth decimal."
            )
            raise values.quoting(cause, cell)
        text = text.replace(grouped["mark"], "")
    if _NUMBER.fullmatch(text):
        return values.checked_points(float(text.replace(",", ".")), cell)
    if re.search(r"/|\d-\d+-\d", text):  # a date, sooner than a sum
        raise values.quoting(_("“{text}” is neither a number nor a sum."), cell)
    return values.read_sum(cell)


def _is_misread(text: str, exported: str) -> bool:
    if re.sub("[.,]", "", text) == exported.replace(".", "") and len(exported.split(".")[-1]) == 3:
        return True
    day = re.match(r"0?([0-9]{1,2})[./-](?:[^\W\d]{3}|[0-9]{1,2}[./-])", text)
    return day is not None and exported.startswith(f"{day[1]}.")


# Score lines


def write_lines(lines: Iterable[tuple[str, float | None]]) -> str:
    """One seat's lines, such as `Cults: 12 | Network: 18`."""
    return " | ".join([_write_line(label, points) for label, points in lines])


@lru_cache(maxsize=4096)
def _write_line(label: str, points: float | None) -> str:
    escaped = re.sub(r"[\\|]|^\s", r"\\\g<0>", label)
    return f"{escaped}: {values.write_points(points)}".rstrip()


def read_lines(cell: str) -> list[tuple[str, float | None]]:
    text = cell[1:] if cell.startswith(_GUARD) and _is_at_risk(cell) else cell
    parts = _LINE.findall(text) if "\\" in text else text.split("|")
    return [_read_line(part) for part in parts]


@lru_cache(maxsize=16384)
def _read_line(part: str) -> tuple[str, float | None]:
    label, colon, points = part.lstrip().rpartition(":")
    if not colon:
        raise InputError(_("Write score lines like this: Cults: 12 | Network: 18"))
    return re.sub(r"(?s)\\(.)", r"\1", values.checked_text(label)), values.read_sum(points)
