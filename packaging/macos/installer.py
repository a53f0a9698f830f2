"""The disk image for this Mac's processor, signed and notarised where the means are given."""

import json
import os
import platform
import subprocess
import sys
from pathlib import Path

from layout import BUILD, ICONS, BuildError
from macos.bundle import signing_identity


def make(frozen: Path, dist: Path, version: str) -> list[Path]:
    image = dist / f"Tablekeep-{version}-macos-{platform.machine()}.dmg"
    settings = BUILD / "dmg.json"
    settings.write_text(json.dumps(image_settings(frozen)), "utf-8")
    _run(sys.executable, "-m", "dmgbuild", "--settings", settings, "Tablekeep", image)
    if identity := signing_identity():  # PyInstaller has signed the app inside
        _run("codesign", "--sign", identity, "--timestamp", image)
        if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
            _notarise(image, profile)
    return [image]


def image_settings(app: Path) -> dict[str, object]:
    """For dmgbuild: the app, and the folder to drag it to."""
    return {
        "title": "Tablekeep",
        "icon": str(ICONS / "tablekeep.icns"),
        "background": "builtin-arrow",
        "format": "ULFO",
        "icon-size": 128,
        "window": {"position": {"x": 200, "y": 200}, "size": {"width": 640, "height": 280}},
        "contents": [
            {"type": "file", "path": str(app), "x": 140, "y": 120},
            {"type": "link", "path": "/Applications", "x": 500, "y": 120},
        ],
    }


def _notarise(image: Path, profile: str) -> None:
    submit = ["xcrun", "notarytool", "submit", str(image), "--keychain-profile", profile, "--wait"]
    if keychain := os.environ.get("MACOS_NOTARY_KEYCHAIN"):
        submit += ["--keychain", keychain]
    verdict = json.loads(subprocess.check_output([*submit, "--output-format", "json"]))
    if verdict["status"] != "Accepted":  # notarytool ends well even then
        raise BuildError(
            f"Apple did not accept {image.name}. “xcrun notarytool log {verdict['id']}” says why."
        )
    _run("xcrun", "stapler", "staple", image)


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)
