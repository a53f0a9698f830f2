import pytest

from tests.ui.lessons.learner import Learner


@pytest.fixture
def learner(open_window):
    return Learner(open_window())
