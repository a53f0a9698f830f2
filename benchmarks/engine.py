"""How fast the rules are, in CPU time on one core.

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
from tablekeep.games import GAME_IDS, find_game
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


def random_play(game_id: str, seconds: float = 3, seats: int = 4) -> Pace:
    """Whole games with the default options: list the legal moves, and apply any one of them."""
    game, rng = find_game(game_id), Random(0)
    options = settle(game.options, {})
    game.start(seats, options, game.deal(seats, options, rng))  # loads the box
    decisions, games, start = 0, 0, process_time()
    while process_time() - start < seconds:
        state = game.start(seats, options, game.deal(seats, options, rng))
        while game.decider(state) is not None:
            if moves := game.moves(state):
                game.apply(state, rng.choice(moves))
                decisions += 1
            else:
                game.apply(state, game.chance_move(state, rng))
        games += 1
    spent = process_time() - start
    return Pace(decisions / spent, games / spent)


def report(ledgers: Sequence[Path] = ()) -> None:
    ledgers = ledgers or default_ledgers()
    print(f"Replay: {replay_ms(ledgers):.1f} ms a ledger, over {len(ledgers)} ledgers")
    for game_id in GAME_IDS:
        pace = random_play(game_id)
        print(
            f"Random play, {game_id}: {pace.decisions_per_second:,.0f} decisions and "
            f"{pace.games_per_second:,.0f} games a second"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Time the rules.")
    parser.add_argument("ledgers", nargs="*", type=Path, metavar="LEDGER")
    try:
        report(parser.parse_args().ledgers)
    except TablekeepError as error:
        sys.exit(str(error))
