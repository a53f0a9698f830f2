"""The installers' size, and the frozen program's launch. Run `python3 run.py package` first."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import run
from benchmarks import launch

_PROGRAM = "tablekeep" if sys.platform == "linux" else "Tablekeep"
_FROZEN = run.ROOT / "build" / "frozen" / _PROGRAM
_CHECKSUMS = run.ROOT / "dist" / "SHA256SUMS"


def report() -> None:
    if not _CHECKSUMS.exists() or not _FROZEN.exists():
        print("Installers: not measured. Build them first, with “python3 run.py package”.")
        return
    for line in _CHECKSUMS.read_text("utf-8").splitlines():
        download = _CHECKSUMS.with_name(line.split(maxsplit=1)[1])
        print(f"Download, {download.name}: {download.stat().st_size / 1e6:.1f} MB (at most 60)")
    installed = sum(path.lstat().st_size for path in _FROZEN.rglob("*") if not path.is_dir())
    print(f"Installed: {installed / 2**20:.0f} MiB (at most 180)")
    usable, pictured, empty = launch_seconds()
    print(
        f"Frozen launch: {usable:.2f} s, {usable / empty:.2f} × an empty frozen window's "
        f"{empty:.2f} s (at most 2 ×), and {pictured / empty:.2f} × with the covers"
    )


def launch_seconds() -> tuple[float, float, float]:
    """The app is frozen afresh from its spec, with a clock. The empty window gets no spec."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "home.py").write_text(launch.HOME_PROGRAM, "utf-8")
        (folder / "empty.py").write_text(launch.EMPTY_PROGRAM, "utf-8")
        _freeze(folder, run.ROOT / "packaging" / "tablekeep.spec", "--", folder / "home.py")
        _freeze(folder, "empty.py")
        app, bare = ([str(folder / "dist" / name / name)] for name in (_PROGRAM, "empty"))
        return launch.compare(app, bare)


def _freeze(folder: Path, *arguments: str | Path) -> None:
    pyinstaller = [str(run.provide_build_environment()), "-m", "PyInstaller"]
    subprocess.run([*pyinstaller, "--log-level", "ERROR", *arguments], cwd=folder, check=True)


if __name__ == "__main__":
    report()
