"""What a frozen program holds, and that a licence comes with all of it."""

import re
import sys
import tomllib
from importlib import metadata
from pathlib import PurePath

import numpy as np
import pytest
import yaml
from packaging.markers import Marker
from PySide6.QtGui import QImageReader

import build
import contents
import icons
import notices
from layout import ROOT, BuildError
from tablekeep.games import GAME_IDS, find_game


def bundled(place, kind="BINARY", source="/env/site-packages"):
    return (str(PurePath(place)), str(PurePath(source, place)), kind)


def kept(entries, links):
    left = contents.trim(entries, lambda source: links.get(PurePath(source).name, []))
    return {PurePath(place).name for place, _source, _kind in left}


def test_modules_that_are_imported_only_by_name_are_frozen():
    wanted = {"tablekeep.games.clans.game", "tablekeep_ui.games.clans.scene", "tablekeep_resources"}
    assert wanted <= set(contents.own_modules())


def test_the_bots_are_frozen_though_they_are_imported_late():
    minds = filter(None, (find_game(game_id).mind() for game_id in GAME_IDS))
    wanted = {"tablekeep.bots.playouts", *(type(mind).__module__ for mind in minds)}
    assert wanted <= set(contents.own_modules())


def test_nothing_asks_for_a_part_of_numpy_that_is_left_out():
    parts = "|".join(contents.UNUSED_NUMPY)
    asking = re.compile(rf"\b(np\.|numpy\.|from numpy import .*\b)({parts})\b")
    sources = [path for folder in ("desktop", "ui") for path in (ROOT / folder).rglob("*.py")]
    assert [path for path in sources if asking.search(path.read_text("utf-8"))] == []


def test_a_library_stays_only_while_something_that_stays_links_to_it():
    entries = [
        bundled("PySide6/QtGui.pyd", "EXTENSION"),
        bundled("PySide6/plugins/imageformats/qsvg.dll"),
        bundled("PySide6/plugins/imageformats/qpdf.dll"),
        *(bundled(f"PySide6/Qt6{name}.dll") for name in ("Gui", "Core", "Svg", "Pdf", "Network")),
        *(bundled(f"PySide6/translations/qtbase_{code}.qm", "DATA") for code in ("de", "fr")),
    ]
    links = {
        "QtGui.pyd": ["QT6GUI.dll"],
        "Qt6Gui.dll": ["Qt6Core.dll", "kernel32.dll"],
        "qsvg.dll": ["Qt6Svg.dll"],
        "qpdf.dll": ["Qt6Pdf.dll"],
        "Qt6Pdf.dll": ["Qt6Network.dll"],
    }
    libraries = {"Qt6Gui.dll", "Qt6Core.dll", "Qt6Svg.dll"}
    assert kept(entries, links) == {"QtGui.pyd", "qsvg.dll", "qtbase_de.qm", *libraries}


def test_an_unused_framework_goes_with_its_files_and_links():
    entries = [
        bundled("PySide6/Qt/plugins/platforms/libqcocoa.dylib"),
        bundled("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui"),
        bundled("PySide6/Qt/lib/QtPdf.framework/Versions/A/QtPdf"),
        bundled("PySide6/Qt/lib/QtPdf.framework/Versions/A/Resources/Info.plist", "DATA"),
        bundled("QtPdf", "SYMLINK"),
    ]
    links = {"libqcocoa.dylib": ["@rpath/QtGui.framework/Versions/A/QtGui"]}
    assert kept(entries, links) == {"libqcocoa.dylib", "QtGui"}


def test_linux_keeps_to_its_own_desktop_libraries(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    system = ["libglib-2.0.so.0", "libbz2.so.1.0"]
    entries = [bundled("a.so", "EXTENSION"), *(bundled(name, source="/lib") for name in system)]
    assert kept(entries, {"a.so": system}) == {"a.so", "libbz2.so.1.0"}


def test_each_bundled_work_brings_its_licence():
    natives = [bundled(name, source="/python") for name in ("libbz2.dll", "VCRUNTIME140.dll")]
    texts = notices.gather([("yaml", yaml.__file__, "PYMODULE"), *natives])
    always = {"Tablekeep", "Qt", "Python", "Inter", "Vollkorn"}
    assert set(texts) == {*always, "PyYAML", "bzip2", "Microsoft-runtime"}
    assert "Permission is hereby granted" in texts["PyYAML"]
    for words in ("GNU LESSER GENERAL", "GNU GENERAL PUBLIC", "Replacing Qt", "Source code"):
        assert words in texts["Qt"]


def test_numpy_brings_the_licences_of_all_that_it_is_made_of():
    quadmath = bundled("numpy.libs/libquadmath-96973f99.so.0.0.0")
    texts = notices.gather([("numpy", np.__file__, "PYMODULE"), quadmath])
    for words in ("NumPy Developers", "Ryan Juckett"):  # his file is called dragon4_LICENSE.txt
        assert words in texts["numpy"]
    assert "GNU LESSER GENERAL" in texts["libquadmath"]


def test_a_library_with_no_known_licence_stops_the_build():
    with pytest.raises(BuildError, match="libreadline"):
        notices.gather([bundled("libreadline.so.8", source="/lib")])


def test_the_lock_file_gives_windows_the_qt_that_the_build_insists_on():
    machine = {
        "sys_platform": "win32",
        "platform_machine": "AMD64",
        "python_full_version": "3.11.9",
    }
    versions = [
        package["version"]
        for package in tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
        if package["name"] == "pyside6-essentials"
        and any(Marker(marker).evaluate(machine) for marker in package["resolution-markers"])
    ]
    assert versions == [build.WINDOWS_QT]


def test_windows_is_not_built_with_another_qt(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(metadata, "version", lambda package: "6.10.0")
    with pytest.raises(BuildError, match=r"6\.9\.3"):
        build.require_tested_qt()


@pytest.mark.parametrize(("name", "largest"), [("tablekeep.ico", 256), ("tablekeep.icns", 1024)])
def test_the_icon_files_hold_small_and_large_pictures(qapp, tmp_path, name, largest):
    icons.write(tmp_path)
    reader, pictures = QImageReader(str(tmp_path / name)), {}
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        picture = reader.read()
        pictures[picture.width()] = picture
    assert {32, largest} <= set(pictures)
    assert [pictures[32].pixelColor(at, at).alpha() for at in (0, 16)] == [0, 255]
