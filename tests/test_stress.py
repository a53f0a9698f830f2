"""A few seconds of each stress tool, so that none of them rots between its long runs."""

import sys
from random import Random

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from stress import clicks, kills, readers
from stress.findings import Findings, Stall, within
from stress.monkey import Monkey
from stress.mutations import mutate

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the tools need POSIX timers")


@pytest.mark.parametrize("kind", readers.KINDS)
def test_spoilt_files_are_read_or_refused(kind, qapp, tmp_path, monkeypatch):
    monkeypatch.delenv("TABLEKEEP_TEST_DATA", raising=False)
    findings = Findings()
    accepted = readers.fuzz(kind, range(14), 60, findings, tmp_path)
    assert 0 < accepted < 14
    assert not findings.counts


def test_a_fault_is_reported_once_with_a_file_that_repeats_it(tmp_path, monkeypatch):
    monkeypatch.setitem(readers.KINDS, "content", readers.KINDS["content"]._replace(use=divmod))
    findings, samples, rng = Findings(), readers.samples_of("content"), Random(3)
    readers.fuzz("content", range(3, 6), 60, findings, tmp_path)
    assert list(findings.counts.values()) == [3]
    (kept,) = tmp_path.iterdir()
    assert kept.read_bytes() == mutate(rng.choice(samples), samples, rng)


def test_a_hang_is_interrupted():
    with pytest.raises(Stall), within(0.01):
        while True:
            pass


def test_a_killed_app_keeps_its_promises(capsys):
    assert kills.main(["--kills", "1"]) == 0
    assert "changes promised" in capsys.readouterr().out


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_a_menu_that_waits_for_an_answer_does_not_hold_up_the_clicks(qtbot, monkeypatch):
    qtbot.addWidget(box := QSpinBox())
    with qtbot.waitActive(box):
        box.show()
    rng, menus = Random(0), []

    def right_click(front):
        QTimer.singleShot(0, lambda: menus.append(monkey.front() is not box))
        QTest.mouseClick(front.windowHandle(), Qt.MouseButton.RightButton)

    monkeypatch.setattr(rng, "choices", lambda *_ways: [right_click])
    monkey = Monkey(box, rng)
    monkey.act()
    assert (menus, QApplication.activePopupWidget()) == ([True], None)


def test_random_clicks_reach_a_page():
    tally = clicks.Tally()
    tally.sit(seed=0, events=15)
    assert (tally.events.total(), tally.findings.counts) == (15, {})
