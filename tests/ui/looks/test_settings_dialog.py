"""Settings take effect at once, are remembered, and cost nobody their place."""

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit

from tablekeep.core.i18n import language
from tablekeep_ui import theme
from tablekeep_ui.kit.settings import APP, Settings
from tablekeep_ui.shell import preferences
from tests.history.sample_plays import GOLF, play
from tests.ui.looks import positions
from tests.ui.looks.reading import read
from tests.ui.looks.wearing import set_to


@pytest.fixture
def player(open_window):
    player = open_window()
    player.window.showNormal()
    player.window.resize(1366, 700)
    return player


def is_light(window):
    return window.grab().toImage().pixelColor(3, window.height() - 3).lightness() > 200


def test_choices_show_at_once_and_again_in_the_next_run(player, open_window):
    assert not is_light(player.window)
    set_to(player, "Light", "130%", "Reduce motion", "Deutsch")
    assert is_light(player.window)
    assert player.window.menuBar().actions()[0].iconText() == "Datei"
    heading = next(each for each in player.all(QLabel) if each.text() == "Tablekeep")
    assert heading.font().pixelSize() == 39
    preferences.apply(preferences.Preferences(language="en"))
    later = open_window().window
    assert (theme.appearance(), language()) == ((True, 1.3, True), "de")
    assert is_light(later)


def test_qts_own_words_and_the_months_follow_the_language(player):
    def words():
        return QCoreApplication.translate("QPlatformTheme", "Cancel"), QLocale().monthName(3)

    set_to(player, "Deutsch")
    assert words() == ("Abbrechen", "März")
    set_to(player, "English")
    assert words() == ("Cancel", "March")


def test_the_theme_can_follow_the_system(player, monkeypatch):
    set_to(player, "System")
    assert not is_light(player.window)
    monkeypatch.setattr(preferences, "is_system_light", lambda: True)
    QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    player.settle()
    assert is_light(player.window)


def test_the_keys_alone_work_it_and_keep_their_place(qtbot, player):
    player.choose("File", "Settings")
    with qtbot.waitActive(player.dialog):
        player.dialog.activateWindow()
    for key in ("Right", "Tab", "Right", "Right", "Tab", "Tab", "Space"):
        player.settle()
        QTest.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{key}"))
    player.settle()
    assert theme.appearance() == (True, 1.3, True)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert player.dialog is None


@pytest.mark.parametrize(
    "stored",
    [{"theme": "sepia", "text_size": 9000, "language": "../x"}, {"theme": 1, "text_size": "150"}],
)
def test_a_value_that_is_not_offered_means_the_default(tmp_path, stored):
    settings = Settings(tmp_path / "settings.ini")
    settings.put(APP, **stored, reduced_motion="yes")
    assert preferences.read(settings) == preferences.Preferences()


def test_a_game_goes_on_where_it_was_and_its_log_changes_language(player):
    match = positions.at("clans", 0.3)
    player.window.play(match)
    position, english = match.position, {run.text for run in read(player.window)}
    set_to(player, "Light", "150%", "Deutsch")
    assert player.match is match and match.position == position
    assert is_light(player.window)
    assert not any("moved" in entry.text for entry in player.window.table.view.table.log.entries)
    assert "Log" in english - {run.text for run in read(player.window)}


def test_a_new_game_keeps_what_was_typed(player):
    player.window.show_new_game("terra-mystica")
    player.rename(0, "Zed")
    player.click("Add a player")
    player.click("Ice factions")
    set_to(player, "150%")
    assert [each.text() for each in player.all(QLineEdit, "Name")][::3] == ["Zed", "Player 4"]
    assert player.all(QAbstractButton, "Ice factions")[0].isChecked()


def test_the_history_keeps_its_search_its_tab_and_its_step_to_undo(qtbot, player):
    history = player.window.chronicle.history
    history.add_all([play(1, "Ann", "Bob"), play(2, "Cy", game=GOLF), play(3, "Di", game=GOLF)])
    player.window.show_history()
    player.type(player.all(QLineEdit, "Search plays")[0], "golf")
    qtbot.waitUntil(lambda: "2 of 3 plays" in player.reads())
    player.click("Delete")
    player.click("Statistics")
    player.click("Games")
    set_to(player, "Light")
    assert player.all(QAbstractButton, "Games")[0].isChecked()
    player.click("Plays")
    assert "1 of 2 plays" in player.reads()
    player.choose("Game", "Undo")
    assert history.count() == 3


def test_an_editor_keeps_its_unsaved_changes_and_their_undo(player):
    player.window.show_content()
    player.click("New Terra Mystica map")
    first = player.window.editor.draft
    player.click("Mix the terrains")
    mixed = player.window.editor.draft
    set_to(player, "115%")
    assert player.window.editor.draft == mixed != first
    assert player.window.editor.is_unsaved
    player.click("Undo")
    assert player.window.editor.draft == first


def test_the_pictures_of_saved_games_follow_the_theme(qtbot, player):
    player.window.play(positions.at("clans", 0.1))
    player.window.show_home()
    [saved] = player.window.shelves.games()
    qtbot.waitUntil(saved.picture_path.exists, timeout=30_000)
    set_to(player, "Light")
    qtbot.waitUntil(
        lambda: QImage(str(saved.picture_path)).pixelColor(1, 1).lightness() > 200, timeout=30_000
    )
