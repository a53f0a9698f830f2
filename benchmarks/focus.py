"""What the keyboard's focus and the announcements add to the drawing of a table."""

import os
import statistics
import time
from collections.abc import Callable
from random import Random

from PySide6.QtWidgets import QApplication

from tablekeep.core.game import Seat
from tablekeep.core.match import AnyMatch, Match
from tablekeep.games import find_game
from tablekeep_ui.games import FACES
from tablekeep_ui.table.herald import Herald
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.view import TableView


def _late_in(game_id: str) -> AnyMatch:
    game, rng = find_game(game_id), Random(1)
    match = Match.deal(game, [Seat(f"Player {n}") for n in range(game.seat_counts[-1])], {}, rng)
    while not match.is_over and match.position < 600:
        match.play([game.chance_move(match.state, rng) or rng.choice(game.moves(match.state))])
    match.seek(max(stop for stop in match.turn_starts() if stop <= match.length * 0.8))
    match.forget_undone()
    return match


def _median_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(60):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return statistics.median(times) * 1000


def _row(game_id: str) -> str:
    scene = FACES[game_id].make_scene(Session(_late_in(game_id)))
    view = TableView(scene)
    view.resize(1366, 672)
    view.show()
    QApplication.processEvents()
    scene.session.take_screen()
    by_mouse = _median_ms(scene.redraw)
    asleep = _median_ms(Herald(scene).tell) + _median_ms(scene.focus.settle)
    scene.focus.wake()
    by_keys = _median_ms(scene.redraw)
    view.close()
    return f"| {FACES[game_id].title} | {by_mouse:.1f} ms | {asleep:.3f} ms | {by_keys:.1f} ms |"


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    print("\n".join(map(_row, FACES)))
