"""Dates as spreadsheets write them again: in local order, shortened, or as serial numbers."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from enum import Enum
from functools import lru_cache

from tablekeep.core.i18n import _
from tablekeep.history.exchange import values

_MONTHS = (
    *("january januar jänner", "february februar", "march märz mrz", "april", "may mai"),
    *("june juni", "july juli", "august", "september", "october oktober", "november"),
    "december dezember",
)
_MONTH_NUMBERS = {
    name[:length]: number
    for number, names in enumerate(_MONTHS, start=1)
    for name in names.split()
    for length in range(3, len(name) + 1)
}
_SERIAL = re.compile(r"[0-9]{5}(?:[.,][0-9]+)?")
_SERIAL_ZERO = datetime(1899, 12, 30)
_TIME = re.compile(
    r"(?<![0-9])([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)?\s*(?:([ap])\.?m\.?|uhr)?$"
)
_LONGEST = 60


class Order(Enum):
    DAY_FIRST = (2, 1, 0)  # where the year, the month and the day stand
    MONTH_FIRST = (2, 0, 1)
    YEAR_FIRST = (0, 1, 2)


# What a date cell means in each order, or under None alone if its order is plain to see.
Meanings = dict[Order | None, datetime]


def month_number(word: str) -> int | None:
    return _MONTH_NUMBERS.get(word.lower())


def read_date(cell: str, exported: datetime | None) -> Meanings:
    """`exported` is from the check column. It restores what a spreadsheet has cut off."""
    meanings, precision = _meanings(cell.strip())
    if exported is not None:
        agreeing = {
            order: exported
            for order, date in meanings.items()
            if _agrees(date, exported, precision)
        }
        if agreeing:
            return agreeing
    return meanings


def possible_orders(dates: Iterable[Meanings]) -> set[Order]:
    """The orders that fit every date in a file. None does, if the file mixes them."""
    orders = set(Order)
    for meanings in dates:
        if None not in meanings:
            orders.intersection_update(meanings)
    # Nobody types 24/03/05 for March 2024, so that needs the other rows' proof.
    return orders - {Order.YEAR_FIRST} or orders


def settle(meanings: Meanings, orders: set[Order], cell: str) -> datetime:
    dates = {date for order, date in meanings.items() if order in orders}
    dates = dates or set(meanings.values())
    if len(dates) > 1:
        cause = _(
            "“{text}” may begin with the day or with the month, and the other dates do not "
            "settle it. Write it as year-month-day."
        )
        raise values.quoting(cause, cell)
    return values.checked_date(dates.pop())


def _agrees(date: datetime, exported: datetime, precision: timedelta) -> bool:
    if precision.days:
        return date.date() == exported.date()
    return abs(date - exported) < precision


@lru_cache(maxsize=1024)
def _meanings(text: str) -> tuple[Meanings, timedelta]:
    """The dates that `text` can be, and how much of the time it leaves out."""
    if _SERIAL.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 86400)
        precision = timedelta(seconds=max(86400 // 10 ** len(text[6:]), 1))
        return {None: _SERIAL_ZERO + timedelta(seconds=seconds)}, precision
    if len(text) > 16 and text[4] == "-" and text[16] == ":":
        with suppress(ValueError):
            return {None: values.checked_date(datetime.fromisoformat(text))}, _precision(text)
    meanings = _spelled(text.lower()) if len(text) <= _LONGEST else {}
    if not meanings:
        raise values.quoting(_("“{text}” is not a date. Write it as year-month-day."), text)
    return meanings, _precision(text)


def _precision(text: str) -> timedelta:
    """Zeros at the end count as left out, since a format may show what was lost before."""
    if ":" not in text or re.search(r"[ T]0?0:00(:00)?$", text):
        return timedelta(days=1)
    return timedelta(seconds=1 if re.search(r":[0-9]{2}:(?!00)", text) else 60)


def _spelled(text: str) -> Meanings:
    hour = minute = second = 0
    if time := _TIME.search(text):
        hour, minute, second = int(time[1]), int(time[2]), int(time[3] or 0)
        if time[4]:
            hour = hour % 12 + (12 if time[4] == "p" else 0)
        text = text[: time.start()]
    meanings: Meanings = {}
    for order, (year, month, day) in _days(text).items():
        if len(year) in (2, 4):
            century = 0 if len(year) == 4 else 1900 if year >= "69" else 2000
            with suppress(ValueError, OverflowError):
                date = datetime(century + int(year), int(month), int(day), hour, minute, second)
                meanings[order] = date
    return meanings


def _days(text: str) -> dict[Order | None, tuple[str, ...]]:
    """The year, the month and the day, in each order that `text` allows."""
    numbers = re.findall("[0-9]+", text)
    months = [month for word in re.findall(r"[^\W\d]+", text) if (month := month_number(word))]
    if len(numbers) == 2 and len(months) == 1:
        day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        return {None: (year, str(months[0]), day)}
    if len(numbers) != 3:
        return {}
    if len(numbers[0]) == 4:
        return {None: tuple(numbers)}
    if re.search(r"[0-9]\. ?[0-9]", text):  # no country puts the month first and uses dots
        return {None: tuple(reversed(numbers))}
    return {order: tuple(numbers[place] for place in order.value) for order in Order}
