"""Feed the file readers spoilt copies of good files: `python -m stress.readers --help`."""

import argparse
import faulthandler
import os
import re
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event
from time import process_time
from typing import NamedTuple

from PySide6.QtCore import qInstallMessageHandler

from stress import uses
from stress.children import ROOT
from stress.findings import Findings, Stall, within
from stress.mutations import mutate
from tablekeep.core.text_files import read_text
from tablekeep_ui.shell.app import application

_HANG_SECONDS = 10
_interrupted = Event()  # Ctrl-C raises nothing, since Qt crashes on an exception in a paint


class Kind(NamedTuple):
    use: Callable[[Path, Random], bool]
    own: tuple[str, ...]  # patterns of samples in the repository
    shared: tuple[str, ...] = ()  # and under `TABLEKEEP_TEST_DATA`


KINDS = {
    "records": Kind(
        uses.try_game,
        ("tests/fixtures/*/*.tablekeep", "tests/fixtures/*/*.sheet"),
        ("games/clans/*_00[12].tablekeep",),
    ),
    "ledgers": Kind(
        uses.try_game,
        ("tests/games/terra_mystica/fixtures/*.txt",),
        ("games/terra-mystica/*/*.txt",),
    ),
    "content": Kind(
        uses.try_content,
        ("tests/fixtures/*/content/*.yaml", "resources/*/examples/*/*.yaml"),
    ),
    "logs": Kind(
        uses.try_play_log,
        ("tests/fixtures/*/plays.*",),
        ("play-logs/*.json", "play-logs/*.xml"),
    ),
}


def samples_of(name: str) -> list[str]:
    paths = [path for pattern in KINDS[name].own for path in sorted(ROOT.glob(pattern))]
    if shared := os.environ.get("TABLEKEEP_TEST_DATA"):
        paths += [p for pattern in KINDS[name].shared for p in sorted(Path(shared).glob(pattern))]
    texts = [read_text(path) for path in paths]
    if name == "ledgers":  # also as people type them, where no figure gives a change away
        texts += [re.sub(r"(?m)^(\w+)\t.*\t", r"\1: ", text) for text in texts]
    if name == "logs":  # mostly small ones, in which a change more often hits a play
        texts += [text for text in texts if len(text) < 10_000] * 2
    return texts


@contextmanager
def _failing_on_a_warning() -> Iterator[None]:
    """Qt only warns of a picture that cannot be painted, such as one with a negative size."""
    warnings: list[str] = []
    usual = qInstallMessageHandler(lambda _level, _context, words: warnings.append(words))
    try:
        yield
    finally:
        qInstallMessageHandler(usual)
    assert not warnings, f"Qt warned: {warnings[0]}"


def fuzz(name: str, cases: range, seconds: float, findings: Findings, keep: Path) -> int:
    """Try these cases until the CPU time is up, and say how many files were accepted."""
    samples, began = samples_of(name), process_time()
    tried = accepted = 0
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "sample.yaml")  # only content goes by its name
        for case in cases:
            if process_time() - began > seconds or _interrupted.is_set():
                break
            rng = Random(case)
            data = mutate(rng.choice(samples), samples, rng)
            path.write_bytes(data)
            tried += 1
            try:
                with within(_HANG_SECONDS), _failing_on_a_warning():
                    accepted += KINDS[name].use(path, rng)
            except (Exception, Stall) as error:
                copy = keep / f"{name}-{case}.txt"
                if findings.add_error(error, f"{name} --seed {case} --cases 1, kept as {copy}"):
                    keep.mkdir(parents=True, exist_ok=True)
                    copy.write_bytes(data)
    used = process_time() - began
    print(f"{name}: {tried:,} files in {used:.0f} s of CPU time, {accepted:,} accepted", flush=True)
    return accepted


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m stress.readers")
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"of {', '.join(KINDS)}")
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time, for each kind")
    parser.add_argument("--seed", type=int, default=0, help="of the first file; the rest count up")
    parser.add_argument("--cases", type=int, default=10**9, help="the most files of each kind")
    parser.add_argument("--keep", type=Path, default=ROOT / "build/stress", help="for bad files")
    asked = parser.parse_args(arguments)
    if unknown := set(asked.kinds) - set(KINDS):
        parser.error(f"there is no kind {unknown.pop()}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    findings, cases = Findings(), range(asked.seed, asked.seed + asked.cases)
    for name in asked.kinds or KINDS:
        fuzz(name, cases, 60 * asked.minutes, findings, asked.keep)
    return findings.report()


if __name__ == "__main__":
    faulthandler.enable()
    signal.signal(signal.SIGINT, lambda *_signal: _interrupted.set())
    raise SystemExit(main())
