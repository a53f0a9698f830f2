"""The headline figures that name a leader."""

from collections.abc import Callable, Sequence
from typing import Any

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep_ui.shell.history.statistics import numbers
from tablekeep_ui.shell.history.statistics.report import BLANK, Figure, Row
from tablekeep_ui.shell.history.words import describe_score

_ENOUGH = 5  # plays, before a win rate is worth a headline


def leader(
    caption: str,
    rows: Sequence[Row],
    name: Callable[[Row], str],
    value: Callable[[Row], float | None],
    text: Callable[[Any], str],
) -> Figure:
    """Whoever has the highest value, if that is above nought."""
    values = [value(row) or 0 for row in rows]
    highest = max(values, default=0)
    if highest <= 0:
        return Figure(caption, BLANK)
    holders = [row for row, own in zip(rows, values, strict=True) if own == highest]
    return Figure(caption, _sharers(holders, name), text(highest), min(holders, key=name))


def best_rate(rows: Sequence[Any], name: Callable[[Any], str]) -> Figure:
    seasoned = [row for row in rows if row.tally.decided >= _ENOUGH]
    words = _("{rate}, among those with {count} plays or more") if seasoned else "{rate}"
    return leader(
        _("Best win rate"),
        seasoned or rows,
        name,
        lambda row: row.tally.win_rate,
        lambda rate: words.format(rate=numbers.percent(rate), count=_ENOUGH),
    )


def best_score(rows: Sequence[Any], name: Callable[[Any], str], lowest_wins: bool) -> Figure:
    caption = _("Best score (lowest wins)") if lowest_wins else _("Best score")
    scores = [row.tally.best for row in rows if row.tally.best is not None]
    if not scores:
        return Figure(caption, BLANK)
    best = min(scores) if lowest_wins else max(scores)
    holders = [row for row in rows if row.tally.best == best]
    return Figure(caption, describe_score(best), _sharers(holders, name), min(holders, key=name))


def _sharers(holders: Sequence[Row], name: Callable[[Row], str]) -> str:
    names = [name(row) for row in holders]
    if len(names) <= 2:
        return join_words(sorted(names))
    others = len(names) - 1
    words = ngettext("{name} and {count:,} other", "{name} and {count:,} others", others)
    return words.format(name=min(names), count=others)
