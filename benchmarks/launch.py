"""CPU time from the start of the process to its first painted window."""

import os
import statistics
import subprocess
import sys
from tempfile import TemporaryDirectory

# Both stop the clock once the event loop is idle after the first paint, and again when the
# pictures that the home screen adds afterwards have been painted too.
_STOP = """
import os, time
from PySide6.QtCore import QTimer
def stop():
    print(time.process_time())
    QTimer.singleShot(300, lambda: (print(time.process_time(), flush=True), os._exit(0)))
"""
_EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, stop)
app = QApplication([])
window = Window()
window.resize(1500, 860)
window.show()
app.exec()
"""
_HOME = """
from PySide6.QtWidgets import QApplication
from tablekeep_ui.main import main
run = QApplication.exec
def run_until_painted(app):
    (window,) = (each for each in app.topLevelWidgets() if hasattr(each, "painted"))
    window.painted.connect(stop)
    run()
QApplication.exec = run_until_painted
main([])
"""
HOME_PROGRAM, EMPTY_PROGRAM = _STOP + _HOME, _STOP + _EMPTY


def _seconds(command: list[str], home: str) -> list[float]:
    # An installed app has its bytecode, so let the first run write it.
    environment = {key: value for key, value in os.environ.items() if "BYTECODE" not in key}
    done = subprocess.run(
        command,
        env=environment | {"TABLEKEEP_HOME": home},
        capture_output=True,
        text=True,
        check=True,
    )
    return [float(line) for line in done.stdout.split()]


def launch_seconds() -> tuple[float, float, float]:
    return compare([sys.executable, "-c", HOME_PROGRAM], [sys.executable, "-c", EMPTY_PROGRAM])


def compare(app: list[str], bare: list[str], runs: int = 15) -> tuple[float, float, float]:
    """Medians for the home screen, for that with its pictures, and for an empty window."""
    with TemporaryDirectory() as home:
        rounds = [_seconds(app, home) + _seconds(bare, home) for _run in range(runs + 1)][1:]
    usable, pictured, empty, _idle = map(statistics.median, zip(*rounds, strict=True))
    return usable, pictured, empty
