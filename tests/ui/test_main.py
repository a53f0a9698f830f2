"""The entry point, in processes of its own: what it loads, and what it says without a display."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tablekeep import commands
from tests.processes import run_python

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems have a display")

HOME_SCREEN = """
from PySide6.QtWidgets import QApplication
from tablekeep_ui.shell.window import MainWindow

def note_imports(window, event):
    print(*sys.modules)
    QApplication.exit()

MainWindow.paintEvent = note_imports
"""

# Each time that the event loop is idle, this prints the window's title and sends the next file.
FINDER = """
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from tablekeep_ui.shell import app

def send(file):
    app.QApplication.sendEvent(app.application(), QFileOpenEvent(file))

def look(window):
    print(window.windowTitle().split()[0])
    if later:
        send(later.pop(0))
        QTimer.singleShot(0, lambda: look(window))
    else:
        window.close()

def show_window(*arguments, show=app.show_window):
    send(first)
    window = show(*arguments)
    window.painted.connect(lambda: look(window))
    return window

first, *later = sys.argv[1:]
del sys.argv[1:]
app.show_window = show_window
"""


def run(*arguments, before="", after="", **variables):
    """Run the app with no display but what `variables` name."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in screens}
    lines = ["import sys", before, "from tablekeep_ui.main import main", "status = main()", after]
    return subprocess.run(
        [sys.executable, "-c", "\n".join([*lines, "sys.exit(status)"]), *map(str, arguments)],
        env=environment | variables,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=120,
    )


def assert_explains(result, cause):
    assert result.returncode == 2
    assert cause in result.stderr
    assert all(name in result.stderr for name in commands.NAMES)
    assert "Traceback" not in result.stderr


@linux_only
def test_without_a_display_it_names_the_commands():
    assert_explains(run("game.tablekeep"), "no display")


@linux_only
def test_a_display_that_does_not_answer_is_no_abort(tmp_path):
    assert_explains(run(WAYLAND_DISPLAY=str(tmp_path / "no-such-socket")), "does not answer")


@linux_only
def test_missing_system_libraries_are_named():
    result = run(before="sys.modules['PySide6.QtWidgets'] = None", QT_QPA_PLATFORM="offscreen")
    assert_explains(result, "libegl1")


def test_a_mistyped_command_is_not_taken_for_a_file():
    result = run("repaly")
    assert result.returncode == 2
    assert "replay" in result.stderr


def test_a_headless_command_leaves_qt_unloaded(tmp_path):
    result = run("replay", tmp_path / "absent", after="print('PySide6' in sys.modules)")
    assert (result.returncode, result.stdout.strip()) == (2, "False")


def test_the_home_screen_is_painted_before_anything_heavy_is_loaded():
    result = run(before=HOME_SCREEN, QT_QPA_PLATFORM="offscreen")
    loaded = set(result.stdout.split())
    assert "tablekeep_ui.shell.home" in loaded
    assert not loaded & {"yaml", "msgspec", "multiprocessing", "tablekeep.games"}
    assert not loaded & {"tablekeep_ui.kit.files", "tablekeep_ui.shell.home.saved_list"}


def test_files_from_finder_open_whether_or_not_the_window_is_up(tmp_path):
    fixtures = Path(__file__).parents[1] / "fixtures" / "format-1"
    early = tmp_path / "Zoë’s game 100%.tablekeep"
    early.write_bytes((fixtures / "clans.tablekeep").read_bytes())
    late = fixtures / "circadia.tablekeep"
    result = run(early, late, before=FINDER, QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stdout.split()) == (0, ["Clans", "Circadia"])


def test_the_self_test_passes_on_every_real_table_without_a_display():
    result = run("self-test")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows names these fonts")
def test_menus_and_lists_have_our_font_in_a_real_window():
    code = """
        from PySide6.QtWidgets import QListView, QMenu, QMenuBar, QTableView
        from tablekeep_ui.shell.app import application

        app = application()
        for make in (QListView, QMenu, QMenuBar, QTableView):
            widget = make()
            widget.ensurePolished()
            print(widget.font().family())
    """
    assert run_python(code, QT_QPA_PLATFORM="windows").stdout.split() == [b"Inter"] * 4
