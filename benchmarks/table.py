"""The real window at work: clicks, animation frames and memory, at full tables."""

import gc
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.players import PLAYERS, crowded_match
from tablekeep.games import GAME_IDS
from tablekeep_ui.kit.settings import APP
from tablekeep_ui.shell.app import application
from tablekeep_ui.shell.window import MainWindow
from tablekeep_ui.table.scene import TableScene

_DECISIONS = 120  # at most, in each game
_FRAMES = 20  # drawn for each animation


@contextmanager
def open_window(animation_ms: int) -> Iterator[MainWindow]:
    application()
    with TemporaryDirectory() as folder:
        window = MainWindow(Path(folder))
        window.settings.put(APP, animation_ms=animation_ms)
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1920, 1080)
        window.show()
        QTest.qWaitForWindowExposed(window)
        try:
            yield window
        finally:
            window.close_regardless()


def settle() -> None:
    for _pass in range(3):  # the scene's update, then the view's, then the paint
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _play(window: MainWindow, game_id: str, seed: int) -> Iterator[tuple[TableScene, float]]:
    """After each click: the scene, and the CPU milliseconds until it was painted and saved."""
    rng = Random(seed)
    match = crowded_match(game_id, rng)
    window.play(match)
    settle()
    assert window.table is not None
    view = window.table.view
    view.table.motion.finish_now()
    for _decision in range(_DECISIONS):
        if match.is_over:
            return
        for spot in PLAYERS[game_id](view.table, rng):
            at, start = view.mapFromScene(spot), time.process_time()
            QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=at)
            settle()
            yield view.table, (time.process_time() - start) * 1000


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def click_and_frame_ms(game_id: str, games: int = 5) -> tuple[float, int, float, int]:
    """The 95th percentile and the count, of clicks and then of animation frames."""
    clicks, frames = [], []
    with open_window(animation_ms=120) as window:
        for seed in range(games):
            for scene, milliseconds in _play(window, game_id, seed):
                clicks.append(milliseconds)
                clock = scene.motion.clock
                if not scene.motion.is_running:
                    continue
                clock.pause()
                for frame in range(1, _FRAMES + 1):
                    start = time.process_time()
                    clock.setCurrentTime(clock.duration() * frame // _FRAMES)
                    settle()
                    frames.append((time.process_time() - start) * 1000)
    return p95(clicks), len(clicks), p95(frames), len(frames)


def memory_mib(games: int = 30) -> list[float]:
    """Resident memory with the table open, after each game. The games take turns."""
    readings = []
    with open_window(animation_ms=0) as window:
        for seed in range(games):
            for _click in _play(window, GAME_IDS[seed % len(GAME_IDS)], seed):
                pass
            gc.collect()
            readings.append(psutil.Process().memory_info().rss / 2**20)
            window.show_home()
            settle()
    return readings
