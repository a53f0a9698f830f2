"""The app's colours and type."""

from functools import cache
from importlib.resources import files

from PySide6.QtGui import QColor, QFont, QFontDatabase

BACKGROUND = "#171a21"
PANEL = "#222731"
WELL = "#1a1e26"  # a hollow in a panel
RAISED = "#323a4a"  # a button
RAISED_HOVER = "#414b60"
LINE = "#3a4252"
TEXT = "#f1ece0"
SOFT = "#c5cad4"  # between the two
DIM = "#9aa3b2"
ACCENT = "#f0c25a"
ACCENT_HOVER = "#ffd67a"
ON_ACCENT = "#231b08"
PROMPT = "#3a3220"
WARNING = "#ffa584"
ALARM = "#4a2a22"  # behind a warning
GOOD = "#8fdc9c"
HINT = "#5ff5dc"  # what a hint points at; gold is for whatever can be picked
ON_HINT = "#06241f"
HINT_WELL = "#17393a"  # behind a hint
# For players who have no colour of their own. Neighbours differ in lightness as well as in hue.
SERIES = (
    *("#f0c25a", "#5aa9f0", "#ef7d6a", "#7ddcb0", "#b592f2"),
    *("#e9e4d6", "#3fb6c4", "#f29cc8", "#a9c04e", "#c48f62"),
)


def colour(name: str) -> QColor:
    """One of the colours above, or any "#rrggbb", to paint with."""
    return QColor(name)


@cache
def load_fonts() -> None:
    """Register the bundled fonts, so that text looks the same on a machine with none."""
    for source in (files("tablekeep_resources") / "fonts").iterdir():
        if source.name.endswith((".otf", ".ttf")):
            QFontDatabase.addApplicationFontFromData(source.read_bytes())


@cache
def font(size: int, bold: bool = False, title: bool = False) -> QFont:
    """Inter at `size` pixels, or Vollkorn for a title."""
    load_fonts()
    made = QFont("Vollkorn" if title else "Inter")
    made.setPixelSize(size)
    made.setWeight(QFont.Weight.DemiBold if bold or title else QFont.Weight.Normal)
    # Unhinted text keeps its measured width at every scale of the table.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if title:  # Vollkorn's old-style 1 looks like an I
        made.setFeature(QFont.Tag("lnum"), 1)
    return made
