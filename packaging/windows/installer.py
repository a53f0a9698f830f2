"""The Windows installer and the portable zip. This also runs on Linux, for `wine.sh`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from layout import ICONS, PACKAGING, BuildError
from windows import signing
from windows.version import four_numbers


def make(frozen: Path, dist: Path, version: str) -> list[Path]:
    """Write `Tablekeep-VERSION-windows-x64-setup.exe` and `…-portable.zip` into `dist`.

    This needs NSIS 3.08 or later. The two programs, the installer and the uninstaller are signed
    if a certificate is given. An empty variable counts as unset.

    - `WINDOWS_CERTIFICATE`: a PKCS #12 (.pfx) file, in base64.
    - `WINDOWS_CERTIFICATE_PASSWORD`: its password.
    - `WINDOWS_TIMESTAMP_URL`: an RFC 3161 server. Without one, the signatures expire with the
      certificate.
    """
    name = f"Tablekeep-{version}-windows-x64"
    installer, portable = dist / f"{name}-setup.exe", dist / f"{name}-portable.zip"
    if signing.is_wanted():
        for program in sorted(frozen.glob("*.exe")):
            signing.sign(program)
    write_installer(frozen, installer, version)
    write_zip(frozen, portable)
    return [installer, portable]


def write_zip(frozen: Path, out: Path) -> None:
    with ZipFile(out, "w", ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as archive:
        for file in _files(frozen):
            archive.write(frozen / file, Path("Tablekeep", file))


def write_installer(frozen: Path, out: Path, version: str) -> None:
    files = _files(frozen)
    with TemporaryDirectory() as scratch:
        lists = Path(scratch, "files.nsh")
        lists.write_text(file_lists(frozen.absolute(), files), "utf-8")
        defines = {
            "OUT": out.absolute(),
            "VERSION": version,
            "FOUR_NUMBERS": ".".join(map(str, four_numbers(version))),
            "ICON": ICONS / "tablekeep.ico",
            "SIDEBAR": ICONS / "sidebar.bmp",
            "FILE_LISTS": lists,
            "LONGEST_PATH": max(len(str(file)) for file in files),
            "KIB": sum((frozen / file).stat().st_size for file in files) // 1024,
        }
        if signing.is_wanted():  # only NSIS can reach the uninstaller, which it packs at once
            defines["PYTHON"] = sys.executable
        subprocess.run(
            [
                _makensis(),
                *("-V2", "-WX", "-INPUTCHARSET", "UTF8"),
                *(f"-D{name}={value}" for name, value in defines.items()),
                PACKAGING / "windows" / "installer.nsi",
            ],
            env=os.environ | {"PYTHONPATH": str(PACKAGING)},
            check=True,
        )


def file_lists(frozen: Path, files: list[Path]) -> str:
    """Two NSIS macros. They name each file, so that nothing of the user's is ever removed."""
    install, folder = [], None
    for file in files:
        if file.parent != folder:
            folder = file.parent
            install.append(f"SetOutPath {_installed(folder)}")
        install.append(f'File "{frozen / file}"')

    folders = {parent for file in files for parent in file.parents[:-1]}
    remove = [f"Delete {_installed(file)}" for file in reversed(files)]
    remove += [f"RMDir {_installed(folder)}" for folder in sorted(folders, reverse=True)]
    macros = {"InstallFiles": install, "RemoveFiles": remove}
    return "".join(
        "\n".join([f"!macro {name}", *lines, "!macroend\n"]) for name, lines in macros.items()
    )


def _files(frozen: Path) -> list[Path]:
    found = (path.relative_to(frozen) for path in frozen.rglob("*") if path.is_file())
    return sorted(found, key=lambda file: (file.parent.parts, file.name))


def _installed(path: Path) -> str:
    place = PureWindowsPath("$INSTDIR", *(part.replace("$", "$$") for part in path.parts))
    return f'"{place}"'


def _makensis() -> str:
    # NSIS's own installer leaves the PATH alone.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if found is None:
        raise BuildError("NSIS is needed. Install it with “winget install NSIS.NSIS”.")
    return found
