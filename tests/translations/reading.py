"""Telling German from what never went through the catalogue."""

import re
from functools import cache

from tablekeep.games import LISTINGS
from translations import areas, catalogues

GERMAN = areas.ROOT / areas.LOCALE / "de"

_WORD = re.compile(r"[^\W\d_]{2,}…?")
# English that a German text holds on purpose: placeholders, link targets, and what files say.
_NOT_GERMAN = re.compile(r"\{[^{}]*\}|\]\([^()]*\)|\[\[[^\]]*\]\]|„[a-z][^“]*“|„[\w ]+: …“")
_NUMERAL = re.compile(r"[IVX]+")


def _words(text):
    return _WORD.findall(text.replace("&", "").replace("\N{SOFT HYPHEN}", ""))


@cache
def _vocabulary():
    messages = catalogues.memory(GERMAN).values()
    texts = [_NOT_GERMAN.sub(" ", form) for m in messages for form in catalogues.forms(m.string)]
    texts += [listing.title for listing in LISTINGS.values()]
    return {word.rstrip("…").lower() for text in texts for word in _words(text)}


def foreign_words(text, names=()):
    """The words of `text` that are in no German translation, and are nobody's name."""
    known = _vocabulary()
    own = {word.lower() for name in names for word in _words(name)}

    def is_known(word):
        if word.endswith("…"):  # cut short
            return any(each.startswith(word[:-1]) for each in known | own)
        return word in known or word in own

    return [w for w in _words(text) if not (is_known(w.lower()) or _NUMERAL.fullmatch(w))]
