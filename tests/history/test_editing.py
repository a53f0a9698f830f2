from datetime import date, time

import pytest

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import speaking
from tablekeep.history.editing import (
    add_up,
    leaders,
    read_date,
    read_minutes,
    read_score,
    read_time,
)


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (read_score, " ", None),
        (read_score, "0", 0),
        (read_score, "−3,5", -3.5),
        (read_score, "72 + 75", 147),
        (read_date, "2026-3-4", date(2026, 3, 4)),
        (read_date, "4.3.2026", date(2026, 3, 4)),
        (read_time, "", time()),
        (read_time, "930", time(9, 30)),
        (read_time, "7:30 PM", time(19, 30)),
        (read_time, "12am", time()),
        (read_minutes, "", None),
        (read_minutes, "90 min", 90),
        (read_minutes, "1:30", 90),
        (read_minutes, "2h", 120),
    ],
)
def test_figures_are_read_as_people_type_them(read, text, value):
    assert read(text) == value


@pytest.mark.parametrize(
    ("read", "text", "reason"),
    [
        (read_score, "nan", "neither a number"),
        (read_score, "1,250", "1250 or 1.250"),
        (read_date, "03/04/2026", "year-month-day"),
        (read_date, "2026-02-30", "no day"),
        (read_date, "0026-02-03", "between 1900"),
        (read_time, "25:00", "not a time"),
        (read_time, "14 pm", "not a time"),
        (read_minutes, "-5", "not a duration"),
    ],
)
def test_a_bad_figure_is_refused_with_its_reason(read, text, reason):
    with pytest.raises(InputError, match=reason):
        read(text)


def test_what_could_be_thousands_depends_on_the_language():
    assert read_score("1.250") == 1.25
    with speaking("de"):
        assert read_score("1,250") == 1.25
        with pytest.raises(InputError, match="1250 oder 1,250"):
            read_score("7+1.250")


def test_a_blank_neither_adds_nor_wins():
    assert add_up([None, None]) is None
    assert add_up([0.1, None, 0.2]) == 0.3
    assert leaders([None, 3, 3, 5], lowest_wins=True) == [False, True, True, False]
    assert leaders([None, None], lowest_wins=False) == [False, False]
