"""A history of 50,000 plays: importing it, opening its pages, and working out its ratings."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape, quoteattr

from benchmarks.plays import made_up_plays
from tablekeep.history.exchange.exporting import FORMATS
from tablekeep.history.exchange.importing import import_file
from tablekeep.history.plays import Play
from tablekeep.history.store import FILE_NAME, History

_SIZES = (12_500, 25_000, 50_000)
_RUNS = 5


def _bgg_xml(plays: Iterable[Play]) -> str:
    """As BoardGameGeek would answer. Tablekeep only reads this format."""
    lines = ["<plays>"]
    for number, play in enumerate(plays, 1):
        lines += [
            f'<play id="{number}" date="{play.date:%Y-%m-%d}" length="{play.minutes}" '
            f"location={quoteattr(play.place)}>",
            f'<item name={quoteattr(play.game.name)} objectid="{play.game.bgg_id or 0}"/>',
            f"<comments>{escape(play.note)}</comments><players>",
            *(
                f"<player name={quoteattr(seat.name)} color={quoteattr(seat.role)} "
                f'score="{seat.score:g}" win="{seat.winner:d}"/>'
                for seat in play.seats
            ),
            "</players></play>",
        ]
    return "\n".join([*lines, "</plays>"])


def import_seconds(text: str, plays: int) -> tuple[float, float]:
    """CPU and wall time from a file to an empty history."""
    with TemporaryDirectory() as folder, History(Path(folder)) as history:
        path = Path(folder, "plays")
        path.write_text(text, "utf-8", newline="")
        cpu, wall = time.process_time(), time.perf_counter()
        added = import_file(history, path)
        assert added.new == plays, added
        return time.process_time() - cpu, time.perf_counter() - wall


def report_imports() -> None:
    writers = {name: form.write for name, form in FORMATS.items()} | {"BoardGameGeek": _bgg_xml}
    for name, write in writers.items():
        times = [import_seconds(write(made_up_plays(size)), size) for size in _SIZES]
        figures = (
            f"{size:,} plays in {cpu:.1f} s ({wall:.1f} s wall)"
            for size, (cpu, wall) in zip(_SIZES, times, strict=True)
        )
        print(f"Import, {name}: {'; '.join(figures)}")


def _visit(history: Path) -> dict[str, list[float]]:
    """In a new process and on a new copy, so that every page is opened for the first time."""
    environment = {key: value for key, value in os.environ.items() if "BYTECODE" not in key}
    with TemporaryDirectory() as home:
        shutil.copy(history, home)
        command = [sys.executable, "-m", "benchmarks.history_pages", home]
        done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
    figures: dict[str, list[float]] = json.loads(done.stdout)
    return figures


def report_pages() -> None:
    with TemporaryDirectory() as folder:
        with History(Path(folder)) as history:
            history.add_all(made_up_plays(_SIZES[-1]))
        visits = [_visit(Path(folder, FILE_NAME)) for _run in range(_RUNS)]
    for name in visits[0]:
        cpu, wall = zip(*(visit[name] for visit in visits), strict=True)
        print(
            f"History, {name}: {statistics.median(cpu):,.0f} ms ({min(cpu):,.0f}–{max(cpu):,.0f}), "
            f"{statistics.median(wall):,.0f} ms wall"
        )


def report() -> None:
    report_pages()
    report_imports()


if __name__ == "__main__":
    report()
