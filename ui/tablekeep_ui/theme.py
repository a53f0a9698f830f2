"""The app's colours and type, and how the player wants them. See docs/appearance.md."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QFontDatabase


class Appearance(NamedTuple):
    light: bool = False
    text_scale: float = 1.0
    still: bool = False  # motion is reduced


_appearance = Appearance()
_is_on_dark = False
_SHADES: dict[str, tuple[str, str]] = {}  # each role's colour in the dark theme and in the light


class Role(str):
    """What a colour is for. It becomes a colour when it is painted or formatted, and not before.

    So it may be kept in a constant, a default argument or a cached line of text.
    """

    __slots__ = ()

    def __str__(self) -> str:
        return resolve(self)

    def __format__(self, spec: str) -> str:
        return format(resolve(self), spec)


def role(dark: str, light: str) -> str:
    """A colour that differs between the themes. Each is "#rrggbb" or "#aarrggbb"."""
    made = Role(f"{dark}/{light}")
    _SHADES[made] = (dark, light)
    return made


BACKGROUND = role("#171a21", "#ebe1cc")
PANEL = role("#222731", "#faf5e9")
WELL = role("#1a1e26", "#f0e8d6")  # a hollow in a panel
CARD = role("#12151b", "#fffdf7")  # whatever floats over the table
CARD_EDGE = role("#566078", "#b09c72")
RAISED = role("#323a4a", "#e0d1b1")  # a button
RAISED_HOVER = role("#414b60", "#d6c5a0")
LINE = role("#3a4252", "#cbba95")
GILT = role("#6b5a2e", "#c79f4f")  # the edge of the prompt, and of sheets over the table
STRIPE = role("#0cffffff", "#14806020")  # every other row
SHEEN = role("#18ffffff", "#1cffd98a")  # over whatever is pointed at
SHADOW = role("#14000000", "#0c4a3410")  # one of several layers
VEIL = role("#c812151b", "#c8cdbf9f")  # over the table, behind a sheet
CURTAIN = role("#12151b", "#d5c8aa")  # a veil that nothing shows through
TEXT = role("#f1ece0", "#2b2317")
SOFT = role("#c5cad4", "#463c2c")  # between the two
DIM = role("#a6afbd", "#5a4e3a")
FADED = role("#737d8f", "#94866b")  # only for what is disabled
ACCENT = role("#f0c25a", "#854608")
ACCENT_HOVER = role("#ffd67a", "#9d570f")
ON_ACCENT = role("#231b08", "#fffaf0")
PROMPT = role("#3a3220", "#fce8b6")
WARNING = role("#ffa584", "#9e2c0c")
ALARM = role("#4a2a22", "#f9dccd")  # behind a warning
DANGER = role("#a3382b", "#a3382b")  # a button that cannot be taken back
ON_DANGER = role("#fff7e0", "#fffaf0")
GOOD = role("#8fdc9c", "#1b6331")
HINT = role("#5ff5dc", "#00655b")  # what a hint points at; gold is for whatever can be picked
ON_HINT = role("#06241f", "#f0fffb")
HINT_WELL = role("#17393a", "#d3eee4")  # behind a hint
# For players who have no colour of their own. Neighbours differ in lightness as well as in hue.
SERIES = (
    role("#f0c25a", "#94600a"),
    role("#5aa9f0", "#1c62b8"),
    role("#ef7d6a", "#7e1c14"),
    role("#7ddcb0", "#1f7a68"),
    role("#b592f2", "#472490"),
    role("#e9e4d6", "#2e2a24"),
    role("#3fb6c4", "#0b6b85"),
    role("#f29cc8", "#b03078"),
    role("#a9c04e", "#4f6410"),
    role("#c48f62", "#6b4424"),
)


def appearance() -> Appearance:
    return _appearance


def use(wanted: Appearance) -> None:
    """Whatever is painted or made from now on follows it. `shell.preferences` does the rest."""
    global _appearance
    _appearance = wanted


@contextmanager
def on_dark() -> Iterator[None]:
    """Roles mean their dark colours for a while, as on a board or a tile. Also a decorator."""
    global _is_on_dark
    before, _is_on_dark = _is_on_dark, True
    try:
        yield
    finally:
        _is_on_dark = before


def resolve(name: str) -> str:
    """The present colour of a role, as text. Any other colour stays as it is."""
    return shade(name, _appearance.light and not _is_on_dark)


def shade(name: str, light: bool) -> str:
    shades = _SHADES.get(name)
    return name if shades is None else shades[light]


def colour(name: str) -> QColor:
    """One of the roles above, or any "#rrggbb", to paint with."""
    return QColor(resolve(name))


def grown(pixels: float) -> int:
    """A length that holds text, such as a field's width, at the player's size of text."""
    return round(pixels * _appearance.text_scale)


@cache
def load_fonts() -> None:
    """Register the bundled fonts, so that text looks the same on a machine with none."""
    for source in (files("tablekeep_resources") / "fonts").iterdir():
        if source.name.endswith((".otf", ".ttf")):
            QFontDatabase.addApplicationFontFromData(source.read_bytes())


def font(size: int, bold: bool = False, title: bool = False) -> QFont:
    """Inter, or Vollkorn for a title. `size` is in pixels, and grows with the size of text."""
    return exact_font(grown(size), bold, title)


@cache
def exact_font(size: int, bold: bool = False, title: bool = False) -> QFont:
    """A font that does not grow: for a picture, or for a painter that is scaled already."""
    load_fonts()
    made = QFont("Vollkorn" if title else "Inter")
    made.setPixelSize(size)
    made.setWeight(QFont.Weight.DemiBold if bold or title else QFont.Weight.Normal)
    # Unhinted text keeps its measured width at every scale of the table.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if title:  # Vollkorn's old-style 1 looks like an I
        made.setFeature(QFont.Tag("lnum"), 1)
    return made
