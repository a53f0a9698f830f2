"""Dates, as the user's system names them."""

from datetime import date, datetime

from PySide6.QtCore import QLocale, QTime

from tablekeep.core.i18n import _


def describe_day(day: date) -> str:
    month = QLocale().monthName(day.month)
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def describe_date(moment: datetime) -> str:
    """With the time of day, while it is recent."""
    days = (date.today() - moment.date()).days
    if days not in (0, 1):
        return describe_day(moment)
    time = QLocale().toString(QTime(moment.hour, moment.minute), QLocale.FormatType.ShortFormat)
    return (_("Yesterday, {time}") if days else _("Today, {time}")).format(time=time)
