"""Random clicks and keys across the whole app: `python -m stress.clicks --help`."""

import argparse
import signal
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from stress.children import Report, started
from stress.findings import Findings

_PATIENCE = 120  # seconds of silence. A child that is only busy reports that by itself.


class Tally:
    def __init__(self) -> None:
        self.findings = Findings()
        self.events: Counter[str] = Counter()  # by page
        self.moves: Counter[str] = Counter()  # the events that changed a game or a sheet
        self.seconds: defaultdict[str, float] = defaultdict(float)

    def sit(self, seed: int, events: int) -> None:
        """Each sitting has its own process, so that a crash ends only that one."""
        last: Report = {"event": 0, "trail": []}

        def found(kind: str, details: str) -> None:
            where = f"--seed {seed} --sittings 1, event {last['event']}, after:"
            self.findings.add(kind, "\n    ".join([where, *last["trail"]]), details)

        with (
            TemporaryDirectory() as home,
            started("stress.sitting", seed, Path(home), events) as child,
        ):
            try:
                for last in child.reports(_PATIENCE):
                    if "fault" in last:
                        found(last["fault"], last["details"])
                    else:
                        self.events[last["page"]] += 1
                        self.moves[last["page"]] += last["moved"]
                        self.seconds[last["page"]] += last["seconds"]
            except TimeoutError:
                child.process.send_signal(signal.SIGABRT)  # so that it prints where it is stuck
                child.process.wait()
                found(f"No answer, with seed {seed}", child.last_words())
            else:
                if status := child.process.wait():
                    found(f"Crash with status {status}, with seed {seed}", child.last_words())

    def print_pages(self) -> None:
        print(f"\n{'Page':32}{'Events':>8}{'Moves':>8}{'CPU s':>8}")
        for page in sorted(self.seconds, key=self.seconds.__getitem__, reverse=True):
            print(f"{page:32}{self.events[page]:8}{self.moves[page]:8}{self.seconds[page]:8.0f}")
        seconds = sum(self.seconds.values())
        print(f"{'All':32}{self.events.total():8}{self.moves.total():8}{seconds:8.0f}")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m stress.clicks")
    parser.add_argument("--minutes", type=float, default=60, help="of the window's CPU time")
    parser.add_argument("--seed", type=int, default=0, help="of the first sitting")
    parser.add_argument("--sittings", type=int, help="the most of them")
    parser.add_argument("--events", type=int, default=1500, help="in each sitting")
    asked = parser.parse_args(arguments)
    tally = Tally()
    with suppress(KeyboardInterrupt):
        for seed in islice(count(asked.seed), asked.sittings):
            before = tally.events.total()
            tally.sit(seed, asked.events)
            minutes = sum(tally.seconds.values()) / 60
            print(f"Seed {seed} is done. Minutes so far: {minutes:.1f}", flush=True)
            if minutes >= asked.minutes or tally.events.total() == before:  # the app will not start
                break
    tally.print_pages()
    return tally.findings.report()


if __name__ == "__main__":
    raise SystemExit(main())
