"""Build the installer for this system into dist/. Run it as `python3 run.py package`."""

import argparse
import hashlib
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import icons
from layout import BUILD, DIST, FROZEN, ICONS, PACKAGING, BuildError
from tablekeep import __version__

WINDOWS_QT = "6.9.3"  # the last that loads under Wine, where the Windows build is tested


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py package", description=__doc__)
    parser.add_argument(
        "--freeze-only", action="store_true", help="stop at the frozen program in build/frozen/"
    )
    options = parser.parse_args()
    try:
        require_tested_qt()
        icons.write(ICONS)
        freeze()
        made = [FROZEN] if options.freeze_only else make_installers()
    except (BuildError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 1
    print(*made, sep="\n")
    return 0


def require_tested_qt() -> None:
    found = metadata.version("PySide6-Essentials")
    if sys.platform == "win32" and found != WINDOWS_QT:
        raise BuildError(
            f"The Windows installer is built with PySide6 {WINDOWS_QT}, and this is {found}. "
            "Run “run.py package” with an x64 Python from 3.11 to 3.13."
        )


def freeze() -> None:
    pyinstaller = [sys.executable, "-P", "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    folders = ["--workpath", str(BUILD / "work"), "--distpath", str(FROZEN.parent)]
    subprocess.run([*pyinstaller, *folders, str(PACKAGING / "tablekeep.spec")], check=True)
    if sys.platform == "linux":
        # Python's debugging symbols can weigh 25 MiB. Stripping would break some wheels' libraries.
        own = [*FROZEN.glob("_internal/libpython*"), *FROZEN.glob("**/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-unneeded", *own], check=True)


def make_installers() -> list[Path]:
    if sys.platform == "win32":
        from windows.installer import make
    elif sys.platform == "darwin":
        from macos.installer import make
    else:
        from linux.installer import make

    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir()
    made = make(FROZEN, DIST, __version__)
    return [*made, write_checksums(made, DIST / "SHA256SUMS")]


def write_checksums(files: list[Path], out: Path) -> Path:
    """In the form that `sha256sum --check` reads."""
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    out.write_text("".join(lines), "utf-8", newline="\n")
    return out


if __name__ == "__main__":
    sys.exit(main())
