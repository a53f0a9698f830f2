"""Translation of everything a player reads, for the rules and the window alike."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "de": "Deutsch"}  # each under its own name, by code

_language = ENGLISH
# Set by `speaking`. It is the thread's own, since the window goes on drawing during an import.
_for_now = ContextVar("language", default="")


class Verbatim(str):
    """A player's own text, which `_` leaves alone even if it happens to be in a catalogue."""

    __slots__ = ()


def use_language(code: str) -> None:
    """Translate into this language from now on. English stands in for one that is unknown."""
    global _language
    _language = code if code in LANGUAGES else ENGLISH


def language() -> str:
    """The code of the language in use. Whatever caches translated text must key on it."""
    return _for_now.get() or _language


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language for a moment: `ENGLISH` for what is stored, or read by a program."""
    token = _for_now.set(code)
    try:
        yield
    finally:
        _for_now.reset(token)


@cache
def _catalogue(code: str) -> NullTranslations:
    """All of a language's compiled catalogues as one. English never gets here."""
    from gettext import GNUTranslations, NullTranslations
    from importlib.resources import files

    whole = NullTranslations()
    for source in (files("tablekeep_resources") / "locale" / code).iterdir():
        if source.name.endswith(".mo"):
            with source.open("rb") as stream:
                whole.add_fallback(GNUTranslations(stream))
    return whole


def _fillable(translation: str) -> str:
    """The same text, with a `format` that knows the language if a placeholder needs that."""
    if ":" not in translation or not re.search(r"\{\w*:[^ {}]+\}", translation):
        return translation
    from tablekeep.core.templates import Template

    return Template(translation)


def _(text: str) -> str:
    # To gettext, the empty string means the catalogue's header.
    if language() == ENGLISH or not text or isinstance(text, Verbatim):
        return text
    return _fillable(_catalogue(language()).gettext(text))


def pgettext(context: str, text: str) -> str:
    """Translate a word that has several senses. `context` names this one, as in "verb"."""
    if language() == ENGLISH:
        return text
    return _fillable(_catalogue(language()).pgettext(context, text))


def ngettext(singular: str, plural: str, count: int) -> str:
    if language() == ENGLISH:
        return singular if count == 1 else plural
    return _fillable(_catalogue(language()).ngettext(singular, plural, count))


def N_(text: str) -> str:
    """Mark a constant for extraction. It is translated with `_` where it is shown."""
    return text


def decimal(value: float, spec: str = ".1f") -> str:
    """`value` formatted by `spec`, with the language's marks: 1,234.5 is 1.234,5 in German."""
    marks = {
        ord("."): pgettext("decimal mark", "."),
        ord(","): pgettext("thousands separator", ","),
    }
    text = format(value, spec).translate(marks)
    return _("{percent}%").format(percent=text[:-1]) if text.endswith("%") else text


def figure(number: object) -> str:
    """A number to be shown, with a true minus sign: −3."""
    return str(number).replace("-", "−")


def signed(change: int) -> str:
    return figure(f"{change:+}")


def join_words(words: list[str]) -> str:
    """Join as in a sentence: "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return _("{most} and {last}").format(most=", ".join(words[:-1]), last=words[-1])
