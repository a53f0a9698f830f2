"""The licence of everything in the frozen program, as one text file for each work."""

import shutil
import sys
import sysconfig
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path, PurePath

from PySide6.QtCore import qVersion

from contents import Entry
from layout import PACKAGING, ROOT, BuildError

_TEXTS = PACKAGING / "licences"
_QT = ("pyside6_essentials", "shiboken6")  # their wheels hold no licence

# Native libraries that no wheel's licence speaks for, and the work whose file does.
_LIBRARIES = {
    "Python": ("*python*", "*expat*", "*ffi*", "*mpdec*", "libz.*", "zlib*"),
    "LibYAML": ("_yaml*",),
    "ICU": ("libicu*",),
    "libquadmath": ("libquadmath*",),  # NumPy's notice only links to its licence
    "SQLite": ("*sqlite*",),
    "XZ-Utils": ("*lzma*",),
    "bzip2": ("*bz2*", "*bzip2*"),
    "Microsoft-runtime": ("api-ms-win-*", "msvcp*", "ucrtbase*", "vcruntime*"),
}


def write(folder: Path, entries: list[Entry]) -> list[Entry]:
    """Write the licences that `entries` call for, and give the entries that ship them."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for work, text in gather(entries).items():
        (folder / f"{work}.txt").write_text(text, "utf-8")
    place = PurePath("tablekeep_resources", "licences")
    return [(str(place / path.name), str(path), "DATA") for path in sorted(folder.iterdir())]


def gather(entries: list[Entry]) -> dict[str, str]:
    fonts = (ROOT / "resources" / "tablekeep_resources" / "fonts").glob("*-OFL.txt")
    qt = _kept("Qt").format(qt=qVersion(), pyside=metadata.version("PySide6-Essentials"))
    native = _native_works(entries)
    return {
        **{work: _kept(work) for work in native - {"Python"}},
        **{work: _with_lgpl(_kept(work)) for work in native & {"libquadmath"}},
        "Tablekeep": _read([ROOT / "LICENSE"]),
        "Qt": "\n\n".join([_with_lgpl(qt), _kept("Qt-third-party")]),
        "Python": "\n\n".join([_python(), _kept("Python-third-party")]),
        **{path.name.removesuffix("-OFL.txt"): _read([path]) for path in fonts},
        **_python_packages(entries),
    }


def _with_lgpl(notice: str) -> str:
    return "\n\n".join([notice, _kept("LGPL-3.0"), _kept("GPL-3.0")])


def _native_works(entries: list[Entry]) -> set[str]:
    works = set()
    for place, source, kind in entries:
        if kind not in ("BINARY", "EXTENSION"):
            continue
        # Python's own builds for Windows and macOS link some of these into its modules.
        name = PurePath(place).name.lower().partition(".cpython")[0]
        found = {work for work, names in _LIBRARIES.items() if any(fnmatch(name, n) for n in names)}
        if not found and kind == "BINARY" and "site-packages" not in PurePath(source).parts:
            raise BuildError(
                f"{source} would ship, but packaging/notices.py has no licence for it."
            )
        works |= found
    return works


def _python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return _read([path])
    raise BuildError(f"The Python in {sys.base_prefix} has no LICENSE.txt to ship with it.")


def _python_packages(entries: list[Entry]) -> dict[str, str]:
    """The packages that any bundled file comes from. PyInstaller's start-up code is among them."""
    sources = {Path(source) for _place, source, _kind in entries}
    texts = {}
    for package in metadata.distributions():
        files = [Path(str(file.locate())) for file in package.files or ()]
        if package.name.lower() in (*_QT, "tablekeep") or sources.isdisjoint(files):
            continue
        licences = [path for path in files if _is_licence(path)]
        if not licences:
            raise BuildError(f"{package.name} would ship, but its wheel holds no licence.")
        texts[package.name] = f"{package.name} {package.version}\n\n{_read(licences)}"
    return texts


def _is_licence(path: Path) -> bool:
    inside = path.as_posix().partition(".dist-info/")[2].upper()
    names = ("LICEN", "COPYING", "NOTICE")  # of a file, or of the folder that holds them all
    return any(part.startswith(names) for part in inside.split("/"))


def _kept(name: str) -> str:
    return _read([_TEXTS / f"{name}.txt"])


def _read(paths: Iterable[Path]) -> str:
    return "\n\n".join(path.read_text("utf-8") for path in paths)
