"""run.py, on a pretend machine: nothing here downloads or installs anything."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import run


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A Debian machine with a checkout. `steps` are the set-up commands; `became`, the last one."""
    root = tmp_path / "checkout"
    root.mkdir()
    for name in ("uv.lock", "pyproject.toml"):
        (root / name).write_text("first")
    machine = SimpleNamespace(
        root=root, steps=[], became=None, missing=set(), tools={"apt-get"}, online=True
    )

    def succeeds(command, **variables):
        machine.steps.append(command)
        if not machine.online:
            return False
        made = None
        if "sync" in command:
            made = run.python_in(Path(variables["UV_PROJECT_ENVIRONMENT"]))
        elif "--target" in command:
            made = Path(command[command.index("--target") + 1], "bin", "uv")
        elif "install" in command:
            machine.missing.clear()
        if made:
            made.parent.mkdir(parents=True, exist_ok=True)
            made.touch()
        return True

    def hand_over(command):
        machine.became = command
        return 0

    pretence = {
        "ROOT": root,
        "RUNTIME": root / ".runtime",
        "ENVIRONMENT": root / ".runtime" / "env",
        "sys": SimpleNamespace(**vars(sys) | {"platform": "linux"}),
        "succeeds": succeeds,
        "hand_over": hand_over,
        "say": lambda text: setattr(machine, "said", text),
        "loads": lambda library: library not in machine.missing,
        "is_root": lambda: False,
    }
    for name, value in pretence.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(shutil, "which", lambda tool: tool if tool in machine.tools else None)
    monkeypatch.setattr(os, "environ", {"DISPLAY": ":0"})
    monkeypatch.chdir(tmp_path)
    return machine


def syncs(machine):
    return [step for step in machine.steps if "sync" in step]


def test_the_first_launch_installs_from_the_lock_file_and_later_ones_only_start(machine):
    assert run.main(["replay", "my game"]) == 0
    assert {"--frozen", "--no-dev"} <= set(syncs(machine)[0])
    assert machine.became[-3:] == ["tablekeep_ui.main", "replay", "my game"]
    machine.steps.clear()
    assert (run.main([]), machine.steps) == (0, [])


def test_a_changed_lock_file_installs_again(machine):
    run.main([])
    (machine.root / "uv.lock").write_text("second")
    run.main([])
    assert len(syncs(machine)) == 2


def test_the_test_tools_are_installed_once_and_only_for_tests(machine):
    for arguments in ([], ["test"], [], ["test", "-k", "towns"]):
        run.main(arguments)
    assert ["--no-dev" in step for step in syncs(machine)] == [True, False]
    assert machine.became[1:] == ["-m", "pytest", "-k", "towns"]


def test_the_whole_suite_uses_every_core(machine):
    run.main(["test"])
    assert machine.became[1:] == ["-m", "pytest", "-n", "auto", "--dist", "worksteal"]


def test_an_installer_is_built_from_the_lock_file_and_apart_from_the_test_tools(machine):
    assert run.main(["package", "--freeze-only"]) == 0
    assert {"--frozen", "--no-dev", "package"} <= set(syncs(machine)[0])
    python, builder, option = machine.became
    assert not Path(python).is_relative_to(run.ENVIRONMENT)
    assert (Path(builder).name, option) == ("build.py", "--freeze-only")


def test_tests_are_told_of_the_shared_folder_where_it_exists(machine):
    run.main(["test"])
    assert "TABLEKEEP_TEST_DATA" not in os.environ
    shared = machine.root.parent / "shared"
    shared.mkdir()
    run.main(["test"])
    assert os.environ["TABLEKEEP_TEST_DATA"] == str(shared)


def test_a_failed_installation_is_explained_and_tried_again(machine):
    machine.online = False
    assert (run.main([]), machine.became) == (2, None)
    assert "internet connection" in machine.said
    machine.online = True
    assert (run.main([]), len(syncs(machine))) == (0, 1)


def test_an_old_python_is_told_so(machine):
    run.sys.version_info = (3, 10, 13)
    assert run.main([]) == 2
    assert "Python 3.11 or later" in machine.said


def test_a_python_without_pip_is_told_what_to_install_unless_there_is_a_uv(machine, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert run.main([]) == 2
    assert "sudo apt-get install python3-venv" in machine.said
    machine.tools.add("uv")
    assert (run.main([]), syncs(machine)[0][0]) == (0, "uv")


def test_root_gets_missing_libraries_installed(machine, monkeypatch):
    monkeypatch.setattr(run, "is_root", lambda: True)
    machine.missing = {"libEGL.so.1", "libxcb-cursor.so.0"}
    assert run.main([]) == 0
    assert machine.steps[1][-2:] == ["libegl1", "libxcb-cursor0"]


@pytest.mark.parametrize(
    ("tool", "advice"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libegl1"),
        ("dnf", "sudo dnf install -y 'libEGL.so.1()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm libglvnd"),
        ("unknown", "libEGL.so.1"),
    ],
)
def test_anyone_else_gets_the_exact_command(machine, tool, advice):
    machine.tools, machine.missing = {tool}, {"libEGL.so.1"}
    assert (run.main(["test"]), machine.steps) == (2, [])
    assert advice in machine.said


def test_what_draws_nothing_needs_no_libraries(machine):
    machine.missing = {"libEGL.so.1"}
    assert run.main(["replay", "game"]) == run.main(["--help"]) == 0
    del os.environ["DISPLAY"]
    assert run.main([]) == 0  # Tablekeep itself says that there is no display
