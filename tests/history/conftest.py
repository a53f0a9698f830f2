import pytest

from tablekeep.history.store import History


@pytest.fixture
def history(tablekeep_home):
    with History(tablekeep_home) as history:
        yield history
