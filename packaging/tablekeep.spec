"""The frozen program, for all three systems. `python3 run.py package` runs this."""

import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)  # noqa: F821  (PyInstaller defines it)

import contents
import notices
from layout import APP_ID, ICONS, LICENCES, PACKAGING, PROGRAM
from macos import bundle
from tablekeep import __version__

# The launch benchmark names a script of its own, which starts the app under a clock.
script = sys.argv[1] if sys.argv[1:] else PACKAGING / "start.py"

found = Analysis(
    [str(script)],
    datas=collect_data_files("tablekeep_resources"),
    hiddenimports=[*contents.own_modules(), *contents.compiled_modules(), "multiprocessing"],
    excludes=contents.EXCLUDED_MODULES,
)
# This hook becomes a module, for start.py to run when it is needed.
(hook,) = (entry for entry in found.scripts if entry[0] == "pyi_rth_multiprocessing")
found.scripts.remove(hook)
found.pure.append((*hook[:2], "PYMODULE"))

files = contents.trim(
    found.binaries + found.datas, lambda source: [name for name, _path in get_imports(source)]
)
files += notices.write(LICENCES, found.scripts + found.pure + files)
modules = PYZ(found.pure)


def program(name, **settings):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, upx=False, **settings)


if sys.platform == "win32":
    from windows.version import resource

    def windows_program(name, description, console):
        version = resource(name, description, __version__)
        return program(name, console=console, icon=str(ICONS / "tablekeep.ico"), version=version)

    # A windowed program has no standard output, so the commands get a twin with a console.
    programs = [
        windows_program(PROGRAM, "Tablekeep", console=False),
        windows_program("tablekeep-cli", "Tablekeep commands", console=True),
    ]
elif sys.platform == "darwin":
    programs = [program(PROGRAM, console=False, codesign_identity=bundle.signing_identity())]
else:
    programs = [program(PROGRAM)]

folder = COLLECT(*programs, files, name=PROGRAM, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{PROGRAM}.app",
        icon=str(ICONS / "tablekeep.icns"),
        bundle_identifier=APP_ID,
        info_plist=bundle.info(__version__),
    )
