"""Dates, as the user's system names them."""

from datetime import date, datetime

from PySide6.QtCore import QLocale, QTime

from tablekeep.core.i18n import _


def describe_day(day: date) -> str:
    month = QLocale().monthName(day.month, QLocale.FormatType.ShortFormat)
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def describe_date(moment: datetime) -> str:
    """With the time of day, while it is recent."""
    days = (date.today() - moment.date()).days
    if days not in (0, 1):
        return describe_day(moment)
    return (_("Yesterday, {time}") if days else _("Today, {time}")).format(time=_time(moment))


def describe_moment(moment: datetime) -> str:
    """With the weekday, and the time unless it is the midnight of a log that keeps none."""
    weekday, day = QLocale().dayName(moment.isoweekday()), describe_day(moment)
    if not (moment.hour or moment.minute or moment.second):
        return _("{weekday}, {date}").format(weekday=weekday, date=day)
    return _("{weekday}, {date}, {time}").format(weekday=weekday, date=day, time=_time(moment))


def _time(moment: datetime) -> str:
    return QLocale().toString(QTime(moment.hour, moment.minute), QLocale.FormatType.ShortFormat)
