"""What every format shares: limits, numbers, ids and progress."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.occasion import YEARS

T = TypeVar("T")
Progress = Callable[[int, int], None]  # done, and out of how many; it may raise to cancel

MOST_BYTES = 100_000_000
MOST_PLAYS = 500_000
MOST_SEATS = 200
MOST_LINES = 500
MOST_LETTERS = 100_000
MOST_POINTS = 10**12
MOST_WHOLE = 10**9  # of an id, a rank or a duration
PROGRESS_STEP = 500

_LONGEST_SUM = 2000
_FIGURE = r"(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)"
_TERM = re.compile(rf"([-+]*)({_FIGURE})((?:[*/]-?{_FIGURE})*)")
_FACTOR = re.compile(rf"([*/])(-?{_FIGURE})")
_SUM = re.compile(rf"[-+]{{0,2}}{_FIGURE}(?:(?:[-+]{{1,2}}|[*/]-?){_FIGURE})*[-+]?")
_OPERATORS = str.maketrans("−–×÷", "--*/", " \u00a0")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def unwatched(done: int, total: int) -> None:
    """The `Progress` of a caller that shows none."""


def quoting(cause: str, text: object) -> InputError:
    """An error whose cause quotes a value from a file, which may be of any length."""
    line = " ".join(str(text)[:200].split())
    return InputError(cause.format(text=line if len(line) <= 40 else line[:39] + "…"))


# Numbers


def is_sum(text: str) -> bool:
    return len(text) <= _LONGEST_SUM and _SUM.fullmatch(text.translate(_OPERATORS)) is not None


@lru_cache(maxsize=4096)
def read_sum(text: str) -> float | None:
    """A score as it is typed on a keypad, such as `41.5` or `72+75-3*2`. Blank is None."""
    if not text.strip():
        return None
    if not is_sum(text):
        raise quoting(_("“{text}” is neither a number nor a sum."), text)
    terms = _TERM.findall(text.translate(_OPERATORS))
    total = 0.0
    for signs, figure, factors in terms:
        value = float(figure.replace(",", "."))
        for operator, written in _FACTOR.findall(factors):
            factor = float(written.replace(",", "."))
            if operator == "/" and not factor:
                raise quoting(_("“{text}” divides by zero."), text)
            value = value * factor if operator == "*" else value / factor
        total += -value if signs.count("-") % 2 else value
    # Binary fractions would keep 0.1+0.2 from tying with 0.3.
    return checked_points(round(total, 9) if len(terms) > 1 else total, text)


def checked_points(points: float, written: object) -> float:
    if not abs(points) <= MOST_POINTS:  # which also catches "not a number"
        raise quoting(_("“{text}” is too large to be a score."), written)
    return float(points)


@lru_cache(maxsize=4096)
def write_points(points: float | None) -> str:
    """The shortest figures that give the same number back, and never an exponent."""
    if points is None:
        return ""
    return str(int(points)) if points == int(points) else f"{Decimal(repr(points)):f}"


@lru_cache(maxsize=4096)
def read_whole(text: str) -> int | None:
    """A count or an id. Blank is None, and so is 0, which the other apps write for blank."""
    found = re.fullmatch(r"([0-9]{0,10})(?:[.,]0{1,2})?", text.strip())
    if found is None or int(found[1] or 0) > MOST_WHOLE:
        raise quoting(_("“{text}” is not a whole number from 0 to a billion."), text)
    return int(found[1] or 0) or None


# Text, dates and lists


def checked_text(text: str) -> str:
    if "\0" in text:
        raise InputError(_("A text holds a NUL character, so the file is damaged."))
    if len(text) > MOST_LETTERS:
        cause = _("A text is longer than {most} letters.")
        raise InputError(cause.format(most=MOST_LETTERS))
    return text


def read_iso_date(text: str) -> datetime:
    try:
        return checked_date(datetime.fromisoformat(text.strip()))
    except ValueError:
        raise quoting(_("“{text}” is not a date."), text) from None


def checked_date(date: datetime) -> datetime:
    """In local time, to the second."""
    if date.year not in YEARS:
        cause = _("The year {year} is not between {first} and {last}.")
        raise InputError(cause.format(year=date.year, first=YEARS[0], last=YEARS[-1]))
    if date.tzinfo is not None:
        date = datetime.fromtimestamp(max(date.timestamp(), 0))  # Windows knows nothing earlier
    return date.replace(microsecond=0) if date.microsecond else date


def check_size(*, plays: int = 0, seats: int = 0, lines: int = 0) -> None:
    if plays > MOST_PLAYS:
        raise InputError(_("There are more than {most} plays.").format(most=MOST_PLAYS))
    if seats > MOST_SEATS:
        raise InputError(_("This play has more than {most} players.").format(most=MOST_SEATS))
    if lines > MOST_LINES:
        raise InputError(_("This play has more than {most} score lines.").format(most=MOST_LINES))


def in_order(seats: Sequence[T], positions: Sequence[int | None]) -> list[T] | None:
    """The seats by their positions, if each has one of its own."""
    by_position = {
        position: seat
        for position, seat in zip(positions, seats, strict=True)
        if position is not None
    }
    if len(by_position) < len(seats):
        return None
    return [by_position[position] for position in sorted(by_position)]


def numbered(labels: Sequence[T]) -> list[tuple[T, int]]:
    """Each label with the number of equal ones before it, which tells it from them."""
    seen: Counter[T] = Counter()
    keys = []
    for label in labels:
        keys.append((label, seen[label]))
        seen[label] += 1
    return keys


# Ids


def is_id(text: str) -> bool:
    return _UUID.fullmatch(text) is not None


def derived_id(*facts: object) -> str:
    """A UUID that the same facts always give. Imported plays depend on it never changing."""
    digits = sha256("\x1f".join(map(str, facts)).encode()).hexdigest()
    return f"{digits[:8]}-{digits[8:12]}-8{digits[12:15]}-a{digits[15:18]}-{digits[18:30]}"
