"""What can be wrong with a catalogue."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages import Message

from tablekeep.core.german import ARTICLES
from translations import catalogues
from translations.catalogues import forms
from translations.extraction import Phrase

_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\(\w+\)\w")
_ARTICLE = re.compile(rf":({'|'.join(ARTICLES)})\}}", re.IGNORECASE)
# What the program reads in a text: tags, the targets of links, emphasis and a menu's mnemonic.
_MARKUP = re.compile(r"</?\w+[^<>]*>|\]\([^()\s]+\)|\*\*|&(?=\w)")


def _placeholders(text: str) -> set[str]:
    bare = _ARTICLE.sub("}", text.replace("{{", "").replace("}}", ""))
    return set(_PLACEHOLDER.findall(bare))


def _margins(text: str) -> tuple[bool, bool]:
    return text != text.lstrip(), text != text.rstrip()


def faults(message: Message) -> Iterator[str]:
    """Why this translation cannot be shown."""
    english, translated = forms(message.id), forms(message.string)
    if not all(translated):
        yield "untranslated"
        return
    if message.fuzzy:
        yield "fuzzy"
    if len(translated) != len(english):
        yield f"needs {len(english)} forms"
    # A singular may spell its count out, or not, whichever English does.
    wanted = [_placeholders(form) for form in english]
    least, most = set.intersection(*wanted), set.union(*wanted)
    for index, (source, form) in enumerate(zip(english, translated, strict=False)):
        if not (wanted[index] if index else least) <= _placeholders(form) <= most:
            yield "placeholders differ"
        if sorted(_MARKUP.findall(form)) != sorted(_MARKUP.findall(source)):
            yield "markup differs"
        if _margins(form) != _margins(source):
            yield "spaces at the ends differ"
        if "”" in form or form.count("„") != form.count("“"):
            yield "quotation marks are not „…“"


def problems(path: Path, phrases: Iterable[Phrase]) -> Iterator[str]:
    """All that keeps the catalogue at `path` from being a whole translation of `phrases`."""
    catalogue = catalogues.read(path)
    left = catalogues.messages(catalogue)
    for phrase in phrases:
        message = left.pop(phrase.key, None)
        fits = message is not None and forms(message.id)[1:] == forms(phrase.plural or ())
        for fault in faults(message) if message is not None and fits else ["untranslated"]:
            yield f"{fault}: {phrase.text!r} in {phrase.files[0]}"
    for message in (*left.values(), *catalogue.obsolete.values()):
        yield f"obsolete: {forms(message.id)[0]!r}"
    binary = path.with_suffix(".mo")
    if not binary.exists() or binary.read_bytes() != catalogues.compiled(catalogue):
        yield f"stale: {binary.name} is not compiled from {path.name}"
