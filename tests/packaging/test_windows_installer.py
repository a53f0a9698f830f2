"""What the Windows installer is made from. `packaging/windows/wine.sh` tries the real one."""

import shutil
from zipfile import ZipFile

import pytest

import icons
from layout import BuildError
from windows import installer, signing
from windows.version import four_numbers

FILES = ["Tablekeep.exe", "_internal/art/$5 coin.svg", "_internal/art/clans/hut.svg"]


@pytest.fixture
def frozen(tmp_path, monkeypatch):
    monkeypatch.delenv("WINDOWS_CERTIFICATE", raising=False)
    folder = tmp_path / "Zoë’s checkout" / "frozen"
    for name in FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


def test_the_uninstaller_names_each_file_and_then_each_folder_from_the_inside_out(frozen):
    files = [(frozen / name).relative_to(frozen) for name in FILES]
    removal = installer.file_lists(frozen, files).partition("!macro RemoveFiles\n")[2]
    assert removal.splitlines() == [
        r'Delete "$INSTDIR\_internal\art\clans\hut.svg"',
        r'Delete "$INSTDIR\_internal\art\$$5 coin.svg"',
        r'Delete "$INSTDIR\Tablekeep.exe"',
        r'RMDir "$INSTDIR\_internal\art\clans"',
        r'RMDir "$INSTDIR\_internal\art"',
        r'RMDir "$INSTDIR\_internal"',
        "!macroend",
    ]


def test_the_zip_unpacks_into_one_folder(frozen, tmp_path):
    installer.write_zip(frozen, tmp_path / "portable.zip")
    with ZipFile(tmp_path / "portable.zip") as archive:
        assert archive.namelist() == [f"Tablekeep/{name}" for name in FILES]


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_installer_compiles_and_asks_for_no_administrator(qapp, frozen, tmp_path, monkeypatch):
    icons.write(tmp_path / "icons")
    monkeypatch.setattr(installer, "ICONS", tmp_path / "icons")
    setup, _portable = installer.make(frozen, frozen.parent, "1.2rc1")
    assert setup.name == "Tablekeep-1.2rc1-windows-x64-setup.exe"
    assert b'level="asInvoker"' in setup.read_bytes()


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("0.1.0", (0, 1, 0, 0)), ("1.2rc1", (1, 2, 0, 0)), ("2.0.3.dev4", (2, 0, 3, 0))],
)
def test_windows_gets_four_numbers_for_any_version(version, numbers):
    assert four_numbers(version) == numbers


def test_a_secret_that_is_not_set_signs_nothing(monkeypatch):
    monkeypatch.setenv("WINDOWS_CERTIFICATE", "")  # as GitHub passes it
    assert not signing.is_wanted()


def test_a_path_in_place_of_the_certificate_stops_the_build(frozen, tmp_path, monkeypatch):
    monkeypatch.setenv("WINDOWS_CERTIFICATE", r"C:\keys\tablekeep.pfx")
    with pytest.raises(BuildError, match="base64"):
        installer.make(frozen, tmp_path, "1.0")
