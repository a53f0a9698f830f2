import errno
import json
import os
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

import pytest

from tablekeep.core.errors import InputError, StorageError, TablekeepError
from tablekeep.core.saves import SaveFolder
from tablekeep.history import archive, database
from tablekeep.history.archive import MANIFEST
from tablekeep.history.backup import back_up, inspect, restore
from tablekeep.history.database import DamagedHistoryError
from tablekeep.history.plays import Play, PlayedGame, PlaySeat
from tablekeep.history.store import FILE_NAME, History

FILES = {
    "settings.ini": b"[tablekeep]\n",
    "saves/a.tablekeep": b"the save",
    "saves/a.png": b"its picture",
    "sheets/b.sheet": b"the sheet",
    "content/maps/Zoë's.yaml": b"a map",
}


def fill(folder, game, files):
    with History(folder) as history:
        history.add_all([Play(game, PlayedGame(game), datetime(2026, 3, 14), (PlaySeat("Ann"),))])
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def games(history):
    return [play.game.name for play in history.plays()]


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def members(path):
    with ZipFile(path) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def rewrite(path, contents):
    with ZipFile(path, "w") as zipped:
        for name, content in contents.items():
            zipped.writestr(name, content)


@pytest.fixture
def backup(tmp_path):
    back_up(fill(tmp_path / "then", "Azul", FILES), tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


@pytest.fixture
def now(tmp_path):
    saves = {"saves/a.tablekeep": b"later", "saves/a.png": b"later", "saves/new.tablekeep": b"new"}
    return fill(tmp_path / "now", "Brass", saves)


@pytest.fixture
def refusal(backup, now):
    """Why the backup is refused, having seen that nothing changed."""

    def refusal():
        before = everything(now.parent)
        with pytest.raises(InputError) as looked:
            inspect(backup)
        with pytest.raises(InputError) as refused:
            restore(backup, now)
        assert everything(now.parent) == before
        assert (refused.value.cause, refused.value.file) == (looked.value.cause, str(backup))
        return refused.value.cause

    return refusal


def test_a_fresh_computer_gets_everything_with_its_dates(tmp_path):
    then, fresh = fill(tmp_path / "then", "Azul", FILES), tmp_path / "no" / "folder"
    os.utime(then / "saves/a.tablekeep", (1_700_000_000, 1_700_000_000))
    back_up(then, tmp_path / "backup.zip")
    assert inspect(tmp_path / "backup.zip")[1:] == (1, 1, 1)
    restore(tmp_path / "backup.zip", fresh)
    assert {name: (fresh / name).read_bytes() for name in FILES} == FILES
    assert (fresh / "saves/a.tablekeep").stat().st_mtime == 1_700_000_000
    with History(fresh) as history:
        assert games(history) == ["Azul"]


def test_locks_drafts_logs_damaged_files_and_older_backups_are_left_out(tmp_path):
    litter = ["saves/.a.tablekeep.lock", "saves/.a.tablekeep.12.tmp", "tablekeep.old.log"]
    litter += ["history-damaged-20260101-101010.sqlite", "backups/before.zip", "mine.zip"]
    folder = fill(tmp_path / "then", "Azul", FILES | dict.fromkeys(litter, b"x"))
    back_up(folder, tmp_path / "backup.zip")
    assert set(members(tmp_path / "backup.zip")) == {*FILES, FILE_NAME, MANIFEST}


def test_restoring_under_an_open_history_loses_nothing(backup, now):
    with History(now) as history:
        restored = restore(backup, now)
        assert games(history) == ["Azul"]
        assert (now / "saves/a.tablekeep").read_bytes() == b"the save"
        assert (now / "saves/new.tablekeep").read_bytes() == b"new"
        again = restore(restored.before, now)
        assert games(history) == ["Brass"]
        assert (now / "saves/a.tablekeep").read_bytes() == b"later"
    assert sorted((now / "backups").iterdir()) == sorted([restored.before, again.before])


def test_an_export_that_is_under_way_stops_instead_of_mixing_two_histories(
    backup, now, monkeypatch
):
    monkeypatch.setattr("tablekeep.history.rows.BATCH", 1)
    with History(fill(now, "Catan", {})) as history:
        plays = history.plays()
        next(plays)
        restore(backup, now)
        with pytest.raises(InputError, match="replaced"):
            next(plays)
        assert history.set_aside is None


def test_a_save_that_is_open_in_another_window_stays_as_it_is(backup, now):
    with closing(SaveFolder(now / "saves").claim(now / "saves/a.tablekeep")):
        assert restore(backup, now).in_use == ["a.tablekeep"]
    assert (now / "saves/a.tablekeep").read_bytes() == b"later"
    assert (now / "saves/a.png").read_bytes() == b"later"
    assert (now / "sheets/b.sheet").read_bytes() == b"the sheet"


def test_a_damaged_history_is_no_backup_but_can_be_restored_over(backup, now, tmp_path):
    (now / FILE_NAME).write_bytes(b"rubbish" * 1000)
    with pytest.raises(DamagedHistoryError):
        back_up(now, tmp_path / "new.zip")
    assert not (tmp_path / "new.zip").exists()
    (now / FILE_NAME).write_bytes(b"worse" * 1000)
    assert "history-damaged" in restore(backup, now).damage
    assert {path.read_bytes()[:5] for path in now.glob("*damaged*")} == {b"rubbi", b"worse"}


def test_a_history_that_another_window_is_writing_is_left_alone(backup, now, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_MS", 10)
    with History(now) as other:
        with other.database.writing(), pytest.raises(StorageError, match="Try again"):
            restore(backup, now)
        assert games(other) == ["Brass"]
    assert (now / "saves/a.tablekeep").read_bytes() == b"later"


def test_a_full_disk_leaves_the_last_backup_and_stops_a_restore(backup, now, monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "full")

    (now / "backups").mkdir()
    before = everything(now.parent)
    monkeypatch.setattr(os, "fsync", fsync)
    for attempt in (lambda: back_up(now, backup), lambda: restore(backup, now)):
        with pytest.raises(StorageError, match="disk is full"):
            attempt()
    assert everything(now.parent) == before


def test_cancelling_changes_nothing(backup, now):
    def cancel(done, total):
        if done == total:
            raise TablekeepError("cancelled")

    (now / "backups").mkdir()
    before = everything(now.parent)
    with pytest.raises(TablekeepError, match="cancelled"):
        restore(backup, now, cancel)
    assert everything(now.parent) == before


def test_a_file_in_the_way_is_found_before_anything_changes(backup, now):
    (now / "sheets").write_text("not a folder", "utf-8")
    before = everything(now)
    with pytest.raises(StorageError, match="in the way"):
        restore(backup, now)
    assert everything(now) == before


def test_a_backup_that_was_unpacked_and_zipped_again_restores(backup, now):
    contents = {f"My backup/{name}": content for name, content in members(backup).items()}
    rewrite(backup, contents | {f"__MACOSX/My backup/._{MANIFEST}": b"", "My backup/saves/": b""})
    restore(backup, now)
    assert {name: (now / name).read_bytes() for name in FILES} == FILES


def test_other_files_are_not_backups(backup, refusal):
    rewrite(backup, {"holiday.jpg": b"sun"})
    assert "not a Tablekeep backup" in refusal()
    for content in (b"", b'{"plays": []}'):
        backup.write_bytes(content)
        assert "not a Tablekeep backup" in refusal()
    backup.unlink()
    assert "no such file" in refusal()


def test_a_newer_format_or_schema_asks_for_an_update(backup, refusal, tmp_path):
    contents = members(backup)
    rewrite(backup, contents | {MANIFEST: '{"format": 2, "files": "otherwise"}'})
    assert "newer Tablekeep" in refusal()
    with closing(sqlite3.connect(tmp_path / "then" / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    rewrite(backup, contents | {FILE_NAME: (tmp_path / "then" / FILE_NAME).read_bytes()})
    assert "newer Tablekeep" in refusal()


def test_damage_anywhere_is_found(backup, refusal):
    contents = members(backup)
    holed = contents[FILE_NAME][:-4096] + bytes(4096)
    for change in ({FILE_NAME: holed}, {FILE_NAME: b"x"}, {FILE_NAME: b""}, {MANIFEST: "{"}):
        rewrite(backup, contents | change)
        assert "damaged" in refusal()
    rewrite(backup, {name: each for name, each in contents.items() if name != "sheets/b.sheet"})
    assert "damaged" in refusal()
    rewrite(backup, contents)
    whole = backup.read_bytes()
    for broken in (whole[: len(whole) // 2], whole.replace(b"the sheet", b"the sheep")):
        backup.write_bytes(broken)
        assert "damaged" in refusal()


@pytest.mark.parametrize("name", ["../x", "saves/../../x", "saves\\..\\..\\x", "C:x", "{root}/x"])
def test_a_name_that_leaves_the_folder_is_refused(backup, refusal, name, tmp_path):
    name, contents = name.format(root=tmp_path.as_posix()), members(backup)
    manifest = json.loads(contents[MANIFEST])
    manifest["files"][name] = 0
    rewrite(backup, contents | {name: b"x", MANIFEST: json.dumps(manifest)})
    assert "outside" in refusal()


@pytest.mark.parametrize(("limit", "value"), [("MAX_BYTES", 20_000), ("MAX_FILES", 2)])
def test_the_limits_hold_in_both_directions(backup, now, refusal, monkeypatch, limit, value):
    monkeypatch.setattr(archive, limit, value)
    assert "at most" in refusal()
    with pytest.raises(InputError, match="at most"):
        back_up(now, backup)


def test_a_format_1_backup_restores(tmp_path):
    """Never rewrite the fixture to make this pass. Teach the reader the old form instead."""
    restore(Path(__file__).parents[1] / "fixtures" / "format-1" / "backup.zip", tmp_path)
    with History(tmp_path) as history:
        (play,) = history.plays()
    assert (play.game.name, play.place) == ("Clans", "Kitchen")
    assert [(seat.name, seat.score) for seat in play.seats] == [("Zoë", 41), ("no", 38)]
    assert [save.game_id for save in SaveFolder(tmp_path / "saves").games()] == ["clans"]
