"""Starting Qt, or saying in plain words why it cannot start. Importing it does not load Qt."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from tablekeep import commands
from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _

if TYPE_CHECKING:
    from PySide6.QtCore import QMessageLogContext, QtMsgType

_PLATFORM = "QT_QPA_PLATFORM"
_SCREENS = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}  # Qt's plugin, and what announces it
_PACKAGES = (
    "libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libxkbcommon0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)


def require_screen() -> None:
    """Raises `TablekeepError` if no window can open."""
    if _can_lack_a_screen() and not _announced_screens() and not os.environ.get(_PLATFORM):
        raise TablekeepError(_no_window(_("There is no display, so the window cannot open.")))
    _require_qt()


def use_any_screen() -> None:
    """Let Qt draw on the screen where one answers, and in memory otherwise."""
    if _can_lack_a_screen() and not os.environ.get(_PLATFORM):
        os.environ[_PLATFORM] = ";".join([*_announced_screens(), "offscreen"])
    _require_qt()


def use_no_screen() -> None:
    os.environ[_PLATFORM] = "offscreen"
    find_fonts_offscreen()
    _require_qt()


def find_fonts_offscreen() -> None:
    """Offscreen on Windows, Qt would warn, and have no font for the letters that ours lack."""
    if sys.platform == "win32":
        os.environ.setdefault("QT_QPA_FONTDIR", rf"{os.environ['SYSTEMROOT']}\Fonts")


@contextmanager
def explaining_failure() -> Iterator[None]:
    """Create the application inside this: Qt aborts the process if no display answers."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    def on_message(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if kind != QtMsgType.QtFatalMsg:
            return  # on failure these blame a missing plugin, even when the display is dead
        cause = _("The display does not answer, or Qt lacks a system library that it needs.")
        print(_no_window(f"{cause}\n{_library_advice()}".strip()), file=sys.stderr, flush=True)
        os._exit(TablekeepError.exit_status)  # returning, or raising, would lead to the abort

    earlier = qInstallMessageHandler(on_message)
    try:
        yield
    finally:
        qInstallMessageHandler(earlier)


def _can_lack_a_screen() -> bool:
    return sys.platform not in ("win32", "darwin")


def _announced_screens() -> list[str]:
    return [plugin for plugin, variable in _SCREENS.items() if os.environ.get(variable)]


def _require_qt() -> None:
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        cause = _("Qt cannot be loaded: {reason}").format(reason=error)
        raise TablekeepError(_no_window(f"{cause}\n{_library_advice()}".strip())) from error


def _library_advice() -> str:
    if not _can_lack_a_screen():
        return ""
    return _("On Debian and Ubuntu, this installs the libraries:\n  {command}").format(
        command=f"sudo apt-get install {_PACKAGES}"
    )


def _no_window(cause: str) -> str:
    return _("{cause}\nThese commands need no display: {names}. See “tablekeep --help”.").format(
        cause=cause, names=", ".join(sorted(commands.NAMES))
    )
