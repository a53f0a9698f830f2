import errno
import os
import sys

import pytest

from tablekeep.core.errors import InputError, StorageError
from tablekeep.core.text_files import MAX_BYTES, decode, read_text, write_atomically
from tests.processes import run_python

TEXT = "name: Zoë’s café\n\nmoves: []\n"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows files")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_the_same_however_it_was_saved(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_repeated_marks_and_a_closing_ctrl_z_are_dropped():
    assert decode(f"\ufeff\ufeff{TEXT}\x1a".encode()) == TEXT


def test_a_chats_code_fence_is_dropped_and_line_numbers_stay():
    assert decode(f"\n```yaml\n{TEXT}```\n".encode()) == f"\n\n{TEXT}"


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(100), b"\xff\xfea", b"\x81\x8d", b"a\0\0b cd"]
)
def test_binary_data_is_refused(data):
    with pytest.raises(InputError, match="not a text file"):
        decode(data)


def test_the_size_limit_is_exact(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(b"a" * MAX_BYTES)
    assert len(read_text(path)) == MAX_BYTES
    path.write_bytes(b"a" * (MAX_BYTES + 1))
    with pytest.raises(InputError, match="larger than 5 MB"):
        read_text(path)


@pytest.mark.parametrize(("name", "cause"), [("", "a folder"), ("absent", "no such file")])
def test_what_is_no_file_is_refused_by_name(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_text(tmp_path / name)
    assert caught.value.file == str(tmp_path / name)


@pytest.fixture
def old_file(tmp_path):
    path = tmp_path / "game"
    path.write_text("old")
    return path


def test_writing_replaces_the_file_and_leaves_nothing_else(old_file):
    write_atomically(old_file, TEXT)
    assert old_file.read_bytes() == TEXT.encode()
    assert list(old_file.parent.iterdir()) == [old_file]


@pytest.mark.parametrize("failing", ["fsync", "replace"])
@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EIO, "cannot be written")],
)
def test_a_failed_write_keeps_the_old_file(old_file, monkeypatch, failing, code, cause):
    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, failing, fail)
    with pytest.raises(StorageError, match=cause) as caught:
        write_atomically(old_file, TEXT)
    assert caught.value.file == str(old_file)
    assert old_file.read_text() == "old"
    assert list(old_file.parent.iterdir()) == [old_file]


@posix_only
def test_a_write_that_the_system_cuts_short_keeps_the_old_file(old_file):
    code = """
        import pathlib, resource, sys
        from tablekeep.core.text_files import write_atomically
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        write_atomically(pathlib.Path(sys.argv[1]), "x" * 100_000)
    """
    assert b"StorageError" in run_python(code, old_file).stderr
    assert old_file.read_text() == "old"
    assert list(old_file.parent.iterdir()) == [old_file]


def test_a_read_only_file_is_not_replaced(old_file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *arguments: False)  # root may write anything
    with pytest.raises(StorageError, match="read-only"):
        write_atomically(old_file, TEXT)
    assert old_file.read_text() == "old"


@pytest.mark.parametrize(("name", "cause"), [("", "a folder"), ("absent/game", "does not exist")])
def test_writing_needs_a_place_for_a_file(tmp_path, name, cause):
    with pytest.raises(StorageError, match=cause):
        write_atomically(tmp_path / name, TEXT)


@windows_only
def test_a_file_that_another_program_has_open_is_kept_and_the_cause_named(old_file):
    with old_file.open("rb"), pytest.raises(StorageError, match="Another program"):
        write_atomically(old_file, TEXT)
    assert old_file.read_text() == "old"
    assert list(old_file.parent.iterdir()) == [old_file]


@windows_only
def test_writing_waits_for_a_virus_scanner_to_let_go(old_file, monkeypatch):
    with old_file.open("rb") as scanner:
        monkeypatch.setattr("time.sleep", lambda seconds: scanner.close())
        write_atomically(old_file, TEXT)
    assert old_file.read_bytes() == TEXT.encode()


@windows_only
@pytest.mark.parametrize("name", ["NUL", "con", "aux.tablekeep", "who won?.csv", "19:30.csv"])
def test_a_name_that_windows_reserves_is_refused(tmp_path, name):
    with pytest.raises(StorageError, match="does not allow this name"):
        write_atomically(tmp_path / name, TEXT)
    assert not list(tmp_path.iterdir())


def test_a_name_that_only_begins_like_a_device_is_written(tmp_path):
    write_atomically(tmp_path / "Conrad.tablekeep", TEXT)
    assert read_text(tmp_path / "Conrad.tablekeep") == TEXT


def test_an_overlong_name_is_called_too_long(tmp_path):
    with pytest.raises(StorageError, match="too long"):
        write_atomically(tmp_path / ("x" * 300), TEXT)
    assert not list(tmp_path.iterdir())


@posix_only
def test_writing_keeps_a_link_and_the_permissions(old_file):
    old_file.chmod(0o640)
    link = old_file.with_name("link")
    link.symlink_to(old_file)
    write_atomically(link, "new")
    assert link.is_symlink()
    assert (old_file.read_text(), old_file.stat().st_mode & 0o777) == ("new", 0o640)
