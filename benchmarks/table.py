"""The real window at work: clicks, animation frames and memory, with five players."""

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

from tablekeep.core.game import Seat
from tablekeep.core.match import AnyMatch, Match
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.guide import prompts
from tablekeep.games.terra_mystica.guide.targets import Spot
from tablekeep_ui.games.terra_mystica.scene import Scene
from tablekeep_ui.shell.app import application
from tablekeep_ui.shell.window import MainWindow
from tablekeep_ui.table.sprites import Sprite

_FRAMES = 20  # drawn for each animation


@contextmanager
def _window(animation_ms: int) -> Iterator[MainWindow]:
    application()
    with TemporaryDirectory() as folder:
        window = MainWindow(Path(folder))
        window.set_animation_ms(animation_ms)
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1920, 1080)
        window.show()
        QTest.qWaitForWindowExposed(window)
        try:
            yield window
        finally:
            window.close_regardless()


def _settle() -> None:
    for _pass in range(3):  # the scene's update, then the view's, then the paint
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _in_round_six(seed: int) -> AnyMatch:
    """Five players who build whenever they can, so that the map is crowded."""
    rng = Random(seed)
    match = Match.deal(GAME, [Seat(f"Player {n}") for n in range(1, 6)], {}, rng)
    while match.state.round < match.state.rules.rounds:
        moves, state = GAME.moves(match.state), match.state
        keen = [
            move
            for move in moves
            if isinstance(move, m.Build | m.Upgrade | m.EndTurn)
            or (isinstance(move, m.Transform) and move.terrain is state.players[move.seat].home)
        ]
        calm = [move for move in moves if not isinstance(move, m.Convert | m.Burn | m.Dig)]
        one_spade = [move for move in moves if move == m.Dig(move.seat, 1)]
        match.play([rng.choice(keen or one_spade or calm or moves)])
    return match


def _next_click(scene: Scene, rng: Random) -> Sprite:
    """The open card's first offer or else something lit, passing last."""
    sprites = [item for item in scene.items() if isinstance(item, Sprite) and item.touch]
    if scene.picked is not None:
        offers = [s for s in scene.cards if s.touch and s.touch.click]
        return min(offers, key=Sprite.zValue)
    labels = [reply.label for reply in prompts.replies(scene.table.view)]
    lit = [target for target in scene.table.lit if target.spot is not Spot.CONVERT]
    usual = [target for target in lit if target.spot is not Spot.PASS]
    for wanted in ([*usual, *labels], lit):
        found = [s for s in sprites if s.touch and {s.touch.subject, s.touch.name} & set(wanted)]
        if found:
            return rng.choice(sorted(found, key=lambda s: (s.box.x(), s.box.y())))
    raise LookupError("nothing is lit")


def _play_round_six(window: MainWindow, seed: int) -> Iterator[tuple[Scene, float]]:
    """After each click: the scene, and the CPU milliseconds until it was painted and saved."""
    match, rng = _in_round_six(seed), Random(seed)
    window.play(match)
    _settle()
    assert window.table is not None
    view, scene = window.table.view, window.table.view.table
    assert isinstance(scene, Scene)
    while not match.is_over:
        spot = view.mapFromScene(_next_click(scene, rng).sceneBoundingRect().center())
        start = time.process_time()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        _settle()
        yield scene, (time.process_time() - start) * 1000


def _p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def click_and_frame_ms(games: int = 6) -> tuple[float, int, float, int]:
    """The 95th percentile and the count, of clicks and then of animation frames."""
    clicks, frames = [], []
    with _window(animation_ms=400) as window:
        for seed in range(games):
            for scene, milliseconds in _play_round_six(window, seed):
                clicks.append(milliseconds)
                clock = scene.motion.clock
                if not scene.motion.is_running:
                    continue
                clock.pause()
                for frame in range(1, _FRAMES + 1):
                    start = time.process_time()
                    clock.setCurrentTime(clock.duration() * frame // _FRAMES)
                    _settle()
                    frames.append((time.process_time() - start) * 1000)
    return _p95(clicks), len(clicks), _p95(frames), len(frames)


def memory_mib(games: int = 20) -> list[float]:
    """Resident memory with the table open, at the end of each game."""
    readings = []
    with _window(animation_ms=0) as window:
        for seed in range(games):
            for _click in _play_round_six(window, seed):
                pass
            gc.collect()
            readings.append(psutil.Process().memory_info().rss / 2**20)
            window.show_home()
            _settle()
    return readings
