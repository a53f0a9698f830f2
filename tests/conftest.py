"""What every test gets: its own data folder, no display, and repeatable examples."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tablekeep import games
from tablekeep_ui import display
from tests.toy_game import TOY, find_toy

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the bots do, before any test loads NumPy
display.find_fonts_offscreen()

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def tablekeep_home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test touches a player's saves."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLEKEEP_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def shared_data():
    """The folder of recorded games that is kept outside the repository."""
    named = os.environ.get("TABLEKEEP_TEST_DATA")
    if not named:
        pytest.skip("TABLEKEEP_TEST_DATA is unset, so the recorded games are not available")
    folder = Path(named).resolve()
    if not folder.is_dir():
        pytest.fail(f"TABLEKEEP_TEST_DATA names {folder}, which is not a folder")
    return folder


@pytest.fixture
def toy_only(monkeypatch):
    """Make the toy game the only one that is registered."""
    monkeypatch.setattr(games, "GAME_IDS", (TOY.id,))
    monkeypatch.setattr(games, "find_game", find_toy)
