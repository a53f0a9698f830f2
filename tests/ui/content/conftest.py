import pytest


@pytest.fixture
def folder(tablekeep_home):
    (tablekeep_home / "content").mkdir()
    return tablekeep_home / "content"


@pytest.fixture
def owner(folder, open_window):
    """Someone at the screen "Your content", with the real games."""
    player = open_window()
    player.window.show_content()
    return player
