"""The frozen program, for all three systems. `python3 run.py package` runs this."""

import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)  # noqa: F821  (PyInstaller defines it)

import contents
import notices
from layout import ICONS, LICENCES, PROGRAM, ROOT

found = Analysis(
    [str(ROOT / "ui" / "tablekeep_ui" / "main.py")],
    datas=collect_data_files("tablekeep_resources"),
    hiddenimports=contents.own_modules(),
    excludes=contents.EXCLUDED_MODULES,
)
files = contents.trim(
    found.binaries + found.datas, lambda source: [name for name, _path in get_imports(source)]
)
files += notices.write(LICENCES, found.scripts + found.pure + files)
modules = PYZ(found.pure)


def program(name, **settings):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, upx=False, **settings)


if sys.platform == "win32":
    icon = str(ICONS / "tablekeep.ico")
    # A windowed program has no standard output, so the commands get a twin with a console.
    programs = [
        program(PROGRAM, console=False, icon=icon),
        program("tablekeep-cli", console=True, icon=icon),
    ]
else:
    programs = [program(PROGRAM, console=sys.platform == "linux")]

folder = COLLECT(*programs, files, name=PROGRAM, upx=False)
