from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDropEvent

from tablekeep.content import survey
from tablekeep_ui.kit.settings import APP
from tests.games.circadia.positions import OTHER_DECK_FILE

CHART = "epochs: [{name: I, chips: 3}]\n"


def drop(player, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    player.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    player.settle()


def test_the_file_menu_leads_here_without_making_a_folder(open_window, tablekeep_home):
    player = open_window()
    player.choose("File", "Your content")
    assert "Nothing here yet" in player.reads()
    assert not (tablekeep_home / "content").exists()


def test_the_list_follows_the_disk_and_names_each_mistake(qtbot, owner, folder):
    (folder / "mine.yaml").write_text(CHART.replace("chips", "chps"))
    qtbot.waitUntil(lambda: "line 1, epochs[0]. There is no field “chps”. Did you" in owner.reads())
    assert "Clans · mine.yaml" in owner.reads()
    (folder / "mine.yaml").write_text(CHART)
    qtbot.waitUntil(lambda: "A Clans epoch chart of 3 chips in 1 epoch" in owner.reads())


def test_a_file_with_several_mistakes_lists_them_all(qtbot, owner, folder):
    (folder / "mine.yaml").write_text("epochs:\n- {name: I, chps: 3}\n- {name: II, chips: 0}")
    qtbot.waitUntil(lambda: "line 2, epochs[0]. There is no field “chps”" in owner.reads())
    assert "line 3, epochs[1].chips. This must be at least 1." in owner.reads()


def test_examples_become_choices_and_a_bot_plays_on_them(qtbot, owner, folder):
    for example in ("Small island", "Small island", "Seasons chart"):
        owner.click(example)
    assert [file.name for file in survey(folder) if not file.problem] == [
        *("Seasons chart", "Small island", "Small island 2")
    ]
    owner.click("Make default")
    owner.click("Home")
    owner.click("Play Clans")
    owner.pick("Board", "Small island 2")
    owner.pick("Person or bot", owner.all(name="Person or bot")[1].currentText())
    owner.window.settings.put(APP, animation_ms=0)
    owner.click("Start game")
    assert owner.match.options == {"board": "small-island-2", "epochs": "seasons-chart"}
    qtbot.waitUntil(lambda: owner.match.is_over, timeout=60_000)


def test_the_new_game_screen_names_a_broken_file_and_leads_to_the_list(folder, open_window):
    (folder / "bad.yaml").write_text("epochs: [")
    player = open_window()
    player.click("Play Clans")
    assert "Left out: bad.yaml, line 1." in player.reads()
    assert not player.all(name="Epochs")
    player.click("Your content")
    assert player.all(name="Open as text")


def test_a_file_is_deleted_only_after_asking(owner, folder):
    owner.click("Seasons chart")
    owner.click("Delete")
    owner.click("Keep it")
    assert survey(folder)
    owner.click("Delete")
    owner.click("Delete")
    assert not survey(folder)
    assert "Nothing here yet" in owner.reads()


def test_the_folder_is_opened_by_the_system_or_else_named(owner, folder, monkeypatch):
    asked = []
    monkeypatch.setattr(QDesktopServices, "openUrl", asked.append)
    owner.click("Open the folder")
    assert asked == [QUrl.fromLocalFile(folder)]
    assert str(folder) in owner.dialog.text


def test_a_dropped_file_is_offered_and_added_once(folder, open_window):
    player = open_window()
    drop(player, OTHER_DECK_FILE)
    assert "holds a deck for Circadia" in player.dialog.text
    player.click("Add it")
    assert "Circadia · other_deck.yaml" in player.reads()
    drop(player, OTHER_DECK_FILE)
    assert (player.dialog, len(survey(folder))) == (None, 1)


def test_a_dropped_file_with_a_mistake_says_so_first(owner, folder, tmp_path):
    (tmp_path / "chart.yaml").write_text(CHART.replace("3", "0"))
    drop(owner, tmp_path / "chart.yaml")
    assert "line 1, epochs[0].chips: This must be at least 1." in owner.dialog.text
    owner.click("Cancel")
    assert not survey(folder)
