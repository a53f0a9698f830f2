"""One visit to the history in the given data folder. `benchmarks.history` runs it.

It prints, as JSON, the CPU and wall milliseconds from each click to the painted page.
"""

import json
import sys
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from tablekeep_ui.shell.app import application
from tablekeep_ui.shell.window import MainWindow

Times = tuple[float, float]


def _timed(*actions: Callable[[], object]) -> Times:
    cpu, wall = time.process_time(), time.perf_counter()
    for action in actions:
        action()
    return (time.process_time() - cpu) * 1000, (time.perf_counter() - wall) * 1000


def _painted(action: Callable[[], object]) -> Times:
    return _timed(action, *[QApplication.processEvents] * 3)  # layout, update, paint


def _click(within: QWidget, name: str) -> Times:
    buttons = within.findChildren(QPushButton)
    button = next(each for each in buttons if each.accessibleName() == name and each.isVisible())
    return _painted(lambda: QTest.mouseClick(button, Qt.MouseButton.LeftButton))


def visit(window: MainWindow) -> dict[str, Times]:
    times = {"the list of plays": _painted(window.show_history)}
    times["Players, as the statistics open"] = _click(window, "Statistics")

    # Imported only now, so that the clicks above have paid for it.
    from msgspec.structs import replace

    from tablekeep.history.store import EVERYTHING
    from tablekeep_ui.shell.history.statistics import StatisticsTab

    (tab,) = window.findChildren(StatisticsTab)
    history = window.chronicle.history

    def until_rated(name: str) -> None:
        turns = [(0.0, 0.0)]
        while tab.rating_work.is_running:
            turns.append(_timed(QApplication.processEvents))
        cpu, wall = zip(*turns, strict=True)
        times[name] = sum(cpu), sum(wall)
        times[f"{name}, longest pause"] = max(cpu), max(wall)

    for page in ("Games", "Factions", "Head to head"):
        times[page] = _click(tab, page)
    times["Ratings, to the progress bar"] = _click(tab, "Ratings")
    until_rated("rating every play")

    times["Ratings of one game"] = _painted(lambda: tab.games.setCurrentText("Terra Mystica"))
    until_rated("rating that game")
    for page in ("Players", "Factions", "Head to head"):
        times[f"{page} of one game"] = _click(tab, page)
    tab.games.setCurrentIndex(0)
    times["Ratings, stored"] = _click(tab, "Ratings")

    (latest,) = history.page(EVERYTHING, 0, 1)
    history.record(replace(latest, id="one more", date=latest.date + timedelta(days=1)))
    times["Ratings after a new play"] = _painted(tab.refresh)
    history.delete(next(history.plays()).id)
    tab.refresh()
    until_rated("rating again after deleting the oldest play")
    return times


def main() -> None:
    application()
    window = MainWindow(Path(sys.argv[1]))
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1920, 1080)
    window.show()
    QTest.qWait(500)  # for the home screen's pictures
    print(json.dumps(visit(window)))
    window.close_regardless()


if __name__ == "__main__":
    main()
