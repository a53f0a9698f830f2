"""Commands in a real process, whose streams are not always kind."""

import os
import sys

import pytest

from tablekeep.commands import console
from tablekeep.core.record import write_record
from tests.processes import run_python
from tests.toy_game import toy_match

RECORD = write_record(toy_match("take 1", seats=["Zoë", "李"]))
TABLEKEEP = """
    import sys
    from tablekeep import commands, games
    from tests.toy_game import find_toy

    games.find_game = find_toy
    sys.exit(commands.run(sys.argv[1:], None))
"""


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.tablekeep"
    path.write_text(RECORD, "utf-8")
    return path


def test_a_console_shows_what_it_can_of_a_name(record):
    result = run_python(TABLEKEEP, "replay", record, PYTHONIOENCODING="cp1252")
    assert result.returncode == 0
    assert b"Zo\xeb" in result.stdout
    assert b"\\u674e" in result.stdout


def test_a_pipe_gets_every_letter_of_a_name(record):
    assert "李" in run_python(TABLEKEEP, "replay", record).stdout.decode("utf-8")


@pytest.mark.skipif(sys.platform != "win32", reason="other systems' shells expand wildcards")
def test_a_wildcard_finds_files_in_a_folder_with_brackets(tmp_path):
    folder = tmp_path / "games [2025]"
    folder.mkdir()
    for name in ("one", "two"):
        (folder / f"{name}.tablekeep").write_text(RECORD, "utf-8")
    result = run_python(TABLEKEEP, "replay", "--json", folder / "*.tablekeep")
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 2)


def test_an_ascii_console_gets_plain_quotes():
    result = run_python(TABLEKEEP, "replya", PYTHONIOENCODING="ascii")
    assert b'Did you mean "replay"?' in result.stderr


def test_an_export_is_utf_8_whatever_the_console(record):
    result = run_python(TABLEKEEP, "export", record, "--to", "record", PYTHONIOENCODING="ascii")
    assert result.stdout == RECORD.encode()


def test_a_closed_pipe_ends_the_command_quietly(record):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = run_python(TABLEKEEP, "replay", record, record, stdout=pipe)
    assert (result.returncode, result.stderr) == (141, b"")


def test_output_that_cannot_be_written_is_reported(record):
    with record.open("rb") as unwritable:
        result = run_python(TABLEKEEP, "export", record, "--to", "record", stdout=unwritable)
    assert result.returncode == 2
    assert result.stderr.startswith(b"The output cannot be written")
    assert result.stderr.count(b"\n") == 1


def test_naming_the_commands_imports_nothing_else():
    code = """
        import sys, tablekeep.commands
        print(*sorted(name for name in sys.modules if name.startswith("tablekeep")))
    """
    assert run_python(code).stdout.split() == [b"tablekeep", b"tablekeep.commands"]


def test_columns_line_up_under_separate_accents_and_wide_letters():
    rows = [("Zoe\u0308", "1"), ("李明", "2"), ("Bruno", "3")]
    assert console.table(rows, "<>") == ["  Zoe\u0308    1", "  李明   2", "  Bruno  3"]
