import subprocess
import sys
from pathlib import Path

import pytest

from tablekeep import commands
from tablekeep.history.exchange import values
from tablekeep.history.exchange.csv_writer import write_csv
from tablekeep.history.exchange.importing import read_plays
from tablekeep.history.store import FILE_NAME
from tests.history.exchange.samples import PLAYS, bgg


@pytest.fixture
def history(tmp_path, monkeypatch, capsys):
    """Runs `tablekeep history` beside three files, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    for name, text in {"a.csv": write_csv(PLAYS), "b.xml": bgg(), "bad.xml": bgg(id="x")}.items():
        Path(name).write_text(text, "utf-8")
    return lambda line: (commands.run(["history", *line.split()], None), *capsys.readouterr())


def test_each_file_is_tried_and_the_worst_status_is_returned(history):
    status, out, err = history("import a.csv bad.xml gone.json b.xml a.csv")
    assert status == 2
    assert out.splitlines() == [
        "a.csv: 4 plays added",
        "b.xml: 1 play added",
        "a.csv: 0 plays added, 4 were already here",
    ]
    assert [line.split(":")[0] for line in err.splitlines()] == ["bad.xml", "gone.json"]


@pytest.mark.parametrize("to", ["csv", "BGStats"])
def test_export(history, to):
    assert read_plays(history(f"export --to {to}")[1]) == []
    history("import a.csv")
    status, out, err = history(f"export --to {to}")
    assert (status, read_plays(out), err) == (0, PLAYS, "")


def test_an_export_that_is_too_large_to_import_says_so(history, monkeypatch):
    monkeypatch.setattr(values, "MOST_BYTES", 10)
    status, _out, err = history("export --to csv")
    assert status == 0
    assert "cannot import it again" in err


@pytest.mark.parametrize("line", ["", "import", "export", "export --to pdf", "forget"])
def test_an_unusable_call(history, line):
    status, out, err = history(line)
    assert (status, out) == (2, "")
    assert "usage: tablekeep history" in err


@pytest.mark.parametrize(("line", "expected"), [("import a.csv", 0), ("export --to csv", 2)])
def test_a_damaged_history_is_reported(history, tablekeep_home, line, expected):
    (tablekeep_home / FILE_NAME).write_bytes(b"not a database" * 100)
    status, _out, err = history(line)
    (kept,) = tablekeep_home.glob("*damaged*")
    assert status == expected
    assert kept.name in err


def test_a_csv_sent_to_a_file_is_marked_as_utf_8_and_qt_stays_unloaded(history):
    history("import a.csv")
    script = (
        "import sys; from tablekeep_ui.main import main; "
        "sys.exit(main(['history', 'export', '--to', 'csv']) or 'PySide6' in sys.modules)"
    )
    with Path("out.csv").open("wb") as out:
        subprocess.run([sys.executable, "-c", script], stdout=out, check=True)
    assert Path("out.csv").read_bytes() == write_csv(PLAYS).encode("utf-8-sig")
