import pytest

from tablekeep.core.i18n import ENGLISH, use_language


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    use_language(ENGLISH)


@pytest.fixture
def german():
    use_language("de")
