"""How fast the Terra Mystica engine is, in CPU time on one core.

    python -m benchmarks.engine [LEDGER...]

With no ledgers named, it takes the league games under `TABLEKEEP_TEST_DATA` or, where that is
unset, the project's own, which are shorter.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from tablekeep.core.errors import TablekeepError
from tablekeep.core.options import settle
from tablekeep.core.text_files import read_text
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.loading import load_game, read_game

_OWN_LEDGERS = Path(__file__).parents[1] / "tests" / "games" / "terra_mystica" / "fixtures"
_LEAST_REPLAYS = 50  # in one pass, so that it outlasts a coarse clock


class Pace(NamedTuple):
    decisions_per_second: float
    games_per_second: float


def default_ledgers() -> list[Path]:
    data = os.environ.get("TABLEKEEP_TEST_DATA")
    folder = Path(data, "games", "terra-mystica", "league") if data else _OWN_LEDGERS
    ledgers = sorted(folder.glob("*.txt"))
    if not ledgers:
        raise TablekeepError("There are no ledgers here.", file=str(folder))
    return ledgers


def replay_ms(ledgers: Sequence[Path] = (), passes: int = 5) -> float:
    """Milliseconds to recognise, replay and check one ledger's text, in the median pass."""
    ledgers = ledgers or default_ledgers()
    for path in ledgers:
        load_game(path)  # names a faulty file, and loads the box
    texts = [read_text(path) for path in ledgers] * max(1, _LEAST_REPLAYS // len(ledgers))
    times = []
    for _pass in range(passes):
        start = process_time()
        for text in texts:
            read_game(text)
        times.append(process_time() - start)
    return median(times) / len(texts) * 1000


def random_play(games: int = 300, seats: int = 4) -> Pace:
    """Whole games with the default options: list the legal moves, and apply any one of them."""
    options, rng = settle(GAME.options, {}), Random(0)
    GAME.start(seats, options, GAME.deal(seats, options, rng))  # loads the box
    decisions, start = 0, process_time()
    for _game in range(games):
        state = GAME.start(seats, options, GAME.deal(seats, options, rng))
        while GAME.decider(state) is not None:
            GAME.apply(state, rng.choice(GAME.moves(state)))
            decisions += 1
    seconds = process_time() - start
    return Pace(decisions / seconds, games / seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the Terra Mystica engine.")
    parser.add_argument("ledgers", nargs="*", type=Path, metavar="LEDGER")
    try:
        ledgers = parser.parse_args().ledgers or default_ledgers()
        print(f"Replay: {replay_ms(ledgers):.1f} ms a ledger, over {len(ledgers)} ledgers")
    except TablekeepError as error:
        sys.exit(str(error))
    pace = random_play()
    print(
        f"Random play: {pace.decisions_per_second:,.0f} decisions and "
        f"{pace.games_per_second:,.0f} games a second"
    )


if __name__ == "__main__":
    main()
