"""The lines of a few players' ratings over time."""

from collections.abc import Sequence
from datetime import datetime

from tablekeep.history.ratings import START, Ladder, RatingRow
from tablekeep.history.schema import from_seconds, to_seconds
from tablekeep_ui.charts import LineChart, Series
from tablekeep_ui.kit.avatars import colours_of
from tablekeep_ui.kit.dates import describe_day

LINES = 5

_POINTS = 80  # on a line, at most
_TICKS = 4


def show_ratings(chart: LineChart, ladder: Ladder, rows: Sequence[RatingRow]) -> None:
    trails = [
        [(to_seconds(date), rating) for date, rating in ladder.trail(row.player.key, _POINTS)]
        for row in rows
    ]
    moments = sorted({moment for trail in trails for moment, _rating in trail})
    if not moments:
        return
    # Each line sets out from the starting rating, so that even a single play draws one.
    run_up = max(1, (moments[-1] - moments[0]) / min(len(moments), 40))
    colours = colours_of([row.player.name for row in rows])
    series = [
        Series(row.player.name, colour, [(trail[0][0] - run_up, START), *trail])
        for row, trail, colour in zip(rows, trails, colours, strict=True)
        if trail
    ]
    chart.show_series(series, _ticks(moments[0], moments[-1]))


def _ticks(first: int, last: int) -> list[tuple[float, str]]:
    """New years, if there are enough of them, or else the first and last days."""
    start, end = from_seconds(first), from_seconds(last)
    years = range(start.year + 1, end.year + 1)
    if len(years) >= 2:
        every = years[:: (len(years) - 1) // _TICKS + 1]
        return [(to_seconds(datetime(year, 1, 1)), str(year)) for year in every]
    days = {describe_day(start): first, describe_day(end): last}
    return [(moment, day) for day, moment in days.items()]
