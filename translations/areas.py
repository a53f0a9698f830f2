"""Which catalogue a string belongs to, by the files that it occurs in."""

from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ("desktop/tablekeep", "ui/tablekeep_ui", "resources/tablekeep_resources")
LOCALE = "resources/tablekeep_resources/locale"

COMMON = "common"
# A file is in the first area that has a pattern for it. A `*` also matches slashes.
_PATTERNS = {
    "lessons": ("*/lesson*",),
    "reference": ("*/reference*",),
    "review": ("*/review*",),
    "terra_mystica": ("*/terra_mystica/*",),
    "clans": ("*/clans/*",),
    "circadia": ("*/circadia/*",),
    "history": ("*/history/*",),
    "window": ("ui/*",),
    COMMON: ("*",),
}
AREAS = tuple(_PATTERNS)
# These talk about the rest of the app, and so use its words without taking them over.
_BORROWERS = ("review", "reference", "lessons")

# The YAML keys whose values a player reads, be they one string, a list or a mapping of them.
TEXT_KEYS = {
    "lessons": {"title", "about", "say", "ask", "recap", "learner"},
    "reference": {"title", "lead", "keywords", "heading", "text", "note", "caption"}
    | {"points", "steps", "ticks"},
    "terra_mystica": {"name", "about"},
}
# Examples are copied to a player's folder, where they are that player's own text.
_NOT_SHOWN = "*/examples/*"


def area_of(file: str) -> str:
    return next(
        area for area, patterns in _PATTERNS.items() if any(fnmatch(file, p) for p in patterns)
    )


def text_keys(file: str) -> set[str]:
    return set() if fnmatch(file, _NOT_SHOWN) else TEXT_KEYS.get(area_of(file), set())


def owner(files: Iterable[str]) -> str:
    """The one catalogue for a string that occurs in `files`."""
    areas = {area_of(file) for file in files}
    if lenders := areas.difference(_BORROWERS):
        return lenders.pop() if len(lenders) == 1 else COMMON
    return next(area for area in _BORROWERS if area in areas)
