"""The version as Windows shows it, in a file's properties and in the Task Manager."""

import re


def four_numbers(version: str) -> tuple[int, ...]:
    """Windows has no place for the rest of a version such as `1.2rc1`."""
    release = re.split(r"[^\d.]", version)[0].rstrip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def resource(program: str, description: str, version: str) -> object:
    """What PyInstaller's `EXE` takes as its `version`."""
    # This loads only on Windows.
    from PyInstaller.utils.win32 import versioninfo as info  # type: ignore[import-untyped]

    texts = {
        "CompanyName": "Tablekeep",
        "FileDescription": description,
        "FileVersion": version,
        "LegalCopyright": "MIT License",
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Tablekeep",
        "ProductVersion": version,
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*item) for item in texts.items()]
    )
    language = info.VarStruct("Translation", [english, unicode])
    numbers = four_numbers(version)
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )
