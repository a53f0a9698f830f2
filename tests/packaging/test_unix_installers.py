"""The Linux and macOS installers, made round a stand-in for the frozen program."""

import json
import platform
import plistlib
import shutil
import subprocess
import sys
import tarfile
from xml.etree import ElementTree

import pytest

import build
import icons
from layout import MIME_TYPE, BuildError
from linux import deb
from linux import installer as linux
from macos import bundle
from macos import installer as macos

debian_only = pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs dpkg-dev")


@pytest.fixture
def linux_files(qapp, tmp_path, monkeypatch):
    frozen = tmp_path / "Zoë’s checkout" / "frozen"
    (frozen / deb.LICENCES_INSIDE).mkdir(parents=True)
    (frozen / deb.LICENCES_INSIDE / "Qt.txt").write_text("LGPL")
    shutil.copy("/bin/true", frozen / "tablekeep")
    icons.write(tmp_path)
    monkeypatch.setattr(linux, "ICONS", tmp_path)
    monkeypatch.setattr(deb, "ICONS", tmp_path)
    monkeypatch.setattr(deb, "BUILD", frozen.parent)
    monkeypatch.setenv("TABLEKEEP_HOMEPAGE", "https://example.org/?a&b")
    return linux.make(frozen, tmp_path, "1.2.3")


@debian_only
def test_the_deb_installs_a_command_a_menu_entry_and_the_file_type(linux_files, tmp_path):
    root = tmp_path / "root"
    subprocess.run(["dpkg-deb", "--raw-extract", linux_files[1], root], check=True)
    control = (root / "DEBIAN/control").read_text()
    assert "Version: 1.2.3\n" in control
    assert f"libc6 (>= {platform.libc_ver()[1]})" in control
    subprocess.run([root / "usr/bin/tablekeep"], check=True)
    share = root / "usr/share"
    for file in ("applications/tablekeep.desktop", "mime/packages/tablekeep.xml"):
        assert MIME_TYPE in (share / file).read_text("utf-8")
    metainfo = ElementTree.parse(next((share / "metainfo").iterdir()))
    assert metainfo.findtext("url") == "https://example.org/?a&b"


@debian_only
def test_the_tarball_has_its_licences_at_the_top_and_a_checksum(linux_files, tmp_path):
    with tarfile.open(linux_files[0]) as archive:
        link = archive.getmember("tablekeep-1.2.3/licences").linkname
        assert archive.extractfile(f"tablekeep-1.2.3/{link}/Qt.txt").read() == b"LGPL"
    sums = build.write_checksums(linux_files, tmp_path / "SHA256SUMS")
    subprocess.run(["sha256sum", "--check", "--strict", sums], cwd=tmp_path, check=True)


def test_the_mac_app_claims_saved_games():
    info = plistlib.loads(plistlib.dumps(bundle.info("1.2.3")))
    (declared,), (opened,) = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["tablekeep"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]


@pytest.mark.skipif(sys.platform == "win32", reason="dmgbuild is not installed on Windows")
def test_dmgbuild_reads_the_settings(tmp_path):
    from dmgbuild.core import load_json

    file, settings = tmp_path / "dmg.json", {}
    file.write_text(json.dumps(macos.image_settings(tmp_path / "Tablekeep.app")))
    load_json(str(file), settings)
    assert settings["files"] == [(str(tmp_path / "Tablekeep.app"), "Tablekeep.app")]
    assert settings["symlinks"] == {"Applications": "/Applications"}
    assert settings["format"] == "ULFO"


@pytest.fixture
def mac(tmp_path, monkeypatch):
    """Makes a disk image on a pretend Mac, and gives the words of the commands that it ran."""

    def make(verdict="Accepted", **variables):
        words = []
        answer = json.dumps({"status": verdict, "id": "7"})
        monkeypatch.setattr(macos, "BUILD", tmp_path)
        monkeypatch.setattr(subprocess, "run", lambda command, check: words.extend(command))
        monkeypatch.setattr(subprocess, "check_output", lambda command: answer)
        for name in ("MACOS_SIGNING_IDENTITY", "MACOS_NOTARY_PROFILE"):
            monkeypatch.setenv(name, variables.get(name, ""))
        macos.make(tmp_path / "Tablekeep.app", tmp_path, "1.2.3")
        return [word for word in words if word in ("dmgbuild", "codesign", "staple")]

    return make


def test_the_disk_image_is_signed_and_notarised_as_far_as_the_means_go(mac):
    signing = {"MACOS_SIGNING_IDENTITY": "key"}
    assert mac() == ["dmgbuild"]
    assert mac(**signing) == ["dmgbuild", "codesign"]
    assert mac(**signing, MACOS_NOTARY_PROFILE="ours") == ["dmgbuild", "codesign", "staple"]


def test_an_image_that_apple_turns_down_stops_the_build(mac):
    with pytest.raises(BuildError, match="notarytool log 7"):
        mac("Invalid", MACOS_SIGNING_IDENTITY="key", MACOS_NOTARY_PROFILE="ours")


def test_a_release_candidate_ranks_below_its_release():
    versions = map(deb.debian_version, ["1.2.0", "1.2.0rc1", "1.2.dev3"])
    assert list(versions) == ["1.2.0", "1.2.0~rc1", "1.2~dev3"]
