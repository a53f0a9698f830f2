"""The history's file survives damage, kills, other copies of the app, and later versions."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tablekeep.core.errors import StorageError
from tablekeep.history import database, schema
from tablekeep.history.database import DamagedHistoryError
from tablekeep.history.ratings import Ladder
from tablekeep.history.store import FILE_NAME, History
from tests.history.sample_plays import EVERY_FIELD, play
from tests.processes import running_python

VERSION_1 = Path(__file__).parent.parent / "fixtures" / "history-1" / FILE_NAME
PLAYS = [play(day, "Ann*", "Ben", note="A long evening. " * 10) for day in range(200)]
PAGE = 4096


@pytest.fixture
def path(tablekeep_home):
    """Of a closed history with `PLAYS`."""
    with History(tablekeep_home) as history:
        history.add_all(PLAYS)
    return tablekeep_home / FILE_NAME


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def spoil_a_play(path):
    data = bytearray(path.read_bytes())
    start = data.rindex(b'"note":"A long') // PAGE * PAGE
    data[start : start + PAGE] = b"\xff" * PAGE
    path.write_bytes(data)
    return data


def test_a_version_1_history_opens(tablekeep_home):
    """Never rewrite the fixture to make this pass. Add a migration instead."""
    shutil.copy(VERSION_1, tablekeep_home)
    with History(tablekeep_home) as history:
        assert history.get(EVERY_FIELD.id) == EVERY_FIELD
        assert history.add_all([play(0, "Deleted"), play(500, "Bob*", "Ann")]) == (1, 1)
        assert history.get(play(500).id).seats[0].name == "Robert"
        ladder = Ladder(history)
        assert ladder.advance(1000) == 1  # the other ratings are stored
        rated = [(row.player.name, row.plays) for row in ladder.rows()]
        assert rated == [("Ann", 101), ("Robert", 101)]


def test_a_migration_is_applied_wholly_or_not_at_all(path, monkeypatch):
    add = "ALTER TABLE plays ADD COLUMN stars INTEGER"
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, (add, "DROP TABLE missing")])
    before = path.read_bytes()
    with pytest.raises(StorageError):
        History(path.parent)
    assert path.read_bytes() == before
    schema.MIGRATIONS[-1] = (add,)
    with History(path.parent) as history:
        assert list(history.plays()) == PLAYS
    assert run_sql(path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_a_newer_versions_history_is_refused_and_left_alone(path):
    with History(path.parent) as already_open:
        run_sql(path, "PRAGMA user_version = 99")
        before = path.read_bytes()
        for attempt in (lambda: History(path.parent), lambda: already_open.record(play(999))):
            with pytest.raises(StorageError, match="newer Tablekeep"):
                attempt()
    assert list(path.parent.iterdir()) == [path] and path.read_bytes() == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"Dear diary, " * 500,
        lambda data: b"x",
        lambda data: data[:50],
        lambda data: data[: 8 * PAGE],
        lambda data: data[:-100],
        lambda data: data[:100] + b"\xff" * 500 + data[600:],
        lambda data: data.replace(b"CREATE TABLE plays", b"CREATE \xff\xfeBLE plays"),
        lambda data: data[:68] + b"Else" + data[72:],  # another program's database
    ],
)
def test_damage_found_on_opening_is_set_aside_each_time(path, spoil):
    damaged, kept = spoil(path.read_bytes()), set()
    for _time in range(2):
        path.write_bytes(damaged)
        with History(path.parent) as history:
            kept.add(history.set_aside)
            assert history.add_all(PLAYS[:1]) == (1, 0)
    assert [each.read_bytes() for each in kept] == [damaged, damaged]


def test_journals_are_set_aside_with_their_database(path):
    path.write_bytes(b"Not a database. " * 300)
    endings = ("-journal", "-wal", "-shm")
    for ending in endings:
        Path(f"{path}{ending}").write_bytes(ending.encode() * 200)
    with History(path.parent) as history:
        for ending in endings:
            assert Path(f"{history.set_aside}{ending}").read_bytes() == ending.encode() * 200


@pytest.mark.parametrize(
    "use", [lambda h: list(h.plays()), lambda h: h.copy_to(h.folder / "copy.sqlite")]
)
def test_damage_found_later_is_set_aside_and_reported(path, use):
    damaged = spoil_a_play(path)
    with History(path.parent) as history:
        assert history.set_aside is None
        with pytest.raises(DamagedHistoryError, match="kept as “history-damaged-"):
            use(history)
        assert history.set_aside.read_bytes() == damaged
        history.record(PLAYS[0])
        assert history.count() == 1
    assert not list(path.parent.glob("*copy*"))


@pytest.mark.parametrize("garbled", [b'"seats":{', b'"se\xff\xfes":['])
def test_a_garbled_play_in_a_sound_page_is_damage_too(path, garbled):
    path.write_bytes(path.read_bytes().replace(b'"seats":[', garbled))
    with History(path.parent) as history, pytest.raises(DamagedHistoryError):
        history.get(PLAYS[0].id)


def test_a_mistake_in_the_code_is_damage_only_if_the_file_is_unsound(path):
    with History(path.parent) as history, pytest.raises(KeyError), history.database.reading():
        raise KeyError
    spoil_a_play(path)
    with History(path.parent) as history:
        with pytest.raises(DamagedHistoryError), history.database.reading():
            raise KeyError
        assert history.set_aside.exists()


def test_another_copy_moves_on_to_the_new_history(path):
    spoil_a_play(path)
    with History(path.parent) as one, History(path.parent) as other:
        with pytest.raises(StorageError) as raised:
            list(one.plays())
        if raised.type is not DamagedHistoryError:
            pytest.skip("Windows does not rename a file that another copy has open")
        other.record(play(999, "Cleo"))
        assert list(one.plays()) == [play(999, "Cleo")]


def test_a_locked_history_is_not_damaged(path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_MS", 10)
    with History(path.parent) as history, closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for attempt in (history.count, lambda: History(path.parent)):
            with pytest.raises(StorageError, match="Another program"):
                attempt()
        other.rollback()
        assert (history.count(), history.set_aside) == (200, None)


@pytest.mark.parametrize(
    ("limit", "cause"), [("max_page_count = 1", "disk is full"), ("query_only = ON", "read-only")]
)
def test_a_full_or_read_only_disk_is_not_damage(path, limit, cause):
    with History(path.parent) as history:
        with history.database.reading() as connection:
            connection.execute(f"PRAGMA {limit}")
        with pytest.raises(StorageError, match=cause):
            history.add_all([play(day, "Cleo") for day in range(200, 400)])
        assert (list(history.plays()), history.set_aside) == (PLAYS, None)


def test_a_file_in_the_way_of_the_folder_is_named(path):
    with pytest.raises(StorageError, match="in the way"):
        History(path)


def test_a_kill_while_the_file_is_half_written_loses_only_that_import(path):
    before = path.stat().st_size
    code = """
        import pathlib, sys
        from tablekeep.history.store import History
        from tests.history.sample_plays import play
        history = History(pathlib.Path(sys.argv[1]))
        with history.database.reading() as connection:
            pass
        connection.executescript("PRAGMA cache_size = 5; PRAGMA cache_spill = ON")
        plays = [play(day, "Cleo") for day in range(200, 2000)]
        history.add_all(plays, lambda done, total: (print(done, flush=True), input()))
    """
    with running_python(code, path.parent) as process:
        assert process.stdout.readline() == "500\n"
        assert path.stat().st_size > before
    with History(path.parent) as history:
        assert (list(history.plays()), history.set_aside) == (PLAYS, None)


def test_two_copies_create_and_write_one_history_at_once(tablekeep_home):
    code = """
        import pathlib, sys
        from tablekeep.history.store import History
        from tests.history.sample_plays import play
        input()
        with History(pathlib.Path(sys.argv[1])) as history:
            for day in range(int(sys.argv[2]), 40, 2):
                history.record(play(day, "Ann"))
            print(history.set_aside)
    """
    with (
        running_python(code, tablekeep_home, 0) as one,
        running_python(code, tablekeep_home, 1) as other,
    ):
        for process in (one, other):
            print(file=process.stdin, flush=True)
        assert [process.stdout.read() for process in (one, other)] == ["None\n"] * 2
    with History(tablekeep_home) as history:
        assert [(entry.name, entry.plays) for entry in history.players()] == [("Ann", 40)]


def test_a_copy_is_a_whole_history(path, tmp_path):
    with History(path.parent) as history:
        history.copy_to(tmp_path / FILE_NAME)
        with pytest.raises(StorageError, match="cannot be opened"):
            history.copy_to(tmp_path / "missing" / FILE_NAME)
    with History(tmp_path) as copy:
        assert list(copy.plays()) == PLAYS
