"""A play's figures as people type them. Each reader raises `InputError` with its reason."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, time
from decimal import Decimal

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, decimal
from tablekeep.core.occasion import YEARS
from tablekeep.history.exchange.values import quoting, read_sum

_GROUPED = r"(?<![\d.,])([1-9]\d{0,2})[%s](\d{3})(?!\d)"
_YEAR_FIRST = re.compile(r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)")
_DAY_FIRST = re.compile(r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})")
_CLOCK = re.compile(r"(\d\d?)(?:[:.]?(\d\d))?(?::(\d\d))?\s*(?:([ap])\.?m\.?)?", re.I)
_HOURS = re.compile(r"(\d{1,3})\s*(?:h|:(?=\d\d))\s*(?:([0-5]?\d)\s*(?:min|m)?)?", re.I)
_MINUTES = re.compile(r"(\d{1,5})\s*(?:min|m)?", re.I)


def read_score(text: str) -> float | None:
    """A number or a sum such as 72+75. A blank is no score, which is not 0."""
    mark = decimal(1000, ",")[1]  # a keypad may mean it as a decimal mark all the same
    if grouped := re.search(_GROUPED % mark, text):
        words = _("“{text}” can be read in two ways. Write {whole} or {decimal}.")
        whole = grouped[1] + grouped[2]
        fraction = decimal(int(whole) / 1000, ".3f")
        raise InputError(words.format(text=grouped[0], whole=whole, decimal=fraction))
    return read_sum(text.strip())


def add_up(points: Sequence[float | None]) -> float | None:
    given = [Decimal(repr(each)) for each in points if each is not None]
    return float(sum(given)) if given else None


def leaders(scores: Sequence[float | None], lowest_wins: bool) -> list[bool]:
    """Which seats have the best score."""
    given = [score for score in scores if score is not None]
    best = (min if lowest_wins else max)(given, default=None)
    return [score is not None and score == best for score in scores]


def read_date(text: str) -> date:
    """Year first, or day first with dots. 03/04/2026 could be in March or in April."""
    text = text.strip()
    found = _YEAR_FIRST.fullmatch(text) or _DAY_FIRST.fullmatch(text)
    if found is None:
        raise InputError(_("Write the date as year-month-day, such as 2026-03-14."))
    if int(found["year"]) not in YEARS:
        words = _("The year must lie between {first} and {last}.")
        raise InputError(words.format(first=YEARS[0], last=YEARS[-1]))
    try:
        return date(int(found["year"]), int(found["month"]), int(found["day"]))
    except ValueError:
        raise quoting(_("The calendar has no day “{text}”."), text) from None


def read_time(text: str) -> time:
    """A blank is midnight, as in the logs that keep no time."""
    text = text.strip()
    if found := _CLOCK.fullmatch(text or "0"):
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        if found[4] is None or 1 <= hour <= 12:
            hour = hour % 12 + 12 * (found[4].lower() == "p") if found[4] else hour
            with suppress(ValueError):
                return time(hour, minute, second)
    raise quoting(_("“{text}” is not a time of day. Write it like 19:30."), text)


def read_minutes(text: str) -> int | None:
    text = text.strip()
    if found := _MINUTES.fullmatch(text or "0"):
        return int(found[1]) or None
    if found := _HOURS.fullmatch(text):
        return 60 * int(found[1]) + int(found[2] or 0) or None
    raise quoting(_("“{text}” is not a duration. Write minutes, such as 90, or 1:30."), text)
