"""Kill the app at random moments, and see that nothing is lost: `python -m stress.kills --help`."""

import argparse
import os
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import sleep

import psutil

from stress.children import Report, started
from stress.findings import Findings
from stress.victim import COUNTER, digest, steps_of
from tablekeep.history.store import FILE_NAME, History
from tablekeep.loading import open_match_file
from tablekeep.scorekeeper.files import open_sheet_file
from tablekeep.scorekeeper.results import play_id
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.shell.shelves import Shelves

_PATIENCE = 120  # seconds, for the app to do anything at all on a busy machine
_BOTS_PATIENCE = 30  # for a bot's process to notice that the app has gone


class Household:
    """One data folder that lives through every kill, and all that the app has promised of it."""

    def __init__(self, home: Path) -> None:
        self.tally: Counter[str] = Counter()
        self._home, self._data = home, home / "data"
        self._promises: dict[Path, Report] = {}
        self._counter = 0
        self._checked: set[object] = set()
        self._drafts: set[Path] = set()

    def kill_once(self, seed: int) -> None:
        rng = Random(seed)
        with started("stress.victim", seed, self._home) as child:
            if rng.random() < 0.05:
                self.tally["kills during the launch"] += 1
                sleep(rng.uniform(0, 0.8))
            else:
                for report in islice(child.reports(_PATIENCE), rng.randint(1, 25)):
                    self._note(report)
                sleep(rng.uniform(0, rng.choice((0.02, 0.2))))
            assert child.process.poll() is None, f"it ended by itself:\n{child.last_words()}"
            offspring = psutil.Process(child.process.pid).children(recursive=True)
            child.process.kill()
            self.tally["kills"] += 1
            self.tally["kills with a bot's process running"] += bool(offspring)
            try:
                for report in child.reports(_BOTS_PATIENCE):
                    self._note(report)
            except TimeoutError:
                for process in offspring:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
                raise AssertionError("a bot's process outlived the app") from None
        drafts = set(self._data.rglob(".*.tmp"))
        self.tally["kills in the middle of writing a file"] += bool(drafts - self._drafts)
        self._drafts = drafts

    def _note(self, report: Report) -> None:
        self.tally["changes promised"] += 1
        if "counter" in report:
            self._counter = report["counter"]
        else:
            self._promises[Path(report["save"])] = report

    def check(self, *, afresh: bool = False) -> None:
        """Every save that has changed or, `afresh`, every save; the settings; and the history."""
        if (log := self._data / "tablekeep.log").exists():
            logged = log.read_text("utf-8")
            log.unlink()
            raise AssertionError(f"the app logged a fault:\n{logged}")
        shelves = Shelves(self._data)
        saves = shelves.games()
        assert set(self._promises) <= {saved.path for saved in saves}, "a save has gone"
        for saved in saves:
            assert saved.problem is None, f"{saved.path.name}: {saved.problem}"
            version = (saved, str(self._promises.get(saved.path)))
            if afresh or version not in self._checked:
                self._checked.add(version)
                shelves.folder_of(saved.path).claim(saved.path).close()  # no lock is left on it
                self._check_save(saved.path, saved.is_sheet)
        self.tally["saves"] = sum(not saved.is_sheet for saved in saves)
        self.tally["sheets"] = sum(saved.is_sheet for saved in saves)
        counter = Settings(self._data / "settings.ini").get(*COUNTER, 0)
        assert counter >= self._counter, "a setting was lost"
        self._check_history()

    def _check_save(self, path: Path, is_sheet: bool) -> None:
        steps = steps_of(open_sheet_file(path) if is_sheet else open_match_file(path).match)
        if promise := self._promises.get(path):
            assert digest(steps[: promise["steps"]]) == promise["digest"], f"{path.name} lost moves"

    def _check_history(self) -> None:
        with History(self._data) as history:
            assert history.set_aside is None, "the history was damaged"
            plays = {play.id for play in history.plays()}
        finished = {play_id(path.stem) for path, said in self._promises.items() if said["over"]}
        assert finished <= plays, "a finished game is not in the history"
        self.tally["plays in the history"] = len(plays)
        if (file := self._data / FILE_NAME).exists():
            with closing(sqlite3.connect(file)) as connection:
                assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m stress.kills")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="of the first run; the rest count up")
    asked = parser.parse_args(arguments)
    findings, seeds = Findings(), range(asked.seed, asked.seed + asked.kills)
    with TemporaryDirectory() as home:
        household = Household(Path(home))
        for seed in seeds:
            try:
                household.kill_once(seed)
                household.check(afresh=seed == seeds[-1])
            except Exception as error:
                findings.add_error(error, f"seed {seed}")
    for what, count in household.tally.items():
        print(f"{count:6} {what}")
    print(f"{sum(os.times()[:4]):6.0f} s of CPU time, without the bots'")
    return findings.report()


if __name__ == "__main__":
    raise SystemExit(main())
