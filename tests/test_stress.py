"""A few seconds of each stress tool, so that none of them rots between its long runs."""

import sys
from random import Random

import pytest

from stress import clicks, kills, readers
from stress.findings import Findings, Stall, within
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


def test_random_clicks_reach_a_page():
    tally = clicks.Tally()
    tally.sit(seed=0, events=15)
    assert (tally.events.total(), tally.findings.counts) == (15, {})
