"""A game that is added as the architecture page says needs no change to shared code."""

import os
import subprocess
import sys

from tests.fourth_game.adding import PACKAGES, add_seashells

ITS_TESTS = (
    "tests/games/test_contract.py",
    "tests/commands/test_every_game.py",
    "tests/whole_games/test_seashells.py",
)


def test_a_fourth_game_keeps_the_contract_and_works_in_the_commands_and_the_window(tmp_path):
    add_seashells(tmp_path)
    path = os.pathsep.join(str(tmp_path / package) for package in PACKAGES)
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-v", "-k", "seashells", *ITS_TESTS],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    passed = [line for line in result.stdout.splitlines() if " PASSED" in line]
    assert {line.partition("::")[0] for line in passed} == set(ITS_TESTS)
