import pytest

from tests.games.circadia.positions import position, staged
from tests.ui.circadia.staging import CircadiaHand


@pytest.fixture
def sit(table_for):
    """Sits down at a match, and gives the hand that plays it."""
    return lambda match, **how: CircadiaHand(table_for(match, **how))


@pytest.fixture
def holding(sit):
    """Sits down with open hands at a `position`."""
    return lambda *args, **kwargs: sit(staged(position(*args, **kwargs)))
