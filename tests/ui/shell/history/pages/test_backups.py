from tablekeep.history.backup import back_up
from tablekeep.history.store import FILE_NAME
from tablekeep_ui.kit.settings import APP
from tests.ui.shell.history.pages.visitor import AZUL, CLANS


def restore(visitor, path):
    visitor.name_file(path)
    visitor.awaits("Restore this backup?")
    asked = visitor.reads()
    visitor.click("Restore")
    visitor.awaits("The backup is restored")
    told = visitor.reads()
    visitor.click("OK")
    return asked, told


def test_a_backup_brings_back_plays_and_settings_and_keeps_the_present(visit, history, tmp_path):
    visitor = visit(AZUL, CLANS)
    settings = visitor.window.settings
    settings.put(APP, animation_ms=700)
    visitor.drop_down("Backup", "Back up")
    visitor.name_file(tmp_path / "mine.zip")
    visitor.awaits("Backed up as mine.zip")
    settings.put(APP, animation_ms=0)
    visitor.click("Delete")
    visitor.drop_down("Backup", "Restore")
    asked, told = restore(visitor, tmp_path / "mine.zip")
    (before,) = (history.folder / "backups").iterdir()
    assert "2 plays, 0 saved games" in asked
    assert before.name in told
    assert visitor.listed() == ["Azul", "Clans"]
    assert settings.animation_ms == 700
    assert not visitor.page.can_undo
    visitor.drop_down("Backup", "Restore")
    restore(visitor, before)
    assert visitor.listed() == ["Clans"]


def test_another_file_is_refused_by_name(visitor, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy dice", "utf-8")
    visitor.drop_down("Backup", "Restore")
    visitor.name_file(tmp_path / "notes.txt")
    visitor.awaits("not a Tablekeep backup")
    assert "notes.txt" in visitor.reads()


def test_damage_that_comes_to_light_later_is_reported_with_a_way_back(visitor, history, tmp_path):
    back_up(history.folder, tmp_path / "mine.zip")
    with (history.folder / FILE_NAME).open("r+b") as stream:
        stream.write(b"rubbish" * 1000)
    visitor.click("Games with bots")
    visitor.awaits("Your game nights")
    assert history.set_aside.name in visitor.reads()
    visitor.click("Restore a backup…")
    restore(visitor, tmp_path / "mine.zip")
    assert visitor.listed() == ["Azul", "Clans", "Pandemic"]
    assert "damaged" not in visitor.reads()
