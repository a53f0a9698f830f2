"""What the tools report: each kind of fault once, with a way to meet it again."""

import signal
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager


class Stall(BaseException):
    """Something took far too long. It is no `Exception`, so that the product cannot catch it."""


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Raise `Stall` in a block that uses more CPU time than this, however busy the machine is."""

    def interrupt(*_signal: object) -> None:
        raise Stall(f"still busy after {seconds:g} s of CPU time")

    before = signal.signal(signal.SIGPROF, interrupt)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def describe(error: BaseException) -> tuple[str, str]:
    """Its kind, which is its type and the product's line that it came from, and its traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if "tablekeep" in frame.filename] or frames
    place = f" in {ours[-1].name}, line {ours[-1].lineno}" if ours else ""
    details = "".join(line[:1000] for line in traceback.format_exception(error, limit=-12))
    return type(error).__name__ + place, details


class Findings:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    def add(self, kind: str, where: str, details: str = "") -> bool:
        """Print a fault if it is the first of its kind, and say whether it was."""
        self.counts[kind] += 1
        if is_new := self.counts[kind] == 1:
            print(f"\nFOUND {kind}\n  at {where}\n{details}", flush=True)
        return is_new

    def add_error(self, error: BaseException, where: str) -> bool:
        kind, details = describe(error)
        return self.add(kind, where, details)

    def report(self) -> int:
        """Print the tally, and give the exit status."""
        for kind, count in self.counts.most_common():
            print(f"{count:6} × {kind}")
        print(f"Kinds of fault found: {len(self.counts)}")
        return int(bool(self.counts))
