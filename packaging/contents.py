"""What goes into the frozen program. PyInstaller alone would take most of Qt."""

import sys
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from importlib import metadata
from pathlib import PurePath

from layout import ROOT

Entry = tuple[str, str, str]  # PyInstaller's: the place in the program, the source, and the kind

# The parts of NumPy that it imports only when asked for them, and that no bot asks for.
UNUSED_NUMPY = ("ctypeslib", "f2py", "fft", "matlib", "polynomial", "random", "testing")

# Each of the rest would bring a native library that the app never calls.
EXCLUDED_MODULES = [
    *(f"numpy.{part}" for part in UNUSED_NUMPY),
    "PySide6.QtDBus",
    "PySide6.QtNetwork",
    "PySide6.QtOpenGL",
    "_hashlib",
    "_ssl",
    "_uuid",
    "curses",
    "readline",
    "setuptools",
    "ssl",
    "tkinter",
]

# Accessibility is part of the platform plugins, as are the file dialogs of Windows and macOS.
_PLUGINS = (
    "iconengines/*svg*",
    "imageformats/*qjpeg*",
    "imageformats/*qsvg*",
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platforms/*qcocoa*",
    "platforms/*qoffscreen*",
    "platforms/*qwayland*",
    "platforms/*qwindows*",
    "platforms/*qxcb*",
    "platformthemes/*",
    "printsupport/*",
    "styles/*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell*",
)
_TRANSLATIONS = ("qtbase_de.qm",)

# Linux has the rest, and its own copies suit its drivers, fonts and themes. These come along
# because they may be absent, or go by another name on another distribution.
_LINUX_LIBRARIES = ("libpython*", "libbz2.*", "libffi.*", "libmpdec.*")


def own_modules() -> list[str]:
    """Every module of the app, since some are imported only by name."""
    return sorted(
        ".".join(path.relative_to(ROOT / folder).with_suffix("").parts).removesuffix(".__init__")
        for folder in ("desktop", "ui", "resources")
        for path in (ROOT / folder).rglob("*.py")
    )


def compiled_modules() -> list[str]:
    """openskill is compiled by mypyc, into a library whose name no import statement gives."""
    names = (file.name.partition(".")[0] for file in metadata.files("openskill") or ())
    return [name for name in names if name.endswith("__mypyc")]


def trim(entries: list[Entry], links_to: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Keep the wanted plugins, and only the libraries that they or Python's modules link to."""
    entries = [entry for entry in entries if _is_wanted(entry)]
    unused = {_name(entry[0]): entry for entry in entries if _is_library(entry)}
    waiting = [entry for entry in entries if entry[2] == "EXTENSION" or _is_loaded_by_name(entry)]
    while waiting:
        _place, source, _kind = waiting.pop()
        waiting += [unused.pop(name) for name in map(_name, links_to(source)) if name in unused]

    def is_unused(place: str) -> bool:  # a link to a library, or a framework's files, go with it
        parts = PurePath(place.lower()).parts
        frameworks = (part.removesuffix(".framework") for part in parts if ".framework" in part)
        return any(name in unused for name in (parts[-1], *frameworks))

    return [entry for entry in entries if not is_unused(entry[0])]


def _is_wanted(entry: Entry) -> bool:
    place, source, kind = PurePath(entry[0]), PurePath(entry[1]), entry[2]
    if _is_in_qt("plugins", place):
        return any(place.match(pattern) for pattern in _PLUGINS)
    if _is_in_qt("translations", place):
        return place.name in _TRANSLATIONS
    if sys.platform == "linux" and kind == "BINARY" and "site-packages" not in source.parts:
        return any(fnmatch(place.name, pattern) for pattern in _LINUX_LIBRARIES)
    return True


def _is_in_qt(folder: str, place: PurePath) -> bool:
    return place.parts[0] == "PySide6" and folder in place.parts


def _is_library(entry: Entry) -> bool:
    return entry[2] == "BINARY" and not _is_loaded_by_name(entry)


def _is_loaded_by_name(entry: Entry) -> bool:
    is_python = _name(entry[0]).startswith(("python", "libpython"))
    return entry[2] == "BINARY" and (is_python or _is_in_qt("plugins", PurePath(entry[0])))


def _name(path: str) -> str:
    return PurePath(path).name.lower()
