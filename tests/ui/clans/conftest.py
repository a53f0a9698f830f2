import pytest

from tests.games.clans.positions import position, staged
from tests.ui.clans.staging import ClansHand


@pytest.fixture
def sit(table_for):
    """Sits down at a match, and gives the hand that plays it."""
    return lambda match, **how: ClansHand(table_for(match, **how))


@pytest.fixture
def stage(sit):
    """Sits down at a position, after everyone has seen their clan."""
    return lambda groups, **how: sit(staged(position(groups, **how))).pass_round()
