"""Numbers, as the statistics put them."""

from tablekeep.core.i18n import _, decimal, figure, ngettext
from tablekeep_ui.shell.history.words import describe_minutes, describe_score


def count(number: int) -> str:
    return decimal(number, ",")


def signed(number: int) -> str:
    return figure(decimal(number, "+,")) if number else "0"


def percent(rate: float) -> str:
    return _("{percent:.0f}%").format(percent=rate * 100)


def average(score: float) -> str:
    return figure(decimal(score, "z.1f"))


def rating(rating: float) -> str:
    return describe_score(round(rating))


def length(minutes: float) -> str:
    return describe_minutes(round(minutes))


def wins(wins: int) -> str:
    return ngettext("{count:,} win", "{count:,} wins", wins).format(count=wins)


def ahead_by(lead: int) -> str:
    return _("ahead by {count:,}").format(count=lead)


def behind_by(lead: int) -> str:
    return _("behind by {count:,}").format(count=lead)


def rise(points: int) -> str:
    return _("{points} in the last ten plays").format(points=signed(points))


def at_the_table(minutes: int) -> str:
    hours = round(minutes / 60)
    words = ngettext("{count:,} hour at the table", "{count:,} hours at the table", hours)
    return words.format(count=hours) if hours > 0 else ""
