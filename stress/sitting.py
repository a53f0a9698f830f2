"""The child of `stress.clicks`: one sitting of random events, in one fresh data folder."""

import json
import logging
import os
import re
import shutil
import sys
import threading
import traceback
from pathlib import Path
from random import Random
from time import monotonic, process_time, sleep

from PySide6.QtCore import QEvent, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from stress import mocks
from stress.children import FIXTURES, tell
from stress.findings import Stall, describe, within
from stress.monkey import Monkey
from stress.visits import VISITS
from tablekeep.core.user_data import CONTENT_FOLDER, data_folder
from tablekeep_ui.kit.settings import APP, Settings
from tablekeep_ui.shell import preferences
from tablekeep_ui.shell.app import new_application
from tablekeep_ui.shell.window import MainWindow

_STALL_SECONDS = 5  # of CPU time, for one event
_BOT_SECONDS = 3  # of waiting for a bot, after which the clicks go on regardless
# The offscreen platform says the first of every menu, and QTest the second of a drag's end.
_HARMLESS = re.compile("This plugin does not support|Mouse event at .* outside target window")
_SCREEN = {"name": "stress", "width": 1920, "height": 1200, "logicalDpi": 96, "logicalBaseDpi": 96}


class Sitting(logging.Handler):
    """It is also a handler, because the app logs a bot's faults and plays on."""

    def __init__(self, rng: Random) -> None:
        super().__init__(logging.WARNING)
        self._rng = rng
        self._window = MainWindow(data_folder())
        self._monkey = Monkey(self._window, rng)
        self._events = 0
        sys.excepthook = lambda _kind, error, _trace: self._found(*describe(error))
        threading.excepthook = lambda hook: self._found(*describe(hook.exc_value or Exception()))
        qInstallMessageHandler(self._hear_qt)
        logging.getLogger().addHandler(self)

    def run(self, events: int) -> None:
        while self._events < events:
            self._step(begins=True)
            for _event in range(min(self._rng.choice((30, 60, 150)), events - self._events)):
                self._step(begins=not self._window.isVisible())  # it has been told to quit
        self._go_home()
        self._window.close()

    def _step(self, begins: bool) -> None:
        page, began, shown, made = self._page(), process_time(), self._window.page, self._made()
        self._events += 1
        try:
            with within(_STALL_SECONDS):
                self._visit() if begins else self._monkey.act()
                self._settle()
        except (Exception, Stall) as error:
            self._found(*describe(error))
        if (has_left := self._window.page is not shown) and not begins:
            self._monkey.note_exit()
        tell(
            page=self._page() if begins else page,
            seconds=process_time() - began,
            event=self._events,
            moved=not has_left and self._made() != made,
            trail=list(self._monkey.trail),
        )

    def _made(self) -> object:
        """What a move, an entry or an undo changes."""
        table, page = self._window.any_table, self._window.sheet_page
        return table.session.match.position if table else page and page.sheet.entries

    def _visit(self) -> None:
        self._go_home()
        self._monkey.trail.append("set down afresh")
        # The clicks may have chosen a slow pace, and the rest of the sitting would wait on it.
        self._window.settings.put(APP, animation_ms=self._rng.choice((0, 0, 40)), pace_ms=0)
        self._rng.choices(list(VISITS), list(VISITS.values()))[0](self._window, self._rng)

    def _go_home(self) -> None:
        window = self._window
        for other in QApplication.topLevelWidgets():
            if other is not window and other.isVisible():
                other.close()
        if not window.isVisible():  # a closed window is never shown again
            window.deleteLater()
            window = self._window = MainWindow(data_folder())
            self._monkey = Monkey(window, self._rng)
        window.show()
        window.activateWindow()
        window.editor = None  # its changes are abandoned
        window.show_home()

    def _settle(self) -> None:
        """Mostly wait for the bots, so that a seed tends to repeat. Sometimes click under them."""
        waits, deadline = self._rng.random() < 0.8, monotonic() + _BOT_SECONDS
        while True:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            table = self._window.table
            if (
                not (waits and table and table.session.thinker is not None)
                or monotonic() > deadline
            ):
                return
            sleep(0.01)

    def _page(self) -> str:
        window, front = self._window, self._monkey.front()
        if front is not window:
            return type(front).__name__
        if window.table is not None and window.table.session.reviewing:
            return "Review"
        game = window.game_on_screen() if window.game_page else ""
        return f"{type(window.page).__name__} {game}".strip()

    def _hear_qt(self, level: QtMsgType, _context: object, message: str) -> None:
        if level != QtMsgType.QtDebugMsg and not _HARMLESS.match(message):
            stack = "".join(traceback.format_stack(limit=6)[:-1])
            self._found(
                f"Qt: {re.sub(r'[0-9][0-9a-fx]*', 'N', message)[:80]}", f"{message}\n{stack}"
            )

    def emit(self, record: logging.LogRecord) -> None:
        self._found(f"Logged: {record.getMessage()}", self.format(record))

    def _found(self, kind: str, details: str) -> None:
        tell(fault=kind, details=details, event=self._events, trail=list(self._monkey.trail))


def _furnish(documents: Path, rng: Random) -> None:
    """Files to open, and settings and content that differ between sittings."""
    shutil.copytree(FIXTURES, documents)
    if rng.random() < 0.5:
        shutil.copytree(FIXTURES / "content", data_folder() / CONTENT_FOLDER)
    Settings(data_folder() / "settings.ini").put(
        APP,
        language=rng.choice(("en", "en", "de")),
        theme=rng.choice(preferences.THEMES),
        text_size=rng.choice(preferences.TEXT_SIZES),
    )


def main(seed: int, events: int) -> None:
    rng, documents = Random(seed), data_folder().parent / "Documents"
    screens = documents.with_name("screens.json")  # the platform's own screen is 800 pixels wide
    screens.write_text(json.dumps({"screens": [_SCREEN]}))
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.relpath(screens)}"
    new_application().setQuitOnLastWindowClosed(False)
    _furnish(documents, rng)
    mocks.install(documents, Random(seed))
    Sitting(rng).run(events)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
