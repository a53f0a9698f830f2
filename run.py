#!/usr/bin/env python3
"""Run Tablekeep from a checkout, with nothing installed but Python 3.11 or later.

    python3 run.py                     open the window
    python3 run.py test [ARGUMENTS]    run the tests; the arguments go to pytest
    python3 run.py package             build this system's installer, into dist/
    python3 run.py ARGUMENTS           the same as `tablekeep ARGUMENTS`

The first launch installs the packages of uv.lock into .runtime/, which is safe to delete.
"""

# An old Python must be able to parse this file, to be told that it is too old. Modules that only
# the first launch needs are imported where they are used, to keep the later ones quick.
from __future__ import annotations

import os
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parent
RUNTIME = ROOT / ".runtime"
ENVIRONMENT = RUNTIME / "env"
UV_REQUIREMENT = "uv>=0.13,<0.14"

# What Qt loads from a Linux system, with the package that holds it on Debian and on Arch.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
X11_LIBRARIES = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
WAYLAND_LIBRARIES = {"libwayland-cursor.so.0": ("libwayland-cursor0", "wayland")}
ALL_LIBRARIES = QT_LIBRARIES | X11_LIBRARIES | WAYLAND_LIBRARIES


class SetupError(Exception):
    """Tablekeep cannot be started. The text says what to do."""


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    try:
        if sys.version_info < (3, 11):  # noqa: UP036
            found = sys.version.split()[0]
            raise SetupError(f"Tablekeep needs Python 3.11 or later, and this is Python {found}.")
        if sys.platform == "linux":
            provide_libraries([name for name in needed_libraries(arguments) if not loads(name)])
        if arguments[:1] == ["package"]:
            builder = ROOT / "packaging" / "build.py"
            return hand_over([str(provide_build_environment()), str(builder), *arguments[1:]])
        python = str(provide_environment(with_tests=testing))
        if not testing:
            # -P keeps files in the current folder from shadowing modules.
            return hand_over([python, "-P", "-m", "tablekeep_ui.main", *arguments])
        shared = ROOT.parent / "shared"
        if shared.is_dir():
            os.environ.setdefault("TABLEKEEP_TEST_DATA", str(shared))
        os.chdir(ROOT)
        on_every_core = ["-n", "auto", "--dist", "worksteal"]  # the long tests come last
        return hand_over([python, "-m", "pytest", *(arguments[1:] or on_every_core)])
    except SetupError as error:
        say(str(error))
    except OSError as error:
        say(f"Tablekeep cannot be set up in {RUNTIME}: {error}")
    except KeyboardInterrupt:
        return 130
    return 2


def hand_over(command: list[str]) -> int:
    """Become `command`, so that signals reach it. Windows can only wait for it."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    import subprocess

    return subprocess.call(command)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(command: list[str], **variables: str) -> bool:
    """Run a step of the set-up, keeping standard output clear for Tablekeep's own results."""
    import subprocess

    inherited = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    status = subprocess.call(
        command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT, env=inherited | variables
    )
    return status == 0


# Python packages


def provide_environment(*, with_tests: bool) -> Path:
    """The Python of an environment that matches the lock file."""
    python, stamp = python_in(ENVIRONMENT), ENVIRONMENT / "tablekeep-stamp"
    for_app = fingerprint()
    for_tests = f"{for_app} with tests"
    have = stamp.read_text() if stamp.exists() and python.exists() else ""
    if have == for_tests or (have == for_app and not with_tests):
        return python

    say("Installing the packages that Tablekeep needs. Later launches skip this.")
    stamp.unlink(missing_ok=True)
    install_into(ENVIRONMENT, [] if with_tests else ["--no-dev"])
    stamp.write_text(for_tests if with_tests else for_app)
    return python


def provide_build_environment() -> Path:
    """An environment apart, so that no test tool can find its way into an installer."""
    environment = RUNTIME / "package"
    install_into(environment, ["--no-dev", "--group", "package"])
    return python_in(environment)


def install_into(environment: Path, groups: list[str]) -> None:
    sync = [str(provide_uv()), "sync", "--frozen", "--python", sys.executable, *groups]
    if not succeeds(sync, UV_PROJECT_ENVIRONMENT=str(environment)):
        raise download_failed()


def fingerprint() -> str:
    """Changes when the lock file, the project's settings, its place or its Python does."""
    parts = [(ROOT / name).read_bytes() for name in ("uv.lock", "pyproject.toml")]
    return f"{zlib.crc32(b''.join([*parts, os.fsencode(ROOT), sys.version.encode()])):08x}"


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def provide_uv() -> Path:
    """uv, which reads the lock file. It is one program, fetched with whichever pip there is."""
    import shutil
    import tempfile
    from importlib.util import find_spec

    uv = RUNTIME / ("uv.exe" if sys.platform == "win32" else "uv")
    if uv.exists():
        return uv
    if not find_spec("ensurepip") and not find_spec("pip"):
        installed = shutil.which("uv")
        if installed:
            return Path(installed)
        raise SetupError(
            "This Python has neither pip nor ensurepip. On Debian and Ubuntu, run this and then "
            f"try again:\n\n    {as_root('apt-get update')} && "
            f"{as_root('apt-get install python3-venv')}\n"
        )
    RUNTIME.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=RUNTIME) as scratch:
        python, target = sys.executable, Path(scratch, "target")
        # A pip of our own is not bound by what the system allows its pip to do.
        if find_spec("ensurepip") and succeeds([python, "-m", "venv", scratch]):
            python = str(python_in(Path(scratch)))
        pip = [python, "-m", "pip", "--disable-pip-version-check", "--quiet", "install"]
        if not succeeds([*pip, "--only-binary", ":all:", "--target", str(target), UV_REQUIREMENT]):
            raise download_failed()
        next(path for path in target.glob(f"*/{uv.name}") if path.is_file()).replace(uv)
    return uv


def download_failed() -> SetupError:
    return SetupError(
        "The packages could not be installed; the reason is above. The first launch needs an "
        "internet connection and about 500 MB of disk."
    )


# Qt's system libraries on Linux


def needed_libraries(arguments: list[str]) -> list[str]:
    """The libraries that this call will load. Most commands load none."""
    wayland, x11, chosen = map(os.environ.get, ("WAYLAND_DISPLAY", "DISPLAY", "QT_QPA_PLATFORM"))
    opens_window = not arguments or (len(arguments) == 1 and os.path.lexists(arguments[0]))
    if arguments[:1] == ["package"]:
        return [*ALL_LIBRARIES]  # the .deb learns from them which packages it depends on
    if arguments[:1] in (["test"], ["picture"]):
        return [*QT_LIBRARIES]
    if arguments[:1] == ["self-test"] or (opens_window and (wayland or x11 or chosen)):
        on_x11 = chosen == "xcb" or (x11 and not wayland and not chosen)
        return [*QT_LIBRARIES, *(X11_LIBRARIES if on_x11 else ())]
    return []


def loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def provide_libraries(missing: list[str]) -> None:
    """Install `missing` as root. Anyone else is given the command."""
    if not missing:
        return
    import shlex

    problem = f"Qt needs system libraries that are missing: {', '.join(missing)}."
    commands = install_commands(missing)
    if not commands:
        raise SetupError(f"{problem}\nInstall them with your system's package manager.")
    if is_root():
        say(f"{problem} Installing them.")
        for command in commands:  # one unreachable source fails an update, yet installing may work
            succeeds(command, DEBIAN_FRONTEND="noninteractive")
        if all(map(loads, missing)):
            return
    line = " && ".join(as_root(shlex.join(command)) for command in commands)
    raise SetupError(f"{problem}\nRun this, and then try again:\n\n    {line}\n")


def install_commands(libraries: list[str]) -> list[list[str]]:
    from shutil import which

    packages = [ALL_LIBRARIES[library] for library in libraries]
    provided = [f"{library}()(64bit)" for library in libraries]  # RPM finds packages by content
    if which("apt-get"):
        install = ["apt-get", "install", "-y", "--no-install-recommends"]
        return [["apt-get", "update"], [*install, *(debian for debian, _ in packages)]]
    if which("dnf"):
        return [["dnf", "install", "-y", *provided]]
    if which("zypper"):
        return [["zypper", "--non-interactive", "install", *provided]]
    if which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *sorted({a for _, a in packages})]]
    return []


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def as_root(command: str) -> str:
    return command if is_root() else f"sudo {command}"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
