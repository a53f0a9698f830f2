import pytest

from tests.ui.terra_mystica.staging import TerraHand


@pytest.fixture
def sit(table_for):
    """Sits down at a match, and gives the hand that plays it."""
    return lambda match, **how: TerraHand(table_for(match, **how))
