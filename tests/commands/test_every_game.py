"""The headless commands on each real game, through the program's own entry point."""

import json

import pytest

from tablekeep.games import GAME_IDS, find_game
from tests.processes import run_python

TABLEKEEP = """
    import sys
    from tablekeep_ui.main import main

    status = main()
    sys.exit("Qt was loaded" if "PySide6" in sys.modules else status)
"""


def tablekeep(*arguments, **variables):
    result = run_python(TABLEKEEP, *arguments, **variables)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout


def simulate(game_id, folder, jobs):
    seats = ",".join(["random"] * find_game(game_id).seat_counts[-1])
    options = ["--seats", seats, "--games", 3, "--jobs", jobs, "--save-dir", folder]
    # Different hash seeds would expose any move order that depends on a set's.
    tablekeep("simulate", game_id, *options, PYTHONHASHSEED=str(jobs))
    return sorted(folder.iterdir())


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_simulated_games_replay_and_export_without_qt(game_id, tmp_path):
    records = simulate(game_id, tmp_path, jobs=1)
    results = map(json.loads, tablekeep("replay", "--json", *records).splitlines())
    assert [(result["game"], result["finished"]) for result in results] == [(game_id, True)] * 3
    assert tablekeep("export", records[0], "--to", "record") == records[0].read_bytes()
    assert b"valid" in tablekeep("check", records[0])


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_seed_gives_the_same_games_for_any_number_of_jobs(game_id, tmp_path):
    alone, together = (simulate(game_id, tmp_path / str(jobs), jobs) for jobs in (1, 2))
    assert [path.read_bytes() for path in alone] == [path.read_bytes() for path in together]
