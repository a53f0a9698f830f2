from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep_ui.charts import round_steps, spread


def test_an_axis_has_round_steps_that_cover_the_scores():
    assert round_steps(20, 143, 7) == [0, 50, 100, 150]
    assert round_steps(-3, 4, 5) == [-4, -2, 0, 2, 4]
    assert round_steps(0, 0, 5) == [0, 1]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.integers(0, 200), min_size=1, max_size=10))
def test_names_at_the_ends_of_lines_never_overlap_or_leave_the_chart(heights):
    placed = sorted(spread(heights, 16, 0, 200))
    assert 0 <= placed[0] <= placed[-1] <= 200
    assert all(low - high >= 16 for high, low in pairwise(placed))
