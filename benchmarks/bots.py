"""How strong, quick and small the bots are. All the rows together take hours.

python -m benchmarks.bots --list
python -m benchmarks.bots tm-league "clans-2-*" "memory-*" --save-dir games
python -m benchmarks.bots tm-drafted --level medium --games 4 --seed 1
"""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import asdict
from fnmatch import fnmatch
from pathlib import Path
from random import Random

from tqdm import tqdm

from benchmarks.bot_rows import ROWS
from benchmarks.line_ups import Prepared
from tablekeep.bots.arena import Arena, Outcome, cores
from tablekeep.bots.figures import summarise
from tablekeep.bots.levels import LEVELS
from tablekeep.bots.processes import SPAWN, follow_parent
from tablekeep.commands import console
from tablekeep.commands.parsing import whole_number
from tablekeep.commands.simulate import report, saved
from tablekeep.core.errors import InputError
from tablekeep.core.options import settle
from tablekeep.core.text_files import write_atomically
from tablekeep.games import GAME_IDS, find_game

SEED = 900_001  # kept for the published figures: tune on any other
_MOST_MIB = 300
_MEMORY_ROWS = {f"memory-{game_id}": game_id for game_id in GAME_IDS}


def measure(name: str, call: argparse.Namespace) -> str:
    """Play a row and print its tables. Returns its result in one line."""
    row = ROWS[name]
    game, count, judged = find_game(row.game_id), call.games or row.games, row.levels[0]
    level = call.level or judged
    levels = tuple(level if each == judged else each for each in row.levels)
    options = settle(game.options, row.options, game.fixed_options)
    setups, remark = row.prepare(options, count, Random(call.seed)) if row.prepare else Prepared(())
    arena = Arena(game.id, levels, options, call.seed, call.save_dir is not None, setups=setups)

    with closing(arena.outcomes(count, call.jobs)) as run:
        outcomes = saved(run, arena, call.save_dir / name) if call.save_dir else run
        summary = summarise(_with_progress(outcomes, count, name, level))
    if call.save_dir:
        write_atomically(call.save_dir / name / "figures.json", json.dumps(asdict(summary)))
    console.say(report(f"{name}, seed {call.seed}", summary) + "\n")
    bot = summary.bots[level]
    result = (
        f"{level}, {count} games: {row.verdict(summary, level)}; "
        f"{bot.turn_seconds_mean:.3f} s a turn, {bot.turn_seconds_p95:.3f} s at 95%"
    )
    return f"{result}. {remark}" if remark else result


def _with_progress(
    outcomes: Iterable[Outcome], count: int, name: str, level: str
) -> Iterator[Outcome]:
    """With the mean score so far. A log file gets a line now and then."""
    total, seats = 0, 0
    pause = 0.1 if sys.stderr.isatty() else 30
    with tqdm(total=count, desc=name, unit="game", mininterval=pause, smoothing=0) as bar:
        for outcome in outcomes:
            scores = [
                s for s, by in zip(outcome.scores, outcome.levels, strict=True) if by == level
            ]
            total, seats = total + sum(scores), seats + len(scores)
            bar.set_postfix_str(f"{level} {total / seats:.1f}", refresh=False)
            bar.update()
            yield outcome


def measure_memory(game_id: str, call: argparse.Namespace) -> str:
    """A new process thinks for all four seats of one game, as the window's worker would."""
    level = call.level or "hard"
    arena = Arena(game_id, (level,) * 4, settle(find_game(game_id).options, {}), call.seed)
    console.complain(f"Playing one game of {game_id}, to measure its memory")
    with ProcessPoolExecutor(1, SPAWN, follow_parent) as pool:
        mib = pool.submit(_peak_mib_of_a_game, arena).result()
    met = "met" if mib <= _MOST_MIB else "MISSED"
    return f"{level}: a peak of {mib:.0f} MiB resident (at most {_MOST_MIB}: {met})"


def _peak_mib_of_a_game(arena: Arena) -> float:
    arena.play(0)
    if sys.platform == "linux":  # its `getrusage` would count the parent's peak too
        status = Path("/proc/self/status").read_text("utf-8")
        return int(status.partition("VmHWM:")[2].split()[0]) / 2**10
    elif sys.platform == "win32":  # noqa: RET505  (mypy skips another system's code only so)
        import psutil

        return float(psutil.Process().memory_info().peak_wset / 2**20)
    else:
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def _named(patterns: Sequence[str]) -> list[str]:
    names = []
    for pattern in patterns:
        found = [name for name in (*ROWS, *_MEMORY_ROWS) if fnmatch(name, pattern)]
        if not found:
            raise InputError(f"There is no row “{pattern}”. --list names them.")
        names += found
    return list(dict.fromkeys(names))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.bots",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", default=["*"], help="a name or a pattern; default: all")
    add("--list", action="store_true", help="name the rows, and play none")
    add("--games", metavar="N", type=whole_number(1), help="in place of each row's own number")
    add("--jobs", metavar="N", type=whole_number(1), default=cores(), help="default: every core")
    add("--level", choices=list(LEVELS), help="in place of the level that each row judges")
    add("--seed", metavar="S", type=int, default=SEED, help="default: %(default)s")
    add("--save-dir", metavar="DIR", type=Path, help="keep records and figures in DIR/ROW/")
    return parser


def run(call: argparse.Namespace) -> int:
    names, results = _named(call.rows), []
    for name in names:
        if call.list:
            row = ROWS.get(name)
            about = f"{row.games} games of {', '.join(row.levels)}" if row else "1 game"
            results.append((name, about))
            continue
        result = measure(name, call) if name in ROWS else measure_memory(_MEMORY_ROWS[name], call)
        results.append((name, result))
        if len(names) > 1:  # a run that is broken off has still said this much
            console.say(f"{name}: {result}\n")
    console.say("\n".join(console.table(results, "<<")))
    return 0


if __name__ == "__main__":
    arguments = _parser().parse_intermixed_args()
    sys.exit(console.session(lambda: run(arguments)))
