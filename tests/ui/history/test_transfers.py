import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tablekeep.core.text_files import read_text
from tablekeep.history.exchange.csv_writer import write_csv
from tablekeep.history.exchange.importing import read_plays
from tablekeep.history.store import Filter, History
from tablekeep_ui.kit.dialogs import Message
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.shell.history import progress
from tablekeep_ui.shell.history.transfers import Transfers
from tests.history.exchange.samples import PLAYS, bgg
from tests.ui.shell.player import Player


class Clerk(Player):
    def __init__(self, qtbot, history):
        super().__init__(qtbot, QWidget())
        self.history = history
        self.transfers = Transfers(self.window, history, Settings(history.folder / "settings.ini"))
        self.window.resize(1100, 620)
        self.window.show()

    def awaits(self, kind):
        self.qtbot.waitUntil(lambda: isinstance(self.dialog, kind), timeout=20_000)
        return self.reads()


@pytest.fixture
def clerk(qtbot, tablekeep_home):
    with History(tablekeep_home) as history:
        clerk = Clerk(qtbot, history)
        yield clerk
        clerk.transfers.finish()
        clerk.window.deleteLater()
        clerk.settle()


@pytest.fixture
def log(tmp_path):
    (tmp_path / "plays.csv").write_text(write_csv(PLAYS), "utf-8")
    return tmp_path / "plays.csv"


@pytest.fixture
def endless(monkeypatch):
    """Work goes on until it is cancelled. This gives the event of its having begun."""
    report, begun = progress.Watch.progress, threading.Event()

    def linger(watch, done, total):
        begun.set()
        while not threading.Event().wait(0.005):
            report(watch, done, total)

    monkeypatch.setattr(progress.Watch, "progress", linger)
    monkeypatch.setattr(progress, "SHOWN_AFTER_MS", 0)
    return begun


def test_importing_through_the_picker(clerk, log, qtbot):
    clerk.history.add_all(PLAYS[:1])
    clerk.transfers.pick_and_import()
    with qtbot.waitSignal(clerk.transfers.changed, timeout=20_000):
        clerk.name_file(log)
    assert "3 plays added, 1 was already here." in clerk.awaits(Message)
    assert list(clerk.history.plays()) == PLAYS


def test_bad_files_are_named_and_the_good_one_comes_in(clerk, log, tmp_path):
    (tmp_path / "bad.xml").write_text(bgg(date="soon"), "utf-8")
    missing = [tmp_path / f"gone{number}.json" for number in range(4)]
    clerk.transfers.import_files([tmp_path / "bad.xml", log, *missing])
    words = clerk.awaits(Message)
    assert "4 plays added." in words
    assert "bad.xml, line 4, play 555\n“soon” is not a date." in words
    assert "2 more files were not imported: gone2.json, gone3.json" in words


def test_a_long_import_shows_progress_and_can_be_cancelled(clerk, log, endless):
    clerk.transfers.import_files([log])
    clerk.awaits(progress.ProgressDialog)
    clerk.qtbot.waitUntil(lambda: "plays.csv" in clerk.reads())
    clerk.click("Cancel")
    assert "The history is as it was." in clerk.awaits(Message)
    assert clerk.history.count() == 0


def test_closing_the_window_stops_an_import(clerk, log, endless):
    clerk.transfers.import_files([log])
    assert endless.wait(20)
    clerk.transfers.finish()
    assert clerk.history.count() == 0
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("transfer")]


@pytest.mark.parametrize(
    ("export", "name", "start"),
    [("export_csv", "out.csv", b"\xef\xbb\xbfdate,"), ("export_bgstats", "out.bgsplay", b"{")],
)
def test_exporting_the_plays_that_are_shown(clerk, tmp_path, export, name, start):
    clerk.history.add_all(PLAYS)
    getattr(clerk.transfers, export)(Filter(bots=False))
    clerk.name_file(tmp_path / "out")
    clerk.qtbot.waitUntil(lambda: f"Saved as {name}" in clerk.reads(), timeout=20_000)
    assert (tmp_path / name).read_bytes().startswith(start)
    assert read_plays(read_text(tmp_path / name)) == PLAYS[1:]


def test_a_cancelled_export_writes_nothing(clerk, tmp_path, endless):
    clerk.transfers.export_csv(Filter())
    clerk.name_file(tmp_path / "out.csv")
    clerk.awaits(progress.ProgressDialog)
    QTest.keyClick(clerk.dialog, Qt.Key.Key_Escape)
    clerk.qtbot.waitUntil(lambda: clerk.dialog is None)
    assert list(tmp_path.iterdir()) == []


def test_an_export_that_cannot_be_written_says_why(clerk, tmp_path):
    clerk.transfers.export_csv(Filter())
    clerk.name_file(tmp_path / "gone" / "out.csv")
    assert "The folder does not exist." in clerk.awaits(Message)
