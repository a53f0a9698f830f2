"""Where a build reads and writes, and the names that every system's installer shares."""

import sys
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"

ICONS = BUILD / "icons"  # SIZE.png, tablekeep.ico, tablekeep.icns and sidebar.bmp
LICENCES = BUILD / "licences"  # a text file for each work in the frozen program
ICON_SVG = ROOT / "resources" / "tablekeep_resources" / "art" / "app" / "icon.svg"

PROGRAM = "tablekeep" if sys.platform == "linux" else "Tablekeep"
FROZEN = BUILD / "frozen" / (f"{PROGRAM}.app" if sys.platform == "darwin" else PROGRAM)

APP_ID = "local.tablekeep.Tablekeep"  # a reverse domain name in form, which claims no real one
MIME_TYPE = "application/x-tablekeep"


class BuildError(Exception):
    """The build cannot go on. The text says what to do."""
