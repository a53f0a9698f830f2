"""Jumping about in the review of a whole game, in the real window.

    python -m benchmarks.review

Terra Mystica is a league game under `TABLEKEEP_TEST_DATA` or, where that is unset, one of the
project's own ledgers. The others are played by medium bots at a full table.
"""

import statistics
import time
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from benchmarks.engine import default_ledgers
from benchmarks.players import crowded_match
from benchmarks.table import open_window, p95, settle
from tablekeep.bots.levels import choose
from tablekeep.core.match import AnyMatch
from tablekeep.games import GAME_IDS
from tablekeep.loading import open_match_file
from tablekeep_ui.review.timeline import Timeline

_FAR = 0.25  # of the game: the shortest jump


def whole_game(game_id: str, rng: Random) -> AnyMatch:
    if game_id == "terra-mystica":
        return open_match_file(rng.choice(default_ledgers())).match
    match = crowded_match(game_id, rng)
    while not match.is_over:
        chance = match.game.chance_move(match.state, rng)
        seed = rng.getrandbits(32)
        match.play([chance] if chance else choose(match.game, "medium", match.sight(), seed))
    return match


def jump_ms(game_id: str, games: int = 3, jumps: int = 60) -> list[float]:
    """CPU time from each click on the timeline until the table, chart and points are painted."""
    rng, times = Random(0), []
    with open_window(animation_ms=120) as window:
        for _game in range(games):
            match = whole_game(game_id, rng)
            (timeline,) = window.show_table(match, review_only=True).findChildren(Timeline)
            settle()
            for _jump in range(jumps):
                here, end = match.position, match.length
                far = [n for n in range(end + 1) if abs(n - here) >= _FAR * end]
                at = QPoint(timeline.x_of(rng.choice(far)), timeline.height() // 2)
                start = time.process_time()
                QTest.mouseClick(timeline, Qt.MouseButton.LeftButton, pos=at)
                settle()
                times.append((time.process_time() - start) * 1000)
                assert match.position != here
    return times


def report() -> None:
    for game_id in GAME_IDS:
        times = jump_ms(game_id)
        print(
            f"Review, {game_id}: {statistics.fmean(times):.0f} ms a jump on average, and "
            f"{p95(times):.0f} ms at the 95th percentile (of {len(times)})"
        )


if __name__ == "__main__":
    report()
