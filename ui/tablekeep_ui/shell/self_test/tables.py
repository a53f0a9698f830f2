"""Proof that an installed app works: its art, bots, saves, history, editors and lessons."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer

from tablekeep import games
from tablekeep.core.errors import TablekeepError
from tablekeep.core.game import Seat
from tablekeep.core.i18n import _
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.seat_editor import default_name
from tablekeep_ui.shell.new_game import deal
from tablekeep_ui.shell.self_test.learning import try_learning
from tablekeep_ui.shell.self_test.own_content import try_own_content
from tablekeep_ui.shell.self_test.scores import try_scorekeeping
from tablekeep_ui.shell.window import MainWindow

if TYPE_CHECKING:
    from tablekeep_ui.shell.table_page import TablePage

_LEVEL = "hard"  # which needs the most of an installation: NumPy, and the weights
_PATIENCE_MS = 60_000  # a virus scanner can hold up a new process for a long time


def try_every_game() -> None:
    """Raises `TablekeepError`, saying which step failed."""
    with TemporaryDirectory(prefix="tablekeep-") as folder, _failing_on_any_exception():
        window = MainWindow(Path(folder))
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.show()
        try:
            window.grab()  # paints the home screen
            for game_id in FACES:
                _try_game(window, game_id)
            try_scorekeeping(window, Path(folder))
            try_own_content(window)
            try_learning(window)
        finally:
            window.close_regardless()
            window.deleteLater()
            # No event loop is left to do this. On Windows, a table that waits for it aborts Python.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _try_game(window: MainWindow, game_id: str) -> None:
    game = games.find_game(game_id)
    seats = [Seat(default_name(index), _LEVEL) for index in range(game.seat_counts[0])]
    window.play(deal(game, seats, {}, starter=0))
    table = _table_of(window)

    waiting = QEventLoop()
    table.session.changed.connect(waiting.quit)
    QTimer.singleShot(_PATIENCE_MS, waiting, waiting.quit)
    waiting.exec()
    moves, path = table.match.notation(), table.save_path
    if not moves:
        raise TablekeepError(_("No bot moved."), game.title)
    if path is None:
        raise TablekeepError(_("The game was not saved."), game.title)
    window.grab()

    window.show_home()
    window.opener.resume(path)
    resumed = _table_of(window)
    if resumed is table or resumed.match.notation() != moves:
        raise TablekeepError(_("The save did not bring the same game back."), game.title)
    window.grab()
    window.show_home()


def _table_of(window: MainWindow) -> TablePage:
    if window.table is None:
        raise TablekeepError(_("The table did not open."))
    return window.table


@contextmanager
def _failing_on_any_exception() -> Iterator[None]:
    """Qt hands what a handler raises to `sys.excepthook`, and would carry on as if all was well."""
    faults: list[BaseException] = []
    usual_hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: faults.append(error)
    try:
        yield
    except Exception as error:
        faults.append(error)
    finally:
        sys.excepthook = usual_hook
    for fault in faults:
        reason = str(fault) if isinstance(fault, TablekeepError) else repr(fault)
        raise TablekeepError(_("The self-test failed: {reason}").format(reason=reason)) from fault
