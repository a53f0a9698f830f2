import os
import sys

import pytest

from tablekeep_ui.shell.outside import open_outside

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has xdg-open")


@pytest.fixture(autouse=True)
def frozen(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", "/tablekeep/_internal:/theirs")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/theirs")
    monkeypatch.setenv("QT_PLUGIN_PATH", "/tablekeep/_internal/plugins")


def test_another_program_is_not_given_the_frozen_programs_libraries(qtbot, tmp_path):
    opener, told = tmp_path / "xdg-open", tmp_path / "Zoë’s deck.yaml"
    opener.write_text('#!/bin/sh\necho "$LD_LIBRARY_PATH,$QT_PLUGIN_PATH" >"$1"\n')
    opener.chmod(0o755)
    assert open_outside(told)
    qtbot.waitUntil(lambda: told.exists() and told.read_text().endswith("\n"))
    assert told.read_text() == "/theirs,\n"
    assert os.environ["LD_LIBRARY_PATH"].startswith("/tablekeep")  # bots' workers still need it


def test_with_no_program_to_open_files_it_says_so(qapp, tmp_path):
    assert not open_outside(tmp_path)
