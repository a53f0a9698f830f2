import pytest

from tablekeep_ui.kit.settings import APP, Settings
from tests.ui.looks.wearing import set_to


@pytest.mark.parametrize(
    "content",
    [
        b"\0\xff\0",
        b"no section",
        b"[tablekeep]\n[tablekeep]\n",
        b'[tablekeep]\nformat = x\ngeometry = "\\ud800?"\nanimation_ms = []\nrecent_files = [1]\n',
        b'[toy]\nseats = [{"name": 3}, 7]\noptions = {"size": "huge", "gone": true}\n',
        b"[toy]\nseats = " + b"[" * 100_000,
    ],
    ids=["binary", "prose", "repeated", "wrong types", "stale", "nested"],
)
def test_damaged_settings_never_stop_a_game(tablekeep_home, launch, content):
    (tablekeep_home / "settings.ini").write_bytes(content)
    player = launch()
    player.click("Play Toy")
    player.click("Start game")
    assert player.match.options == {"size": "small", "bonuses": True}


def test_a_newer_versions_settings_are_left_alone(tmp_path):
    path, newer = tmp_path / "settings.ini", "[tablekeep]\nformat = 2\nanimation_ms = 7\n"
    path.write_text(newer)
    settings = Settings(path)
    assert settings.animation_ms != 7
    settings.put(APP, animation_ms=0)
    assert (settings.animation_ms, path.read_text()) == (0, newer)


def test_recent_files_are_few_and_newest_first(tmp_path):
    settings = Settings(tmp_path / "settings.ini")
    for name in "abcdefghijc":
        settings.note_recent_file(tmp_path / name)
    assert "".join(path.name for path in settings.recent_files) == "cjihgfed"


def test_the_windows_size_and_the_animation_speed_are_remembered(player, launch):
    player.window.showNormal()
    player.window.resize(1100, 655)
    set_to(player, "Off")
    player.window.close()
    later = launch().window
    assert (later.height(), later.settings.animation_ms) == (655, 0)


def test_about_says_that_the_app_is_unofficial(player):
    player.choose("Help", "About")
    assert "unofficial" in player.reads()
    assert "LGPL" in player.reads()
